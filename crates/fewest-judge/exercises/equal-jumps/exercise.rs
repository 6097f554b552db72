use std::sync::OnceLock;

use fewest::{Rules, value_jumps};

use super::value_jumps::{LIMITS, PACE, shapes};
use crate::{
    exercise::{Definition, Entry},
    mistake::{self, Mistake, Prediction},
};

pub static EXERCISE: Definition = Definition {
    name: "equal-jumps",
    title: "Equal jumps",
    summary: "Value jumps, without the steps to a neighbour",
    rules: || Rules::ValueJumps(value_jumps::Rules::default().without_steps()),
    count_modulo: None,
    entries: &[Entry::named("minJumps")],
    limits: LIMITS,
    pace: PACE,
    examples: &[
        ("[4,1,4,2,4]", "Jump from the first 4 straight to the last."),
        ("[3,3,8]", "No jump leads from a 3 to the 8."),
        ("[7]", "The start is already the last index."),
    ],
    tiny: shapes::tiny,
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: &[
        mistake::ONE_ELEMENT,
        Mistake {
            name: "still-steps",
            explanation: "steps to a neighbour are still taken. Here the only move is to an equal value.",
            variants: 1,
            predict: |question| {
                let moves = value_jumps::min_jumps(question.array()).ok().flatten();
                Prediction::moves(moves.map(|moves| moves as usize))
            },
        },
        mistake::INFINITY_RETURNED,
        mistake::NEVER_UNREACHABLE,
    ],
    suite: OnceLock::new(),
};
