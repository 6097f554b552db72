//! Why there is nothing to play.

use fewest::{text, trace};

use super::labels;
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
    #[error("there is no format named {0:?}; set Format to “Detect”")]
    UnknownFormat(String),
    #[error("there is no link named {0:?}; choose another under “Jump to”")]
    UnknownLink(String),
    #[error("there is no case {wanted}; choose one from 1 to {cases}")]
    NoSuchCase { wanted: usize, cases: usize },
    #[error("{what} is too large to show step by step; choose {most} or less")]
    TooLarge { what: String, most: usize },
    #[error("the player cannot draw this kind of puzzle")]
    NoPicture,
    #[error("this edit was made to another kind of puzzle; make it again")]
    EditOfAnotherPuzzle,
    #[error("the input's cases are too many to keep through an edit; load this case on its own")]
    TooLargeToEdit,
}

impl Cause {
    /// The message for the studio's player, which names its controls.
    pub(super) fn for_page(&self) -> String {
        match self {
            Self::Puzzle(error) => error.worded(labels::of_setting),
            Self::Text(error) => match error.puzzle_error() {
                // Unticking a box brings this on, even where the text is one that an edit wrote.
                Some(broken @ fewest::Error::ChuteOnFirstTile { .. }) => {
                    let case = error.case().map(|case| format!("case {case}: "));
                    case.unwrap_or_default() + &broken.worded(labels::of_setting)
                }
                _ => error.worded(labels::of_setting),
            },
            Self::Trace(trace::Error::TooLong { method, .. }) => format!(
                "{} takes too long on this input to show step by step: the limit is {} steps; \
                 use a smaller input",
                labels::of_method(*method),
                trace::MAX_STEPS
            ),
            Self::Trace(trace::Error::NoSteps { method, kind, .. }) => format!(
                "{} has no steps to show for {kind}",
                labels::of_method(*method)
            ),
            Self::Trace(error) => error.worded(labels::of_setting),
            _ => self.to_string(),
        }
    }
}
