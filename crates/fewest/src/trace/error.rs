//! Why a trace is refused.

use super::{MAX_POSITIONS, MAX_STEPS, methods};
use crate::{Kind, Method};

/// Why a trace was refused. The message gives the cause and the remedy.
///
/// ```
/// use fewest::{AnyPuzzle, Method, range_jumps::Reaches, trace::{self, Error}};
///
/// let puzzle = AnyPuzzle::RangeJumps(Reaches::new(vec![3; 40])?);
/// let refusal = trace::record(&puzzle, Method::BruteForce).unwrap_err();
/// assert!(matches!(refusal, Error::TooLong { .. }));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The method is the tuned solver, or belongs to another puzzle.
    #[error("{method} has no steps to show for {kind}; use one of: {}", names(*kind))]
    #[non_exhaustive]
    NoSteps {
        /// The method that was asked for.
        method: Method,
        /// The puzzle that was asked for.
        kind: Kind,
    },

    /// The puzzle has more than [`MAX_POSITIONS`] positions.
    #[error(
        "{positions} positions are too many to show step by step: the limit is {MAX_POSITIONS}; \
         use a smaller input, or `fewest solve --path` for the route alone"
    )]
    #[non_exhaustive]
    TooLarge {
        /// How many there are.
        positions: usize,
    },

    /// The method takes more than [`MAX_STEPS`] steps, or tries more than 50 million moves.
    #[error(
        "{method} takes too long on this input to show step by step: the limit is {MAX_STEPS} \
         steps; use a smaller input{}",
        quicker(*method, *kind)
    )]
    #[non_exhaustive]
    TooLong {
        /// The method that was asked for.
        method: Method,
        /// The puzzle that was asked for.
        kind: Kind,
    },
}

fn names(kind: Kind) -> String {
    let names: Vec<&str> = methods(kind).map(Method::name).collect();
    names.join(", ")
}

fn quicker(method: Method, kind: Kind) -> String {
    let usual = methods(kind).next().filter(|&usual| usual != method);
    usual.map_or_else(String::new, |usual| format!(", or the method {usual}"))
}
