//! The arrays of the suite. Most small ones keep to small values, so that walking up to the
//! largest value stays cheap over thousands of calls.

use fastrand::Rng;

use super::{super::value_jumps::layouts, LARGEST};
use crate::{
    Input,
    shape::{Shape, between, every_array},
};

const MOST: usize = LARGEST as usize;

pub const RANDOM: &[Shape] = &[
    Shape::new("small values", |rng, n| {
        signed(rng, n, |rng, _| between(rng, 2, 30 + n))
    }),
    Shape::new("values with a rare 0 or 1", |rng, n| {
        signed(rng, n, |rng, _| match between(rng, 0, n) {
            rare @ ..2 => rare,
            _ => between(rng, 20, 80 + n),
        })
    }),
    Shape::new("products of a few primes", |rng, n| {
        let primes = [2, 3, 5, 7, 11, 13, 17, 19];
        signed(rng, n, |rng, _| {
            (0..between(rng, 2, 3))
                .map(|_| primes[between(rng, 0, 7)])
                .product()
        })
    }),
    Shape::new("values that fall", |rng, n| {
        signed(rng, n, |rng, i| {
            (n - i + 2) + between(rng, 0, 3) * between(rng, 0, 3)
        })
    }),
    Shape::new("divisors of the largest value", |rng, n| {
        signed(rng, n, |rng, _| match rng.u8(..8) {
            0 => MOST,
            1 => MOST / [2, 4, 5, 8, 100, 3125][between(rng, 0, 5)],
            2 => MOST / between(rng, 2, 400),
            _ => MOST - between(rng, 1, 2 * n).min(MOST / 2),
        })
    }),
];

const ONE_GROUP: Shape = Shape::new("one huge group", |rng, n| tailed(rng, n, |_, _| 6));

const SMALL_VALUES: Shape = Shape::new("many copies of small values", |rng, n| {
    tailed(rng, n, |rng, i| {
        if i % 2 == 0 {
            between(rng, 2, 9)
        } else {
            2 * between(rng, 1, n)
        }
    })
});

pub const TIMED: &[Shape] = &[
    Shape::new("values of which none divides another", |rng, n| {
        signed(rng, n, |_, i| MOST - i)
    }),
    ONE_GROUP,
    SMALL_VALUES,
    Shape::new("rising values", |rng, n| tailed(rng, n, |_, i| i + 2)),
    Shape::new("many zeros", |rng, n| {
        tailed(rng, n, |rng, i| {
            if i % 2 == 0 {
                0
            } else {
                between(rng, MOST / 2, MOST - 1000)
            }
        })
    }),
    Shape::new("random values", |rng, n| {
        signed(rng, n, |rng, _| between(rng, 2, (20 * n).min(MOST)))
    }),
];

const EXIT_IN_THE_MIDDLE: Shape = Shape::new(
    "a huge group whose useful member is in its middle",
    |rng, n| {
        let labels = layouts::exit_in_the_middle(rng, n);
        without_multiples(rng, &labels)
    },
);

pub const EXTREMES: &[Shape] = &[
    ONE_GROUP.mirrored("one huge group, at the goal", mirror),
    SMALL_VALUES.mirrored("many copies of small values, at the goal", mirror),
    ONE_GROUP.at_both_ends("a huge group at each end", mirror_apart),
    EXIT_IN_THE_MIDDLE,
    EXIT_IN_THE_MIDDLE.mirrored("a huge group that is entered in its middle", mirror),
    Shape::new("a long walk back", |rng, n| {
        without_multiples(rng, &layouts::walk_back(n))
    }),
    Shape::new("a route that keeps turning back", |rng, n| {
        without_multiples(rng, &layouts::zigzag(n))
    }),
];

/// Every array of up to four values from a set with each kind of link in it.
pub fn tiny() -> Vec<Input> {
    every_array(4, |_| vec![0, 1, 2, -2, 3, -4, 6])
}

fn signed(rng: &mut Rng, n: usize, mut magnitude: impl FnMut(&mut Rng, usize) -> usize) -> Input {
    let mixed = rng.u8(..3) > 0;
    let value = |index| {
        let magnitude = magnitude(rng, index) as i32;
        if mixed && rng.bool() {
            -magnitude
        } else {
            magnitude
        }
    };
    Input::Array((0..n).map(value).collect())
}

/// Values from the upper half of the range, which divide only their equals.
fn without_multiples(rng: &mut Rng, labels: &[usize]) -> Input {
    signed(rng, labels.len(), |_, i| MOST - labels[i])
}

fn mirror(input: &Input) -> Input {
    Input::Array(input.array().iter().rev().copied().collect())
}

/// Also moves the start's group to the next value, so that no jump leads from it to its image.
fn mirror_apart(input: &Input) -> Input {
    let (values, start) = (input.array(), input.array()[0].abs());
    let apart = |&value: &i32| value + value.signum() * i32::from(value.abs() == start);
    Input::Array(values.iter().rev().map(apart).collect())
}

/// Ends in primes that only steps reach, so that a search has to get through the rest first.
fn tailed(rng: &mut Rng, n: usize, mut magnitude: impl FnMut(&mut Rng, usize) -> usize) -> Input {
    let small = [1009, 1013, 1019, 1021, 1031, 1033];
    let large = [99_929, 99_961, 99_971, 99_989, 99_991, 99_923];
    let primes = if n < small[0] - 2 { small } else { large };
    signed(rng, n, |rng, i| match primes.get(n - 1 - i) {
        Some(&prime) if i > n / 2 => prime,
        _ => magnitude(rng, i),
    })
}
