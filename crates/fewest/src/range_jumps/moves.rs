//! Range jumps as windows: a node is an index, and its window is what it can reach.

use std::ops::Range;

use super::Reaches;
use crate::{Route, routes::Moves};

pub(super) struct Jumps<'a>(pub &'a Reaches);

impl Moves for Jumps<'_> {
    fn nodes(&self) -> usize {
        self.0.as_slice().len()
    }

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, index: u32) -> bool {
        index as usize == self.0.last()
    }

    fn windows(&self, index: u32, report: &mut dyn FnMut(Range<u32>)) {
        report(index + 1..self.0.farthest_from(index as usize) as u32 + 1);
    }

    fn route(&self, indices: &[u32]) -> Route {
        Route::of_jumps(indices.to_vec())
    }
}
