//! `POST /api/locate`: the search for the faulty line of a solution that failed.

use axum::{extract::State, response::Response};
use fewest_judge::{Change, Phrase, Search};
use serde::Serialize;

use super::{job::Jobs, solution::Submitted};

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
pub(super) async fn locate(State(jobs): State<Jobs>, asked: Submitted) -> Response {
    let slot = jobs.next_slot().await;
    slot.start(move |judge, cancel, _| Ok(Located::from(judge.locate(&asked.submission, cancel)?)))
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
