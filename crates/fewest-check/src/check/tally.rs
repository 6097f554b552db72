//! Counting the cases that a wrong solution does pass.

use std::{ops::ControlFlow, ptr, time::Duration};

use fewest_exercises::{
    limits::{CALL_TIME, SMALL_POSITIONS},
    suite::Case,
};
use rustc_hash::FxHashSet;

use super::setting::Setting;
use crate::{
    Error,
    program::{Outcome, Program},
};

/// The verdict is known, so the count is not worth a long wait. It stops once the calls that
/// returned have taken this much CPU time...
const ANSWERING_TIME: Duration = Duration::from_secs(10);

/// ...or those that did not have taken this long by the clock, with the restarts that they need.
const FAILING_TIME: Duration = Duration::from_secs(2);

pub struct Tally<'a> {
    /// In the suite's order.
    pub runs: Vec<Run<'a>>,
    /// The cases after those.
    pub uncounted: usize,
}

pub struct Run<'a> {
    pub case: &'a Case,
    pub outcome: Outcome,
}

impl Run<'_> {
    pub fn passed(&self) -> bool {
        self.outcome.is(&self.case.answer)
    }
}

impl<'a> Tally<'a> {
    pub fn take(setting: &Setting<'a>, program: &mut Program) -> Result<Self, Error> {
        let cases = setting.applicable(setting.suite.cases());
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let (mut runs, mut answering, mut failing) = (Vec::new(), Duration::ZERO, Duration::ZERO);
        let mut latest = setting.job.now();
        program.stream(&inputs, CALL_TIME, |index, outcome| {
            let case = cases[index];
            // A large case is allowed longer than this, so it has not failed.
            if matches!(outcome, Outcome::TimedOut) && case.input.positions() > SMALL_POSITIONS {
                return ControlFlow::Break(());
            }
            match outcome {
                Outcome::Returned(_, time) => answering += time,
                _ => failing += setting.job.now() - latest,
            }
            runs.push(Run { case, outcome });
            latest = setting.job.now();
            if answering > ANSWERING_TIME || failing >= FAILING_TIME {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        let uncounted = cases.len() - runs.len();
        Ok(Self { runs, uncounted })
    }

    pub fn passed(&self) -> usize {
        self.runs.iter().filter(|run| run.passed()).count()
    }

    /// By a wrong answer or a crash, since time and memory can run out for other reasons.
    pub fn fails_any_of(&self, cases: &[&Case]) -> bool {
        let cases: FxHashSet<_> = cases.iter().copied().map(ptr::from_ref).collect();
        let mut failures = self
            .runs
            .iter()
            .filter(|run| run.outcome.has_ended() && !run.passed());
        failures.any(|run| cases.contains(&ptr::from_ref(run.case)))
    }
}
