//! A plain method's run, step by step.
//!
//! The plain methods report what they do to an observer. [`Puzzle::route_by`](crate::Puzzle) gives
//! them one that does nothing, which compiles away; [`record`] gives them one that keeps each
//! [`Step`], with its line of the pseudocode and a sentence. So a trace is of the real code.
//!
//! ```
//! use fewest::{AnyPuzzle, Method, range_jumps::Reaches, trace};
//!
//! let puzzle = AnyPuzzle::RangeJumps(Reaches::new(vec![2, 3, 1, 1, 4])?);
//! let trace = trace::record(&puzzle, Method::Greedy)?;
//! for entry in trace.entries() {
//!     println!("{:40} {}", trace.pseudocode()[entry.line()], entry.sentence());
//! }
//! assert_eq!(trace.route().unwrap().path(), [0, 1, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod listing;
mod narrator;
mod recording;
mod step;
mod traced;

pub use error::Error;
pub use recording::{Entry, Trace, methods, record};
pub use step::{Move, Step};

pub(crate) use listing::{Cue, Listing};
pub(crate) use traced::{Traced, counted};

/// The most tiles or elements that [`record`] takes: a 50×50 board.
///
/// ```
/// use fewest::{AnyPuzzle, Method, range_jumps::Reaches, trace};
///
/// let puzzle = AnyPuzzle::RangeJumps(Reaches::new(vec![1; trace::MAX_POSITIONS + 1])?);
/// assert!(trace::record(&puzzle, Method::Greedy).is_err());
/// # Ok::<(), fewest::Error>(())
/// ```
pub const MAX_POSITIONS: usize = 2_500;

/// The most steps in a trace. See [`Error`] for an example.
pub const MAX_STEPS: usize = 100_000;
