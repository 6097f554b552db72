//! How a solution's time grows with the size of its input.

use std::time::Duration;

use super::Judge;
use crate::{
    Error, Input, Timing, Verdict,
    limits::grouped,
    session::Outcome,
    suite::{Case, Shape},
};

pub const QUADRATIC: &str = "quadratic";

/// For twice the input, linear time is 2× and quadratic 4×. From here up it counts as quadratic.
const QUADRATIC_FACTOR: f64 = 3.2;

/// Below this, no noise can be hiding quadratic growth.
const LINEAR_FACTOR: f64 = 2.35;

/// A call is repeated, for its best time, until it has had this long or this many goes.
const SAMPLE_TIME: Duration = Duration::from_millis(250);
const SAMPLES: usize = 5;
const ROUNDS: usize = 4;

/// The time for each size while looking for the growth of a call that was stopped.
const RUNG_TIME: Duration = Duration::from_secs(1);

/// No method is slow on this few positions, unless it never ends.
const TINY_POSITIONS: usize = 12;

impl Verdict {
    pub(crate) fn too_slow(message: String, input: Option<&Input>) -> Self {
        let (shape, timings, growth, diagnosis, mistake) = Default::default();
        Self::TooSlow {
            message,
            input: input.cloned(),
            shape,
            timings,
            growth,
            diagnosis,
            mistake,
        }
    }

    fn with_timings(mut self, of: &Shape, measured: Vec<Timing>) -> Self {
        if let Self::TooSlow {
            shape,
            timings,
            growth,
            ..
        } = &mut self
        {
            (*shape, *growth) = (Some(of.name), describe(&measured));
            *timings = measured;
        }
        self
    }
}

impl Judge<'_> {
    /// The verdict on a case that returned in `time`, if that is past what is `tolerated` and
    /// both of the last two doublings of its size were quadratic.
    pub(super) fn quadratic_growth(
        &mut self,
        case: &Case,
        time: Duration,
        tolerated: Duration,
        limit: Duration,
    ) -> Result<Option<Verdict>, Error> {
        let Some(shape) = case.shape.filter(|_| time > tolerated) else {
            return Ok(None);
        };
        let positions = case.input.positions();
        let inputs = [
            shape.at(positions / 4),
            shape.at(positions / 2),
            case.input.clone(),
        ];
        let timing = |input: &Input| Timing {
            positions: input.positions(),
            seconds: f64::INFINITY,
            finished: true,
        };
        let mut timings: Vec<Timing> = inputs.iter().map(timing).collect();
        timings[2].seconds = time.as_secs_f64();

        // A busy core, a garbage collection or a compiler can double any one time, so the sizes
        // take turns and each keeps its best, until the picture is clear.
        let doubtful = (tolerated * 3).max(SAMPLE_TIME).as_secs_f64();
        for round in 0..ROUNDS {
            let sizes = if round == 0 { 2 } else { 3 };
            for (input, best) in inputs.iter().zip(&mut timings).take(sizes) {
                let Some(again) = self.best_time(input, limit)? else {
                    return Ok(None);
                };
                best.seconds = best.seconds.min(again.seconds);
            }
            if factor(&timings[0], &timings[2]) < LINEAR_FACTOR {
                return Ok(None);
            }
            let steady = |two: &[Timing]| (3.3..5.0).contains(&factor(&two[0], &two[1]));
            if timings[2].seconds > doubtful && timings.windows(2).all(steady) {
                break;
            }
        }
        let full = timings[2];
        // One steep doubling alone is a cliff, such as a deep stack outgrowing the cache.
        let quadratic = timings
            .windows(2)
            .all(|two| factor(&two[0], &two[1]) >= QUADRATIC_FACTOR);
        Ok(
            (quadratic && full.seconds > tolerated.as_secs_f64()).then(|| {
                let message = format!(
                    "The time grows too fast on {}, up to {} elements.",
                    shape.name,
                    grouped(positions)
                );
                Verdict::too_slow(message, Some(&case.input)).with_timings(shape, timings)
            }),
        )
    }

    /// The verdict on a case that was stopped at `limit`, with its shape timed at rising sizes.
    pub(super) fn stopped(&mut self, case: &Case, limit: Duration) -> Result<Verdict, Error> {
        let verdict = self
            .program
            .failure(Outcome::TimedOut, Some(&case.input), limit)?;
        let positions = case.input.positions();
        let Some(shape) = case.shape.filter(|_| positions > TINY_POSITIONS) else {
            self.notes
                .push("On so small an input, that is a loop or a wait that never ends.".into());
            return Ok(verdict);
        };
        let most = self.exercise.0.limits.most_positions();
        let mut timings: Vec<Timing> = Vec::new();
        for halvings in (0..most.ilog2() - 1).rev() {
            let input = shape.at(most >> halvings);
            if !self.is_owed(self.exercise.expected(&input)?) {
                continue;
            }
            let Some(timing) = self.best_time(&input, RUNG_TIME)? else {
                break;
            };
            timings.push(timing);
            if timing.seconds > RUNG_TIME.as_secs_f64() / 10.0 {
                break;
            }
        }
        timings.drain(..timings.len().saturating_sub(3));
        // The shape shows nothing if the trouble was with one input, and not with its size.
        if timings
            .last()
            .is_none_or(|last| last.finished && last.positions >= most)
        {
            timings.clear();
        }
        Ok(verdict.with_timings(shape, timings))
    }

    /// The best of a few calls, or nothing if one fails for a reason other than time.
    fn best_time(&mut self, input: &Input, limit: Duration) -> Result<Option<Timing>, Error> {
        let timing = |time: Duration, finished| {
            Some(Timing {
                positions: input.positions(),
                seconds: time.as_secs_f64(),
                finished,
            })
        };
        let mut times = Vec::new();
        while times.len() < SAMPLES && times.iter().sum::<Duration>() < SAMPLE_TIME {
            match self.program.call(input, limit)? {
                Outcome::Returned(_, time) => times.push(time),
                Outcome::TimedOut => return Ok(timing(limit, false)),
                _ => return Ok(None),
            }
        }
        Ok(times.into_iter().min().and_then(|best| timing(best, true)))
    }
}

