//! The calls that the page makes. They are private to it, and may change with any release.

mod assurance;
mod cases;
mod catalog;
mod job;
mod judge;
mod locate;
mod own_input;
mod route;
mod scene;
mod trace;
mod work;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware,
    routing::{get, post},
};
use tokio::sync::Semaphore;

use self::job::Jobs;
#[cfg(test)]
pub(crate) use self::locate::Located;
use crate::{
    exercises::Exercises,
    guard::{self, Guard},
    work::{Edition, Folder},
};

/// In bytes. It holds a solution and the largest input of any exercise, with room to spare.
pub(crate) const LARGEST_REQUEST: usize = 2 << 20;

/// Two, so that a check can start while a cancelled one is still being cleared away.
const CHECKS_AT_ONCE: usize = 2;
const SEARCHES_AT_ONCE: usize = 2;
const TRACES_AT_ONCE: usize = 2;
const SCENES_AT_ONCE: usize = 2;
const ASSURANCES_AT_ONCE: usize = 2;

pub(crate) fn routes(guard: &Arc<Guard>, folder: Option<Folder>, exercises: Exercises) -> Router {
    let editions = exercises.iter().filter_map(Edition::of).collect();
    let folder = folder.map(|folder| folder.serving(editions));
    let exercises = Arc::new(exercises);
    let checks = Jobs::new(&exercises, CHECKS_AT_ONCE);
    let searches = Jobs::new(&exercises, SEARCHES_AT_ONCE);
    let traces = Jobs::new(&exercises, TRACES_AT_ONCE);
    let assurances = Jobs::new(&exercises, ASSURANCES_AT_ONCE);
    let scenes = Arc::new(Semaphore::new(SCENES_AT_ONCE));
    let require_token = middleware::from_fn_with_state(guard.clone(), guard::require_token);
    let running = Router::new()
        .route("/session", get(StatusCode::NO_CONTENT))
        .route("/run", post(judge::run).with_state(checks.clone()))
        .route("/submit", post(judge::submit).with_state(checks))
        .route("/locate", post(locate::locate).with_state(searches))
        .route("/trace", post(trace::trace).with_state(traces))
        .route("/cases", post(cases::cases).with_state(exercises.clone()))
        .route(
            "/assurance",
            post(assurance::assurance).with_state(assurances),
        )
        .nest("/work", work::routes(folder))
        .route_layer(require_token);
    Router::new()
        .route("/catalog", get(catalog::catalog).with_state(exercises))
        // A scene runs nobody's code and reads nobody's work, so a link plays without the token.
        .route("/scene", post(scene::scene).with_state(scenes))
        .merge(running)
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
}
