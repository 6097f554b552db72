//! The strings of the suite. Nearly all end in a 0, since a final 1 settles the answer at once.

use fastrand::Rng;

use super::Hops;
use crate::{
    Input,
    shape::{Shape, between},
};

pub const RANDOM: &[Shape] = &[
    Shape::new("short hops among a few ones", |rng, n| {
        let (shortest, spare) = (between(rng, 1, 4), between(rng, 1, 4));
        Hops::new(n, shortest, shortest + spare, |_| rng.u8(..4) > 0).input()
    }),
    Shape::new("hops of one length", |rng, n| {
        let length = between(rng, 1, 6);
        let n = n - (n - 1) % length * between(rng, 0, 1);
        Hops::new(n, length, length, |i| i % length == 0 || rng.bool()).input()
    }),
    Shape::new("a narrow window among zeros", |rng, n| {
        let shortest = between(rng, 2, n / 2);
        Hops::new(n, shortest, shortest + between(rng, 0, 3), |_| true).input()
    }),
    Shape::new("one route over ones", |rng, n| one_route(rng, n).input()),
    Shape::new("one route among zeros that mislead", |rng, n| {
        let mut hops = one_route(rng, n);
        for _ in 0..n / hops.longest + 1 {
            hops.safe[between(rng, 0, n - 1)] = true;
        }
        hops.input()
    }),
    Shape::new("a broken route among unreached zeros", |rng, n| {
        let mut hops = one_route(rng, n);
        let landings: Vec<_> = (1..hops.last()).filter(|&i| hops.safe[i]).collect();
        if !landings.is_empty() {
            hops.safe[landings[between(rng, 0, landings.len() - 1)]] = false;
        }
        hops.with_unreached_zeros().input()
    }),
    Shape::new("unreached zeros between reached ones", |rng, n| {
        let shortest = between(rng, 2, n.isqrt() + 2);
        let longest = shortest + between(rng, 1, shortest / 2);
        let hops = Hops::new(n, shortest, longest, |_| rng.bool());
        hops.with_unreached_zeros().input()
    }),
    // One takes the shortest hops and one the longest, so their windows soon leave a gap.
    Shape::new("two routes that drift apart", |rng, n| {
        let middling = (n / between(rng, 3, 6)).max(2);
        let spread = between(rng, 1, middling / 6);
        let (shortest, longest) = (middling - spread, middling + spread);
        let safe = |i| i % shortest == 0 || i % longest == 0;
        Hops::new(n, shortest, longest, safe).input()
    }),
    Shape::new("a route to a last character of 1", |rng, n| {
        let mut hops = one_route(rng, n);
        let last = hops.last();
        hops.safe[last] = false;
        hops.input()
    }),
    Shape::new("one hop over the whole string", |_, n| {
        Hops::new(n, n, n, |_| false).input()
    }),
];

/// Scanning each window afresh is slow on the first if it looks ahead, and on the second if it
/// looks back. The next two have no wall of ones that would give the answer away.
pub const TIMED: &[Shape] = &[
    Shape::new("wide windows, and a wall before the goal", |_, n| {
        Hops::new(n, 1, n / 3, |i| i + n / 3 + 1 < n).input()
    }),
    Shape::new("wide windows, and a wall after the start", |_, n| {
        Hops::new(n, 1, n / 3, |i| i > n / 3).input()
    }),
    Shape::new("wide windows, and one way through", |_, n| {
        let (shortest, longest) = (n / 20, n / 4);
        let (takeoff, landing) = (3 * n / 8, 3 * n / 8 + longest);
        Hops::new(n, shortest, longest, |i| i <= takeoff || i >= landing).input()
    }),
    Shape::new("a goal too far for two hops, too near for three", |_, n| {
        Hops::new(n, n / 3 + 1, (n / 2).saturating_sub(1), |_| true).input()
    }),
    Shape::new("hops of 1", |_, n| Hops::new(n, 1, 1, |_| true).input()),
    Shape::new("very many routes of short hops", |_, n| {
        Hops::new(n, 2, 5, |_| true).input()
    }),
];

/// The timed shapes already face both ways, and "one way through" is the same from both ends.
pub const EXTREMES: &[Shape] = &[
    Shape::new("one landing in the middle of a wide window", |_, n| {
        Hops::new(n, n / 20, 19 * n / 20, |i| i == n / 2).input()
    }),
    Shape::new("the widest window, used in full", |_, n| {
        Hops::new(n, 1, n, |_| false).input()
    }),
];

impl Hops {
    /// Brings the length and the hops within the limits, and makes both ends safe.
    fn new(n: usize, shortest: usize, longest: usize, mut safe: impl FnMut(usize) -> bool) -> Self {
        let last = n.max(2) - 1;
        let shortest = shortest.clamp(1, last);
        Self {
            safe: (0..=last).map(|i| i == 0 || i == last || safe(i)).collect(),
            shortest,
            longest: longest.clamp(shortest, last),
        }
    }

    /// Makes a 0 of every index that no hop gets to, so that any false hop lands on one.
    fn with_unreached_zeros(mut self) -> Self {
        let in_range = self.in_range();
        for (safe, in_range) in self.safe.iter_mut().zip(in_range) {
            *safe |= !in_range;
        }
        self
    }

    fn input(self) -> Input {
        let stones = self.safe.iter().map(|&safe| if safe { '0' } else { '1' });
        Input::named([
            ("s", Input::Text(stones.collect())),
            ("minJump", Input::Integer(self.shortest as i32)),
            ("maxJump", Input::Integer(self.longest as i32)),
        ])
    }
}

/// Zeros only where one route lands. Most of its hops are the shortest or the longest allowed.
fn one_route(rng: &mut Rng, n: usize) -> Hops {
    let last = n.max(2) - 1;
    let shortest = between(rng, 1, last.isqrt() + 1).min(last);
    let longest = shortest + between(rng, 1, last.isqrt());
    let mut hops = Hops::new(n, shortest, longest, |_| false);
    // A route can end from here if some number of hops is neither too short nor too long.
    let fits = |left: usize| left.div_ceil(longest) * shortest <= left;
    let mut at = 0;
    while at < last && fits(last - at) {
        let hop = [shortest, longest, between(rng, shortest, longest)][between(rng, 0, 2)];
        if at + hop <= last && fits(last - at - hop) {
            at += hop;
            hops.safe[at] = true;
        }
    }
    hops
}
