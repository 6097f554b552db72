//! The mistakes that people make with the lock. `mistakes/` has each as a learner would write it.

use super::{CODES, Lock, START, WHEELS, each_turn, neighbours};
use crate::mistake::{Mistake, Prediction, Question};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "dead-start",
        explanation: "`0000` is never looked for among the dead ends. If it is one, no wheel turns.",
        variants: 1,
        predict: turning,
    },
    Mistake {
        name: "already-open",
        explanation: "a target of `0000` goes wrong. The lock shows it before any turn.",
        variants: 1,
        predict: |question| question.wrong_if(question.expected == 0),
    },
    Mistake {
        name: "no-wrap-round",
        explanation: "a wheel stops at 0 and at 9. It is round, so they are one turn apart.",
        variants: 1,
        predict: turning,
    },
    Mistake {
        name: "wheels-carry",
        explanation: "a code is turned as one number, so a wheel that passes between 9 and 0 \
            carries into the next. Each wheel wraps round by itself.",
        variants: 1,
        predict: turning,
    },
];

fn turning(question: &Question) -> Prediction {
    let mut lock = Lock::of(question.input);
    if question.makes("dead-start") {
        lock.dead.retain(|&code| code != START);
    }
    let turn: fn(usize) -> [usize; 8] = if question.makes("no-wrap-round") {
        |code| each_turn(code, |digit| [(digit + 1).min(9), digit.saturating_sub(1)])
    } else if question.makes("wheels-carry") {
        |code| {
            std::array::from_fn(|turn| {
                let wheel = WHEELS[turn / 2];
                (code + [wheel, CODES - wheel][turn % 2]) % CODES
            })
        }
    } else {
        neighbours
    };
    Prediction::moves(lock.fewest_turns(turn))
}
