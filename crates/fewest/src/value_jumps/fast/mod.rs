//! The default solver.

use super::{Rules, Values};
use crate::Puzzle;

pub(super) fn fewest_moves(values: &[i32]) -> u32 {
    shortest_path(values).len() as u32 - 1
}

pub(super) fn shortest_path(values: &[i32]) -> Vec<u32> {
    let values = Values {
        values: values.to_vec(),
        rules: Rules::default(),
    };
    values
        .routes()
        .next()
        .map(|route| route.path().to_vec())
        .unwrap_or_default()
}
