//! The one check of the processor that chooses every solver's kernel.
//!
//! A solver is written once, generic over a kernel trait that both [`Portable`] and `Avx2`
//! implement. It is inlined into `Avx2::run`, so all of it may use the newer instructions.
//! Building with `--cfg fewest_portable` leaves the vector kernels unused.

#![allow(unsafe_code)]

/// Lets the fuzzer run both kernels on one input.
#[cfg(fuzzing)]
pub static FORCE_PORTABLE: std::sync::atomic::AtomicBool =
    std::sync::atomic::AtomicBool::new(false);

/// Plain Rust, for any processor.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        #[cfg(fuzzing)]
        if FORCE_PORTABLE.load(std::sync::atomic::Ordering::Relaxed) {
            return None;
        }
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        (present && !cfg!(fewest_portable)).then_some(Self(()))
    }

    #[inline]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an `Avx2` exists only where `detect` found these features.
        unsafe { with_features(work) }
    }
}

/// Asks for an item that will be read soon. The index may be out of range.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(crate) fn fetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and this hint reads nothing, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(items.as_ptr().wrapping_add(index).cast());
    }
}

/// Asks for the memory a page after these items. The processor's own prefetcher stops at each page
/// boundary, which costs a pass over a large array a quarter of its speed.
#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "sse")]
pub(crate) fn fetch_ahead<T>(items: &[T]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    for offset in (0..size_of_val(items)).step_by(64) {
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().cast::<i8>().wrapping_add(4096 + offset));
    }
}

/// A number of 32 bits.
#[cfg(target_arch = "x86_64")]
pub(crate) trait Lane {}
#[cfg(target_arch = "x86_64")]
impl Lane for i32 {}
#[cfg(target_arch = "x86_64")]
impl Lane for u32 {}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
pub(crate) fn load<T: Lane>(eight: &[T; 8]) -> std::arch::x86_64::__m256i {
    // SAFETY: the array is 32 readable bytes, and this load needs no alignment.
    unsafe { std::arch::x86_64::_mm256_loadu_si256(eight.as_ptr().cast()) }
}

/// The largest of eight unsigned numbers.
#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
pub(crate) fn largest_lane(lanes: std::arch::x86_64::__m256i) -> u32 {
    use std::arch::x86_64::*;
    let high = _mm256_extracti128_si256::<1>(lanes);
    let four = _mm_max_epu32(_mm256_castsi256_si128(lanes), high);
    let two = _mm_max_epu32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
    let one = _mm_max_epu32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two));
    _mm_cvtsi128_si32(one).cast_unsigned()
}

/// Evaluates an expression with the best kernel that the processor has.
macro_rules! with_best_kernel {
    (|$kernel:pat_param| $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = $crate::kernel::Avx2::detect() {
                break 'chosen avx2.run(
                    #[inline(always)]
                    || {
                        let $kernel = avx2;
                        $work
                    },
                );
            }
            let $kernel = $crate::kernel::Portable;
            $work
        }
    };
}

pub(crate) use with_best_kernel;
