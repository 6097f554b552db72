use std::{num::NonZeroU64, sync::OnceLock};

use fewest::{Kind, Puzzle, Rules, value_jumps::Values};

use super::value_jumps::{LIMITS, PACE, shapes};
use crate::{
    exercise::{Definition, Entry},
    limits::SMALL_POSITIONS,
    mistake::{self, Mistake, Prediction, Question},
};

const MODULUS: u64 = 1_000_000_007;

pub static EXERCISE: Definition = Definition {
    name: "count-jumps",
    title: "Count the routes",
    summary: "Value jumps: how many shortest routes there are",
    rules: || Rules::standard(Kind::ValueJumps),
    count_modulo: NonZeroU64::new(MODULUS),
    // A solution to value-jumps can be adapted without renaming it.
    entries: &[
        Entry::named("countRoutes"),
        Entry::named("countJumps"),
        Entry::named("minJumps"),
    ],
    limits: LIMITS,
    pace: PACE,
    examples: &[
        (
            "[1,2,1,2]",
            "Two jumps are needed, by way of index 1 or of index 2.",
        ),
        (
            "[1,1]",
            "The step and the jump to the equal value are the same move.",
        ),
        ("[7]", "The one route has no jumps."),
    ],
    tiny: shapes::tiny,
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: &[
        mistake::ONE_ELEMENT,
        Mistake {
            name: "neighbour-counted-twice",
            explanation: "a move to an equal neighbour counts twice, as a step and as a jump.",
            variants: 1,
            predict: neighbour_counted_twice,
        },
        Mistake {
            name: "no-modulus",
            explanation: "large counts are not reduced modulo 1,000,000,007, or overflow first.",
            variants: 1,
            predict: |question| {
                let values = Values::new(question.array().to_vec(), Default::default());
                let count = values.and_then(|values| values.count_routes());
                // Only a count that is plainly out of range shows that it was never reduced.
                let unreduced = question.failure.1.is_some_and(|actual| {
                    actual
                        .to_string()
                        .parse()
                        .is_ok_and(|n: f64| n >= MODULUS as f64)
                });
                question.wrong_if(unreduced && count.is_ok_and(|count| count >= MODULUS.into()))
            },
        },
    ],
    suite: OnceLock::new(),
};

fn neighbour_counted_twice(question: &Question) -> Prediction {
    let values = question.array();
    if values.len() > SMALL_POSITIONS {
        return Prediction::Unsure;
    }
    let mut routes = vec![None; values.len()];
    routes[0] = Some(1);
    let mut level = vec![(0_usize, 1)];
    loop {
        if let Some(&Some(count)) = routes.last() {
            return Prediction::Returns(count as i64);
        }
        let arriving = |to: usize| {
            let moves = level.iter().map(|&(from, count): &(usize, u64)| {
                (
                    u64::from(from.abs_diff(to) == 1) + u64::from(values[from] == values[to]),
                    count,
                )
            });
            let counts = moves
                .filter(|&(ways, _)| ways > 0)
                .map(|(ways, count)| ways * count);
            counts
                .reduce(|sum, count| sum + count)
                .map(|sum| (to, sum % MODULUS))
        };
        level = (0..values.len())
            .filter(|&to| routes[to].is_none())
            .filter_map(arriving)
            .collect();
        level
            .iter()
            .for_each(|&(index, count)| routes[index] = Some(count));
    }
}
