//! `POST /api/assurance`: how one exercise is checked, in figures.

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use serde::Deserialize;
use serde_json::json;

use super::job::{self, Jobs};
use crate::problem::Problem;

#[derive(Deserialize)]
pub(super) struct Request {
    exercise: String,
}

/// This makes the exercise's cases, which may run a teacher's model and generator. Nobody pressed
/// a button for it, so it waits for a slot where a check would be turned away.
pub(super) async fn assurance(
    State(jobs): State<Jobs>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let exercise = jobs.exercises.named(&request?.exercise)?;
    let judge = jobs.judge();
    Ok(job::start(jobs.next_slot().await?, move |cancel, _| {
        Ok(json!(judge.assurance(&exercise, cancel)?))
    }))
}
