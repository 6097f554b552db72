//! Arrays with a chosen number of shortest routes. Chance never makes a count that leaves a
//! remainder of 0.

use super::{MODULUS, shapes::widely};
use crate::{Input, shape::Shape};

pub const SHAPES: &[Shape] = &[
    Shape::new("as many routes as the modulus", |_, _| with_routes(MODULUS)),
    Shape::new("as many routes as the modulus, on the way", |_, _| {
        with_routes(2 * MODULUS + 1)
    }),
];

/// Builds `count` from its binary digits. Each digit has two groups: one that a single route
/// reaches, and one that as many reach as the digits so far make. The latter has two bridges from
/// the one before it, which doubles its count, and for a 1 also a bridge from the single route.
fn with_routes(count: u64) -> Input {
    let digits = count.ilog2() as usize + 1;
    let (single, total) = (|digit| 2 * digit, |digit| 2 * digit + 1);
    let mut labels = vec![single(0)];
    // A bridge is two neighbours. Three lone values before it make it too far to walk from the last.
    let mut bridge = |from, to| {
        let lone = total(digits) + labels.len();
        labels.extend([lone, lone + 1, lone + 2, from, to]);
    };
    for digit in 0..digits {
        bridge(single(digit), single(digit + 1));
        if count >> (digits - 1 - digit) & 1 == 1 {
            bridge(single(digit), total(digit + 1));
        }
        if digit > 0 {
            bridge(total(digit), total(digit + 1));
            bridge(total(digit), total(digit + 1));
        }
    }
    let lone = total(digits) + labels.len();
    labels.extend([lone, lone + 1, lone + 2, total(digits)]);
    widely(&labels)
}
