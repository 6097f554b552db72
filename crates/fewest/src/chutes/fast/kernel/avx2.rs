//! The same in AVX2. A plain cell is the only valid negative one, so the sign bits are the mask.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Ahead, Band, DIE, Kernel, PLAIN, Room, Scan, useful};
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
    fn scan<'a, const UPWARD: bool>(self, band: impl Band<'a>) -> Scan {
        if band.clone().next().is_some_and(|it| it.cells.len() < 8) {
            return Portable.scan::<UPWARD>(band);
        }
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { scan::<UPWARD>(band) }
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
fn scan<'a, const UPWARD: bool>(band: impl Band<'a>) -> Scan {
    let (zero, plain) = (_mm256_setzero_si256(), _mm256_set1_epi32(PLAIN));
    let (mut highest, mut least, mut least_signed) = (zero, plain, plain);
    let mut take_in = |eight, tiles| {
        let cells = load(eight);
        least = _mm256_min_epu32(least, cells);
        if UPWARD {
            let ladders = _mm256_and_si256(cells, _mm256_cmpgt_epi32(cells, tiles));
            highest = _mm256_max_epu32(highest, ladders);
            least_signed = _mm256_min_epi32(least_signed, cells);
        } else {
            highest = _mm256_max_epu32(highest, _mm256_sub_epi32(cells, plain));
        }
    };
    for stretch in band {
        let steps = _mm256_sign_epi32(load(&ORDERS[0]), _mm256_set1_epi32(stretch.step));
        let tiles_at = |offset| _mm256_add_epi32(_mm256_set1_epi32(stretch.tile_at(offset)), steps);
        let last_eight = stretch
            .cells
            .last_chunk()
            .expect("a band's stretches are of one length");
        take_in(last_eight, tiles_at(stretch.cells.len() - 8));
        let mut tiles = tiles_at(0);
        let mut take_next = |eight| {
            take_in(eight, tiles);
            tiles = _mm256_add_epi32(tiles, _mm256_set1_epi32(8 * stretch.step));
        };
        let (pieces, rest) = stretch.cells.as_chunks::<32>();
        for piece in pieces {
            fetch_ahead(piece);
            piece.as_chunks().0.iter().for_each(&mut take_next);
        }
        rest.as_chunks().0.iter().for_each(&mut take_next);
    }
    Scan {
        highest_end: match UPWARD {
            true => largest_lane(_mm256_or_si256(
                highest,
                _mm256_cmpgt_epi32(plain, least_signed),
            )),
            false => largest_lane(highest).saturating_sub(1),
        },
        has_chute: _mm256_testc_si256(least, plain) == 0,
        has_zero: _mm256_movemask_epi8(_mm256_cmpeq_epi32(least, zero)) != 0,
    }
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
