//! Stopping a check from another thread.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use crate::Error;

/// A handle that stops a check or a run from another thread. Its clones share one flag.
///
/// The call returns [`Error::Cancelled`] within moments, with its processes ended and its
/// files removed.
///
/// ```
/// let cancel = fewest_judge::Cancel::new();
/// cancel.clone().cancel();
/// assert!(cancel.is_cancelled());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<State>);

#[derive(Debug, Default)]
struct State {
    is_cancelled: AtomicBool,
    /// It also stops with this handle, and at this time.
    within: Option<(Cancel, Instant)>,
}

impl Cancel {
    /// A handle that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every call that was given this handle, now or later.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called on this handle or a clone of it.
    pub fn is_cancelled(&self) -> bool {
        let has_ended = |(outer, deadline): &(Self, Instant)| {
            outer.is_cancelled() || Instant::now() >= *deadline
        };
        self.0.is_cancelled.load(Ordering::Relaxed) || self.0.within.as_ref().is_some_and(has_ended)
    }

    /// A handle for a part of the work, which can be stopped without stopping the rest.
    pub(crate) fn until(&self, deadline: Instant) -> Self {
        Self(Arc::new(State {
            within: Some((self.clone(), deadline)),
            ..State::default()
        }))
    }

    pub(crate) fn checkpoint(&self) -> Result<(), Error> {
        if self.is_cancelled() {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }
}
