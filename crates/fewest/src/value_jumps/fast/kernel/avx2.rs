//! The same in AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{BLOCK, Filter, Kernel, NEAR};
use crate::kernel::{Avx2, Portable, fetch_ahead, load};
use crate::value_jumps::hash::Hash;

impl Kernel for Avx2 {
    #[inline(always)]
    fn passing(self, filter: &Filter, block: &[i32]) -> u64 {
        let Ok(whole) = block.try_into() else {
            return Portable.passing(filter, block);
        };
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            fetch_ahead(block);
            match &filter.bytes {
                Some(tables) => passing_bytes(filter.hash, tables, whole),
                None => passing_words(filter, whole),
            }
        }
    }

    #[inline(always)]
    fn equal(self, values: &[i32], value: i32) -> u64 {
        match values.first_chunk() {
            // SAFETY: `self` proves that the processor has AVX2.
            Some(whole) => unsafe { equal(whole, value) },
            None => Portable.equal(values, value),
        }
    }

    #[inline(always)]
    fn heads(self, values: &[i32], first: usize) -> u64 {
        match values
            .get(first.wrapping_sub(NEAR)..)
            .and_then(<[i32]>::first_chunk)
        {
            // SAFETY: `self` proves that the processor has AVX2.
            Some(whole) => unsafe { heads(whole) },
            None => Portable.heads(values, first),
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn equal(block: &[i32; BLOCK], value: i32) -> u64 {
    let (eights, mut bits) = (block.as_chunks().0, 0);
    for (half, eights) in eights.chunks_exact(4).enumerate() {
        let equal = |at: usize| _mm256_cmpeq_epi32(load(&eights[at]), _mm256_set1_epi32(value));
        let pair = |at| _mm256_packs_epi32(equal(at), equal(at + 1));
        // Packing keeps to each half of a vector, which leaves the fours in this order.
        let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        let bytes = _mm256_permutevar8x32_epi32(_mm256_packs_epi16(pair(0), pair(2)), order);
        bits |= u64::from(_mm256_movemask_epi8(bytes).cast_unsigned()) << (32 * half);
    }
    bits
}

/// Takes the block with the values that are near before it.
#[inline]
#[target_feature(enable = "avx2")]
fn heads(values: &[i32; NEAR + BLOCK]) -> u64 {
    fetch_ahead(&values[NEAR..]);
    let at = |index: usize| load(values[index..].first_chunk().expect("it is in the block"));
    let mut followers = 0;
    for first in (0..BLOCK).step_by(8) {
        let equal_to = |before| _mm256_cmpeq_epi32(at(first + NEAR), at(before));
        let mut has_equal = equal_to(first + NEAR - 1);
        // Within a run of equal values, the neighbours tell all.
        if _mm256_movemask_epi8(has_equal) != -1 {
            for before in first..first + NEAR - 1 {
                has_equal = _mm256_or_si256(has_equal, equal_to(before));
            }
        }
        followers |= (_mm256_movemask_ps(_mm256_castsi256_ps(has_equal)) as u64) << first;
    }
    !followers
}

/// `passing` for a filter that fits in registers.
#[inline]
#[target_feature(enable = "avx2")]
fn passing_bytes(hash: Hash, tables: &[[i32; 8]; 3], block: &[i32; BLOCK]) -> u64 {
    let all = _mm256_set1_epi32;
    let [first, second] = hash.multipliers.map(|it| all(it.cast_signed()));
    let mut signs = 0;
    for values in block.as_chunks::<8>().0.iter().rev() {
        let mixed = _mm256_mullo_epi32(load(values), first);
        let mixed = _mm256_xor_si256(mixed, _mm256_srli_epi32::<16>(mixed));
        let hashes = _mm256_mullo_epi32(mixed, second);
        let test = |table, shift| {
            let byte = _mm256_srlv_epi32(hashes, all(shift));
            let words = _mm256_permutevar8x32_epi32(load(table), byte);
            _mm256_sllv_epi32(
                words,
                _mm256_and_si256(_mm256_srli_epi32::<3>(byte), all(31)),
            )
        };
        let two = _mm256_and_si256(test(&tables[0], 24), test(&tables[1], 16));
        let three = _mm256_and_si256(two, test(&tables[2], 8));
        signs = signs << 8 | _mm256_movemask_ps(_mm256_castsi256_ps(three)) as u64;
    }
    signs
}

/// The words are loaded one by one, because on many processors a gather takes twice as long.
#[inline]
#[target_feature(enable = "avx2")]
fn passing_words(filter: &Filter, block: &[i32; BLOCK]) -> u64 {
    let (mut places, mut shifts, mut words) = ([0; BLOCK], [0; BLOCK], [0; BLOCK]);
    for ((place, shift), &value) in places.iter_mut().zip(&mut shifts).zip(block) {
        let bit = filter.hash.of(value) as u32;
        (*place, *shift) = (bit / 32, (!bit % 32).cast_signed());
    }
    for (word, &place) in words.iter_mut().zip(&places) {
        // SAFETY: `Filter::new` gives `words` a bit for every number that its hash gives.
        *word = unsafe { filter.words.get_unchecked(place as usize) }.cast_signed();
    }
    let eights = words.as_chunks().0.iter().zip(shifts.as_chunks().0);
    eights.rev().fold(0, |signs, (words, shifts)| {
        let in_sign = _mm256_sllv_epi32(load(words), load(shifts));
        signs << 8 | _mm256_movemask_ps(_mm256_castsi256_ps(in_sign)) as u64
    })
}
