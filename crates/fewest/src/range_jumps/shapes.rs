//! Families of reaches.

use super::Reaches;
use crate::{AnyPuzzle, Error, Shape};

pub(super) const ALL: &[Shape] = &[
    Shape {
        name: "ones",
        about: "every reach is 1",
        build: |length, _| fill(length, |_| 1),
    },
    Shape {
        name: "short",
        about: "reaches from 1 to 3",
        build: |length, random| fill(length, |_| random.between(1, 3)),
    },
    Shape {
        name: "medium",
        about: "reaches from 1 to 30",
        build: |length, random| fill(length, |_| random.between(1, 30)),
    },
    Shape {
        name: "long",
        about: "reaches from 1 to 1000",
        build: |length, random| fill(length, |_| random.between(1, 1000)),
    },
    Shape {
        name: "zeros",
        about: "reaches from 0 to 4, so the goal is often out of reach",
        build: |length, random| fill(length, |_| random.between(0, 4)),
    },
    Shape {
        name: "spikes",
        about: "reaches of 1, and one in a hundred from 100 to 200",
        build: |length, random| {
            fill(length, |_| {
                if random.percent(1) {
                    random.between(100, 200)
                } else {
                    1
                }
            })
        },
    },
    Shape {
        name: "comb",
        about: "reaches of 1, and a reach of 130 at every 160th index",
        build: |length, _| fill(length, |index| if index % 160 == 159 { 130 } else { 1 }),
    },
    Shape {
        name: "borderline",
        about: "reaches from 1 to 135, so that a few just outgrow a signed byte",
        build: |length, random| fill(length, |_| random.between(1, 135)),
    },
    Shape {
        name: "sawtooth",
        about: "reaches that fall from 300 to 1, again and again",
        build: |length, _| fill(length, |index| 300 - index % 300),
    },
    Shape {
        name: "mixed",
        about: "stretches of 500 with reaches up to 1, 3, 30 and 300 in turn",
        build: |length, random| {
            fill(length, |index| {
                random.between(1, [1, 3, 30, 300][index as usize / 500 % 4])
            })
        },
    },
];

fn fill(length: u32, reach: impl FnMut(u32) -> u32) -> Result<AnyPuzzle, Error> {
    Reaches::new((0..length).map(reach).collect()).map(AnyPuzzle::RangeJumps)
}
