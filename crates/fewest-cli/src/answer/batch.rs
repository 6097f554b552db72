//! The answers to an input's cases, and what becomes of those that have none.

use std::io::{self, IsTerminal, Write};

use fewest::AnyPuzzle;

use crate::{
    failure::Failure,
    input::{Cases, flag},
    progress::Progress,
};

/// Each case with its answer, or else the message that refuses it.
pub type Answers<'a, T> = Vec<Result<(&'a AnyPuzzle, T), String>>;

/// Answers every case before any is printed, so that a refusal leaves no partial output.
pub fn answer_all<'a, T>(
    activity: &'static str,
    cases: &'a Cases,
    answer: impl Fn(&AnyPuzzle) -> Result<T, fewest::Error>,
) -> Result<Answers<'a, T>, Failure> {
    let progress = Progress::start(activity, cases.all.len());
    let answers = cases.all.iter().zip(1..).map(|(case, number)| {
        let outcome =
            case.as_ref()
                .map_err(String::clone)
                .and_then(|puzzle| match answer(puzzle) {
                    Ok(answer) => Ok((puzzle, answer)),
                    Err(error) => Err(cases.blame(number, &error.worded(flag))),
                });
        progress.step();
        cases.tolerate(outcome)
    });
    answers.collect()
}

/// Reports bad cases in their places, and counts them.
#[derive(Default)]
pub struct Refusals(usize);

impl Refusals {
    /// Standard output gets one line, so that lines still match cases. The rest is for people.
    pub fn report(
        &mut self,
        out: &mut impl Write,
        case: usize,
        message: &str,
        json: bool,
    ) -> io::Result<()> {
        self.0 += 1;
        if json {
            writeln!(
                out,
                "{}",
                serde_json::json!({ "case": case, "error": message })
            )?;
        } else if io::stdout().is_terminal() {
            return writeln!(out, "error: {message}");
        } else {
            writeln!(out, "error: {}", message.lines().next().unwrap_or(message))?;
        }
        // The answers matter more than a closed standard error.
        let _ = io::stderr().write_all(format!("error: {message}\n").as_bytes());
        Ok(())
    }

    pub fn finish(self, cases: usize) -> Result<(), Failure> {
        match self.0 {
            0 => Ok(()),
            _ if cases == 1 => Err(Failure::refused("the only case could not be answered")),
            bad => Err(Failure::refused(format_args!(
                "{bad} of {cases} cases could not be answered"
            ))),
        }
    }
}

/// Writes each answer with `write`, and each refusal in its place.
pub fn write_all<W: Write, T>(
    out: &mut W,
    answers: Answers<T>,
    json: bool,
    parting: &str,
    write: impl Fn(&mut W, &AnyPuzzle, T) -> io::Result<()>,
) -> Result<(), Failure> {
    let (mut refusals, cases) = (Refusals::default(), answers.len());
    for (answer, number) in answers.into_iter().zip(1..) {
        out.write_all(if number > 1 { parting } else { "" }.as_bytes())?;
        match answer {
            Ok((puzzle, answer)) => write(out, puzzle, answer)?,
            Err(message) => refusals.report(out, number, &message, json)?,
        }
    }
    refusals.finish(cases)
}
