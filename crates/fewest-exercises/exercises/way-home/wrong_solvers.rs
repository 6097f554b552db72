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
        predict: search,
    },
    Mistake {
        name: "back-twice",
        explanation: "two jumps back may follow each other. Keep the direction of the last jump \
            in the state.",
        variants: 1,
        predict: search,
    },
    Mistake {
        name: "ceiling-too-low",
        explanation: "the search stops too soon on the right. A route may have to land on \
            `max(max(forbidden) + a, x) + b` itself, which can be nearly 6,000.",
        variants: 2 * CEILINGS.len(),
        predict: search,
    },
];

fn search(question: &Question) -> Prediction {
    let line = Line::of(question.input);
    let search = if question.makes("back-twice") {
        Search::BackTwice
    } else if question.makes("place-only") {
        Search::PlaceOnly
    } else {
        Search::Right
    };
    let under = |ceiling| Prediction::moves(line.jumps(ceiling, search)[line.x]);
    if let Some(variant) = question.variant_of("ceiling-too-low") {
        return under(CEILINGS[variant / 2](&line).saturating_sub(variant % 2));
    }
    // What a wrong search finds may depend on its ceiling, of which there are many right ones.
    let tight = under(line.ceiling());
    if tight == under(10_000) {
        tight
    } else {
        Prediction::Unsure
    }
}
