//! What sets some of an exercise's cases apart, for telling a learner what the failures share.

use crate::Input;

pub struct Property {
    /// Completes "every failure ...".
    pub clause: &'static str,
    /// Is given the right answer too, with false as 0 and true as 1. It runs on the largest cases,
    /// so it has to take about linear time.
    pub holds: fn(&Input, i64) -> bool,
}

/// Whether there is a route, and a search that is denied some move finds none as short.
pub fn is_needed(expected: i64, without: impl FnOnce() -> Option<usize>) -> bool {
    expected > 0 && without() != Some(expected as usize)
}
