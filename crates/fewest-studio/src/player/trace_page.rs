//! The stepper, a solution and its trace in one HTML file.

use fewest_judge::{Exercise, Language, Trace};
use serde::Serialize;

use super::{
    document::Document,
    recording::Recording,
    refusal::{Cause, Refusal},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TracePage<'a> {
    source: &'a str,
    recording: Recording,
}

/// One HTML page that steps through `trace`, which is a run of `source`. It needs no server and
/// loads nothing. The page holds the whole source, and what the run printed.
///
/// # Errors
///
/// In a build without the page (see [`PageMissing`](crate::PageMissing)).
///
/// ```no_run
/// use fewest_judge::{Cancel, Exercise, Input, Judge, Language, Machine, Submission};
///
/// let (exercise, python): (Exercise, Language) = ("range-jumps".parse()?, "python".parse()?);
/// let source = python.source(&exercise, "model").unwrap();
/// let input = Input::Array(vec![2, 3, 1, 1, 4]);
/// let submission = Submission::new(&exercise, python, source);
/// let trace = Judge::new(Machine::new()).trace(&submission, &input, &Cancel::new())?;
/// let html = fewest_studio::player::trace_page(&exercise, python, source, &trace)?;
/// std::fs::write("steps.html", html)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace_page(
    exercise: &Exercise,
    language: Language,
    source: &str,
    trace: &Trace,
) -> Result<String, Refusal> {
    let title = format!("{} in {}", &exercise.title, language.title());
    let arguments = exercise.parameters().zip(trace.input.arguments());
    let arguments: Vec<_> = arguments
        .map(|((name, _), argument)| format!("{name} = {argument}"))
        .collect();
    let document = Document {
        title: &title,
        heading: &title,
        caption: Some(&arguments.join(", ")),
        command: "fewest trace",
    };
    let recording = Recording::new(exercise, language, trace);
    let data = TracePage { source, recording };
    Ok(document.write("recording", &data).map_err(Cause::from)?)
}
