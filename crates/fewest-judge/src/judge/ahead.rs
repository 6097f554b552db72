//! The large cases that are not timed, run in a second process while the first takes the others.
//!
//! This only ever spares work. If one of them fails, they are all run again in their turn.

use std::{
    thread::{self, JoinHandle},
    time::Duration,
};

use super::TOTAL_TIME;
use crate::{
    Cancel, Error,
    process::TICK,
    program::Program,
    protocol::Prints,
    session::{Outcome, Session},
    suite::Case,
};

/// Cases with fewer positions in all take less time than a runtime does to start.
const WORTHWHILE_POSITIONS: usize = 250_000;

/// The cases that have passed, from the first.
#[derive(Default)]
pub struct Lead {
    pub passed: usize,
    pub spent: Duration,
}

/// Dropping it ends the process.
pub struct Ahead {
    work: Option<JoinHandle<Option<Lead>>>,
    stop: Cancel,
}

impl Ahead {
    pub fn start(program: &Program, cases: &[&'static Case], limit: Duration) -> Option<Self> {
        let positions: usize = cases.iter().map(|case| case.input.positions()).sum();
        (positions >= WORTHWHILE_POSITIONS).then(|| {
            let (stop, cases) = (Cancel::new(), cases.to_vec());
            let start = program.starter(&stop);
            let work = thread::spawn(move || run(start().ok()??, &cases, limit));
            let work = Some(work);
            Self { work, stop }
        })
    }

    pub fn finish(mut self, cancel: &Cancel) -> Result<Lead, Error> {
        while self.work.as_ref().is_some_and(|work| !work.is_finished()) {
            cancel.checkpoint()?;
            thread::sleep(TICK / 5);
        }
        let lead = self.work.take().and_then(|work| work.join().ok()?);
        Ok(lead.unwrap_or_default())
    }
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.stop.cancel();
        self.work.take().map(JoinHandle::join);
    }
}

fn run(mut session: Session, cases: &[&Case], limit: Duration) -> Option<Lead> {
    let mut lead = Lead::default();
    for case in cases {
        session.send(&case.input, Prints::Ignored);
        match session.receive(limit).ok()? {
            Outcome::Returned(answer, time) if answer == case.answer => lead.spent += time,
            _ => return None,
        }
        lead.passed += 1;
        if lead.spent > TOTAL_TIME {
            break;
        }
    }
    Some(lead)
}
