//! `POST /api/scene`: a traced search for the player.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use tokio::{sync::Semaphore, task};

use super::asked::Asked;
use crate::{player, problem::Problem};

/// A scene takes moments, so a request waits for a slot where a check would be turned away.
pub(super) async fn scene(
    State(slots): State<Arc<Semaphore>>,
    Asked(request): Asked<player::Request>,
) -> Result<Response, Problem> {
    let slot = slots.acquire_owned().await;
    task::spawn_blocking(move || {
        let _slot = slot;
        let scene = player::scene(&request).map_err(Problem::refused)?;
        Ok(Json(scene).into_response())
    })
    .await
    .map_err(|panic| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, panic))?
}
