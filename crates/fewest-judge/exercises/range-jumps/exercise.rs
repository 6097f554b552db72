mod shapes;
mod wrong_solvers;

use std::{sync::OnceLock, time::Duration};

use fewest::{Kind, Rules};

use crate::{
    exercise::{Definition, Entry},
    limits::{Limits, Pace},
};

const LONGEST_REACH: usize = 1000;

pub static EXERCISE: Definition = Definition {
    name: "range-jumps",
    title: "Range jumps",
    summary: "The fewest jumps forward, each within its element's reach",
    rules: || Rules::standard(Kind::RangeJumps),
    count_modulo: None,
    entries: &[
        Entry::named("minJumps"),
        Entry {
            name: "jump",
            reachable_only: true,
        },
    ],
    limits: Limits::Array {
        length: 10_000,
        values: 0..=LONGEST_REACH as i32,
    },
    // Trying every jump from every index is a thousand times the model's work, but linear in
    // the length, and online judges accept it. Trying every pair of indices is not linear.
    pace: Pace {
        stopped_at: 10_000,
        quadratic_up_to: 10,
        grace: Duration::from_millis(15),
    },
    examples: &[
        (
            "[2,4,1,0,1,3]",
            "Jump to index 1, whose reach of 4 takes you to the end.",
        ),
        ("[1,2,0,0,5]", "Nothing gets past index 3."),
        ("[0]", "The start is already the last index."),
    ],
    tiny: shapes::tiny,
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: wrong_solvers::MISTAKES,
    suite: OnceLock::new(),
};
