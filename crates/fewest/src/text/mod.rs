//! Text to puzzles, and back.
//!
//! [`read`] takes a puzzle in whatever form someone has it: a literal from a program or a problem
//! page, a table, a counted list, a list of chutes, or a judge's input. Every token is data, is
//! dropped by a stated rule, or is refused. So is a text with two likely readings that give
//! different answers. [`read_cases`] also tells of lesser doubts, and can read past a bad case.
//! [`write()`] goes the other way.
//!
//! ```
//! use fewest::{Kind, Rules, text};
//!
//! let page = "Input: nums = [2,3,1,1,4]\nOutput: 2";
//! let cases = text::read(page, Rules::standard(Kind::RangeJumps), &text::Options::default())?;
//! assert_eq!(cases[0].fewest_moves(), Some(2));
//! assert_eq!(text::write(&cases[0], text::Layout::Counted).to_string(), "5\n2 3 1 1 4\n");
//! # Ok::<(), text::Error>(())
//! ```

mod cases;
mod doubt;
mod errors;
mod forms;
mod options;
mod tokens;
mod write;

pub use errors::{Error, ErrorKind};
pub use options::{Format, Options, Question};
pub use write::{Layout, write};

use self::{cases::Cases, errors::Fault};
use crate::{AnyPuzzle, Rules};

type Outcome<T = ()> = Result<T, Error>;

/// The longest text that [`read`] takes: 2 GiB.
pub const MAX_BYTES: usize = 2 << 30;
/// The most cases that one text may hold.
pub const MAX_CASES: usize = 1_000_000;

/// Reads every case in `text` as a puzzle played by `rules`. There is always at least one.
///
/// It takes time linear in the text, and four bytes a position. A case with two readings is also
/// solved both ways, to see if they agree. A program that reads what people paste should call
/// [`read_cases`], and show its notes.
///
/// # Errors
///
/// Where the text is not a valid puzzle, where it is too ambiguous to read, or where it exceeds
/// [`MAX_BYTES`], [`MAX_CASES`], or [`MAX_POSITIONS`](crate::MAX_POSITIONS) over all its cases.
///
/// ```
/// use fewest::{Kind, Rules, text};
///
/// let rules = Rules::standard(Kind::Chutes);
/// let options = text::Options::default();
/// let java = text::read("new int[][]{{-1, -1}, {-1, 3}}", rules, &options)?;
/// let csv = text::read("My board\r\n-1;-1\r\n-1;3\r\n", rules, &options)?;
/// assert_eq!(java, csv);
/// assert!(text::read("[[-1, -1], [-1]]", rules, &options).is_err());
/// # Ok::<(), text::Error>(())
/// ```
pub fn read(text: &str, rules: Rules, options: &Options) -> Result<Vec<AnyPuzzle>, Error> {
    read_cases(text, rules, options).cases.into_iter().collect()
}

/// The cases of a text, and the choices that were made in reading them.
///
/// ```
/// use fewest::{Kind, Rules, text::{self, Options}};
///
/// let rules = Rules::standard(Kind::RangeJumps);
/// let batch = text::read_cases("[1,0] [1,x] [0]", rules, &Options::default().keep_going());
/// assert!(matches!(batch.cases[..], [Ok(_), Err(_), Ok(_)]));
///
/// let notes = |options| text::read_cases("Monday\n2\n3", rules, &options).notes;
/// assert!(notes(Options::default())[0].to_string().contains("header"));
/// assert!(notes(Options::default().with_header()).is_empty());
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading {
    /// At least one case. Without [`Options::keep_going`], reading stops soon after a bad one.
    pub cases: Vec<Result<AnyPuzzle, Error>>,
    /// What was left out that may have been meant as data, and where a second reading fits but
    /// gives the same answer. One of each sort.
    pub notes: Vec<Error>,
}

/// Like [`read`], with each case's own outcome and the notes. See [`Reading`] for an example.
pub fn read_cases(text: &str, rules: Rules, options: &Options) -> Reading {
    let mut cases = Cases::new(text, rules, options);
    forms::read(text, &mut cases);
    let (cases, notes) = (cases.outcomes, cases.notes);
    let mut reading = Reading { cases, notes };
    errors::locate(text, &mut reading);
    reading
}
