//! `POST /api/locate`: the search for the faulty line of a solution that failed.

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use fewest_judge::{Change, Phrase, Search};
use serde::Serialize;

use super::{job::Jobs, solution::Solution};
use crate::problem::Problem;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Located {
    Found {
        finding: Phrase,
        lines: Vec<usize>,
        edits: Vec<Edit>,
    },
    NotFound {
        reason: String,
    },
    Skipped {
        reason: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Edit {
    place: Phrase,
    removed: Vec<String>,
    added: Vec<String>,
}

/// Nobody pressed a button for it, so it waits for a slot. Those are not the slots of the checks,
/// so that a search never turns a submission away.
pub(super) async fn locate(
    State(jobs): State<Jobs>,
    solution: Result<Json<Solution>, JsonRejection>,
) -> Result<Response, Problem> {
    let (_, _, submission) = solution?.submission(&jobs.exercises)?;
    Ok(jobs
        .next_slot()
        .await?
        .start(move |judge, cancel, _| judge.locate(&submission, cancel).map(Located::from)))
}

impl From<Search> for Located {
    fn from(search: Search) -> Self {
        let edit = |change: &Change| Edit {
            place: change.place(),
            removed: change.removed.clone(),
            added: change.added.clone(),
        };
        match search {
            Search::Found(repair) => Self::Found {
                finding: repair.finding(),
                edits: repair.changes().iter().map(edit).collect(),
                lines: repair.lines,
            },
            Search::Skipped { reason, .. } => Self::Skipped { reason },
            other => Self::NotFound {
                reason: other.reason().unwrap_or_default().to_owned(),
            },
        }
    }
}
