//! `POST /api/locate`: the search for the faulty line of a solution that failed.

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use fewest_judge::{Change, Search};
use serde::Serialize;
use serde_json::json;

use super::{
    job::{self, Jobs},
    judge::Request,
};
use crate::problem::Problem;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Located {
    Found { lines: Vec<usize>, edits: Vec<Edit> },
    NotFound { reason: String },
    Skipped { reason: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Edit {
    /// The first line that is removed, or the one before an insertion.
    line: usize,
    removed: Vec<String>,
    added: Vec<String>,
}

/// Nobody pressed a button for it, so it waits for a slot. Those are not the slots of the checks,
/// so that a search never turns a submission away.
pub(super) async fn locate(
    State(jobs): State<Jobs>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let (_, _, submission) = request?.submission(&jobs)?;
    let judge = jobs.judge();
    Ok(job::start(jobs.next_slot().await?, move |cancel, _| {
        Ok(json!(Located::from(judge.locate(&submission, cancel)?)))
    }))
}

impl From<Search> for Located {
    fn from(search: Search) -> Self {
        let edit = |change: &Change| Edit {
            line: change.line,
            removed: change.removed.clone(),
            added: change.added.clone(),
        };
        match search {
            Search::Found(repair) => Self::Found {
                edits: repair.changes().iter().map(edit).collect(),
                lines: repair.lines,
            },
            Search::Skipped { reason, .. } => Self::Skipped { reason },
            Search::NotFound { reason, .. } => Self::NotFound { reason },
            _ => Self::NotFound {
                reason: "The search found no faulty line.".into(),
            },
        }
    }
}
