mod exact_counts;

use std::num::NonZeroU64;

use fewest::{Puzzle, value_jumps::Values};

use super::value_jumps::shapes;
use crate::{
    code::Code,
    limits::SMALL_POSITIONS,
    mistake::{self, Mistake, Prediction, Question},
    property::Property,
};

const MODULUS: u64 = 1_000_000_007;
const OTHER_MODULUS: NonZeroU64 = NonZeroU64::new(2_147_483_647).unwrap();

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::TURNED, shapes::ROUTES, exact_counts::SHAPES],
    properties: PROPERTIES,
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
    ..Code::NONE
};

const PROPERTIES: &[Property] = &[
    Property {
        clause: "has several shortest routes",
        holds: |_, routes| routes > 1,
    },
    Property {
        clause: "has more routes than the modulus",
        holds: |input, routes| {
            // A count that was never reduced is the same under another modulus.
            let values = Values::new(input.array().to_vec(), Default::default());
            values.is_ok_and(|values| values.count_routes_modulo(OTHER_MODULUS) != routes as u64)
        },
    },
];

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
