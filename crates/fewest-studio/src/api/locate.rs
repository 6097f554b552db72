//! `POST /api/explain` and `/api/locate`: the findings on a solution that failed, and its faulty line.

use axum::{extract::State, response::Response};
use fewest_judge::{Change, Clue, NextStep, Phrase, Search};
use serde::Serialize;

use super::{job::Jobs, solution::Submitted};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Located {
    Found {
        finding: Phrase,
        proof: &'static str,
        next: Option<&'static str>,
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Explained {
    findings: Vec<Clue>,
    next: Option<&'static str>,
}

/// It waits for a slot, as a search does.
pub(super) async fn explain(State(jobs): State<Jobs>, asked: Submitted) -> Response {
    jobs.next_slot().await.start(move |judge, cancel, _| {
        let explain = |failed| judge.explain(&asked.submission, failed, cancel);
        let findings = asked
            .failed_case
            .as_ref()
            .map(explain)
            .transpose()?
            .unwrap_or_default();
        let next = findings
            .first()
            .and_then(|clue| clue.next_step(&asked.exercise));
        let next = next.map(NextStep::sentence);
        Ok(Explained { findings, next })
    })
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
        let reason = search.reason().unwrap_or_default().to_owned();
        match search.repair().or(search.step()) {
            Some(repair) => Self::Found {
                finding: repair.finding(),
                proof: repair.proof(),
                next: search.next_step().map(NextStep::sentence),
                lines: repair.lines.clone(),
                edits: repair.changes().iter().map(edit).collect(),
            },
            None if matches!(search, Search::Skipped { .. }) => Self::Skipped { reason },
            None => Self::NotFound { reason },
        }
    }
}
