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
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        from_fn(move || {
            let first = (self.bits != 0).then(|| self.first())?;
            self.bits &= self.bits - 1;
            Some(first)
        })
    }

    #[inline(always)]
    pub(super) fn count_all(words: &[u64]) -> usize {
        words.iter().map(|bits| bits.count_ones() as usize).sum()
    }
}
