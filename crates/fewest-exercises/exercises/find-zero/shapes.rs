//! The arrays of the suite. A shape lays out jumps with no zero among them. The zeros then go
//! where a search comes last, or where it never comes, so that it cannot stop early.

use fastrand::Rng;

use super::{arguments, reached};
use crate::{
    Input,
    shape::{Shape, between},
};

pub const RANDOM: &[Shape] = &[
    Shape::new("short jumps, with many cycles", |rng, n| {
        let longest = between(rng, 2, 6);
        Layout::random(rng, n, longest).either_way(rng)
    }),
    Shape::new("jumps of any length", |rng, n| {
        Layout::random(rng, n, n).either_way(rng)
    }),
    Shape::new("jumps that land on an end, or just outside", |rng, n| {
        let start = between(rng, 0, n - 1);
        let layout = Layout::new(n, start, |i| match rng.u8(..8) {
            0 => i + between(rng, 0, 1),
            1 => n - i - between(rng, 0, 1),
            _ => between(rng, 1, 4),
        });
        layout.either_way(rng)
    }),
    Shape::new("a route through every index, shuffled", |rng, n| {
        let mut route: Vec<_> = (0..n).collect();
        for index in 1..n {
            route.swap(index, between(rng, 0, index));
        }
        let mut jumps = vec![1; n];
        for pair in route.windows(2) {
            jumps[pair[0]] = pair[0].abs_diff(pair[1]);
        }
        Layout::new(n, route[0], |i| jumps[i]).zero_at_farthest()
    }),
    Shape::new("a route that swings from end to end", |_, n| {
        let swing = |i: usize| (n - 1 - i).abs_diff(i) - usize::from(2 * i > n - 1);
        Layout::new(n, 0, swing).zero_at_farthest()
    }),
    Shape::new("even jumps, and zeros at odd distances", |rng, n| {
        let start = between(rng, 0, n - 1);
        Layout::new(n, start, |_| 2 * between(rng, 1, 3)).zeros_out_of_reach()
    }),
    Shape::new("no zero at all", |rng, n| {
        Layout::random(rng, n, n / 3).input()
    }),
    Shape::new("one chain to the left", |_, n| {
        Layout::new(n, n - 1, |_| 1).zero_at_farthest()
    }),
];

/// From each 1, both neighbours lead to the next 1, so the routes double every three indices.
const DOUBLING: [usize; 3] = [4, 1, 2];

const NO_ROUTE: Shape = Shape::new("very many routes, and none to a zero", |_, n| {
    let jump = |i| if i + 6 < n { DOUBLING[i % 3] } else { n };
    Layout::new(n, 1.min(n - 1), jump).zeros_out_of_reach()
});

pub const TIMED: &[Shape] = &[
    Shape::new("one chain to the right", |_, n| {
        Layout::new(n, 0, |_| 1).zero_at_farthest()
    }),
    Shape::new("a chain that jumps over the only zero", |_, n| {
        Layout::new(n, 0, |i| if i + 3 < n { 1 } else { 2 }).zeros_out_of_reach()
    }),
    Shape::new("routes that part and meet again and again", |_, n| {
        Layout::new(n, 1.min(n - 1), |i| DOUBLING[i % 3]).zero_at_farthest()
    }),
    NO_ROUTE,
    Shape::new("a search that spreads widely", |rng, n| {
        Layout::new(n, n / 2, |_| between(rng, 1, n / 4)).zeros_out_of_reach()
    }),
];

pub const TURNED: &[Shape] = &[
    NO_ROUTE.mirrored("very many routes to the left, and none to a zero", mirror),
    // A search back from the zero has as many routes to try as one from the start.
    Shape::new("very many routes on both sides of a gap", |_, n| {
        let jump = |i: usize| {
            if i.abs_diff(n / 2) < 6 {
                n
            } else {
                DOUBLING[i % 3]
            }
        };
        let mut layout = Layout::new(n, 1.min(n - 1), jump);
        layout.jumps[n - 1] = 0;
        layout.input()
    }),
];

fn mirror(input: &Input) -> Input {
    let (jumps, start) = arguments(input);
    let (start, jumps) = (
        jumps.len() - 1 - start,
        jumps.iter().rev().copied().collect(),
    );
    Layout { jumps, start }.input()
}

struct Layout {
    jumps: Vec<i32>,
    start: usize,
}

impl Layout {
    /// Keeps each jump from 1 to `n - 1`, except that a lone element can only be 0.
    fn new(n: usize, start: usize, jump: impl FnMut(usize) -> usize) -> Self {
        let jumps = (0..n).map(jump).map(|jump| jump.max(1).min(n - 1) as i32);
        Self {
            jumps: jumps.collect(),
            start,
        }
    }

    fn random(rng: &mut Rng, n: usize, longest: usize) -> Self {
        Self::new(n, between(rng, 0, n - 1), |_| between(rng, 1, longest))
    }

    fn either_way(self, rng: &mut Rng) -> Input {
        if rng.bool() {
            self.zero_at_farthest()
        } else {
            self.zeros_out_of_reach()
        }
    }

    fn zero_at_farthest(mut self) -> Input {
        if let Some(farthest) = reached(&self.jumps, self.start, |_, _| true).pop() {
            self.jumps[farthest] = 0;
        }
        self.input()
    }

    /// Every index that cannot be reached becomes a 0, so that any false move finds one.
    fn zeros_out_of_reach(self) -> Input {
        let mut jumps = vec![0; self.jumps.len()];
        for index in reached(&self.jumps, self.start, |_, _| true) {
            jumps[index] = self.jumps[index];
        }
        Self { jumps, ..self }.input()
    }

    fn input(self) -> Input {
        Input::named([
            ("arr", Input::Array(self.jumps)),
            ("start", Input::Integer(self.start as i32)),
        ])
    }
}
