mod shapes;

use std::collections::VecDeque;

use crate::{
    code::Code,
    limits::SMALL_POSITIONS,
    mistake::{self, Mistake, Prediction, Question},
    property::Property,
};

const LARGEST: i32 = 100_000;

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    properties: PROPERTIES,
    mistakes: &[
        mistake::ONE_ELEMENT,
        Mistake {
            name: "divisors-too",
            explanation: "jumps go to divisors. The link works one way: 3 leads to 12, but 12 \
                does not lead to 3.",
            variants: 2,
            predict: search,
        },
        Mistake {
            name: "zero-not-a-multiple",
            explanation: "no other value leads to 0, though 0 is a multiple of them all.",
            variants: 2,
            predict: search,
        },
        Mistake {
            name: "signs-matter",
            explanation: "a multiple of the opposite sign is missed. Compare absolute values.",
            variants: 1,
            predict: search,
        },
        mistake::COUNTS_POSITIONS,
        mistake::DEPTH_CAP,
    ],
    ..Code::NONE
};

const PROPERTIES: &[Property] = &[
    Property {
        clause: "needs a jump to a multiple",
        holds: |input, moves| moves < input.positions() as i64 - 1,
    },
    Property {
        clause: "has a 1 or a -1",
        holds: |input, _| input.array().iter().any(|value| value.abs() == 1),
    },
    Property {
        clause: "has values of both signs",
        holds: |input, _| {
            let has = |sign| input.array().iter().any(|value| value.signum() == sign);
            has(1) && has(-1)
        },
    },
];

fn divides(divisor: i32, value: i32) -> bool {
    value == 0 || value.checked_rem(divisor) == Some(0)
}

/// Breadth-first search with steps, and jumps between the values that the mistakes link.
fn search(question: &Question) -> Prediction {
    let [divisors, zero, signs] = ["divisors-too", "zero-not-a-multiple", "signs-matter"]
        .map(|name| question.variant_of(name));
    let linked = |from: i32, to: i32| {
        let is_related = match divisors {
            None => divides(from, to),
            Some(variant) => divides(to, from) || variant == 0 && divides(from, to),
        };
        is_related
            && zero.is_none_or(|variant| to != 0 || variant == 0 && from == 0)
            && (signs.is_none() || from.signum() * to.signum() >= 0)
    };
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
