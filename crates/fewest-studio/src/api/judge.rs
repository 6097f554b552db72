//! `POST /api/run` and `POST /api/submit`.

use std::sync::Arc;

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use fewest_judge::{Exercise, Submission};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;

use super::{job, own_input, route};
use crate::problem::Problem;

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
        Some(text) => own_input::read(exercise, text).map_err(Problem::refused)?,
        None => exercise.examples().into_iter().map(|it| it.input).collect(),
    };
    job::start(slots, move |cancel, _| {
        let run = submission.run(&inputs, cancel)?;
        let routes: Vec<_> = run
            .calls
            .iter()
            .map(|call| route::shortest(exercise, &call.input))
            .collect();
        Ok(json!({ "run": run, "routes": routes, "inputs": inputs }))
    })
}
