//! The arrays of the suite. Few shapes have long reaches throughout, because dynamic
//! programming, which is accepted, takes seconds on each of those in Python.

use std::time::Duration;

use fastrand::Rng;

use super::LONGEST_REACH;
use crate::{
    Input,
    shape::{Shape, between, every_array},
};

pub const RANDOM: &[Shape] = &[
    Shape::new("short reaches and zeros", |rng, n| {
        let longest = between(rng, 2, 9);
        reaches(rng, n, |rng, _| between(rng, 0, longest))
    }),
    Shape::new("mostly zeros", |rng, n| {
        reaches(rng, n, |rng, i| {
            if i == 0 || rng.u8(..3) == 0 {
                between(rng, 2, 24)
            } else {
                0
            }
        })
    }),
    Shape::new("a few long reaches among short ones", |rng, n| {
        reaches(rng, n, |rng, _| {
            let longest = if rng.u8(..12) == 0 {
                (n / 2).min(300)
            } else {
                2
            };
            between(rng, 1, longest)
        })
    }),
    Shape::new("reaches that all end at the same few indices", |rng, n| {
        let period = between(rng, 2, 40);
        reaches(rng, n, |_, i| period - i % period)
    }),
    Shape::new("one way through", |rng, n| stepping_stones(rng, n, 0)),
    Shape::new("one way through that just falls short", |rng, n| {
        stepping_stones(rng, n, 1)
    }),
    Shape::new("a dead end just before the goal", |rng, n| {
        reaches(rng, n, |rng, i| {
            between(rng, 1, 4).min(n.saturating_sub(i + 2))
        })
    }),
    Shape::new("the longest reach, used in full", |rng, n| {
        reaches(rng, n, |_, i| {
            if i % LONGEST_REACH == 0 {
                LONGEST_REACH
            } else {
                0
            }
        })
    }),
    Shape::new("long reaches whose one good landing is near", |rng, n| {
        let period = LONGEST_REACH.min(n / 3 + 3);
        let near = between(rng, 1, 2);
        reaches(rng, n, |_, i| match i % period {
            0 => period - 1,
            offset if offset == near => period - near,
            _ => 0,
        })
    }),
    Shape::new("a last reach that overshoots", |rng, n| {
        reaches(rng, n, |rng, i| match n - i {
            ..4 => between(rng, 0, 1) * between(rng, LONGEST_REACH - 1, LONGEST_REACH),
            _ => between(rng, 1, 2),
        })
    }),
];

pub const TIMED: &[Shape] = &[
    // Every fair method takes one step an index here, and comparing every pair takes 5,000.
    Shape::new("reaches of 1", |rng, n| reaches(rng, n, |_, _| 1))
        .interpreted_limit(Duration::from_millis(400)),
    Shape::new("short reaches", |rng, n| {
        reaches(rng, n, |rng, _| between(rng, 1, 3))
    }),
    Shape::new("middling reaches", |rng, n| {
        reaches(rng, n, |rng, _| between(rng, 1, 30))
    }),
    Shape::new("long reaches", |rng, n| {
        reaches(rng, n, |rng, _| between(rng, 1, LONGEST_REACH.min(n / 2)))
    }),
];

/// Every array of up to six reaches from 0 to 3.
pub fn tiny() -> Vec<Input> {
    every_array(6, |_| vec![0, 1, 2, 3])
}

fn reaches(rng: &mut Rng, n: usize, mut reach: impl FnMut(&mut Rng, usize) -> usize) -> Input {
    Input::Array((0..n).map(|index| reach(rng, index) as i32).collect())
}

/// Each stone reaches exactly the next, and the decoys between reach no farther. One stone's
/// reach is `shortfall` too short.
fn stepping_stones(rng: &mut Rng, n: usize, shortfall: usize) -> Input {
    let widest = between(rng, 2, n.min(LONGEST_REACH));
    let flawed = between(rng, 0, n - 1);
    let (mut stone, mut frontier) = (0, 0);
    reaches(rng, n, |rng, index| {
        if index < stone {
            return between(rng, 0, 5).min(frontier - index.min(frontier));
        }
        // The next stone lies anywhere in the new ground, and need not be at its edge.
        let old = frontier;
        frontier = (old + between(rng, 1, widest))
            .min(index + LONGEST_REACH)
            .min(n - 1);
        stone = if rng.bool() {
            frontier
        } else {
            between(rng, old + 1, frontier)
        };
        if (index..stone).contains(&flawed) && shortfall > 0 {
            frontier = stone - shortfall;
        }
        frontier.saturating_sub(index)
    })
}
