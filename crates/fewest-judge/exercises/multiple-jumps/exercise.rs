mod shapes;

use std::collections::VecDeque;

use crate::{
    exercise::Code,
    limits::SMALL_POSITIONS,
    mistake::{self, Mistake, Prediction, Question},
};

const LARGEST: i32 = 100_000;

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: &[
        mistake::ONE_ELEMENT,
        Mistake {
            name: "divisors-too",
            explanation: "jumps go to divisors. The link works one way: 3 leads to 12, but 12 \
                does not lead to 3.",
            variants: 2,
            predict: |question| {
                let both_ways = question.variant == 0;
                search(question, |from, to| {
                    divides(to, from) || both_ways && divides(from, to)
                })
            },
        },
        Mistake {
            name: "zero-not-a-multiple",
            explanation: "no other value leads to 0, though 0 is a multiple of them all.",
            variants: 2,
            predict: |question| {
                let from_zero = question.variant == 0;
                search(question, |from, to| {
                    divides(from, to) && (to != 0 || from_zero && from == 0)
                })
            },
        },
        Mistake {
            name: "signs-matter",
            explanation: "a multiple of the opposite sign is missed. Compare absolute values.",
            variants: 1,
            predict: |question| {
                search(question, |from, to| {
                    divides(from, to) && from.signum() * to.signum() >= 0
                })
            },
        },
        mistake::COUNTS_POSITIONS,
        mistake::DEPTH_CAP,
    ],
    ..Code::NONE
};

fn divides(divisor: i32, value: i32) -> bool {
    value == 0 || value.checked_rem(divisor) == Some(0)
}

/// Breadth-first search with steps, and jumps between the values that `linked` admits.
fn search(question: &Question, linked: impl Fn(i32, i32) -> bool) -> Prediction {
    let values = question.array();
    if values.len() > SMALL_POSITIONS {
        return Prediction::Unsure;
    }
    let mut jumps = vec![None; values.len()];
    jumps[0] = Some(0);
    let mut queue = VecDeque::from([(0_usize, 0)]);
    while let Some((from, so_far)) = queue.pop_front() {
        for (to, known) in jumps.iter_mut().enumerate() {
            if known.is_none() && (from.abs_diff(to) == 1 || linked(values[from], values[to])) {
                *known = Some(so_far + 1);
                queue.push_back((to, so_far + 1));
            }
        }
    }
    Prediction::moves(jumps[values.len() - 1])
}
