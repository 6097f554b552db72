//! What a puzzle adds to the tracing that all puzzles share.

use std::fmt::Display;

use super::{Listing, Move};
use crate::{Error, Method, Puzzle, limits::Budget};

pub(crate) trait Traced: Puzzle {
    /// What one move is called.
    const MOVE: &str;
    /// What one position is called, and several.
    const POSITION: [&str; 2];

    /// The pseudocode of one of this puzzle's plain methods, under the rules in force.
    fn listing(&self, method: Method) -> Listing;

    /// Runs a plain method unwatched, to learn whether it ends within the budget.
    fn rehearse(&self, method: Method, budget: Budget) -> Result<(), Error>;

    /// The puzzle's size and rules, in a few words.
    fn summary(&self) -> String;

    /// What lies ahead of a position, as in "Visit tile 3, *and try rolls 1 to 6*".
    fn prospect(&self, position: usize) -> String;

    /// A move as a clause that ends on its destination: "A roll of 3 ends on tile 8".
    fn telling(&self, by: Move) -> String;
}

/// "1 roll", "2 rolls".
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
