//! `POST /api/scene` and `/api/scene/exercise`: a traced search for the player.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use tokio::{sync::Semaphore, task};

use super::{asked::Asked, cases::CasesRequest};
use crate::{
    exercises::Exercises,
    player::{self, Scene},
    problem::Problem,
};

pub(super) async fn of_puzzle(
    State(slots): State<Arc<Semaphore>>,
    Asked(request): Asked<player::Request>,
) -> Result<Response, Problem> {
    in_turn(slots, move || player::scene(&request)).await
}

pub(super) async fn of_exercise(
    State((slots, exercises)): State<(Arc<Semaphore>, Arc<Exercises>)>,
    Asked(request): Asked<CasesRequest>,
) -> Result<Response, Problem> {
    let exercise = exercises.named(&request.exercise)?;
    in_turn(slots, move || Scene::animating(&exercise, &request.input)).await
}

/// A scene takes moments, so a request waits for a slot where a check would be turned away.
async fn in_turn(
    slots: Arc<Semaphore>,
    make: impl FnOnce() -> Result<Scene, String> + Send + 'static,
) -> Result<Response, Problem> {
    let slot = slots.acquire_owned().await;
    task::spawn_blocking(move || {
        let _slot = slot;
        Ok(Json(make().map_err(Problem::refused)?).into_response())
    })
    .await
    .map_err(|panic| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, panic))?
}
