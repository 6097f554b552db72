//! The levels that one side of the search has finished, from which a route is read backward. A log
//! in order is cheaper than parent links, which would be written all over memory.

/// Marks the last index of a level.
const CLOSES_LEVEL: u32 = 1 << 31;

#[derive(Default)]
pub(super) struct Trail(Vec<u32>);

impl Trail {
    #[inline(always)]
    pub(super) fn push_level(&mut self, indices: impl Iterator<Item = usize>) {
        indices.for_each(|index| self.0.push(index as u32));
        if let Some(last) = self.0.last_mut() {
            *last |= CLOSES_LEVEL;
        }
    }

    /// Appends one index of each level, newest first, each a move from the one before. `at` must be
    /// a move from the newest level.
    pub(super) fn lead_back(&self, mut at: usize, values: &[i32], path: &mut Vec<u32>) {
        let mut looking = false;
        for &entry in self.0.iter().rev() {
            let index = (entry & !CLOSES_LEVEL) as usize;
            looking |= entry >= CLOSES_LEVEL;
            if looking && (index.abs_diff(at) == 1 || values[index] == values[at]) {
                path.push(index as u32);
                (at, looking) = (index, false);
            }
        }
    }
}
