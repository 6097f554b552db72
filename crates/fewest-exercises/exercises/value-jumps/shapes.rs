//! The arrays of the suite. A shape decides which elements are equal, and a palette then gives
//! each group its value.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;

use super::{LARGEST, layouts};
use crate::{
    Input,
    shape::{Shape, between, every_array},
};

const EXIT_IN_THE_MIDDLE: Shape = Shape::new(
    "a huge group whose useful member is in its middle",
    |rng, n| {
        let labels = layouts::exit_in_the_middle(rng, n);
        painted(rng, n, |_, i| labels[i])
    },
);

pub const RANDOM: &[Shape] = &[
    Shape::new("a few values", |rng, n| {
        let groups = between(rng, 2, 7);
        painted(rng, n, |rng, _| between(rng, 1, groups))
    }),
    Shape::new("values that drift", |rng, n| {
        painted(rng, n, |rng, i| i / 2 + between(rng, 0, 7))
    }),
    Shape::new("mostly distinct values", |rng, n| {
        painted(rng, n, |rng, i| {
            if rng.u8(..5) == 0 {
                between(rng, 0, n)
            } else {
                i
            }
        })
    }),
    Shape::new("short runs", |rng, n| {
        let mut label = 0;
        painted(rng, n, |rng, _| {
            label = if rng.u8(..3) == 0 {
                between(rng, 0, n / 3 + 1)
            } else {
                label
            };
            label
        })
    }),
    Shape::new("a large group with one useful member", |rng, n| {
        let (exit, tail) = (between(rng, 0, n - 1), n - (n / 4).min(12));
        // Spacing keeps the group to a few thousand, since this shape is not for timing.
        let spacing = between(rng, 1, 2) * (n / 2000 + 1);
        painted(rng, n, |_, i| match i {
            _ if i == exit || i == n - 1 => 1,
            _ if i < tail && i % spacing == 0 => 0,
            _ => i + 1,
        })
    }),
    EXIT_IN_THE_MIDDLE,
    Shape::new("a route that winds back and forth", |rng, n| {
        winding(rng, n, 0)
    }),
    Shape::new("a route through the middles of groups", |rng, n| {
        winding(rng, n, 2)
    }),
];

const NEVER_CLEARED: (&str, &str) = (
    "groups-never-cleared",
    "a group of equal values is scanned again for each of its members. Once a group has been \
     used, all of it has been seen, so drop it.",
);

/// A search that stops at the goal builds this group, but never gets to scan it twice. One that
/// runs on does, and then the two mistakes take the same time.
const SLOW_EITHER_WAY: (&str, &str) = (
    "quadratic-in-a-group",
    "a group of equal values costs its whole length for each of its members. Either it is \
     scanned again each time, where it could be dropped once used, or it is copied as it is built.",
);

const ONE_GROUP: Shape = Shape {
    exposes: Some(NEVER_CLEARED),
    ..Shape::new("one huge group", |rng, n| tailed(rng, n, |_, _| 0))
};

/// Squeezing runs leaves these whole, and no such array costs more to scan again and again.
const SHORT_RUNS: Shape = Shape {
    exposes: Some(NEVER_CLEARED),
    ..Shape::new("two huge groups, in runs too short to squeeze", |rng, n| {
        tailed(rng, n, |_, i| i % 3 / 2)
    })
};

const BROKEN_UP: Shape = Shape {
    exposes: Some(NEVER_CLEARED),
    ..Shape::new("one huge group, broken up", |rng, n| {
        tailed(rng, n, |_, i| if i % 3 == 2 { i } else { 0 })
    })
};

const ALTERNATING: Shape = Shape {
    exposes: Some(NEVER_CLEARED),
    ..Shape::new("two huge groups that alternate", |rng, n| {
        tailed(rng, n, |_, i| i % 2)
    })
};

/// The first two, with a long route and a long queue, rule out other reasons for being slow.
pub const TIMED: &[Shape] = &[
    Shape::new("distinct values", |rng, n| painted_widely(rng, n, |_, i| i)),
    Shape::new("many small groups", |rng, n| {
        tailed(rng, n, |rng, _| between(rng, 0, n / 25))
    }),
    Shape {
        exposes: Some(SLOW_EITHER_WAY),
        // Copying a list runs at the library's speed, and would hover at the usual limit.
        interpreted_limit: Some(Duration::from_millis(600)),
        ..Shape::new("a huge group that is not needed", |rng, n| {
            painted_widely(rng, n, |_, i| usize::from(i == 0 || i == n - 1))
        })
    },
    ONE_GROUP,
    SHORT_RUNS,
    BROKEN_UP,
    ALTERNATING,
    Shape::new("values drawn from half as many", |rng, n| {
        painted_widely(rng, n, |rng, _| between(rng, 0, n / 2))
    }),
    Shape::new("layers with very many routes", |rng, n| {
        let width = 2 * between(rng, 2, 5);
        painted_widely(rng, n, |_, i| i / width + i % 2)
    }),
];

