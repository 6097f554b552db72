//! The default solver.

use super::{Reaches, plain};

pub(super) fn fewest_moves(reaches: &[u32]) -> Option<u32> {
    shortest_path(reaches).map(|path| path.len() as u32 - 1)
}

pub(super) fn shortest_path(reaches: &[u32]) -> Option<Vec<u32>> {
    let route = plain::solve(&Reaches(reaches.to_vec()), crate::Method::Greedy, |_| {});
    Some(route.ok()??.path().to_vec())
}
