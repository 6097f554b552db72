//! The largest cases, against the clock. [`Pace`] has the rule, and this takes the measurements.

use std::time::Duration;

use super::{
    Flow, Judge, Wanted,
    growth::{Growth, Order},
    model::ModelTimes,
    pace::{Pace, Ruling},
    proceed,
};
use crate::{
    Error, Stage, Verdict,
    limits::{CALL_TIME, SMALL_POSITIONS, grouped},
    session::Outcome,
    suite::{Case, Shape},
};

/// A shape points to its mistake only if no shape before it took this share of the limit.
const TELLING_SHARE: u32 = 6;

/// An accepted solution gets a remark if a call takes this many times the model's slowest, and
/// long enough to measure.
const LAG_MULTIPLE: u32 = 25;
const LAG_TIME: Duration = Duration::from_millis(10);

/// This much output takes a time that shows.
const MUCH_OUTPUT: usize = 64 << 10;

/// How long a call that ran out of time is run again, to see what it prints.
const GLIMPSE_TIME: Duration = Duration::from_millis(250);

/// No method is slow on this few positions, unless it never ends.
const TINY_POSITIONS: usize = 12;

#[derive(Default)]
pub struct Race {
    pub time: Duration,
    slowest: Option<(&'static Case, Duration)>,
    printed_bytes: usize,
}

/// How one call stands against its limit.
struct Ruled {
    time: Duration,
    limit: Duration,
    is_over: bool,
}

impl Judge<'_> {
    pub(super) fn race(&mut self) -> Result<Flow<Race>, Error> {
        let mut race = Race::default();
        for case in self.applicable(&self.suite.timed) {
            self.announce(Stage::Timing);
            proceed!(self.rehearse(case));
            let pace = Pace::new(self.exercise, self.language, case.shape, Duration::ZERO);
            let time = proceed!(self.time(case, pace.limit));
            let Ruled {
                time,
                limit,
                is_over,
            } = proceed!(self.rule(case, case.shape, pace, time));
            race.printed_bytes += self.program.printed_bytes;
            let slowest = race.slowest.map_or(Duration::ZERO, |(_, time)| time);
            if is_over {
                let telling = slowest < limit / TELLING_SHARE;
                return self
                    .over_the_limit(case, limit, time, telling)
                    .map(Flow::Break);
            }
            if time >= slowest {
                race.slowest = Some((case, time));
            }
            race.time += time;
            self.progress.done += 1;
        }
        Ok(Flow::Continue(race))
    }

    /// A call that was stopped took [`Duration::MAX`].
    fn time(&mut self, case: &'static Case, limit: Duration) -> Result<Flow<Duration>, Error> {
        Ok(Flow::Continue(
            match self.program.call(&case.input, limit)? {
                ref outcome @ Outcome::Returned(_, time) if outcome.is(&case.answer) => time,
                Outcome::TimedOut => Duration::MAX,
                outcome => {
                    proceed!(self.explain(case, outcome, &[], limit));
                    Duration::ZERO
                }
            },
        ))
    }

    /// A call that is over gets a second go, if the model is so slow here and now that it raises
    /// the limit.
    fn rule(
        &mut self,
        case: &'static Case,
        shape: Option<&Shape>,
        pace: Pace,
        time: Duration,
    ) -> Result<Flow<Ruled>, Error> {
        let (limit, is_over) = (pace.limit, self.is_over(case, pace, time)?);
        if is_over {
            let model = self.model.fresh_times()?.slowest();
            let raised = Pace::new(self.exercise, self.language, shape, model);
            if raised.limit > limit {
                let time = proceed!(self.time(case, raised.limit));
                return self.rule(case, shape, raised, time);
            }
        }
        Ok(Flow::Continue(Ruled {
            time,
            limit,
            is_over,
        }))
    }

    /// The verdict, if any, on a large case that is not in the race and was stopped.
    pub(super) fn overran(&mut self, case: &'static Case) -> Result<Flow, Error> {
        let pace = Pace::new(self.exercise, self.language, None, Duration::ZERO);
        let Ruled {
            time,
            limit,
            is_over,
        } = proceed!(self.rule(case, None, pace, Duration::MAX));
        if is_over {
            return self
                .over_the_limit(case, limit, time, false)
                .map(Flow::Break);
        }
        Ok(Flow::Continue(()))
    }

    /// The model's time over the cases that the solution was timed on.
    pub(super) fn model_time(&self, model: &ModelTimes) -> Duration {
        let timed = self.suite.timed.iter().zip(&model.each);
        let shared = timed.filter(|(case, _)| self.is_applicable(&case.answer));
        shared.map(|(_, time)| time).sum()
    }

    fn is_over(&mut self, case: &Case, pace: Pace, time: Duration) -> Result<bool, Error> {
        let mut ruling = pace.rule(time, None);
        if ruling == Ruling::TimeUnoptimised {
            // Only time is in question. Deeper stack frames, say, are not the learner's fault.
            let again = match self.program.call_unoptimised(&case.input, pace.limit)? {
                Some(Outcome::Returned(_, time)) => time,
                Some(Outcome::TimedOut) => Duration::MAX,
                _ => Duration::ZERO,
            };
            ruling = pace.rule(time, Some(again));
        }
        Ok(ruling == Ruling::Over)
    }

