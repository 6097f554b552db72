//! The arrays of the suite. Reaches drawn from the whole range nearly always finish in one jump,
//! so these are built to succeed or fail by a single index.

use std::time::Duration;

use fastrand::Rng;

use crate::{
    Input,
    shape::{Shape, between},
};

const LONGEST_REACH: usize = 100_000;

/// Python's quadratic methods take seconds, and would otherwise pass on one machine only.
const INTERPRETED_LIMIT: Duration = Duration::from_millis(600);

pub const RANDOM: &[Shape] = &[
    Shape::new("short reaches and zeros", |rng, n| {
        let longest = between(rng, 2, 7);
        array((0..n).map(|_| between(rng, 0, longest)))
    }),
    Shape::new("one way over many zeros", |rng, n| {
        array(one_way(rng, n, |_, _| 0))
    }),
    Shape::new("one way among reaches that fall short", |rng, n| {
        array(one_way(rng, n, |rng, room| between(rng, 0, room)))
    }),
    Shape::new("one wall among many zeros", |rng, n| {
        let reaches = one_way(rng, n, |rng, room| between(rng, 0, room));
        walled(reaches, between(rng, 0, n - 1))
    }),
    Shape::new("a wall just before the goal", |rng, n| {
        let reaches = one_way(rng, n, |_, room| room.min(1));
        walled(reaches, n.saturating_sub(2))
    }),
    Shape::new("a long reach that is never landed on", |rng, n| {
        let mut reaches = one_way(rng, n, |_, _| 0);
        let wall = between(rng, 0, n.saturating_sub(3));
        reaches[(wall + 1).min(n - 1)] = between(rng, n, LONGEST_REACH);
        walled(reaches, wall)
    }),
    Shape::new("a reach far past the end", |rng, n| {
        // The powers of two are 0 or negative in a type that is too narrow.
        let far = [1 << 8, 1 << 15, 1 << 16, LONGEST_REACH][between(rng, 0, 3)];
        let takeoff = between(rng, n.saturating_sub(far), n - 1);
        array((0..n).map(|i| match i {
            _ if i == takeoff => far,
            _ => usize::from(i < takeoff),
        }))
    }),
    Shape::new("one jump that falls just short", |_, n| {
        array((0..n).map(|i| if i == 0 { n.saturating_sub(2) } else { 0 }))
    }),
];

const SAME_ZERO: Shape = Shape::new("long reaches that all end on the same zero", |_, n| {
    walled(vec![n; n], n.saturating_sub(2))
})
.interpreted_limit(INTERPRETED_LIMIT);

const DEAD_END: Shape = Shape::new("very many routes to a dead end", |rng, n| {
    let reaches = (0..n).map(|_| between(rng, 2, 5)).collect();
    walled(reaches, n.saturating_sub(2))
});

/// Each of the first three is the worst case of a table that is filled in a different order.
pub const TIMED: &[Shape] = &[
    SAME_ZERO,
    Shape::new("reaches of 1", |_, n| array(vec![1; n])).interpreted_limit(INTERPRETED_LIMIT),
    Shape::new("one jump over nothing but zeros", |_, n| {
        array((0..n).map(|i| if i == 0 { n - 1 } else { 0 }))
    })
    .interpreted_limit(INTERPRETED_LIMIT),
    DEAD_END,
];

pub const TURNED: &[Shape] = &[
    SAME_ZERO.mirrored("long reaches behind a zero at the start", mirror),
    DEAD_END.mirrored(
        "very many routes to the goal, and none from the start",
        mirror,
    ),
    SAME_ZERO.at_both_ends("long reaches on both sides of a zero", mirror),
    DEAD_END.at_both_ends("very many routes on both sides of a dead end", mirror),
];

/// Reverses an array, and has each index reach as far as the earliest one that reached it.
fn mirror(input: &Input) -> Input {
    let (reaches, mut earliest) = (input.array(), 0);
    let back = (0..reaches.len()).map(|index| {
        while earliest + (reaches[earliest] as usize) < index {
            earliest += 1;
        }
        index - earliest
    });
    array(Vec::from_iter(back).into_iter().rev())
}

fn array(reaches: impl IntoIterator<Item = usize>) -> Input {
    Input::Array(reaches.into_iter().map(|reach| reach as i32).collect())
}

/// A route on which only one index of each window reaches past it. Every other index gets
/// `filler(room)`, where a reach of `room` would end with the window.
fn one_way(rng: &mut Rng, n: usize, filler: fn(&mut Rng, usize) -> usize) -> Vec<usize> {
    let widest = between(rng, 2, n.isqrt() + 4);
    let mut reaches = Vec::with_capacity(n);
    let mut end = 0;
    while end < n - 1 {
        let first = reaches.len();
        reaches.extend((first..=end).map(|index| filler(rng, end - index)));
        let takeoff = between(rng, first, end);
        end = (end + between(rng, 1, widest)).min(n - 1);
        reaches[takeoff] = end - takeoff;
    }
    reaches.resize(n, 0);
    reaches
}

/// Shortens the reaches so that none gets past `wall`.
fn walled(mut reaches: Vec<usize>, wall: usize) -> Input {
    for (index, reach) in reaches[..=wall].iter_mut().enumerate() {
        *reach = (wall - index).min(*reach);
    }
    array(reaches)
}
