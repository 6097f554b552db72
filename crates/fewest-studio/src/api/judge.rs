//! `POST /api/run` and `POST /api/submit`.

use std::sync::Arc;

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use fewest::text;
use fewest_judge::{Exercise, Input, Submission};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;

use super::{job, route};
use crate::problem::Problem;

/// Each case of a run is shown in full, and may take seconds.
const MOST_CASES: usize = 20;

#[derive(Deserialize)]
pub(super) struct Request {
    exercise: String,
    language: String,
    source: String,
    /// For a run: the learner's own text, in place of the examples.
    input: Option<String>,
}

impl Request {
    fn submission(&self) -> Result<(Exercise, Submission), Problem> {
        let exercise = self.exercise.parse().map_err(Problem::refused)?;
        let language = self.language.parse().map_err(Problem::refused)?;
        Ok((exercise, Submission::new(exercise, language, &self.source)))
    }
}

pub(super) async fn submit(
    State(slots): State<Arc<Semaphore>>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let (exercise, submission) = request?.submission()?;
    job::start(slots, move |cancel, progress| {
        let report = submission.check(cancel, progress)?;
        let route = report
            .verdict
            .input()
            .map(|input| route::shortest(exercise, input));
        Ok(json!({ "report": report, "route": route }))
    })
}

pub(super) async fn run(
    State(slots): State<Arc<Semaphore>>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let request = request?;
    let (exercise, submission) = request.submission()?;
    let inputs = match &request.input {
        Some(text) => own_inputs(exercise, text)?,
        None => exercise.examples().into_iter().map(|it| it.input).collect(),
    };
    job::start(slots, move |cancel, _| {
        let run = submission.run(&inputs, cancel)?;
        let routes: Vec<_> = run
            .calls
            .iter()
            .map(|call| route::shortest(exercise, &call.input))
            .collect();
        Ok(json!({ "run": run, "routes": routes, "given": inputs.len() }))
    })
}

fn own_inputs(exercise: Exercise, text: &str) -> Result<Vec<Input>, Problem> {
    let options = text::Options::default();
    let puzzles = text::read(text, exercise.rules(), &options).map_err(Problem::refused)?;
    let cases = puzzles.len();
    if cases > MOST_CASES {
        let remedy = format!("the input has {cases} cases; run at most {MOST_CASES} at a time");
        return Err(Problem::refused(remedy));
    }
    let input = |(puzzle, number)| {
        exercise.input(puzzle).map_err(|error| match cases {
            1 => Problem::refused(error),
            _ => Problem::refused(format!("case {number}: {error}")),
        })
    };
    puzzles.iter().zip(1..).map(input).collect()
}