    /// Tries the case's shape at a small size, so that an exponential solution is stopped at the
    /// short limit and not the long one.
    fn rehearse(&mut self, case: &Case) -> Result<Flow, Error> {
        let signature = &self.exercise.0.signature;
        if case.input.positions() > SMALL_POSITIONS
            && let Some(input) = case
                .shape
                .and_then(|shape| shape.at(signature, SMALL_POSITIONS))
            && let Some(answer) = self.answer_if_applicable(&input)?
            && matches!(self.program.call(&input, CALL_TIME)?, Outcome::TimedOut)
        {
            let small = Case {
                input,
                answer,
                shape: case.shape,
            };
            return self.stopped(&small, CALL_TIME).map(Flow::Break);
        }
        Ok(Flow::Continue(()))
    }

    /// The verdict on the latest call, which was stopped at `limit`.
    pub(super) fn stopped(&mut self, case: &Case, limit: Duration) -> Result<Verdict, Error> {
        self.over_the_limit(case, limit, Duration::MAX, false)
    }

    /// The verdict on the latest call, with its evidence. A `time` within the limit means that it
    /// was over with the optimiser off.
    fn over_the_limit(
        &mut self,
        case: &Case,
        limit: Duration,
        time: Duration,
        telling: bool,
    ) -> Result<Verdict, Error> {
        let printing = remark_on_printing(self.program.printed_bytes);
        let mut message = self
            .program
            .failure(Outcome::TimedOut, Some(&case.input), limit)?
            .summary();
        if self.wanted == Wanted::BareVerdict {
            return Ok(Verdict::too_slow(message, Some(&case.input)));
        }
        if time <= limit {
            message += &format!(
                " That is with the optimiser off, which shows how many steps it takes. With the optimiser on, it took {:.2} s.",
                time.as_secs_f64()
            );
        }
        if self.printed.is_empty() {
            (_, self.printed) = self
                .program
                .restart()
                .call_with_output(&case.input, GLIMPSE_TIME)?;
        }
        let most = self.exercise.0.signature.most_positions();
        let is_tiny = case.input.positions() <= TINY_POSITIONS && most > SMALL_POSITIONS / 2;
        if is_tiny {
            self.notes.push(
                "On so small an input, that is a loop that never ends, or a search with no bound."
                    .into(),
            );
        }
        let shape = case.shape.filter(|_| !is_tiny);
        let mut timings = shape.map_or(Ok(Vec::new()), |shape| self.timings(shape))?;
        // The shape shows nothing if the trouble was with one input, and not with its size.
        if time > limit
            && timings
                .last()
                .is_some_and(|last| last.finished && last.positions >= most)
        {
            timings.clear();
        }
        let growth = Growth::of(&timings);
        let explodes = growth
            .as_ref()
            .is_some_and(|it| it.order == Order::Exponential);
        let exposed = shape
            .and_then(|shape| shape.exposes)
            .filter(|_| telling && !explodes && printing.is_none());
        self.notes.extend(printing);
        Ok(Verdict::TooSlow {
            message,
            input: Some(case.input.clone()),
            shape: shape.map(|shape| shape.name),
            timings,
            growth: growth.map(|growth| growth.to_string()),
            diagnosis: exposed.map(|(_, explanation)| format!("Likely mistake: {explanation}")),
            mistake: exposed.map(|(name, _)| name),
        })
    }

    /// A word for a solution that passes, but is far behind the model.
    pub(super) fn remark(
        &mut self,
        race: &Race,
        model: &ModelTimes,
    ) -> Result<Option<String>, Error> {
        if let Some(printing) = remark_on_printing(race.printed_bytes) {
            return Ok(Some(printing));
        }
        let is_wanted = self.wanted == Wanted::Evidence;
        let lags = |time: Duration| {
            is_wanted && model.is_comparable && time > LAG_TIME.max(model.slowest() * LAG_MULTIPLE)
        };
        let Some((case, time)) = race.slowest.filter(|&(_, time)| lags(time)) else {
            return Ok(None);
        };
        // A first call may have been slow only because the runtime was still compiling it.
        if time < GLIMPSE_TIME
            && self
                .best_time(&case.input)?
                .is_some_and(|again| !lags(Duration::from_secs_f64(again.seconds)))
        {
            return Ok(None);
        }
        let mut remark = "This is fast enough, but there is a much faster method.".to_owned();
        if let Some(shape) = case.shape
            && let Some(growth) = Growth::of(&self.timings(shape)?)
        {
            remark += &format!(" On {}, its time is {growth}.", shape.name);
        }
        Ok(Some(remark))
    }
}

pub fn remark_on_printing(bytes: usize) -> Option<String> {
    (bytes >= MUCH_OUTPUT).then(|| {
        format!(
            "It printed {} KiB while it was being timed, and printing takes time. Take the prints out to see how fast the method itself is.",
            grouped(bytes >> 10)
        )
    })
}
