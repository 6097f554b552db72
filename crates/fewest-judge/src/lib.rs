//! An offline judge for fewest-moves exercises, in nine [languages](Language).
//!
//! A [`Submission`] is source text for an [`Exercise`] in a [`Language`]. Checking it gives a
//! [`Report`]: a verdict with its evidence, such as a shrunk input and the name of the mistake.
//! An exercise is built in, or [loaded](Exercise::load) from a teacher's folder.
//!
//! ```
//! use fewest_judge::{Cancel, Submission, Verdict};
//!
//! let source = "fn min_jumps(arr: Vec<i32>) -> i32 { arr.len() as i32 - 1 }";
//! let submission = Submission::new("value-jumps".parse()?, "rust".parse()?, source);
//! let report = submission.check(&Cancel::new(), |_progress| {})?;
//!
//! let Verdict::WrongAnswer { input, expected, .. } = report.verdict else { panic!() };
//! assert_eq!((input.to_string().as_str(), expected), ("[0,0,0]", 1));
//! # Ok::<(), fewest_judge::Error>(())
//! ```
//!
//! The judge prints nothing. It runs the solution on this machine's own toolchains and with the
//! caller's rights: it limits time and memory against accidents, but it is **not a sandbox**.
//! It keeps compiled harnesses and the model's times in `fewest` in the user's cache folder, or in
//! the folder that the variable `FEWEST_CACHE` names. No verdict depends on what is there.

mod answer;
mod cache;
mod cancel;
mod course;
mod error;
mod exercise;
#[path = "../exercises/mod.rs"]
mod exercises;
mod handle;
mod input;
mod judge;
mod language;
#[path = "../languages/mod.rs"]
mod languages;
mod limits;
mod locate;
mod mistake;
mod process;
mod program;
mod property;
mod protocol;
mod report;
mod run;
mod session;
mod shrink;
mod signature;
mod source;
mod submission;
mod suite;
mod trace;
mod track;

pub use answer::Answer;
pub use cancel::Cancel;
pub use error::Error;
pub use exercise::{About, Assurance, Difficulty, Example, Exercise, Finding, Original, Standing};
pub use input::Input;
pub use judge::FailedCase;
pub use language::Language;
pub use locate::{Change, Repair, Search};
pub use report::{Progress, Report, Stage, Timing, Verdict};
pub use run::{Call, Run};
pub use signature::Type;
pub use submission::Submission;
pub use trace::{Departure, Ending, Frame, Marks, Pointer, Reading, Step, Table, Trace};
