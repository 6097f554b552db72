//! Work for the judge, which lasts only as long as someone is listening.
//!
//! The response is a line of JSON for each piece of progress, and one for the outcome. When the
//! page cancels, its tab closes or the server stops, the response is dropped, and that cancels the
//! work. There is no other way to cancel, and so no job can be forgotten.

use std::{
    convert::Infallible,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
};

use axum::{
    body::Body,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use fewest_judge::{Cancel, Error, Judge, Progress};
use futures_core::Stream;
use serde_json::{Value, json};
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

    pub(super) fn judge(&self) -> Judge {
        self.exercises.judge.clone()
    }

    pub(super) fn free_slot(self) -> Result<OwnedSemaphorePermit, Problem> {
        self.slots.try_acquire_owned().map_err(|_| {
            let remedy = "the judge is busy; wait for the checks in your other tabs, or cancel one";
            Problem::new(StatusCode::TOO_MANY_REQUESTS, remedy)
        })
    }

    pub(super) async fn next_slot(self) -> Result<OwnedSemaphorePermit, Problem> {
        let slot = self.slots.acquire_owned().await;
        slot.map_err(|closed| Problem::new(StatusCode::SERVICE_UNAVAILABLE, closed))
    }
}

struct Listener {
    lines: mpsc::Receiver<Value>,
    cancel: Cancel,
}

impl Stream for Listener {
    type Item = Result<String, Infallible>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        let line = ready!(self.lines.poll_recv(context));
        Poll::Ready(line.map(|line| Ok(format!("{line}\n"))))
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Starts `work` on a thread of its own, and holds the `slot` until it ends.
pub(super) fn start(
    slot: OwnedSemaphorePermit,
    work: impl FnOnce(&Cancel, &(dyn Fn(Progress) + Sync)) -> Result<Value, Error> + Send + 'static,
) -> Response {
    let (sender, lines) = mpsc::channel(BACKLOG);
    let cancel = Cancel::new();
    let listener = Listener {
        lines,
        cancel: cancel.clone(),
    };

    task::spawn_blocking(move || {
        let report = |progress| drop(sender.try_send(json!({ "progress": progress })));
        let last = match work(&cancel, &report) {
            Ok(outcome) => json!({ "outcome": outcome }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        drop(slot);
        sender.blocking_send(last).ok();
    });

    let media_type = [(header::CONTENT_TYPE, "application/x-ndjson")];
    (media_type, Body::from_stream(listener)).into_response()
}
