use fewest::value_jumps;

use super::value_jumps::shapes;
use crate::{
    code::Code,
    mistake::{self, Mistake, Prediction},
};

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::TURNED],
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
    ..Code::NONE
};
