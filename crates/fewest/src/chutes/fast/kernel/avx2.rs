//! The same in AVX2. A plain cell is the only valid negative one, so the sign bits are the mask.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Ahead, DIE, Kernel, Room, highest_end_of, useful};
use crate::kernel::{Avx2, Portable, fetch_ahead, largest_lane, load};

const ORDERS: [[i32; 8]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7], [7, 6, 5, 4, 3, 2, 1, 0]];

/// For each set of lanes, the order that brings them to the front.
static PACKINGS: [[i32; 8]; 1 << DIE] = {
    let (mut packings, mut set) = ([[0; 8]; 1 << DIE], 0);
    while set < packings.len() {
        let (mut rest, mut place) = (set, 0);
        while rest != 0 {
            packings[set][place] = rest.trailing_zeros().cast_signed();
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        set += 1;
    }
    packings
};

impl Kernel for Avx2 {
    #[inline(always)]
    fn highest_end(self, cells: &[i32]) -> u32 {
        match cells.last_chunk() {
            // SAFETY: `self` proves that the processor has AVX2.
            Some(last_eight) => unsafe { highest_end(cells, last_eight) },
            None => Portable.highest_end(cells),
        }
    }

    #[inline(always)]
    fn position(self, cells: &[i32], end: i32) -> usize {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { position(cells, end) }
    }

    #[inline(always)]
    fn visit(self, tile: u32, ahead: Ahead, fresh: u32, room: &mut Room) -> usize {
        // SAFETY: `self` proves that the processor has AVX2 and the bit instructions.
        unsafe { visit(tile, ahead, fresh, room) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn highest_end(cells: &[i32], last_eight: &[i32; 8]) -> u32 {
    let (mut above_highest, mut least) = (_mm256_setzero_si256(), _mm256_set1_epi32(-1));
    let mut take_in = |eight| {
        let cells = load(eight);
        let above = _mm256_add_epi32(cells, _mm256_set1_epi32(1));
        above_highest = _mm256_max_epu32(above_highest, above);
        least = _mm256_min_epu32(least, cells);
    };
    let (pieces, rest) = cells.as_chunks::<32>();
    for piece in pieces {
        fetch_ahead(piece);
        piece.as_chunks().0.iter().for_each(&mut take_in);
    }
    rest.as_chunks().0.iter().for_each(&mut take_in);
    take_in(last_eight);
    let zeros = _mm256_movemask_epi8(_mm256_cmpeq_epi32(least, _mm256_setzero_si256()));
    highest_end_of(largest_lane(above_highest), zeros != 0)
}

#[inline]
#[target_feature(enable = "avx2")]
fn position(cells: &[i32], end: i32) -> usize {
    let (pieces, rest) = cells.as_chunks::<16>();
    for (place, piece) in pieces.iter().enumerate() {
        let found = |eight| {
            let is_end = _mm256_cmpeq_epi32(load(eight), _mm256_set1_epi32(end));
            _mm256_movemask_ps(_mm256_castsi256_ps(is_end))
        };
        let eights = piece.as_chunks().0;
        if let found @ 1.. = found(&eights[0]) | found(&eights[1]) << 8 {
            return 16 * place + found.trailing_zeros() as usize;
        }
    }
    16 * pieces.len() + Portable.position(rest, end)
}

#[inline]
#[target_feature(enable = "avx2,lzcnt,popcnt")]
fn visit(tile: u32, ahead: Ahead, fresh: u32, room: &mut Room) -> usize {
    let order = load(&ORDERS[usize::from(ahead.is_reversed)]);
    let cells = _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(load(ahead.cells), order));
    let rolls = _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 8);
    let landings = _mm256_add_epi32(_mm256_set1_epi32(tile.cast_signed()), rolls);
    let ends = _mm256_blendv_ps(cells, _mm256_castsi256_ps(landings), cells);
    let useful = useful(fresh, _mm256_movemask_ps(cells).cast_unsigned());
    let packed = _mm256_permutevar8x32_ps(ends, load(&PACKINGS[useful as usize % PACKINGS.len()]));
    // SAFETY: the array is 32 writable bytes, and this store needs no alignment.
    unsafe { _mm256_storeu_ps(room.as_mut_ptr().cast(), packed) };
    useful.count_ones() as usize
}
