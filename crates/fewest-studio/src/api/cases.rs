//! `POST /api/cases`: the cases in the learner's own input, whatever form it is in.

use std::sync::Arc;

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
};
use fewest_judge::Input;
use serde::Deserialize;

use super::own_input;
use crate::{exercises::Exercises, problem::Problem};

#[derive(Deserialize)]
pub(super) struct Request {
    exercise: String,
    input: String,
}

pub(super) async fn cases(
    State(exercises): State<Arc<Exercises>>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Json<Vec<Input>>, Problem> {
    let request = request?;
    let exercise = exercises.named(&request.exercise)?;
    let cases = own_input::read(&exercise, &request.input).map_err(Problem::refused)?;
    Ok(Json(cases))
}
