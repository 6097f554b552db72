//! The filter test in AVX2: eight hashes, and one gather of their words.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{BLOCK, Filter, Kernel};
use crate::kernel::{Avx2, Portable, fetch_ahead};

impl Kernel for Avx2 {
    #[inline(always)]
    fn passing(self, filter: &Filter, block: &[i32]) -> u64 {
        match block.try_into() {
            // SAFETY: `self` proves that the processor has AVX2.
            Ok(whole) => unsafe { passing(filter, whole) },
            Err(_) => Portable.passing(filter, block),
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn passing(filter: &Filter, block: &[i32; BLOCK]) -> u64 {
    let [first, second] = filter.hash.multipliers;
    fetch_ahead(block);
    let mut mask = 0;
    for values in block.as_chunks::<8>().0.iter().rev() {
        // SAFETY: the array is 32 readable bytes, and this load needs no alignment.
        let values = unsafe { _mm256_loadu_si256(values.as_ptr().cast()) };
        let mixed = _mm256_mullo_epi32(values, _mm256_set1_epi32(first.cast_signed()));
        let mixed = _mm256_xor_si256(mixed, _mm256_srli_epi32::<16>(mixed));
        let mixed = _mm256_mullo_epi32(mixed, _mm256_set1_epi32(second.cast_signed()));
        let bits = _mm256_srlv_epi32(mixed, _mm256_set1_epi32(filter.hash.shift.cast_signed()));
        // SAFETY: `Filter::new` gives `words` a bit for every number that is left after this shift.
        let words = unsafe {
            _mm256_i32gather_epi32::<4>(filter.words.as_ptr().cast(), _mm256_srli_epi32::<5>(bits))
        };
        let in_sign = _mm256_sllv_epi32(words, _mm256_andnot_si256(bits, _mm256_set1_epi32(31)));
        mask = mask << 8 | _mm256_movemask_ps(_mm256_castsi256_ps(in_sign)) as u64;
    }
    mask
}
