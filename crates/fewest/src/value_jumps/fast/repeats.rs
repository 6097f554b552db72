//! Which of some values may occur twice among them, told by a few bits for each.

use super::indices::{Indices, ones};
use super::kernel::{BLOCK, Filter, Kernel};
use crate::kernel_pages::large_vec;
use crate::value_jumps::hash::Hash;

/// The values that share a word of the filter, at most.
const LOAD: usize = 4;

/// Below this many chosen indices in a block, one at a time is quicker than a vector of all.
const SPARSE: u32 = 16;

/// Whether so many of `count` values are repeats that the filter would spare too little.
pub(super) fn are_many(repeats: usize, count: usize) -> bool {
    repeats > count / 8
}

/// Of the `chosen` indices, which are bits, all whose value another has too, and a few more.
/// Nothing if they are many.
#[inline(always)]
pub(super) fn suspects(kernel: impl Kernel, values: &[i32], chosen: &[u64]) -> Option<Vec<u64>> {
    let (filter, mut suspects) = (Filter::new(&seen_before(values, chosen)?), chosen.to_vec());
    for (bits, block) in suspects.iter_mut().zip(values.chunks(BLOCK)) {
        if bits.count_ones() >= SPARSE {
            *bits &= kernel.passing(&filter, block);
            continue;
        }
        for at in ones(*bits) {
            *bits ^= u64::from(!filter.passes(block[at])) << at;
        }
    }
    Some(suspects)
}

/// The values whose three bits earlier ones have all set, unless they are many.
#[inline(always)]
fn seen_before(values: &[i32], chosen: &[u64]) -> Option<Vec<i32>> {
    let count = Indices::count_all(chosen);
    let words = (count / LOAD).max(2).next_power_of_two();
    let (hash, spread) = (Hash::onto(words), Hash::onto(1 << 15));
    let place_and_mask = |value| {
        let three = spread.of(value) as u32;
        let mask = 1 << (three % 32) | 1 << (three / 32 % 32) | 1 << (three / 1024 % 32);
        (hash.of(value) as u32, mask)
    };
    let (mut seen, mut repeated) = (large_vec::<u32>(words), Vec::new());
    seen.resize(words, 0);
    let mut is_seen = |(place, mask): (u32, u32)| {
        let word = &mut seen[..words][place as usize & (words - 1)];
        mask & !std::mem::replace(word, *word | mask) == 0
    };
    let (mut places, mut masks) = ([0; BLOCK], [0; BLOCK]);
    for (&bits, block) in chosen.iter().zip(values.chunks(BLOCK)) {
        let mut hits = 0;
        if bits.count_ones() >= SPARSE {
            for ((place, mask), &value) in places.iter_mut().zip(&mut masks).zip(block) {
                (*place, *mask) = place_and_mask(value);
            }
            for at in ones(bits) {
                hits |= u64::from(is_seen((places[at], masks[at]))) << at;
            }
        } else {
            for at in ones(bits) {
                hits |= u64::from(is_seen(place_and_mask(block[at]))) << at;
            }
        }
        for at in ones(hits) {
            repeated.push(block[at]);
        }
        if are_many(repeated.len(), count) {
            return None;
        }
    }
    Some(repeated)
}
