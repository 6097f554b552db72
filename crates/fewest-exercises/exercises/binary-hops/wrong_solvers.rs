//! The commonest mistakes. `mistakes/` has each as a learner would write it.

use super::Hops;
use crate::mistake::{Mistake, Prediction, Question};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "always-farthest",
        explanation: "every hop goes to the farthest 0 in range. The only way on may be from a \
            nearer one.",
        variants: 1,
        predict: hop,
    },
    Mistake {
        name: "min-jump-ignored",
        explanation: "hops shorter than `minJump` are taken. A 0 can be too near to land on.",
        variants: 1,
        predict: hop,
    },
    Mistake {
        name: "max-jump-excluded",
        explanation: "a hop of exactly `maxJump` is never taken. Both ends of the window count.",
        variants: 1,
        predict: hop,
    },
    Mistake {
        name: "goal-not-checked",
        explanation: "a hop may land on the last index even if it holds a 1.",
        variants: 1,
        predict: hop,
    },
];

fn hop(question: &Question) -> Prediction {
    let hops = Hops::changed(question.input, |hops| {
        let last = hops.last();
        hops.safe[last] |= question.makes("goal-not-checked");
        hops.longest -= usize::from(question.makes("max-jump-excluded"));
        if question.makes("min-jump-ignored") {
            hops.shortest = 1;
        }
    });
    if !question.makes("always-farthest") {
        return Prediction::Returns(hops.can_finish().into());
    }
    let farthest = |&from: &usize| {
        (from + hops.shortest..=hops.last().min(from + hops.longest)).rfind(|&to| hops.safe[to])
    };
    let end = std::iter::successors(Some(0), farthest).last();
    Prediction::Returns((end == Some(hops.last())).into())
}
