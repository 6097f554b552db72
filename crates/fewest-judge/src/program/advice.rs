//! Naming the cause where a toolchain's own message does not.

use crate::{
    Submission, Verdict,
    language::Case,
    source::{self, pattern},
};

const NO_INPUT: &str = "This program reads standard input, which is empty here. The judge calls \
    your function with the input as its arguments, and takes what it returns.";

/// The verdict on a compiler's errors.
pub fn on_errors(submission: &Submission, errors: &str) -> Verdict {
    let (message, line) = submission.localise(errors);
    let ran_out =
        pattern(r"end of (input|file)|unclosed delimiter|expected .\}.|\} expected|unexpected EOF")
            .is_match(errors);
    let (message, line) = match source::unclosed_brace(&submission.code).filter(|_| ran_out) {
        Some(open) => {
            let place = format!("{}:{open}", submission.language.source_file());
            let (place, _) = submission.localise(&place);
            (
                format!("{place}: the `{{` on this line seems never to be closed.\n\n{message}"),
                Some(open),
            )
        }
        None => {
            let last = ran_out.then(|| submission.code.trim_end().lines().count().max(1));
            (with_advice(submission, message), line.or(last))
        }
    };
    Verdict::CompileError { message, line }
}

pub fn on_crash(submission: &Submission, message: String) -> String {
    let found_nothing = pattern(
        r"EOFError|NoSuchElementException|\bEOF\b|JSON input|: ''|\bnull\b|\bEmpty\b|not enough values|undefined|NullReference",
    );
    if reads_input(submission) && found_nothing.is_match(&message) {
        return format!("{message}\n\n{NO_INPUT}");
    }
    with_advice(submission, message)
}

/// `reason` is the harness's, and may be empty.
pub fn on_no_entry_point(submission: &Submission, reason: &str) -> Verdict {
    let Submission {
        exercise, language, ..
    } = *submission;
    let code = source::without_comment_lines(&submission.code);
    let mut names = exercise
        .0
        .entries
        .iter()
        .flat_map(|entry| entry.spellings(language.0.cases));
    let defined = names.find(|name| !source::definitions(&code, name).is_empty());
    let cause = match defined {
        _ if !reason.is_empty() => reason.to_owned(),
        Some(name) => (language.0.why_not_callable)(&code, &name).unwrap_or_else(|| {
            format!(
                "`{name}` is there, but not with parameters and an answer that the judge can use."
            )
        }),
        None if reads_input(submission) => NO_INPUT.to_owned(),
        None => String::new(),
    };
    let names: Vec<_> = exercise
        .0
        .entries
        .iter()
        .map(|it| format!("`{}`", it.name))
        .collect();
    let problem = format!(
        "{} has no entry point for {exercise}. {cause}",
        language.source_file()
    );
    let cases = match language.0.cases.contains(&Case::Pascal) {
        true => "camel, Pascal or snake",
        false => "camel or snake",
    };
    let (message, line) = submission.localise(&format!(
        "{}\n\nDefine {}, in {cases} case, as a function or a method of `Solution`:\n\n{}",
        problem.trim_end(),
        names.join(" or "),
        exercise.stub(language),
    ));
    Verdict::CompileError { message, line }
}

fn reads_input(submission: &Submission) -> bool {
    source::reads_standard_input(&source::without_comment_lines(&submission.code))
}

fn with_advice(submission: &Submission, message: String) -> String {
    match (submission.language.0.advise)(&submission.code, &message) {
        Some(advice) => format!("{message}\n\n{advice}"),
        None => message,
    }
}
