//! `POST /api/run`: a call on each example, or on each case of the learner's own input.

use axum::{extract::State, response::Response};
use fewest_judge::{Answer, Exercise, duration};
use serde::Serialize;

use super::{
    cases,
    input::{Input, Route},
    job::Jobs,
    report::Verdict,
    solution::Submitted,
};
use crate::problem::Problem;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Trial {
    /// Why no call could be made.
    failure: Option<Verdict>,
    passed: bool,
    score: String,
    /// What an input is called: an "example" or a "case".
    noun: &'static str,
    /// One for each input, or null for one that the entry point is promised never to see.
    calls: Vec<Option<Call>>,
    printed: String,
    /// What the reader doubted in the typed input, and read all the same.
    doubts: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Call {
    input: Input,
    route: Option<Route>,
    expected: String,
    actual: Option<String>,
    passed: bool,
    is_unchecked: bool,
    time: Option<String>,
    failure: Option<Verdict>,
    printed: String,
}

pub(super) async fn run(State(jobs): State<Jobs>, asked: Submitted) -> Result<Response, Problem> {
    let exercise = asked.exercise;
    let (inputs, doubts, noun) = match &asked.input {
        Some(text) => (
            cases::read(&exercise, text)?,
            exercise.reading_notes(text),
            "case",
        ),
        None => {
            let examples = exercise.examples().iter();
            let inputs = examples.map(|example| example.input.clone());
            (inputs.collect(), Vec::new(), "example")
        }
    };
    Ok(jobs.free_slot()?.start(move |judge, cancel, _| {
        let run = judge.run(&asked.submission, &inputs, cancel)?;
        let mut calls = run.calls.iter().peekable();
        let call_on = |input| {
            calls
                .next_if(|call| call.input == input)
                .map(|call| Call::new(&exercise, call))
        };
        Ok(Trial {
            failure: run.failure.as_ref().map(Verdict::from),
            passed: run.passed(),
            score: run.score(noun),
            noun,
            calls: inputs.into_iter().map(call_on).collect(),
            printed: run.printed,
            doubts,
            notes: run.notes,
        })
    }))
}

impl Call {
    fn new(exercise: &Exercise, call: &fewest_judge::Call) -> Self {
        Self {
            input: Input::new(exercise, &call.input),
            route: Route::shortest(exercise, &call.input),
            expected: call.expected.to_string(),
            actual: call.actual.as_ref().map(Answer::to_string),
            passed: call.passed,
            is_unchecked: call.is_unchecked(),
            time: call.seconds.map(duration),
            failure: call.failure.as_ref().map(Verdict::from),
            printed: call.printed.clone(),
        }
    }
}
