//! Counting the cases that a wrong solution does pass.

use std::{
    ops::ControlFlow,
    ptr,
    time::{Duration, Instant},
};

use rustc_hash::FxHashSet;

use super::Judge;
use crate::{
    Error, Stage,
    limits::{CALL_TIME, SMALL_POSITIONS, counted},
    session::Outcome,
    suite::Case,
};

/// The verdict is known, so the count is not worth a long wait. It stops once the calls that
/// returned have taken this much CPU time...
const ANSWERING_TIME: Duration = Duration::from_secs(10);

/// ...or those that did not have taken this long by the clock, with the restarts that they need.
const FAILING_TIME: Duration = Duration::from_secs(2);

pub(super) struct Tally {
    /// In the suite's order.
    pub runs: Vec<Run>,
    /// Whether there is a run for every case.
    pub is_whole: bool,
}

pub(super) struct Run {
    pub case: &'static Case,
    pub outcome: Outcome,
}

impl Tally {
    pub fn passed(&self) -> usize {
        self.runs.iter().filter(|run| run.passed()).count()
    }

    /// By a wrong answer or a crash, since time and memory can run out for other reasons.
    fn fails_any_of(&self, cases: &[&Case]) -> bool {
        let cases: FxHashSet<_> = cases.iter().copied().map(ptr::from_ref).collect();
        self.runs.iter().any(|run| {
            matches!(run.outcome, Outcome::Returned(..) | Outcome::Crashed(_))
                && !run.passed()
                && cases.contains(&ptr::from_ref(run.case))
        })
    }
}

impl Run {
    pub fn passed(&self) -> bool {
        self.outcome.is(&self.case.answer)
    }
}

impl Judge<'_> {
    /// Runs every case, at first in the process that has confirmed the shrunk input.
    pub(super) fn tally(&mut self) -> Result<Tally, Error> {
        self.announce(Stage::Testing);
        let mut tally = self.run_every_case()?;
        if !self.keeps_state && tally.fails_any_of(&self.passed) {
            self.keeps_state = true;
            tally = self.run_every_case()?;
        }
        if !tally.is_whole {
            self.notes.push(format!(
                "Counting the cases that it passes took too long, so the last {} did not run.",
                counted(self.progress.total - tally.runs.len(), "case")
            ));
        }
        Ok(tally)
    }

    fn run_every_case(&mut self) -> Result<Tally, Error> {
        let cases = self.applicable(self.suite.cases());
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let (mut runs, mut answering, mut failing) = (Vec::new(), Duration::ZERO, Duration::ZERO);
        let mut latest = Instant::now();
        // Out of turn, no earlier pass would show what the shrunk input has left in the process.
        let is_retried =
            self.passed.is_empty() && self.failed.is_some_and(|it| !ptr::eq(it, cases[0]));
        if self.keeps_state || is_retried {
            self.program.restart();
        }
        self.program.stream(&inputs, CALL_TIME, |index, outcome| {
            let case = cases[index];
            // A large case is allowed longer than this, so it has not failed.
            if matches!(outcome, Outcome::TimedOut) && case.input.positions() > SMALL_POSITIONS {
                return ControlFlow::Break(());
            }
            match outcome {
                Outcome::Returned(_, time) => answering += time,
                _ => failing += latest.elapsed(),
            }
            runs.push(Run { case, outcome });
            latest = Instant::now();
            if answering > ANSWERING_TIME || failing >= FAILING_TIME {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        let is_whole = runs.len() == cases.len();
        Ok(Tally { runs, is_whole })
    }
}
