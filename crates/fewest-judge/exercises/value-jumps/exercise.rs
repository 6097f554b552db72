pub mod shapes;
mod wrong_solvers;

use std::{sync::OnceLock, time::Duration};

use fewest::{Kind, Rules};

use crate::{
    exercise::{Definition, Entry},
    limits::{Limits, Pace},
};

pub const LENGTH: usize = 50_000;
pub const LARGEST: i32 = 100_000_000;
pub const LIMITS: Limits = Limits::Array {
    length: LENGTH,
    values: -LARGEST..=LARGEST,
};

/// A list used as a queue is quadratic too, but mildly, and online judges accept it. Scanning a
/// group for each of its members is several times worse.
pub const PACE: Pace = Pace {
    stopped_at: 50,
    quadratic_up_to: 50,
    grace: Duration::from_millis(500),
};

pub static EXERCISE: Definition = Definition {
    name: "value-jumps",
    title: "Value jumps",
    summary: "The fewest jumps to a neighbour or to an equal value",
    rules: || Rules::standard(Kind::ValueJumps),
    count_modulo: None,
    entries: &[Entry::named("minJumps")],
    limits: LIMITS,
    pace: PACE,
    examples: &[
        (
            "[5,-2,8,9,-4,5,3,6,1,-4]",
            "Jump to the other 5, step back to -4, and jump to the last -4.",
        ),
        ("[7]", "The start is already the last index."),
        ("[4,1,2,1,4]", "The first and last values are equal."),
    ],
    tiny: shapes::tiny,
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: wrong_solvers::MISTAKES,
    suite: OnceLock::new(),
};
