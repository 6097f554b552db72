//! Random choices that come out alike on 32 and 64 bits.

use fastrand::Rng;

/// A number from `low` to `high`, both included.
pub fn between(rng: &mut Rng, low: usize, high: usize) -> usize {
    rng.u32(low as u32..=high.max(low) as u32) as usize
}

/// A number below `count`, or 0.
pub fn below(rng: &mut Rng, count: usize) -> usize {
    between(rng, 0, count.saturating_sub(1))
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[below(rng, choices.len())]
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, between(rng, 0, last));
    }
}
