//! What can be wrong with an exercise, or with an input for one.

use std::path::PathBuf;

/// What is wrong with an exercise, or with an input for one.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No exercise has this name.
    #[error("there is no exercise `{name}`; choose from {}, or give the path of an exercise's folder", known.join(", "))]
    Unknown {
        /// What was asked for.
        name: String,
        /// The names of the built-in exercises.
        known: Vec<String>,
    },
    /// Something in an exercise's folder is wrong.
    #[error("{}{}: {message}", file.display(), line.map_or(String::new(), |line| format!(":{line}")))]
    BadFile {
        /// The file at fault.
        file: PathBuf,
        /// Its line, from 1, where one is to blame.
        line: Option<usize>,
        /// What is wrong, and the remedy.
        message: String,
    },
    /// An input is not one that the exercise promises. The text says why.
    #[error("the input is outside the exercise's limits: {0}")]
    OutsideLimits(String),
    /// A text does not hold the function's arguments. The text says why.
    #[error("cannot read the input: {0}")]
    UnreadableInput(String),
    /// No exercise can be inferred from these examples. The text says why.
    #[error("cannot use the examples: {0}")]
    BadExamples(String),
    /// The exercise of this name is not one of the library's puzzles.
    #[error("{0} is not one of the library's puzzles")]
    NoPuzzle(String),
}
