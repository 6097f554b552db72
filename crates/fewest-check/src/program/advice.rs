//! Naming the cause where a toolchain's own message does not.

use fewest_exercises::{Definition, text::pattern};
use fewest_languages::{
    dialect::{Case, spellings},
    grammar::mentions,
    source,
};

use crate::{Verdict, submission::SourceFile};

const NO_INPUT: &str = "This program reads standard input, which is empty here. The judge calls \
    your function with the input as its arguments, and takes what it returns.";

/// The verdict on a compiler's errors, which ends with the `note`.
pub fn on_errors(file: &SourceFile, errors: &str, note: Option<String>) -> Verdict {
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
            lacks_function: false,
            cause,
        };
    }
    let first = pattern(file.language.dialect().first_error).captures(errors);
    let (cause, _) = file.localise(first.as_ref().map_or(errors, |found| &found[1]));
    let last = ran_out.then(|| file.code.trim_end().lines().count().max(1));
    let unseen = line.and_then(|line| on_lookalike(file, line));
    let mut message = match &unseen {
        Some(advice) => format!("{message}\n\n{advice}"),
        None => with_advice(file, message),
    };
    message.extend(note.map(|note| format!("\n\n{note}")));
    Verdict::CompileError {
        message,
        line: line.or(last),
        lacks_function: false,
        cause: unseen.unwrap_or(cause),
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
        None => on_misnamed(file, exercise).unwrap_or_default(),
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
        lacks_function: true,
        cause,
    }
}

/// What text from a web page or a word processor has in place of plain characters.
fn on_lookalike(file: &SourceFile, line: usize) -> Option<String> {
    let text = file.code.lines().nth(line - 1)?;
    let (column, found, name) = source::lookalike(text, file.language.dialect().comment)?;
    let point = u32::from(found);
    Some(format!(
        "Column {column} has {name} (U+{point:04X}), as text that was copied from a page often does. Type it again."
    ))
}

/// A name in the message that only the text outside an editor's markers declares.
fn on_outside_markers(file: &SourceFile, message: &str) -> Option<String> {
    let inside = source::declared_names(&file.code);
    let is_missed = |&(name, _): &(&str, usize)| {
        inside.iter().all(|(own, _)| *own != name)
            && mentions(&file.code, name) > 0
            && mentions(message, name) > 0
    };
    let (name, line) = source::declared_names(&file.source)
        .into_iter()
        .find(is_missed)?;
    Some(format!(
        "`{name}` is declared on line {line}, outside the editor's markers. Only the code between them is run, as only that is submitted, so move it there."
    ))
}

/// The file's function with the name nearest to an entry point's.
fn on_misnamed(file: &SourceFile, exercise: &Definition) -> Option<String> {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let wanted = &exercise.entries[0].name;
    if mentions(&file.code, wanted) == 0 && !source::definitions(&file.source, wanted).is_empty() {
        return Some(format!(
            "`{wanted}` is outside the editor's markers, and only the code between them is run."
        ));
    }
    let likeness = |name: &str| {
        let entries = exercise.entries.iter();
        entries
            .map(|entry| strsim::normalized_damerau_levenshtein(&plain(name), &plain(&entry.name)))
            .fold(0.0, f64::max)
    };
    let code = source::without_comment_lines(&file.code);
    let called = pattern(r"(\w+)\s*[(=]");
    let names = called
        .captures_iter(&code)
        .filter_map(|found| Some(found.get(1)?.as_str()));
    let nearest = names
        .filter(|name| likeness(name) >= 0.6)
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))?;
    Some(format!("It has `{nearest}`, which may be misspelt."))
}

fn reads_input(file: &SourceFile) -> bool {
    source::reads_standard_input(&source::without_comment_lines(&file.code))
}

fn with_advice(file: &SourceFile, message: String) -> String {
    let advice = on_outside_markers(file, &message);
    match advice.or_else(|| (file.language.dialect().advise)(&file.code, &message)) {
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
        let Verdict::CompileError { cause, .. } = on_errors(&file, errors, None) else {
            panic!()
        };
        assert!(
            cause.ends_with("it is wrong") && !cause.contains("solution"),
            "{cause}"
        );
    }
}
