//! `POST /api/work/news` and `POST /api/work/save`.

use std::io;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State, rejection::JsonRejection},
    http::StatusCode,
    routing::post,
};
use tokio::task;

use crate::{
    problem::Problem,
    work::{Entry, Folder, Known, News},
};

/// In bytes. A text too large to run is still saved, as is any that a browser could store.
const LARGEST_SAVE: usize = 64 << 20;

pub(super) fn routes(folder: Option<Folder>) -> Router {
    Router::new()
        .route("/news", post(news))
        .route("/save", post(save))
        .layer(DefaultBodyLimit::max(LARGEST_SAVE))
        .with_state(folder)
}

async fn news(
    State(folder): State<Option<Folder>>,
    known: Result<Json<Known>, JsonRejection>,
) -> Result<Json<News>, Problem> {
    let Json(known) = known.map_err(refusal)?;
    visit(folder, |folder| folder.news(known)).await.map(Json)
}

async fn save(
    State(folder): State<Option<Folder>>,
    entries: Result<Json<Vec<Entry>>, JsonRejection>,
) -> Result<StatusCode, Problem> {
    let Json(entries) = entries.map_err(refusal)?;
    visit(folder, move |folder| folder.save(&entries)).await?;
    Ok(StatusCode::NO_CONTENT)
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
    folder: Option<Folder>,
    task: impl FnOnce(&Folder) -> io::Result<Outcome> + Send + 'static,
) -> Result<Outcome, Problem> {
    let failure = |cause: String| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, cause);
    let folder = folder.ok_or_else(|| failure("this user has no home folder".to_owned()))?;
    task::spawn_blocking(move || {
        task(&folder).map_err(|error| failure(format!("{}: {error}", folder.path().display())))
    })
    .await
    .map_err(|panic| failure(panic.to_string()))?
}
