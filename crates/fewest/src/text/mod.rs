//! Text to puzzle.
