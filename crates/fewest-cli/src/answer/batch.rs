//! The answers to an input's cases, and what becomes of those that have none.

use std::io::{self, IsTerminal, Write};

use fewest::AnyPuzzle;

use crate::{
    failure::Failure,
    input::{Answer, Cases, flag},
    progress::Progress,
};

/// Answers every case before any is printed, so that a refusal leaves no partial output.
pub fn answer_all<'a, T>(
    activity: &'static str,
    cases: &'a Cases,
    answer: impl Fn(&AnyPuzzle) -> Result<T, fewest::Error>,
) -> Result<Vec<Answer<'a, T>>, Failure> {
    let progress = Progress::start(activity, cases.all.len());
    let answer = |case: &_| answer(case).map_err(|error| error.worded(flag));
    let answers = (1..=cases.all.len()).map(|number| cases.tolerate(cases.answer(number, answer)));
    answers.inspect(|_| progress.step()).collect()
}

/// Writes each answer with `write`, and each refusal in its place. An answer has its case's number
/// if there are several.
pub fn write_all<'a, W: Write, T>(
    out: &mut W,
    answers: impl IntoIterator<Item = Answer<'a, T>, IntoIter: ExactSizeIterator>,
    json: bool,
    parting: &str,
    write: impl Fn(&mut W, Option<usize>, &AnyPuzzle, T) -> io::Result<()>,
) -> Result<(), Failure> {
    let answers = answers.into_iter();
    let (mut bad, cases) = (0, answers.len());
    for (answer, number) in answers.zip(1..) {
        out.write_all(if number > 1 { parting } else { "" }.as_bytes())?;
        bad += usize::from(answer.is_err());
        match answer {
            Ok((puzzle, answer)) => write(out, (cases > 1).then_some(number), puzzle, answer)?,
            Err(message) => write_refusal(out, number, &message, json)?,
        }
    }
    out.flush()?;
    match bad {
        0 => Ok(()),
        _ if cases == 1 => Err(Failure::refused("the only case could not be answered")),
        _ => Err(Failure::refused(format_args!(
            "{bad} of {cases} cases could not be answered"
        ))),
    }
}

/// Standard output gets one line, so that lines still match cases. The rest is for people.
fn write_refusal(out: &mut impl Write, case: usize, message: &str, json: bool) -> io::Result<()> {
    if json {
        let refusal = serde_json::json!({ "case": case, "error": message });
        writeln!(out, "{refusal}")?;
    } else if io::stdout().is_terminal() {
        return writeln!(out, "error: {message}");
    } else {
        writeln!(out, "error: {}", message.lines().next().unwrap_or(message))?;
    }
    // The answers matter more than a closed standard error.
    let _ = io::stderr().write_all(format!("error: {message}\n").as_bytes());
    Ok(())
}
