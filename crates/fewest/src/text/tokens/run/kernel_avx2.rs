//! A run in AVX2, with no branch that depends on a number's length or sign.
//!
//! The grammar of 64 bytes is checked at once, as shifts of bit masks, which also gives the end of
//! each number. The sixteen bytes before each end are set aside, and turned into values four at a
//! time: right-aligned, every digit has a fixed weight.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::Run;
use crate::kernel::Avx2;

const WINDOW: usize = 64;
/// The bytes kept for each number, which end where it does.
const TAIL: usize = 16;
/// How many numbers are set aside before they are converted.
const BATCH: usize = 256;
/// The last window of a batch adds up to this many more.
const SLOTS: usize = BATCH + WINDOW / 2;

pub(super) fn read(_: Avx2, run: &mut Run) {
    // SAFETY: an `Avx2` proves that the processor has these features.
    unsafe { read_batches(run) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn read_batches(run: &mut Run) {
    let mut tails = [[0; TAIL]; SLOTS];
    let mut values = [0; SLOTS];
    let (text, gap, signed) = (run.text, run.gap, run.limits.signed);
    loop {
        let (mut at, mut count, mut long) = (run.at, 0, 0);
        while count < BATCH {
            // The numbers read one by one have put at least `TAIL` bytes behind `at`.
            let Some(bytes) = text[at - TAIL..].first_chunk::<{ TAIL + WINDOW }>() else {
                break;
            };
            let (ends, eight_digits) = find_ends(&bytes[TAIL..], gap, signed);
            if ends == 0 {
                break;
            }
            set_aside(bytes, ends, &mut tails[count..count + WINDOW / 2]);
            count += ends.count_ones() as usize;
            at += ends.ilog2() as usize + gap.len();
            long |= eight_digits;
        }
        if count == 0 || count > run.limits.room {
            return;
        }
        let quads = &tails.as_chunks().0[..count.div_ceil(4)];
        let slots = values.as_chunks_mut().0;
        if long == 0 {
            convert_short(quads, slots);
        } else if !convert_long(quads, slots, run) {
            return;
        }
        run.values.extend_from_slice(&values[..count]);
        run.limits.room -= count;
        run.at = at;
    }
}

/// A bit at the gap after each number, up to the first byte that breaks the grammar; and a mask
/// that is not zero if some number has eight digits or more. The window starts at a number.
#[inline]
#[target_feature(enable = "avx2,bmi1")]
fn find_ends(window: &[u8], gap: &[u8], signed: bool) -> (u64, u64) {
    let halves = [load(&window[..32]), load(&window[32..])];
    let mask = |[low, high]: [__m256i; 2]| {
        u64::from(_mm256_movemask_epi8(low) as u32)
            | u64::from(_mm256_movemask_epi8(high) as u32) << 32
    };
    let equal = |byte: u8| {
        let byte = _mm256_set1_epi8(byte as i8);
        mask([
            _mm256_cmpeq_epi8(halves[0], byte),
            _mm256_cmpeq_epi8(halves[1], byte),
        ])
    };
    let digits = !mask([not_digits(halves[0]), not_digits(halves[1])]);
    let minuses = if signed { equal(b'-') } else { 0 };

    let mut ends = digits << 1 & equal(gap[0]);
    for (offset, &byte) in gap.iter().enumerate().skip(1) {
        ends &= equal(byte) >> offset;
    }
    let starts = ends << gap.len() | 1;
    let gaps = (ends << gap.len()).wrapping_sub(ends);
    let leading_zeros = equal(b'0') & !(digits << 1);
    let in_a_row = |run: u64, length: u32| run & run << length;
    let eight_digits = in_a_row(in_a_row(in_a_row(digits, 1), 2), 4);

    let broken = !(digits | gaps | minuses & starts)
        | minuses << 1 & !digits
        | leading_zeros << 1 & digits
        | in_a_row(eight_digits, 8);
    (ends & !broken & broken.wrapping_sub(1), eight_digits)
}

/// Copies the tail of each number, eight at a time so that the loop's end is easy to predict.
#[inline]
#[target_feature(enable = "avx2,bmi1")]
fn set_aside(bytes: &[u8; TAIL + WINDOW], mut ends: u64, tails: &mut [[u8; TAIL]]) {
    for group in tails.as_chunks_mut::<8>().0 {
        for tail in group {
            tail.copy_from_slice(&bytes[ends.trailing_zeros() as usize..][..TAIL]);
            ends &= ends.wrapping_sub(1);
        }
        if ends == 0 {
            return;
        }
    }
}

/// For numbers of up to seven digits, which lie in their last eight bytes and are all in range.
#[inline]
#[target_feature(enable = "avx2")]
fn convert_short(quads: &[[[u8; TAIL]; 4]], slots: &mut [[i32; 4]]) {
    for (quad, slot) in quads.iter().zip(slots) {
        let low = Part::of(split(quad).1, _mm256_setzero_si256());
        store(with_sign(low.magnitude, low.minus), slot);
    }
}

/// Returns whether every value is in range. A spare slot of the last quad may make it say no
/// wrongly, which only leaves the batch to the portable path.
#[inline]
#[target_feature(enable = "avx2")]
fn convert_long(quads: &[[[u8; TAIL]; 4]], slots: &mut [[i32; 4]], run: &Run) -> bool {
    let least = _mm256_set1_epi64x(*run.range().start());
    let mut excess = _mm256_setzero_si256();
    for (quad, slot) in quads.iter().zip(slots) {
        let (high, low) = split(quad);
        let low = Part::of(low, _mm256_setzero_si256());
        // If the number starts in the low part, that part's first byte lies before it.
        let high = Part::of(high, _mm256_slli_epi64::<56>(low.before));
        let hundred_millions = _mm256_mul_epu32(high.magnitude, _mm256_set1_epi64x(100_000_000));
        let magnitude = _mm256_add_epi64(low.magnitude, hundred_millions);
        let values = with_sign(magnitude, _mm256_or_si256(low.minus, high.minus));
        excess = _mm256_or_si256(excess, _mm256_sub_epi64(values, least));
        store(values, slot);
    }
    _mm256_testz_si256(excess, _mm256_set1_epi64x(-1 << 32)) == 1
}

/// Eight bytes of each of four numbers, read as far back as their digits go.
struct Part {
    magnitude: __m256i,
    /// The bytes before the first digit.
    before: __m256i,
    /// Not zero where the byte just before the first digit is a minus.
    minus: __m256i,
}

impl Part {
    /// `foreign` marks the last byte of each lane that holds none of its number.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn of(bytes: __m256i, foreign: __m256i) -> Self {
        let mut before = _mm256_or_si256(not_digits(bytes), foreign);
        before = _mm256_or_si256(before, _mm256_srli_epi64::<8>(before));
        before = _mm256_or_si256(before, _mm256_srli_epi64::<16>(before));
        before = _mm256_or_si256(before, _mm256_srli_epi64::<32>(before));
        let too_early = _mm256_or_si256(_mm256_srli_epi64::<8>(before), foreign);
        let minus = _mm256_andnot_si256(
            too_early,
            _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'-' as i8)),
        );

        let digits = _mm256_andnot_si256(before, _mm256_and_si256(bytes, _mm256_set1_epi8(0xf)));
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100));
        let leading = _mm256_mul_epu32(fours, _mm256_set1_epi64x(10_000));
        let magnitude = _mm256_add_epi64(leading, _mm256_srli_epi64::<32>(fours));
        Self {
            magnitude,
            before,
            minus,
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn with_sign(magnitude: __m256i, minus: __m256i) -> __m256i {
    let positive = _mm256_cmpeq_epi64(minus, _mm256_setzero_si256());
    _mm256_sub_epi64(positive, _mm256_xor_si256(magnitude, positive))
}

#[inline]
#[target_feature(enable = "avx2")]
fn not_digits(bytes: __m256i) -> __m256i {
    // Moves `0` to the least signed byte, so that one comparison bounds both ends.
    let moved = _mm256_add_epi8(bytes, _mm256_set1_epi8((0x80 - b'0') as i8));
    _mm256_cmpgt_epi8(moved, _mm256_set1_epi8(i8::MIN + 9))
}

/// The first and the last eight bytes of four tails, in the order 0, 2, 1, 3.
#[inline]
#[target_feature(enable = "avx2")]
fn split(quad: &[[u8; TAIL]; 4]) -> (__m256i, __m256i) {
    let (first, second) = (
        load(quad[..2].as_flattened()),
        load(quad[2..].as_flattened()),
    );
    (
        _mm256_unpacklo_epi64(first, second),
        _mm256_unpackhi_epi64(first, second),
    )
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8]) -> __m256i {
    // SAFETY: slicing checks that there are 32 readable bytes, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}

/// Stores the low half of each lane, undoing the order of [`split`].
#[inline]
#[target_feature(enable = "avx2")]
fn store(values: __m256i, slot: &mut [i32; 4]) {
    let packed = _mm256_permutevar8x32_epi32(values, _mm256_setr_epi32(0, 4, 2, 6, 0, 0, 0, 0));
    // SAFETY: the slot is 16 writable bytes, and this store needs no alignment.
    unsafe { _mm_storeu_si128(slot.as_mut_ptr().cast(), _mm256_castsi256_si128(packed)) }
}
