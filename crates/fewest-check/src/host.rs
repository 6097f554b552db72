//! The one seam between deciding and running.

use std::time::Duration;

use fewest_languages::{Language, toolchain::Order};

use crate::{
    Cancel, Error,
    protocol::{Reply, Request},
};

/// Where solutions run: this machine, a browser, or a test's stand-in.
pub trait Host: Send + Sync {
    /// [`Error::MissingToolchain`] unless the language's tools are there. None of them is run.
    fn require(&self, language: Language) -> Result<(), Error>;

    /// Builds code, or gives the compiler's errors. `cancel` also stops the build's sessions.
    fn build(
        &self,
        language: Language,
        order: Order,
        cancel: &Cancel,
    ) -> Result<Result<Box<dyn Build>, String>, Error>;

    /// Whether what it runs in this language is kept from the user's files, processes and network.
    fn confines(&self, language: Language, cancel: &Cancel) -> Result<bool, Error>;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// How many sessions can work at once.
    fn cores(&self) -> usize {
        1
    }

    /// Calls each once, and returns when both have. Without threads, `background` goes second.
    fn alongside(&self, background: &mut (dyn FnMut() + Send), foreground: &mut dyn FnMut()) {
        foreground();
        background();
    }

    /// Keeps a text for later checks, for as long as these languages' tools stay the same.
    fn remember(&self, _languages: &[Language], _key: u64, _text: &str) {}

    /// What was remembered under this key, if it is still there.
    fn recall(&self, _languages: &[Language], _key: u64) -> Option<String> {
        None
    }

    /// The time that the user has chosen for a search for the faulty line.
    fn search_time(&self) -> Option<Duration> {
        None
    }
}

/// Code that has been built.
pub trait Build: Send + Sync {
    /// Starts a harness that will call the function `entry`.
    fn start(&self, entry: &str) -> Result<Box<dyn Session>, Error>;

    /// The place of a crash, where the language can tell by having `replay` crash another session.
    fn locate_crash(
        &self,
        _entry: &str,
        _replay: &dyn Fn(Box<dyn Session>) -> Result<(), Error>,
    ) -> Result<Option<String>, Error> {
        Ok(None)
    }
}

/// One running harness, which ends when this is dropped.
pub trait Session: Send {
    /// Queues a request. Several may be queued before the first reply is received.
    fn send(&mut self, request: Request);

    /// The next reply or known event, which may take this much CPU time.
    fn receive(&mut self, limit: Duration) -> Result<Reply, Error>;

    /// What it has printed since the last time. The middle of a long output is left out.
    fn take_prints(&mut self) -> String;

    /// All that it has ever printed, whether or not that was kept.
    fn printed_bytes(&self) -> usize;
}
