//! Why there is nothing to play.

use fewest::{text, trace};

use crate::PageMissing;

/// Why a search cannot be shown. The message gives the cause and the remedy.
///
/// ```
/// use fewest::{AnyPuzzle, Method, range_jumps::Reaches};
///
/// let puzzle = AnyPuzzle::RangeJumps(Reaches::new(vec![1; 5000])?);
/// let refusal = fewest_studio::player::page(&puzzle, Method::Greedy).unwrap_err();
/// assert!(refusal.to_string().contains("use a smaller input"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Refusal(#[from] Cause);

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Puzzle(#[from] fewest::Error),
    #[error(transparent)]
    Text(#[from] text::Error),
    #[error(transparent)]
    Trace(#[from] trace::Error),
    #[error(transparent)]
    PageMissing(#[from] PageMissing),
    #[error(
        "there is no format named {0:?}; leave it out, and the form is worked out from the text"
    )]
    UnknownFormat(String),
    #[error("there is no case {wanted}; choose one from 1 to {cases}")]
    NoSuchCase { wanted: usize, cases: usize },
    #[error("{what} is too large to show step by step; choose {most} or less")]
    TooLarge { what: String, most: usize },
    #[error("the player cannot draw this kind of puzzle")]
    NoPicture,
}
