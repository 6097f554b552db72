//! `POST /api/trace`: one call of a solution, step by step.

use axum::{extract::State, response::Response};

use super::{job::Jobs, solution::Submitted};
use crate::{player::Recording, problem::Problem};

/// A new recording cancels the last, so it waits for that one's slot and is not turned away.
pub(super) async fn trace(State(jobs): State<Jobs>, asked: Submitted) -> Result<Response, Problem> {
    let text = asked.input.as_deref().unwrap_or_default();
    let input = asked
        .exercise
        .read_one_input(text)
        .map_err(Problem::refused)?;
    Ok(jobs.next_slot().await.start(move |judge, cancel, _| {
        let trace = judge.trace(&asked.submission, &input, cancel)?;
        Ok(Recording::new(&asked.exercise, asked.language, &trace))
    }))
}
