//! One piece of work for a host, which can be cancelled.

use std::{sync::Arc, time::Duration};

use crate::{Cancel, host::Host};

#[derive(Clone)]
pub struct Job {
    pub host: Arc<dyn Host>,
    pub cancel: Cancel,
}

impl Job {
    pub fn now(&self) -> Duration {
        self.host.now()
    }

    /// A part of the work that ends at the deadline, and can be cancelled without the rest.
    pub fn until(&self, deadline: Duration) -> Self {
        let whole = self.clone();
        Self {
            host: self.host.clone(),
            cancel: Cancel::when(move || whole.cancel.is_cancelled() || whole.now() >= deadline),
        }
    }

    /// Does both, at once if the host can.
    pub fn alongside<B: Send, F>(
        &self,
        background: impl FnOnce() -> B + Send,
        foreground: impl FnOnce() -> F,
    ) -> (B, F) {
        let (mut background, mut foreground) = (Some(background), Some(foreground));
        let (mut behind, mut before) = (None, None);
        self.host.alongside(
            &mut || behind = background.take().map(|work| work()),
            &mut || before = foreground.take().map(|work| work()),
        );
        behind.zip(before).expect("a host calls each once")
    }

    /// Does the work with each of the workers, at once if the host can.
    pub fn with_each<W: Send, T: Send>(
        &self,
        workers: &mut [W],
        work: &(impl Fn(&mut W) -> T + Sync),
    ) -> Vec<T> {
        let [others @ .., last] = workers else {
            return Vec::new();
        };
        if others.is_empty() {
            return vec![work(last)];
        }
        let (mut results, result) = self.alongside(|| self.with_each(others, work), || work(last));
        results.push(result);
        results
    }
}
