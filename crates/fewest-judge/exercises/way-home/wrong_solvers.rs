//! The mistakes that people make on the line. `mistakes/` has each as a learner would write it.

use super::{Line, Search};
use crate::mistake::{Mistake, Prediction, Question};

/// The ceilings that people choose. Some are right as the last place allowed, and wrong as the
/// first place left out.
const CEILINGS: &[fn(&Line) -> usize] = &[
    |line| line.x,
    |line| line.x + line.b,
    |line| line.x + line.a + line.b,
    |line| line.x.max(line.highest_forbidden()) + line.b,
    |line| line.x.max(line.highest_forbidden()) + line.a + line.b,
    |line| line.x.max(line.highest_forbidden()) + 2 * line.a,
    |line| line.highest_forbidden() + line.a + line.b,
    |line| 2000 + line.b,
    |line| 2000 + line.a + line.b,
    |_| 2000,
    |_| 3000,
    |_| 4000,
    |_| 5000,
];

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "place-only",
        explanation: "a place counts as seen whichever way you came to it. If you first come to it \
            by a jump back, you may have to come again by a jump forward, to jump back from it.",
        variants: 1,
        predict: |question| under_any_ceiling(question, Search::PlaceOnly),
    },
    Mistake {
        name: "back-twice",
        explanation: "two jumps back may follow each other. Keep the direction of the last jump \
            in the state.",
        variants: 1,
        predict: |question| under_any_ceiling(question, Search::BackTwice),
    },
    Mistake {
        name: "ceiling-too-low",
        explanation: "the search stops too soon on the right. A route may have to land on \
            `max(max(forbidden) + a, x) + b` itself, which can be nearly 6,000.",
        variants: 2 * CEILINGS.len(),
        predict: |question| {
            let (ceiling, left_out) = (CEILINGS[question.variant / 2], question.variant % 2);
            let last_allowed = |line: &Line| ceiling(line).saturating_sub(left_out);
            predict(question, last_allowed, Search::Right)
        },
    },
];

fn predict(question: &Question, ceiling: impl Fn(&Line) -> usize, search: Search) -> Prediction {
    let line = Line::of(question.input);
    Prediction::moves(line.jumps(ceiling(&line), search)[line.x])
}

/// What a wrong search finds may depend on its ceiling, of which there are many right ones.
fn under_any_ceiling(question: &Question, search: Search) -> Prediction {
    let tight = predict(question, Line::ceiling, search);
    if tight == predict(question, |_| 10_000, search) {
        tight
    } else {
        Prediction::Unsure
    }
}
