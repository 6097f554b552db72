//! The largest cases, against the clock.
//!
//! A time alone cannot tell a clumsy linear solution from a tight quadratic one. So the limit at
//! which a call is stopped is generous, and below it a solution is too slow only if its time is
//! both far above the model's and seen to grow quadratically.

use std::time::Duration;

use super::{Flow, Judge, proceed};
use crate::{
    Error, Stage, Verdict,
    limits::{CALL_TIME, SMALL_POSITIONS},
    session::Outcome,
    suite::{Case, Suite},
};

/// A shape points to its mistake only if it takes this many times as long as any before it.
const TELLING_RATIO: u32 = 8;

/// However slow the model is in a language, quadratic time is not tolerated past this.
const MOST_TOLERATED: Duration = Duration::from_secs(1);

pub struct Race {
    /// The time at which a call on a large input is stopped.
    pub limit: Duration,
    pub time: Duration,
    pub model_time: Duration,
}

impl Race {
    /// A word for a solution that passes, but is far from the best.
    pub fn remark(&self) -> Option<String> {
        let lags = self.time > self.model_time * 25 && self.time > Duration::from_millis(10);
        lags.then(|| "This is fast enough, but there is a much faster method.".to_owned())
    }
}

impl Judge<'_> {
    pub(super) fn race(&mut self, model_times: &[Duration]) -> Result<Flow<Race>, Error> {
        let pace = &self.exercise.0.pace;
        let yardstick = model_times.iter().copied().max().unwrap_or_default();
        let limit = (yardstick * pace.stopped_at).clamp(CALL_TIME * 2, CALL_TIME * 15);
        let tolerated = (yardstick * pace.quadratic_up_to)
            .min(MOST_TOLERATED)
            .max(pace.grace);

        let mut race = Race {
            limit,
            time: Duration::ZERO,
            model_time: Duration::ZERO,
        };
        let mut slowest = Duration::ZERO;
        for (case, model_time) in Suite::of(self.exercise).timed.iter().zip(model_times) {
            if !self.is_owed(case.expected) {
                continue;
            }
            self.announce(Stage::Timing);
            proceed!(self.rehearse(case));
            let (time, verdict) = match self.program.call(&case.input, limit)? {
                ref outcome @ Outcome::Returned(_, time) if outcome.is(case.expected) => {
                    (time, self.quadratic_growth(case, time, tolerated, limit)?)
                }
                Outcome::TimedOut => (limit, Some(self.stopped(case, limit)?)),
                outcome => {
                    proceed!(self.explain(case, outcome, &[], limit));
                    (*model_time, None)
                }
            };
            if let Some(verdict) = verdict {
                let telling = time > slowest * TELLING_RATIO;
                return Ok(Flow::Break(if telling {
                    diagnosed(verdict, case)
                } else {
                    verdict
                }));
            }
            slowest = slowest.max(time);
            race.time += time;
            race.model_time += *model_time;
            self.progress.done += 1;
        }
        Ok(Flow::Continue(race))
    }

    /// Tries the case's shape at a small size, so that an exponential solution is stopped at the
    /// short limit and not the long one.
    fn rehearse(&mut self, case: &Case) -> Result<Flow, Error> {
        let Some(shape) = case.shape else {
            return Ok(Flow::Continue(()));
        };
        let input = shape.at(SMALL_POSITIONS);
        let small = Case {
            expected: self.exercise.expected(&input)?,
            input,
            shape: case.shape,
        };
        if self.is_owed(small.expected)
            && matches!(
                self.program.call(&small.input, CALL_TIME)?,
                Outcome::TimedOut
            )
        {
            return self.stopped(&small, CALL_TIME).map(Flow::Break);
        }
        Ok(Flow::Continue(()))
    }
}

/// Adds the mistake that the case's shape exposes, if the time did grow as it would.
fn diagnosed(mut verdict: Verdict, case: &Case) -> Verdict {
    if let Verdict::TooSlow {
        growth: Some(growth),
        diagnosis,
        mistake,
        ..
    } = &mut verdict
        && growth.ends_with(super::growth::QUADRATIC)
        && let Some((name, explanation)) = case.shape.and_then(|shape| shape.exposes)
    {
        *diagnosis = Some(format!("Your timings match a known mistake: {explanation}"));
        *mistake = Some(name);
    }
    verdict
}

#[test]
fn only_a_solution_far_behind_the_model_is_told_of_a_faster_method() {
    let remark = |time, model_time| {
        let race = Race {
            limit: CALL_TIME,
            time: Duration::from_micros(time),
            model_time: Duration::from_micros(model_time),
        };
        race.remark()
    };
    assert!(remark(300_000, 8_000).unwrap().contains("much faster"));
    assert_eq!(remark(100_000, 8_000), None);
    assert_eq!(remark(5_000, 50), None);
}
