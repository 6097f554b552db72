//! The inner loops in AVX2.
//!
//! A block is two lanes of sixteen indices. Within a lane, an index is a byte: its offset plus
//! `BIAS`. The bias gives exactly the indices past the lane a high bit, for which a byte shuffle
//! yields zero, so a jump that has left the lane stops composing by itself.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{BLOCK, Kernel, MAX_NARROW_REACH, Pass};
use crate::MAX_POSITIONS;
use crate::kernel::{Avx2, Portable, fetch_ahead, largest_lane, load};

const BIAS: usize = 0x70;

impl Kernel for Avx2 {
    #[inline(always)]
    fn farthest(self, piece: &[u32]) -> u32 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { farthest(piece) }
    }

    #[inline(always)]
    fn cross_narrow_blocks<const ROUTE: bool>(
        self,
        reaches: &[u32],
        pass: &mut Pass<ROUTE>,
    ) -> Option<()> {
        // SAFETY: `self` proves that the processor has AVX2 and the bit instructions.
        unsafe { cross_narrow_blocks(reaches, pass) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn farthest(piece: &[u32]) -> u32 {
    let Some(tail) = piece.last_chunk() else {
        return Portable.farthest(piece);
    };
    let cap = _mm256_set1_epi32(MAX_POSITIONS as i32);
    let targets =
        |reaches, offsets| _mm256_add_epi32(_mm256_min_epu32(load(reaches), cap), offsets);

    let mut offsets = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    // The last eight overlap the whole vectors, which a maximum does not mind.
    let mut best = targets(
        tail,
        _mm256_add_epi32(offsets, _mm256_set1_epi32(piece.len() as i32 - 8)),
    );
    for reaches in piece.as_chunks().0 {
        fetch_ahead(reaches);
        best = _mm256_max_epu32(best, targets(reaches, offsets));
        offsets = _mm256_add_epi32(offsets, _mm256_set1_epi32(8));
    }
    largest_lane(best)
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn cross_narrow_blocks<const ROUTE: bool>(reaches: &[u32], pass: &mut Pass<ROUTE>) -> Option<()> {
    let lane = _mm_set1_epi8(16);
    // What turns an index that counts from lane 0 into one that counts from each lane, and likewise
    // from the lane before the block.
    let from_first_lane = _mm256_set_m128i(lane, _mm_setzero_si128());
    let from_lane_before = _mm256_add_epi8(from_first_lane, _mm256_set1_epi8(16));

    let (mut next, mut jumps) = (pass.next, pass.jumps);
    let mut window_end = _mm_set1_epi8((pass.window_end - next + BIAS) as i8);
    let mut carried = _mm256_sub_epi8(
        _mm256_set1_epi8((pass.farthest - next + BIAS) as i8),
        from_first_lane,
    );

    for block in reaches[next..].as_chunks::<BLOCK>().0 {
        fetch_ahead(block);
        let Some(targets) = narrow_targets(block) else {
            break;
        };
        let (within_block, block_farthest) = running_maximum(targets);
        let farthest = _mm256_max_epu8(within_block, carried);
        carried = _mm256_max_epu8(
            _mm256_subs_epu8(carried, _mm256_set1_epi8(32)),
            _mm256_subs_epu8(block_farthest, from_lane_before),
        );

        // From a window that ends at each index: the first window end past the lane, the number of
        // jumps to it, and a bit for each window end on the way, in two bytes.
        let mut exit = farthest;
        let mut hops = _mm256_set1_epi8(1);
        let bits = 0x8040_2010_0804_0201_u64.cast_signed();
        let mut ends = [
            _mm256_setr_epi64x(bits, 0, bits, 0),
            _mm256_setr_epi64x(0, bits, 0, bits),
        ];
        for _ in 0..4 {
            hops = _mm256_add_epi8(hops, _mm256_shuffle_epi8(hops, exit));
            ends = [
                _mm256_or_si256(ends[0], _mm256_shuffle_epi8(ends[0], exit)),
                _mm256_or_si256(ends[1], _mm256_shuffle_epi8(ends[1], exit)),
            ];
            exit = _mm256_max_epu8(exit, _mm256_shuffle_epi8(exit, exit));
        }

        let cross = |entry, exits| _mm_max_epu8(entry, _mm_shuffle_epi8(exits, entry));
        let after_first = cross(window_end, _mm256_castsi256_si128(exit));
        let entries = _mm256_set_m128i(_mm_sub_epi8(after_first, lane), window_end);
        let after_second = cross(
            _mm_sub_epi8(after_first, lane),
            _mm256_extracti128_si256::<1>(exit),
        );
        if _mm_movemask_epi8(_mm_and_si128(after_first, after_second)) == 0 {
            return None;
        }
        window_end = _mm_sub_epi8(after_second, lane);

        if ROUTE {
            let [low, high] = [
                _mm256_shuffle_epi8(ends[0], entries),
                _mm256_shuffle_epi8(ends[1], entries),
            ];
            let pairs = _mm256_unpacklo_epi8(low, high);
            let ends =
                (_mm256_extract_epi16::<0>(pairs) | _mm256_extract_epi16::<8>(pairs) << 16) as u32;
            let leaders = _mm256_movemask_epi8(_mm256_cmpeq_epi8(targets, farthest)) as u32;
            keep_takeoffs(next, ends, leaders, pass);
            jumps += ends.count_ones();
        } else {
            let hops = _mm256_shuffle_epi8(hops, entries);
            let both = _mm_add_epi8(
                _mm256_castsi256_si128(hops),
                _mm256_extracti128_si256::<1>(hops),
            );
            jumps += _mm_extract_epi8::<0>(both) as u32;
        }
        next += BLOCK;
    }

    pass.window_end = next + _mm_extract_epi8::<0>(window_end) as usize - BIAS;
    pass.farthest = next + _mm256_extract_epi8::<0>(carried) as usize - BIAS;
    (pass.next, pass.jumps) = (next, jumps);
    Some(())
}

/// The index that each reach leads to, as bytes, if all the reaches are narrow.
#[inline]
#[target_feature(enable = "avx2")]
fn narrow_targets(block: &[u32; BLOCK]) -> Option<__m256i> {
    let quarters = block.as_chunks().0;
    let [a, b, c, d] = [
        load(&quarters[0]),
        load(&quarters[1]),
        load(&quarters[2]),
        load(&quarters[3]),
    ];
    let any = _mm256_or_si256(_mm256_or_si256(a, b), _mm256_or_si256(c, d));
    if _mm256_testz_si256(any, _mm256_set1_epi32(!(MAX_NARROW_REACH as i32))) == 0 {
        return None;
    }
    let interleaved = _mm256_packus_epi16(_mm256_packus_epi32(a, b), _mm256_packus_epi32(c, d));
    let reaches =
        _mm256_permutevar8x32_epi32(interleaved, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    let offsets = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
    ));
    Some(_mm256_add_epi8(
        reaches,
        _mm256_add_epi8(offsets, _mm256_set1_epi8(BIAS as i8)),
    ))
}

/// The farthest target up to each index of the block; and in every byte, the farthest of all,
/// counted from the second lane.
#[inline]
#[target_feature(enable = "avx2")]
fn running_maximum(targets: __m256i) -> (__m256i, __m256i) {
    let best = _mm256_max_epu8(targets, _mm256_slli_si256::<1>(targets));
    let best = _mm256_max_epu8(best, _mm256_slli_si256::<2>(best));
    let best = _mm256_max_epu8(best, _mm256_slli_si256::<4>(best));
    let best = _mm256_max_epu8(best, _mm256_slli_si256::<8>(best));

    let lane_best = _mm256_shuffle_epi8(best, _mm256_set1_epi8(15));
    let moved_up = _mm256_permute2x128_si256::<0x08>(lane_best, lane_best);
    let from_first_lane = _mm256_subs_epu8(moved_up, _mm256_set1_epi8(16));
    let all = _mm256_max_epu8(lane_best, from_first_lane);
    (
        _mm256_max_epu8(best, from_first_lane),
        _mm256_permute2x128_si256::<0x11>(all, all),
    )
}

/// Each window's jump leaves from the last *leader* up to its end: an index that reaches as far as
/// any before it.
#[inline]
#[target_feature(enable = "avx2,lzcnt,popcnt")]
fn keep_takeoffs<const ROUTE: bool>(first: usize, ends: u32, leaders: u32, pass: &mut Pass<ROUTE>) {
    // With the bits reversed, an addition carries each end along to its leader.
    let reversed = leaders.reverse_bits();
    let (carried, before_block) = (!reversed).overflowing_add(ends.reverse_bits());
    let mut kept = [pass.takeoff as u32; 1 + BLOCK];
    let mut count = usize::from(before_block);
    for (eighth, bits) in (0..).zip((carried & reversed).reverse_bits().to_le_bytes()) {
        let offsets = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(SET_BITS[usize::from(bits)]));
        let indices = _mm256_add_epi32(offsets, _mm256_set1_epi32(first as i32 + 8 * eighth));
        // SAFETY: the slice is 32 writable bytes, and this store needs no alignment.
        unsafe { _mm256_storeu_si256(kept[count..count + 8].as_mut_ptr().cast(), indices) };
        count += bits.count_ones() as usize;
    }
    // A copy of fixed length has no branch to mispredict.
    let length = pass.takeoffs.len() + count;
    pass.takeoffs.extend_from_slice(&kept[..BLOCK]);
    pass.takeoffs.truncate(length);
    pass.takeoff = leaders
        .checked_ilog2()
        .map_or(pass.takeoff, |offset| first + offset as usize);
}

/// For each byte, the places of its set bits, lowest first, a byte each.
static SET_BITS: [i64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1_usize;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as i64;
        byte += 1;
    }
    table
};
