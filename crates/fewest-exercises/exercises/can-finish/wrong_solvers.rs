//! The commonest mistakes. `mistakes/` has each as a learner would write it.

use super::can_finish;
use crate::mistake::{Mistake, Prediction};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "always-farthest",
        explanation: "every jump goes as far as it can. A shorter jump may land on a longer reach.",
        variants: 1,
        predict: |question| {
            let reaches = question.array();
            let (mut at, last) = (0, reaches.len() - 1);
            while at < last && reaches[at] > 0 {
                at += reaches[at] as usize;
            }
            returns(at >= last)
        },
    },
    Mistake {
        name: "gives-up-at-zero",
        explanation: "any 0 is taken to block the way. An earlier reach may jump over it.",
        variants: 2,
        predict: |question| match question.array() {
            [_] => Prediction::Unsure,
            reaches => returns(!reaches[..reaches.len() - question.variant].contains(&0)),
        },
    },
    Mistake {
        name: "unreached-index-used",
        explanation: "a reach counts even if nothing lands on its index. Stop at the first index \
            that is beyond the farthest so far.",
        variants: 1,
        predict: |question| {
            let reaches = question.array();
            let last = reaches.len() - 1;
            returns(last == 0 || (0..last).any(|index| index + reaches[index] as usize >= last))
        },
    },
    Mistake {
        name: "stuck-on-the-goal",
        explanation: "you have to get past the last index, where landing on it is enough. \
            A 0 there does no harm.",
        variants: 1,
        predict: |question| match question.array() {
            [_] => Prediction::Unsure,
            reaches => returns(can_finish(&[reaches, &[0]].concat())),
        },
    },
];

fn returns(answer: bool) -> Prediction {
    Prediction::Returns(answer.into())
}
