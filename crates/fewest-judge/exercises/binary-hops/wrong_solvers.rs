//! The commonest mistakes. `mistakes/` has each as a learner would write it.

use super::Hops;
use crate::mistake::{Mistake, Prediction, Question};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "always-farthest",
        explanation: "every hop goes to the farthest 0 in range. The only way on may be from a \
            nearer one.",
        variants: 1,
        predict: always_farthest,
    },
    Mistake {
        name: "min-jump-ignored",
        explanation: "hops shorter than `minJump` are taken. A 0 can be too near to land on.",
        variants: 1,
        predict: |question| misread(question, |hops| hops.shortest = 1),
    },
    Mistake {
        name: "max-jump-excluded",
        explanation: "a hop of exactly `maxJump` is never taken. Both ends of the window count.",
        variants: 1,
        predict: |question| misread(question, |hops| hops.longest -= 1),
    },
    Mistake {
        name: "goal-not-checked",
        explanation: "a hop may land on the last index even if it holds a 1.",
        variants: 1,
        predict: |question| {
            let hops = Hops::of(question.input);
            Prediction::Returns(hops.in_range()[hops.last()].into())
        },
    },
];

/// The right answer to a slightly different question.
fn misread(question: &Question, change: fn(&mut Hops)) -> Prediction {
    let mut hops = Hops::of(question.input);
    change(&mut hops);
    Prediction::Returns(hops.can_finish().into())
}

fn always_farthest(question: &Question) -> Prediction {
    let hops = Hops::of(question.input);
    let farthest = |&from: &usize| {
        (from + hops.shortest..=hops.last().min(from + hops.longest)).rfind(|&to| hops.safe[to])
    };
    let end = std::iter::successors(Some(0), farthest).last();
    Prediction::Returns((end == Some(hops.last())).into())
}
