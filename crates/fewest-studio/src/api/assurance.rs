//! `POST /api/assurance`: how one exercise is checked, in sentences.

use axum::{extract::State, response::Response};
use serde::Deserialize;

use super::{asked::Asked, job::Jobs};
use crate::problem::Problem;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AssuranceRequest {
    exercise: String,
}

/// This makes the exercise's cases, which may run a teacher's model and generator. Nobody pressed
/// a button for it, so it waits for a slot where a check would be turned away.
pub(super) async fn assurance(
    State(jobs): State<Jobs>,
    Asked(request): Asked<AssuranceRequest>,
) -> Result<Response, Problem> {
    let exercise = jobs.exercises.named(&request.exercise)?;
    let slot = jobs.next_slot().await;
    Ok(slot
        .start(move |judge, cancel, _| Ok(judge.assurance(&exercise, cancel)?.claims(&exercise))))
}
