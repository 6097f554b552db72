//! The large cases that are not timed, run in a second process while the first takes the others.
//!
//! This only ever spares work. If one of them fails, they are all run again in their turn.

use std::{
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{TOTAL_TIME, streak::Streak};
use crate::{Cancel, Error, process::TICK, program::Program, suite::Case};

/// Cases with fewer positions in all take less time than a runtime does to start.
const WORTHWHILE_POSITIONS: usize = 250_000;

/// Dropping it ends the process.
pub struct Ahead {
    work: Option<JoinHandle<Option<Streak>>>,
    stop: Cancel,
}

impl Ahead {
    pub fn start(program: &Program, cases: &[&'static Case], limit: Duration) -> Option<Self> {
        let positions: usize = cases.iter().map(|case| case.input.positions()).sum();
        (positions >= WORTHWHILE_POSITIONS).then(|| {
            let (stop, cases) = (Cancel::new(), cases.to_vec());
            let twin = program.twin(&stop);
            let work = thread::spawn(move || run(twin().ok()?, &cases, limit));
            let work = Some(work);
            Self { work, stop }
        })
    }

    pub fn finish(mut self, cancel: &Cancel) -> Result<Streak, Error> {
        while self.work.as_ref().is_some_and(|work| !work.is_finished()) {
            cancel.checkpoint()?;
            thread::sleep(TICK / 5);
        }
        let streak = self.work.take().and_then(|work| work.join().ok()?);
        Ok(streak.unwrap_or_default())
    }
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.stop.cancel();
        self.work.take().map(JoinHandle::join);
    }
}

fn run(mut program: Program, cases: &[&Case], limit: Duration) -> Option<Streak> {
    let (streak, failure) = Streak::run(&mut program, cases, limit, TOTAL_TIME).ok()?;
    failure.is_none().then_some(streak)
}
