//! Rings for more distinct values than the cache holds.
//!
//! Equal values have equal hashes, so dealing the values into piles by hash keeps each group in one
//! pile, and each pile is linked on its own.

use super::rings;
use crate::kernel_pages::large_vec;
use crate::value_jumps::hash::Hash;

const PILE: usize = 24_000;

/// Dealing to more piles than this at once would itself miss the cache.
const MOST_PILES: usize = 1 << 9;

/// Refills `rings`.
#[inline(always)]
pub(super) fn link_in_piles(values: &[i32], rings: &mut Vec<u32>) {
    let piles = (values.len() / PILE)
        .clamp(2, MOST_PILES)
        .next_power_of_two();
    let hash = Hash::onto(piles);
    let pile_of = |value| hash.of(value) % MOST_PILES;
    let mut starts = [0; MOST_PILES + 1];
    for &value in values {
        starts[pile_of(value) + 1] += 1;
    }
    for pile in 0..MOST_PILES {
        starts[pile + 1] += starts[pile];
    }

    // Until the end, `rings` holds the index that each dealt value came from.
    let (mut dealt, mut cursors) = (large_vec(values.len()), starts);
    dealt.resize(values.len(), 0);
    rings.resize(values.len(), 0);
    for (index, &value) in (0..).zip(values) {
        let cursor = &mut cursors[pile_of(value)];
        (dealt[*cursor], rings[*cursor]) = (value, index);
        *cursor += 1;
    }

    let (mut table, mut links) = (Vec::new(), Vec::new());
    for bounds in starts.windows(2).take(piles) {
        let (pile, indices) = (&mut dealt[bounds[0]..bounds[1]], &rings[bounds[0]..]);
        // A pile far above the usual size holds a big group, not more distinct values.
        let mut room = pile.len().min(2 * values.len() / piles + 1);
        while !rings::link(pile, room, &mut table, &mut links) {
            room *= 2;
        }
        // Each value gives way to the index that its ring leads to.
        for (entry, &link) in pile.iter_mut().zip(&links) {
            *entry = indices[link as usize].cast_signed();
        }
    }

    // Dealing again visits the piles in the same order, which brings the results home in sequence.
    for (link, &value) in rings.iter_mut().zip(values) {
        let cursor = &mut starts[pile_of(value)];
        *link = dealt[*cursor].cast_unsigned();
        *cursor += 1;
    }
}
