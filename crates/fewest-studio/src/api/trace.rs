//! `POST /api/trace`: one call of a solution, step by step.

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use fewest_judge::{Exercise, Input};
use serde_json::json;

use super::{
    job::{self, Jobs},
    judge::Request,
    own_input,
};
use crate::{player::Recording, problem::Problem};

/// A new recording cancels the last, so it waits for that one's slot and is not turned away.
pub(super) async fn trace(
    State(jobs): State<Jobs>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let request = request?;
    let (exercise, language, submission) = request.submission(&jobs)?;
    let text = request.input.as_deref().unwrap_or_default();
    let input = only_case(&exercise, text).map_err(Problem::refused)?;
    let judge = jobs.judge();
    Ok(job::start(jobs.next_slot().await?, move |cancel, _| {
        let trace = judge.trace(&submission, &input, cancel)?;
        Ok(json!(Recording::new(&exercise, language, &trace)))
    }))
}

fn only_case(exercise: &Exercise, text: &str) -> Result<Input, String> {
    match <[Input; 1]>::try_from(own_input::read(exercise, text)?) {
        Ok([input]) => Ok(input),
        Err(cases) => Err(format!(
            "the input has {} cases; step through one at a time",
            cases.len()
        )),
    }
}
