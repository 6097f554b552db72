//! `POST /api/trace`: one call of a solution, step by step.

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};

use super::{job::Jobs, solution::Solution};
use crate::{player::Recording, problem::Problem};

/// A new recording cancels the last, so it waits for that one's slot and is not turned away.
pub(super) async fn trace(
    State(jobs): State<Jobs>,
    solution: Result<Json<Solution>, JsonRejection>,
) -> Result<Response, Problem> {
    let solution = solution?;
    let (exercise, language, submission) = solution.submission(&jobs.exercises)?;
    let text = solution.input.as_deref().unwrap_or_default();
    let input = exercise.read_one_input(text).map_err(Problem::refused)?;
    Ok(jobs.next_slot().await?.start(move |judge, cancel, _| {
        let trace = judge.trace(&submission, &input, cancel)?;
        Ok(Recording::new(&exercise, language, &trace))
    }))
}
