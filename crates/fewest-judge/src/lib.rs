//! An offline judge for fewest-moves exercises.
