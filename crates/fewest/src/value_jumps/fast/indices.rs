//! A small set of indices as one word.

use std::iter::successors;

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
        let rests = successors(Some(self.bits), |bits| Some(bits & bits.wrapping_sub(1)));
        rests
            .take_while(|&bits| bits != 0)
            .map(move |bits| Self { bits, ..self }.first())
    }
}
