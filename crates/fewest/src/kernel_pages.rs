//! Large pages for large arrays. Faulting in small ones can take longer than solving the puzzle.

#![allow(unsafe_code)]

/// An empty vector whose memory the system is asked to back with large pages. Nothing depends on
/// its answer, and capacity that is never written takes no memory.
#[inline]
pub(crate) fn large_vec<T>(capacity: usize) -> Vec<T> {
    let mut items = Vec::with_capacity(capacity);
    prefer_large_pages(&mut items);
    items
}

/// Makes the same request for the spare capacity of a vector.
#[inline]
pub(crate) fn prefer_large_pages<T>(items: &mut Vec<T>) {
    const LARGE_PAGE: usize = 2 << 20;
    let spare = items.spare_capacity_mut();
    let start = spare.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(LARGE_PAGE);
    let length = size_of_val(spare).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
    if length > 0 {
        // SAFETY: the range is whole pages within memory that the vector owns, and this advice
        // changes neither their contents nor who may access them.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE)
        };
    }
}
