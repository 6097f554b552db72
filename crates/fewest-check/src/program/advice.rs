//! Naming the cause where a toolchain's own message does not.

use fewest_exercises::{Definition, text::pattern};
use fewest_languages::{
    dialect::{Case, spellings},
    source,
};

use crate::{Verdict, submission::SourceFile};

const NO_INPUT: &str = "This program reads standard input, which is empty here. The judge calls \
    your function with the input as its arguments, and takes what it returns.";

/// The verdict on a compiler's errors.
pub fn on_errors(file: &SourceFile, errors: &str) -> Verdict {
    let (message, line) = file.localise(errors);
    let ran_out =
        pattern(r"end of (input|file)|unclosed delimiter|expected .\}.|\} expected|unexpected EOF")
            .is_match(errors);
    if let Some(open) = source::unclosed_brace(&file.code).filter(|_| ran_out) {
        let (place, _) = file.localise(&format!("{}:{open}", file.language.source_file()));
        let cause = "the `{` on this line seems never to be closed.".to_owned();
        return Verdict::CompileError {
            message: format!("{place}: {cause}\n\n{message}"),
            line: Some(open),
            cause,
        };
    }
    let first = pattern(file.language.dialect().first_error).captures(errors);
    let (cause, _) = file.localise(first.as_ref().map_or(errors, |found| &found[1]));
    let last = ran_out.then(|| file.code.trim_end().lines().count().max(1));
    Verdict::CompileError {
        message: with_advice(file, message),
        line: line.or(last),
        cause,
    }
}

pub fn on_crash(file: &SourceFile, message: String) -> String {
    let found_nothing = pattern(
        r"EOFError|NoSuchElementException|\bEOF\b|JSON input|: ''|\bnull\b|\bEmpty\b|not enough values|undefined|NullReference",
    );
    if reads_input(file) && found_nothing.is_match(&message) {
        return format!("{message}\n\n{NO_INPUT}");
    }
    with_advice(file, message)
}

/// `reason` is the harness's, and may be empty.
pub fn on_no_entry_point(file: &SourceFile, exercise: &Definition, reason: &str) -> Verdict {
    let language = file.language;
    let code = source::without_comment_lines(&file.code);
    let mut names = exercise
        .entries
        .iter()
        .flat_map(|entry| spellings(entry, language.dialect().cases));
    let defined = names.find(|name| !source::definitions(&code, name).is_empty());
    let cause = match defined {
        _ if !reason.is_empty() => reason.to_owned(),
        Some(name) => (language.dialect().why_not_callable)(&code, &name).unwrap_or_else(|| {
            format!(
                "`{name}` is there, but not with parameters and an answer that the judge can use."
            )
        }),
        None if reads_input(file) => NO_INPUT.to_owned(),
        None => String::new(),
    };
    let names: Vec<_> = exercise
        .entries
        .iter()
        .map(|entry| format!("`{}`", entry.name))
        .collect();
    let problem = format!(
        "{} has no entry point for {}. {cause}",
        language.source_file(),
        exercise.name
    );
    let cases = match language.dialect().cases.contains(&Case::Pascal) {
        true => "camel, Pascal or snake",
        false => "camel or snake",
    };
    let (message, line) = file.localise(&format!(
        "{}\n\nDefine {}, in {cases} case, as a function or a method of `Solution`:\n\n{}",
        problem.trim_end(),
        names.join(" or "),
        language.stub(exercise),
    ));
    let (cause, _) = file.localise(&problem);
    Verdict::CompileError {
        message,
        line,
        cause,
    }
}

fn reads_input(file: &SourceFile) -> bool {
    source::reads_standard_input(&source::without_comment_lines(&file.code))
}

fn with_advice(file: &SourceFile, message: String) -> String {
    match (file.language.dialect().advise)(&file.code, &message) {
        Some(advice) => format!("{message}\n\n{advice}"),
        None => message,
    }
}

#[test]
fn a_compile_errors_cause_is_the_first_error_less_its_place() {
    for (language, errors) in [
        ("python", "solution.py:1: it is wrong\n    def jump(a)"),
        ("java", "solution.java:1: error: it is wrong\n1 error"),
        ("go", "./solution.go:1:9: it is wrong"),
        ("c", "solution.c:1:9: error: it is wrong"),
        (
            "cpp",
            "solution.cpp: In function ‘int on_error()’:\nsolution.cpp:1:2: error: it is wrong",
        ),
        (
            "rust",
            "warning: an error: no\nerror[E0308]: it is wrong\n --> solution.rs:1:2",
        ),
        ("csharp", "solution.cs:1:1: error CS0106: it is wrong"),
        (
            "typescript",
            "solution.ts:1\n  throw Error(\n\nSyntaxError: it is wrong",
        ),
    ] {
        let file = SourceFile::new(language.parse().unwrap(), "mine");
        let Verdict::CompileError { cause, .. } = on_errors(&file, errors) else {
            panic!()
        };
        assert!(
            cause.ends_with("it is wrong") && !cause.contains("solution"),
            "{cause}"
        );
    }
}
