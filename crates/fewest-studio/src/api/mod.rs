//! The calls that the page makes. They are private to it, and may change with any release.

mod scene;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware,
    routing::{get, post},
};
use tokio::sync::Semaphore;

use crate::guard::{self, Guard};

/// In bytes. It holds a solution and the largest input of any exercise, with room to spare.
pub(crate) const LARGEST_REQUEST: usize = 2 << 20;

const SCENES_AT_ONCE: usize = 2;

pub(crate) fn routes(guard: &Arc<Guard>) -> Router {
    let slots = |count| Arc::new(Semaphore::new(count));
    let require_token = middleware::from_fn_with_state(guard.clone(), guard::require_token);
    Router::new()
        .route("/session", get(StatusCode::NO_CONTENT))
        .route(
            "/scene",
            post(scene::scene).with_state(slots(SCENES_AT_ONCE)),
        )
        .route_layer(require_token)
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
}
