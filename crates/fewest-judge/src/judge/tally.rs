//! Counting the cases that a wrong solution does pass.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use super::Judge;
use crate::{
    Error, Stage,
    limits::{CALL_TIME, counted},
    session::Outcome,
    suite::Case,
};

/// The verdict is known, so the count is not worth a long wait. It stops once the calls that
/// returned have taken this much CPU time...
const ANSWERING_TIME: Duration = Duration::from_secs(10);

/// ...or those that did not have taken this long by the clock, with the restarts that they need.
const FAILING_TIME: Duration = Duration::from_secs(2);

impl Judge<'_> {
    /// Runs every case in a fresh process, and returns how many pass.
    pub(super) fn tally(&mut self) -> Result<usize, Error> {
        self.announce(Stage::Testing);
        let cases: Vec<&Case> = self.applicable(self.suite.cases());
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let (mut passed, mut answering, mut failing) = (0, Duration::ZERO, Duration::ZERO);
        let mut latest = Instant::now();
        let cut_short = self
            .program
            .restart()
            .stream(&inputs, CALL_TIME, |index, outcome| {
                passed += usize::from(outcome.is(&cases[index].answer));
                match outcome {
                    Outcome::Returned(_, time) => answering += time,
                    _ => failing += latest.elapsed(),
                }
                latest = Instant::now();
                if answering > ANSWERING_TIME || failing >= FAILING_TIME {
                    return ControlFlow::Break(cases.len() - index - 1);
                }
                ControlFlow::Continue(())
            })?;
        if let Some(left @ 1..) = cut_short {
            self.notes.push(format!(
                "Counting the cases that it passes took too long, so the last {} did not run.",
                counted(left, "case")
            ));
        }
        // A solution that depends on chance has still failed once.
        Ok(passed.min(cases.len() - 1))
    }
}
