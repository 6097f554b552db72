//! A report in the pieces that the page lays out.
//!
//! Answers cross as text. As JSON, `None` would look like the string `"None"`, and the page would
//! round a long integer.

use fewest_judge::{Clue, NextStep, Verdict as Found, duration};
use serde::Serialize;

use super::input::{Input, Route};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Verdict {
    #[cfg_attr(
        test,
        ts(type = r#"keyof typeof import("./constants").VERDICT_TITLES"#)
    )]
    verdict: &'static str,
    heading: String,
    /// Why a call did not return, in the toolchain's words or the judge's.
    message: Option<String>,
    line: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Report {
    #[serde(flatten)]
    verdict: Verdict,
    /// A few words on the input, for the headline.
    detail: Option<String>,
    score: Option<String>,
    may_have_faulty_line: bool,
    diagnosis: Option<String>,
    input: Option<Input>,
    answers: Option<Answers>,
    bars_heading: Option<String>,
    bars: Vec<Bar>,
    printed: String,
    notes: Vec<String>,
    findings: Vec<Clue>,
    next: Option<&'static str>,
}

/// The right answer and the wrong one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Answers {
    expected: String,
    actual: String,
    route: Option<Route>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Bar {
    label: String,
    seconds: f64,
    time: String,
}

impl From<&Found> for Verdict {
    fn from(found: &Found) -> Self {
        let returned = matches!(found, Found::Accepted { .. } | Found::WrongAnswer { .. });
        Self {
            verdict: found.name(),
            heading: found.heading(),
            message: (!returned).then(|| found.summary()),
            line: found.line(),
        }
    }
}

impl From<&fewest_judge::Report> for Report {
    fn from(report: &fewest_judge::Report) -> Self {
        let (found, exercise) = (&report.verdict, &report.exercise);
        let answers = match found {
            Found::WrongAnswer {
                input,
                expected,
                actual,
                ..
            } => Some(Answers {
                expected: expected.to_string(),
                actual: actual.to_string(),
                route: Route::shortest(exercise, input),
            }),
            _ => None,
        };
        let (bars_heading, bars) = times(report).unwrap_or_default();
        Self {
            verdict: found.into(),
            detail: match found {
                Found::TooSlow { shape, .. } => shape.map(String::from),
                _ => report.origin(),
            },
            score: report.score(),
            may_have_faulty_line: found.may_have_faulty_line(),
            diagnosis: found.diagnosis().map(String::from),
            input: found.input().map(|input| Input::new(exercise, input)),
            answers,
            bars_heading,
            bars,
            printed: report.printed.clone(),
            notes: report.notes.clone(),
            findings: report.findings.clone(),
            next: report.next_step().map(NextStep::sentence),
        }
    }
}

fn times(report: &fewest_judge::Report) -> Option<(Option<String>, Vec<Bar>)> {
    if let Found::TooSlow {
        timings, growth, ..
    } = &report.verdict
    {
        let bars = timings.iter().map(|timing| Bar {
            label: report.size_of(timing),
            seconds: timing.seconds,
            time: timing.time(),
        });
        return Some((growth.clone(), bars.collect()));
    }
    let bar = |label: &str, seconds| Bar {
        label: label.to_owned(),
        seconds,
        time: duration(seconds),
    };
    let (own, model) = report.race()?;
    let mut bars = vec![bar("Yours", own)];
    bars.extend(model.map(|model| bar("Model solution", model)));
    Some((Some("Time on the largest cases".to_owned()), bars))
}
