//! Work for the judge, which lasts only as long as someone is listening.
//!
//! The response is a line of JSON for each piece of progress, and one for the outcome. When the
//! page cancels, its tab closes or the server stops, the response is dropped, and that cancels the
//! work. There is no other way to cancel, and so no job can be forgotten.

use std::sync::Arc;

use axum::{
    body::Body,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use fewest_judge::{Cancel, Error, Judge};
use futures_util::stream;
use serde::Serialize;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc},
    task,
};

use crate::{exercises::Exercises, problem::Problem};

/// Progress past this many unsent lines is skipped, so that a slow reader never holds up the judge.
const BACKLOG: usize = 64;

/// What one kind of job may work on, and how many of them may run at once.
#[derive(Clone)]
pub(super) struct Jobs {
    pub(super) exercises: Arc<Exercises>,
    slots: Arc<Semaphore>,
}

impl Jobs {
    pub(super) fn new(exercises: &Arc<Exercises>, at_once: usize) -> Self {
        Self {
            exercises: exercises.clone(),
            slots: Arc::new(Semaphore::new(at_once)),
        }
    }

    pub(super) fn free_slot(self) -> Result<Slot, Problem> {
        let permit = self.slots.try_acquire_owned().map_err(|_| {
            let remedy = "the judge is busy; wait for the checks in your other tabs, or cancel one";
            Problem::new(StatusCode::TOO_MANY_REQUESTS, remedy)
        })?;
        Ok(Slot(permit, self.exercises.judge.clone()))
    }

    pub(super) async fn next_slot(self) -> Slot {
        let permit = self
            .slots
            .acquire_owned()
            .await
            .expect("it is never closed");
        Slot(permit, self.exercises.judge.clone())
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum JobLine<Outcome> {
    Progress(Progress),
    Outcome(Outcome),
    Error(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    activity: &'static str,
    done: usize,
    total: usize,
}

struct Listener<Outcome> {
    lines: mpsc::Receiver<JobLine<Outcome>>,
    cancel: Cancel,
}

impl<Outcome> Drop for Listener<Outcome> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The right to run one job.
pub(super) struct Slot(OwnedSemaphorePermit, Judge);

impl Slot {
    /// Starts `work` on a thread of its own, and is held until that ends.
    pub(super) fn start<Outcome: Serialize + Send + 'static>(
        self,
        work: impl FnOnce(&Judge, &Cancel, &dyn Fn(fewest_judge::Progress)) -> Result<Outcome, Error>
        + Send
        + 'static,
    ) -> Response {
        let (sender, lines) = mpsc::channel(BACKLOG);
        let (Self(permit, judge), cancel) = (self, Cancel::new());
        let listener = Listener {
            lines,
            cancel: cancel.clone(),
        };

        task::spawn_blocking(move || {
            let report = |progress: fewest_judge::Progress| {
                let line = JobLine::Progress(Progress {
                    activity: progress.stage.activity(),
                    done: progress.done,
                    total: progress.total,
                });
                sender.try_send(line).ok();
            };
            let last = match work(&judge, &cancel, &report) {
                Ok(outcome) => JobLine::Outcome(outcome),
                Err(error) => JobLine::Error(error.to_string()),
            };
            drop(permit);
            sender.blocking_send(last).ok();
        });

        let body = stream::unfold(listener, |mut listener| async {
            let line = serde_json::to_string(&listener.lines.recv().await?);
            Some((line.map(|line| line + "\n"), listener))
        });
        let media_type = [(header::CONTENT_TYPE, "application/x-ndjson")];
        (media_type, Body::from_stream(body)).into_response()
    }
}
