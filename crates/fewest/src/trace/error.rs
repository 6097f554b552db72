//! Why a trace is refused.

use super::{MAX_POSITIONS, MAX_STEPS, methods};
use crate::{Kind, Method, Setting};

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
    #[error("{}", self.worded(|setting| setting.to_string()))]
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

impl Error {
    /// The message, with each setting called what `name` calls it. See [`Setting`] for an example.
    pub fn worded(&self, name: impl Fn(Setting) -> String) -> String {
        match self {
            Self::TooLarge { positions } => format!(
                "{positions} positions are too many to show step by step: the limit is \
                 {MAX_POSITIONS}; use a smaller input, or {} for the route alone",
                name(Setting::Route)
            ),
            _ => self.to_string(),
        }
    }

    /// The settings that the message mentions. See [`Setting`] for an example.
    pub fn settings(&self) -> Vec<Setting> {
        Setting::named_by(|name| self.worded(name))
    }
}

fn names(kind: Kind) -> String {
    let names: Vec<&str> = methods(kind).map(Method::name).collect();
    names.join(", ")
}

fn quicker(method: Method, kind: Kind) -> String {
    let usual = methods(kind).next().filter(|&usual| usual != method);
    usual.map_or_else(String::new, |usual| format!(", or the method {usual}"))
}
