//! `POST /api/cases`: the cases in the learner's own input, whatever form it is in.

use std::sync::Arc;

use axum::{Json, extract::State};
use fewest_judge::Exercise;
use serde::Deserialize;

use super::{asked::Asked, input::Input};
use crate::{exercises::Exercises, problem::Problem};

/// Each case of a run is shown in full, and may take seconds.
pub(super) const MOST_CASES: usize = 20;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CasesRequest {
    pub(super) exercise: String,
    pub(super) input: String,
}

pub(super) async fn cases(
    State(exercises): State<Arc<Exercises>>,
    Asked(request): Asked<CasesRequest>,
) -> Result<Json<Vec<Input>>, Problem> {
    let exercise = exercises.named(&request.exercise)?;
    let cases = read(&exercise, &request.input)?;
    let shown = cases.iter().map(|case| Input::new(&exercise, case));
    Ok(Json(shown.collect()))
}

pub(super) fn read(exercise: &Exercise, text: &str) -> Result<Vec<fewest_judge::Input>, Problem> {
    let cases = exercise.read_inputs(text).map_err(Problem::refused)?;
    match cases.len() {
        ..=MOST_CASES => Ok(cases),
        count => Err(Problem::refused(format!(
            "the input has {count} cases; run at most {MOST_CASES} at a time"
        ))),
    }
}
