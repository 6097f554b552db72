//! Fewest-moves puzzles.
