//! A small set of indices as one word.

use std::iter::from_fn;

/// Some of 64 consecutive indices.
#[derive(Clone, Copy)]
pub(super) struct Indices {
    pub word: usize,
    pub bits: u64,
}

impl Indices {
    #[inline(always)]
    pub(super) fn only(index: usize) -> Self {
        Self {
            word: index / 64,
            bits: 1 << (index % 64),
        }
    }

    #[inline(always)]
    pub(super) fn first(self) -> usize {
        self.word * 64 + self.bits.trailing_zeros() as usize
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        ones(self.bits).map(move |bit| self.word * 64 + bit)
    }

    #[inline(always)]
    pub(super) fn count_all(words: &[u64]) -> usize {
        words.iter().map(|bits| bits.count_ones() as usize).sum()
    }
}

/// The places of a word's set bits, from the lowest.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
