//! `POST /api/scene`: a traced search for the player.

use std::sync::Arc;

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use tokio::{sync::Semaphore, task};

use crate::{player, problem::Problem};

/// A scene takes moments, so a request waits for a slot where a check would be turned away.
pub(super) async fn scene(
    State(slots): State<Arc<Semaphore>>,
    request: Result<Json<player::Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let Json(request) = request?;
    let slot = slots.acquire_owned().await;
    task::spawn_blocking(move || {
        let _slot = slot;
        let scene = player::scene(&request).map_err(Problem::refused)?;
        Ok(Json(scene).into_response())
    })
    .await
    .map_err(|panic| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, panic))?
}