/// The huge groups again, for a search that does not begin at the start alone.
pub const TURNED: &[Shape] = &[
    ONE_GROUP.mirrored("one huge group, at the goal", mirror),
    SHORT_RUNS.mirrored("two huge groups in short runs, at the goal", mirror),
    BROKEN_UP.mirrored("one huge group, broken up, at the goal", mirror),
    ALTERNATING.mirrored("two huge groups that alternate, at the goal", mirror),
    ONE_GROUP.at_both_ends("a huge group at each end", mirror),
    SHORT_RUNS.at_both_ends("two huge groups in short runs, at each end", mirror),
];

/// Routes that go as far as any can in one respect.
pub const ROUTES: &[Shape] = &[
    EXIT_IN_THE_MIDDLE.mirrored("a huge group that is entered in its middle", mirror),
    Shape::new("a long walk back", |_, n| widely(&layouts::walk_back(n))),
    Shape::new("a route that keeps turning back", |_, n| {
        widely(&layouts::zigzag(n))
    }),
];

/// Every pattern of equal and unequal values, up to eight elements.
pub fn tiny() -> Vec<Input> {
    every_array(8, |before| {
        (0..=before.iter().max().map_or(0, |most| most + 1)).collect()
    })
}

/// Labels `n` elements, and gives the labels values from a random palette. Most palettes put
/// values side by side that a careless key would confuse.
pub fn painted(rng: &mut Rng, n: usize, label: impl FnMut(&mut Rng, usize) -> usize) -> Input {
    let strides = [1000, 1 << 10, 10_007, 1 << 16, 100_003, 1_000_000, 1 << 24];
    let stride: i64 = strides[between(rng, 0, strides.len() - 1)];
    let (largest, rungs) = (i64::from(LARGEST), i64::from(LARGEST) / stride);
    let palette = rng.u8(..7);
    paint(rng, n, label, |label| {
        let signed = |magnitude: i64| {
            if label % 2 == 0 {
                magnitude
            } else {
                -magnitude
            }
        };
        match palette {
            0 => label,
            1 => signed((label + 1) / 2),
            2 => signed(largest - label / 2),
            3 => largest - label,
            4 => (label % rungs) * stride + label / rungs,
            5 => -label - 1,
            _ => scatter(label),
        }
    })
}

pub fn widely(labels: &[usize]) -> Input {
    Input::Array(
        labels
            .iter()
            .map(|&label| scatter(label as i64) as i32)
            .collect(),
    )
}

/// Reverses an array, and gives its groups values from labels that no shape uses.
fn mirror(input: &Input) -> Input {
    let (values, mut labels) = (input.array(), HashMap::new());
    let unused = 2 * values.len()..;
    let label = |(value, fresh)| *labels.entry(value).or_insert(fresh);
    widely(&Vec::from_iter(values.iter().rev().zip(unused).map(label)))
}

fn painted_widely(rng: &mut Rng, n: usize, label: impl FnMut(&mut Rng, usize) -> usize) -> Input {
    paint(rng, n, label, scatter)
}

/// Spreads labels over the whole range of values, no two alike, and with no pattern that would
/// keep them apart in a hash table. Cubing permutes the residues of this prime.
fn scatter(label: i64) -> i64 {
    const PRIME: i64 = 199_999_991;
    let spread = (label + 1) * 123_606_799 % PRIME;
    spread * spread % PRIME * spread % PRIME - i64::from(LARGEST)
}

fn paint(
    rng: &mut Rng,
    n: usize,
    mut label: impl FnMut(&mut Rng, usize) -> usize,
    value: impl Fn(i64) -> i64,
) -> Input {
    Input::Array(
        (0..n)
            .map(|index| value(label(rng, index) as i64) as i32)
            .collect(),
    )
}

/// Ends in distinct values, so that a search has to get through everything else first.
fn tailed(rng: &mut Rng, n: usize, mut label: impl FnMut(&mut Rng, usize) -> usize) -> Input {
    let tail = n - (n / 4).min(12);
    painted_widely(
        rng,
        n,
        |rng, i| if i < tail { label(rng, i) } else { n + i },
    )
}

/// Short stretches in a shuffled order, where the end of each has the value of the start of the
/// next. Each such value also has up to `decoys` more copies.
fn winding(rng: &mut Rng, n: usize, decoys: usize) -> Input {
    let mut labels: Vec<_> = (0..n).collect();
    let mut here = 0;
    for _ in 0..between(rng, 1, n.isqrt() / 2) {
        let exit = (here + between(rng, 0, 4)).saturating_sub(2).min(n - 1);
        here = between(rng, 0, n - 1);
        labels[here] = labels[exit];
        for _ in 0..between(rng, 0, decoys) {
            labels[between(rng, 0, n - 1)] = labels[exit];
        }
    }
    labels[(n - 1).saturating_sub(between(rng, 0, 1))] = labels[here.saturating_sub(1)];
    painted(rng, n, |_, index| labels[index])
}
