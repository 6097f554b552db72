//! Working memory that needs no heap while it is small.

/// There are two sizes on the stack, because to fill the larger would take a tenth of the time of
/// a board that fits the smaller.
#[derive(Default)]
pub(super) struct Scratch<T, const SMALL: usize, const LARGE: usize> {
    small: Option<[T; SMALL]>,
    large: Option<[T; LARGE]>,
    heap: Option<Vec<T>>,
}

impl<T: Copy, const SMALL: usize, const LARGE: usize> Scratch<T, SMALL, LARGE> {
    #[inline(always)]
    pub(super) fn filled(&mut self, filling: T, length: usize) -> &mut [T] {
        if length <= SMALL {
            &mut self.small.insert([filling; SMALL])[..length]
        } else if length <= LARGE {
            &mut self.large.insert([filling; LARGE])[..length]
        } else {
            self.heap.insert(vec![filling; length])
        }
    }
}
