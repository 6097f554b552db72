//! Families of values.

use super::{Rules, Values};
use crate::{AnyPuzzle, Error, Shape, random::Random};

pub(super) const ALL: &[Shape] = &[
    Shape {
        name: "distinct",
        about: "no value twice",
        build: |length, random| scatter(length, random, |index, _| index),
    },
    Shape {
        name: "half",
        about: "drawn from half as many values as there are indices",
        build: |length, random| {
            scatter(length, random, |_, random| {
                random.between(1, length.div_ceil(2))
            })
        },
    },
    Shape {
        name: "few",
        about: "drawn from 100 values",
        build: |length, random| scatter(length, random, |_, random| random.between(1, 100)),
    },
    Shape {
        name: "local",
        about: "equal values lie close together",
        build: |length, random| {
            scatter(length, random, |index, random| {
                index / 2 + random.between(0, 7)
            })
        },
    },
    Shape {
        name: "plateau",
        about: "all equal but the last",
        build: |length, random| scatter(length, random, |index, _| u32::from(index + 1 == length)),
    },
    Shape {
        name: "sorted",
        about: "rising values, each about three times",
        build: |length, random| {
            let mut value = 0;
            fill(length, |_| {
                value += i32::from(random.percent(33));
                value
            })
        },
    },
    Shape {
        name: "runs",
        about: "runs of 50 equal values, no two runs alike",
        build: |length, random| scatter(length, random, |index, _| index / 50),
    },
    Shape {
        name: "strided",
        about: "multiples of 1024, which upset a simple hash",
        build: |length, _| fill(length, |index| (index << 10).cast_signed()),
    },
    Shape {
        name: "periodic",
        about: "the same 997 values again and again, so each group is spread evenly",
        build: |length, random| scatter(length, random, |index, _| index % 997),
    },
    Shape {
        name: "crowd",
        about: "drawn from 10 values, with five distinct values at each end",
        build: |length, random| {
            scatter(length, random, |index, random| {
                match index.min(length - 1 - index) {
                    0..5 => 10 + index,
                    _ => random.between(0, 9),
                }
            })
        },
    },
    Shape {
        name: "bands",
        about: "stretches of 1000 drawn from four values, of which the next stretch shares three",
        build: |length, random| {
            scatter(length, random, |index, random| {
                index / 1000 + random.between(0, 3)
            })
        },
    },
];

fn fill(length: u32, value: impl FnMut(u32) -> i32) -> Result<AnyPuzzle, Error> {
    Values::new((0..length).map(value).collect(), Rules::default()).map(AnyPuzzle::ValueJumps)
}

/// Gives each label a value of its own within ±10⁸, in no visible order.
fn scatter(
    length: u32,
    random: &mut Random,
    mut label: impl FnMut(u32, &mut Random) -> u32,
) -> Result<AnyPuzzle, Error> {
    const MASK: u32 = (1 << 28) - 1;
    let key = random.between(0, MASK);
    // Each step permutes the 28-bit numbers. Repeating until one is in range permutes that range.
    let shuffle = |bits: u32| {
        let bits = (bits ^ key).wrapping_mul(0x0b5a_d4ed) & MASK;
        let bits = (bits ^ (bits >> 15)).wrapping_mul(0x0735_a2d9) & MASK;
        bits ^ (bits >> 13)
    };
    fill(length, |index| {
        let mut bits = shuffle(label(index, random));
        while bits > 200_000_000 {
            bits = shuffle(bits);
        }
        bits.cast_signed() - 100_000_000
    })
}
