//! The scan in AVX2. A plain cell is the only valid negative one, so the sign bits are the mask.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Kernel, Stretch};
use crate::chutes::grid::PLAIN;
use crate::kernel::{Avx2, Portable, fetch_ahead, largest_lane};

impl Kernel for Avx2 {
    #[inline(always)]
    fn scan(self, stretch: Stretch, tiles: u32, report: impl FnMut(usize, usize, u64)) -> u32 {
        if stretch.cells.len() < 8 {
            return Portable.scan(stretch, tiles, report);
        }
        // SAFETY: `self` proves that the processor has AVX2 and the bit instructions.
        unsafe { scan(stretch, report) }
    }
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn scan(stretch: Stretch, mut report: impl FnMut(usize, usize, u64)) -> u32 {
    let Stretch {
        cells,
        first_tile,
        step,
    } = stretch;
    let steps = _mm256_sign_epi32(
        _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
        _mm256_set1_epi32(step),
    );
    let mut tiles = _mm256_add_epi32(_mm256_set1_epi32(first_tile), steps);
    let mut summit = _mm256_setzero_si256();

    let mut chutes_in = |cells: &[i32; 8], tiles| {
        // SAFETY: the array is 32 readable bytes, and this load needs no alignment.
        let cells = unsafe { _mm256_loadu_si256(cells.as_ptr().cast()) };
        // A cell past the last tile counts as a ladder, and so do negative cells but -1 when they
        // are read as unsigned. Only 0 has to be made to look like one.
        let leads_up = _mm256_or_si256(
            _mm256_cmpgt_epi32(cells, tiles),
            _mm256_cmpgt_epi32(_mm256_set1_epi32(PLAIN), cells),
        );
        let zero = _mm256_cmpeq_epi32(cells, _mm256_setzero_si256());
        summit = _mm256_max_epu32(
            summit,
            _mm256_or_si256(_mm256_and_si256(cells, leads_up), zero),
        );
        _mm256_movemask_ps(_mm256_castsi256_ps(cells)) as u64 ^ 0xff
    };

    for (index, piece) in cells.chunks(64).enumerate() {
        fetch_ahead(piece);
        let (eights, odd) = piece.as_chunks();
        let mut bits = 0;
        for (place, eight) in eights.iter().enumerate() {
            bits |= chutes_in(eight, tiles) << (8 * place);
            tiles = _mm256_add_epi32(tiles, _mm256_set1_epi32(8 * step));
        }
        if !odd.is_empty()
            && let Some(last_eight) = cells.last_chunk()
        {
            let overlap = 8 - odd.len();
            let tiles = _mm256_sub_epi32(tiles, _mm256_set1_epi32(overlap as i32 * step));
            bits |= chutes_in(last_eight, tiles) >> overlap << (8 * eights.len());
        }
        report(index * 64, piece.len(), bits);
    }

    largest_lane(summit)
}
