//! `POST /api/cases`: the cases in the learner's own input, whatever form it is in.

use axum::{Json, extract::rejection::JsonRejection};
use fewest_judge::Input;
use serde::Deserialize;

use super::own_input;
use crate::problem::Problem;

#[derive(Deserialize)]
pub(super) struct Request {
    exercise: String,
    input: String,
}

pub(super) async fn cases(
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Json<Vec<Input>>, Problem> {
    let request = request?;
    let exercise = request.exercise.parse().map_err(Problem::refused)?;
    let cases = own_input::read(exercise, &request.input).map_err(Problem::refused)?;
    Ok(Json(cases))
}
