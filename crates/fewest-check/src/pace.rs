//! The time verdict, as pure functions of what was measured.
//!
//! A limit stands only where there is a gulf: at least three times the slowest right method, and
//! at most a third of the quickest refused one, so that no noise can carry either across. With
//! the optimiser on there is often no such gulf, since it can run a billion wasted steps in the
//! time that a fair solution spends in its hash table. With it off, every step costs about what
//! it does in Python. So where an exercise asks for that, a call that is not plainly quick is
//! timed again without the optimiser, against the same limit.

use std::time::Duration;

use fewest_exercises::{Definition, shape::Shape};
use fewest_languages::Language;

/// A machine or a model so slow that this many of its calls pass the limit raises the limit.
const MODEL_MULTIPLE: u32 = 10;

/// A call that takes less than this share of the limit is plainly quick.
const QUICK_SHARE: u32 = 20;

/// The rule for one call.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The CPU time that it may take.
    pub limit: Duration,
    /// The limit holds with the optimiser off too.
    unoptimised: bool,
}

/// How a call stands against its limit.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    /// It is fast enough.
    Within,
    /// It is too slow.
    Over,
    /// That depends on its time with the optimiser off.
    TimeUnoptimised,
}

impl Pace {
    /// The pace for a timed input, given the model's slowest call.
    pub fn new(
        exercise: &Definition,
        language: Language,
        shape: Option<&Shape>,
        model: Duration,
    ) -> Self {
        let optimises = language.toolchain().optimises;
        let shorter = shape
            .and_then(|shape| shape.interpreted_limit)
            .filter(|_| !optimises);
        Self {
            limit: shorter
                .unwrap_or(exercise.time_limit)
                .max(model * MODEL_MULTIPLE),
            unoptimised: exercise.unoptimised && optimises,
        }
    }

    /// The same for a large input that is not in the race, and is never timed with the optimiser off.
    pub fn untimed(exercise: &Definition, model: Duration) -> Self {
        Self {
            limit: exercise.time_limit.max(model * MODEL_MULTIPLE),
            unoptimised: false,
        }
    }

    /// The time past which a call is timed again, if any is.
    pub fn quick(self) -> Option<Duration> {
        self.unoptimised.then(|| self.limit / QUICK_SHARE)
    }

    /// A call that was stopped is given as [`Duration::MAX`].
    pub fn rule(self, time: Duration, unoptimised: Option<Duration>) -> Ruling {
        match unoptimised {
            _ if time > self.limit => Ruling::Over,
            _ if self.quick().is_none_or(|quick| time <= quick) => Ruling::Within,
            None => Ruling::TimeUnoptimised,
            Some(time) if time > self.limit => Ruling::Over,
            Some(_) => Ruling::Within,
        }
    }
}
