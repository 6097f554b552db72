//! Every shortest route of any puzzle: found once, then counted or listed.
//!
//! The puzzles have quadratically many moves, but each can number its nodes so that the moves from
//! a node are a few *windows* of consecutive nodes: the indices in reach, the tiles that a roll can
//! land on, or a group of equal values once the indices are sorted by value. A search then skips
//! the part of a window that it has seen, and a count sums a window as the difference of two
//! running totals. A puzzle says only what its windows are, through [`Moves`].

mod count;
mod levels;
mod listing;
mod unseen;

use std::ops::Range;

pub(crate) use count::{count_exactly, count_modulo};
pub(crate) use levels::distance;
pub use listing::Routes;

use crate::Route;

/// A puzzle as a graph. Different routes of the puzzle are different sequences of nodes.
pub trait Moves: Send + Sync {
    fn nodes(&self) -> usize;

    fn start(&self) -> u32;

    fn is_goal(&self, node: u32) -> bool;

    /// Reports windows of nodes that are one move away. They do not overlap.
    fn windows(&self, node: u32, report: &mut dyn FnMut(Range<u32>));

    /// The nodes one move away that are in none of the windows.
    fn steps(&self, _node: u32) -> [Option<u32>; 2] {
        [None, None]
    }

    /// Whether two nodes have the same windows. Such nodes have consecutive numbers.
    fn share_windows(&self, _one: u32, _other: u32) -> bool {
        false
    }

    /// Whether one window move reaches all that two in a row do.
    fn windows_are_transitive(&self) -> bool {
        false
    }

    /// Of two routes, the one with the lower rank where they part is listed first.
    fn rank(&self, node: u32) -> u32 {
        node
    }

    fn route(&self, nodes: &[u32]) -> Route;
}
