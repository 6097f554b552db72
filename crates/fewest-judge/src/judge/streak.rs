//! Running cases until one fails.

use std::{ops::ControlFlow, time::Duration};

use crate::{Error, program::Program, session::Outcome, suite::Case};

/// The cases that have passed, from the first.
#[derive(Default)]
pub struct Streak {
    pub passed: usize,
    pub spent: Duration,
}

impl Streak {
    /// With the outcome of the case that ended it, unless the cases or the `budget` ran out first.
    pub fn run(
        program: &mut Program,
        cases: &[&Case],
        limit: Duration,
        budget: Duration,
    ) -> Result<(Self, Option<Outcome>), Error> {
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let mut streak = Self::default();
        let failure = program.stream(&inputs, limit, |index, outcome| match outcome {
            Outcome::Returned(_, time) if outcome.is(&cases[index].answer) => {
                streak.passed += 1;
                streak.spent += time;
                if streak.spent > budget {
                    ControlFlow::Break(None)
                } else {
                    ControlFlow::Continue(())
                }
            }
            failure => ControlFlow::Break(Some(failure)),
        })?;
        Ok((streak, failure.flatten()))
    }
}
