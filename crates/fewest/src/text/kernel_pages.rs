//! Large pages for large arrays: faulting in small ones takes longer than reading the numbers.

#![allow(unsafe_code)]

/// Asks the system to back the vector's memory with large pages. Nothing depends on its answer.
pub(super) fn prefer_large(_values: &mut Vec<i32>) {
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let spare = _values.spare_capacity_mut();
        let skipped = spare.as_ptr().align_offset(LARGE_PAGE).min(spare.len());
        let aligned = &mut spare[skipped..];
        let length = size_of_val(aligned) / LARGE_PAGE * LARGE_PAGE;
        // SAFETY: the range is whole pages within memory that the vector owns, and this advice
        // changes neither their contents nor who may access them.
        unsafe { libc::madvise(aligned.as_mut_ptr().cast(), length, libc::MADV_HUGEPAGE) };
    }
}