/// What the time is multiplied by for twice the input, going by two timings.
fn factor(smaller: &Timing, larger: &Timing) -> f64 {
    let doublings = (larger.positions as f64 / smaller.positions as f64).log2();
    (larger.seconds / smaller.seconds.max(1e-6)).powf(doublings.recip())
}

fn describe(timings: &[Timing]) -> Option<String> {
    let [first, .., last] = timings else {
        return None;
    };
    let latest = factor(&timings[timings.len() - 2], last);
    if latest > 12.0 {
        let bound = if last.finished { "" } else { "over " };
        let times = grouped(latest.min(1e6) as u64);
        return Some(format!(
            "{bound}{times}× for twice the input: exponential, or endless"
        ));
    }
    let overall = factor(first, last);
    let order = match overall {
        _ if !last.finished => return None,
        ..2.7 => "about linear, but with too much work for each position",
        ..6.0 => QUADRATIC,
        _ => "cubic or worse",
    };
    Some(format!("{overall:.0}× for twice the input: {order}"))
}

#[test]
fn growth_is_named_by_its_factor() {
    let named = |seconds: [f64; 3], finished| {
        let timing = |at: usize| Timing {
            positions: 100 << at,
            seconds: seconds[at],
            finished,
        };
        describe(&[0, 1, 2].map(timing))
    };
    assert_eq!(
        named([0.1, 0.41, 1.6], true).unwrap(),
        "4× for twice the input: quadratic"
    );
    assert!(
        named([0.1, 0.2, 0.4], true)
            .unwrap()
            .contains("2× for twice the input: about linear")
    );
    assert!(
        named([0.01, 0.08, 0.64], true)
            .unwrap()
            .ends_with("cubic or worse")
    );
    assert!(
        named([1e-5, 0.002, 1.0], false)
            .unwrap()
            .starts_with("over 500×")
    );
    assert_eq!(named([0.2, 0.4, 1.0], false), None);
}
