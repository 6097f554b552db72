//! The inner loop of the sieve, and its portable form.

#[cfg(target_arch = "x86_64")]
mod avx2;

use crate::kernel::Portable;
use crate::value_jumps::hash::Hash;

pub(super) const BLOCK: usize = 64;

/// A bit for each hash of a wanted value. Other values pass now and then.
pub(super) struct Filter {
    hash: Hash,
    /// Has a bit for every number that `hash` gives.
    words: Vec<u32>,
}

impl Filter {
    pub(super) fn new(wanted: &[i32]) -> Self {
        let bits = (wanted.len() * 128)
            .clamp(1 << 15, 1 << 26)
            .next_power_of_two();
        let (hash, mut words) = (Hash::onto(bits), vec![0; bits / 32]);
        for bit in wanted.iter().map(|&value| hash.of(value)) {
            words[bit / 32] |= 1 << (bit % 32);
        }
        Self { hash, words }
    }
}

pub(super) trait Kernel: Copy {
    /// A bit for each value that passes the filter, in a block of at most `BLOCK`.
    fn passing(self, filter: &Filter, block: &[i32]) -> u64;
}

impl Kernel for Portable {
    #[inline(always)]
    fn passing(self, filter: &Filter, block: &[i32]) -> u64 {
        let bits = block.iter().rev().map(|&value| filter.hash.of(value));
        bits.fold(0, |mask, bit| {
            mask << 1 | u64::from(filter.words[bit / 32] >> (bit % 32) & 1)
        })
    }
}
