//! Routes of up to three moves, which need no table.
//!
//! Two jumps never follow each other on a shortest route. So a route this short either has one jump,
//! between indices near the two ends, or is a jump, a step and a jump.

use super::Found;

const MAX_MOVES: usize = 3;

/// Pairs that are compared between two looks at the result.
pub(super) const SCAN_BLOCK: usize = 128;

#[inline(always)]
pub(super) fn route<const ROUTE: bool>(values: &[i32]) -> Option<Found> {
    let found = |moves: usize, indices: [usize; MAX_MOVES + 1]| {
        let path = indices[..=moves].iter().map(|&index| index as u32);
        Some(Found {
            moves: moves as u32,
            path: if ROUTE { path.collect() } else { Vec::new() },
        })
    };
    let last = values.len() - 1;
    for moves in 0..=MAX_MOVES {
        let skipped = last - moves;
        if skipped == 0 {
            return found(moves, [0, 1, 2, 3]);
        }
        for takeoff in 0..moves {
            if values[takeoff] == values[takeoff + 1 + skipped] {
                return found(
                    moves,
                    std::array::from_fn(|at| if at <= takeoff { at } else { at + skipped }),
                );
            }
        }
    }
    let left = find_neighbours(values, values[0], values[last])?;
    let (from, to) = if values[left] == values[0] {
        (left, left + 1)
    } else {
        (left + 1, left)
    };
    found(3, [0, from, to, last])
}

/// The first index where the two values stand side by side, in either order.
#[inline(always)]
fn find_neighbours(values: &[i32], one: i32, other: i32) -> Option<usize> {
    let is_pair = |(&left, &right): (&i32, &i32)| {
        (left ^ right == one ^ other) & ((left == one) | (left == other))
    };
    let blocks = values
        .chunks(SCAN_BLOCK)
        .zip(values[1..].chunks(SCAN_BLOCK));
    for (block, (lefts, rights)) in blocks.enumerate() {
        // A fold has no early exit, so it compiles to vector code.
        if lefts
            .iter()
            .zip(rights)
            .fold(0, |found, pair| found | u32::from(is_pair(pair)))
            != 0
        {
            return Some(block * SCAN_BLOCK + lefts.iter().zip(rights).position(is_pair)?);
        }
    }
    None
}
