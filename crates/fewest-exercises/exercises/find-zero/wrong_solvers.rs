//! The commonest mistakes. `mistakes/` has each as a learner would write it.

use super::{arguments, finds_zero, targets};
use crate::mistake::{Mistake, Prediction, Question};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "index-zero-excluded",
        explanation: "index 0 is taken to be outside the array. A jump may land there.",
        variants: 2,
        predict: |question| {
            let (jumps, start) = arguments(question.input);
            let may_start = start > 0 || question.variant == 0;
            Prediction::Returns((may_start && finds_zero(jumps, start, |_, to| to > 0)).into())
        },
    },
    Mistake {
        name: "start-not-tested",
        explanation: "a 0 is noticed only when a jump lands on it. You may start on one.",
        variants: 1,
        predict: |question| {
            let (jumps, start) = arguments(question.input);
            match jumps {
                [_] => Prediction::Unsure,
                _ => question.wrong_if(jumps[start] == 0),
            }
        },
    },
    Mistake {
        name: "one-jump-followed",
        explanation: "where both jumps are possible, only one is followed. If it leads nowhere, \
            the other still has to be tried.",
        variants: 4,
        predict: one_jump_followed,
    },
];

/// The variants prefer the left or the right, and do or do not turn away from a seen index.
fn one_jump_followed(question: &Question) -> Prediction {
    let (jumps, mut at) = arguments(question.input);
    let (prefers_left, avoids_seen) = (question.variant < 2, question.variant.is_multiple_of(2));
    let lowest = usize::from(question.makes("index-zero-excluded"));
    if at < lowest {
        return Prediction::Unsure;
    }
    let mut seen = vec![false; jumps.len()];
    while !seen[at] {
        seen[at] = true;
        let mut open = targets(jumps, at).filter(|&to| to >= lowest && !(avoids_seen && seen[to]));
        let chosen = if prefers_left {
            open.next()
        } else {
            open.next_back()
        };
        at = chosen.unwrap_or(at);
    }
    Prediction::Returns((jumps[at] == 0).into())
}
