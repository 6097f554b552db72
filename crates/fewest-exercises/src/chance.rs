//! Random choices that come out alike on 32 and 64 bits.

use fastrand::Rng;

/// A number from `low` to `high`, both included.
pub fn between(rng: &mut Rng, low: usize, high: usize) -> usize {
    rng.u32(low as u32..=high.max(low) as u32) as usize
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, between(rng, 0, last));
    }
}
