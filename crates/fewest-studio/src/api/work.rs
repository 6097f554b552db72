//! `POST /api/work/news` and `POST /api/work/save`.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State, rejection::JsonRejection},
    http::StatusCode,
    routing::post,
};
use tokio::task;

use crate::{
    problem::Problem,
    work::{Failure, Folder, News, NewsRequest, SaveRequest, Saved},
};

/// In bytes. A text too large to run is still saved, as is any that a browser could store.
const LARGEST_SAVE: usize = 64 << 20;

pub(super) fn routes(folder: Option<Folder>) -> Router {
    Router::new()
        .route("/news", post(news))
        .route("/save", post(save))
        .layer(DefaultBodyLimit::max(LARGEST_SAVE))
        .with_state(folder.map(Arc::new))
}

async fn news(
    State(folder): State<Option<Arc<Folder>>>,
    request: Result<Json<NewsRequest>, JsonRejection>,
) -> Result<Json<News>, Problem> {
    let Json(request) = request.map_err(refusal)?;
    visit(folder, |folder| folder.news(request)).await
}

async fn save(
    State(folder): State<Option<Arc<Folder>>>,
    request: Result<Json<SaveRequest>, JsonRejection>,
) -> Result<Json<Saved>, Problem> {
    let Json(request) = request.map_err(refusal)?;
    visit(folder, move |folder| folder.save(&request)).await
}

fn refusal(rejection: JsonRejection) -> Problem {
    match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            Problem::new(status, format!("a text is over {} MiB", LARGEST_SAVE >> 20))
        }
        _ => rejection.into(),
    }
}

/// Runs `task` where waiting for the disk holds up no other request.
async fn visit<Outcome: Send + 'static>(
    folder: Option<Arc<Folder>>,
    task: impl FnOnce(&Folder) -> Result<Outcome, Failure> + Send + 'static,
) -> Result<Json<Outcome>, Problem> {
    let failure = |cause: String| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, cause);
    let folder = folder.ok_or_else(|| failure("this user has no home folder".to_owned()))?;
    task::spawn_blocking(move || {
        task(&folder).map(Json).map_err(|error| match error {
            Failure::OtherFolder => Problem::new(StatusCode::CONFLICT, error),
            Failure::Disk(_) => failure(format!("{}: {error}", folder.path().display())),
        })
    })
    .await
    .map_err(|panic| failure(panic.to_string()))?
}
