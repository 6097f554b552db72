//! What the judge decides: verdicts with their evidence, the faulty line, and traces.
//!
//! It touches no process, file or thread. A [`Judge`] reaches solutions, the time and other cores
//! through its [`Host`](host::Host). Programs use it through `fewest-judge`, which has the host
//! for this machine.

mod against;
mod author;
mod cancel;
mod check;
mod clue;
mod error;
mod explain;
mod failed_case;
mod grow;
pub mod host;
mod job;
mod judge;
mod locate;
mod measure;
mod next_step;
pub mod pace;
mod program;
pub mod protocol;
mod report;
mod run;
mod score;
mod submission;
mod trace;
mod variants;
mod verify;
mod wording;

pub use against::Against;
pub use cancel::Cancel;
pub use clue::{Clue, ClueKind};
pub use error::Error;
pub use failed_case::FailedCase;
pub use judge::Judge;
pub use locate::{Change, Phrase, Repair, Search};
pub use measure::Measure;
pub use next_step::NextStep;
pub use report::{Progress, Report, Stage, Timing, Verdict};
pub use run::{Call, Run};
pub use score::{BadWeights, Graded, Group, Part, Weights};
pub use submission::Submission;
pub use trace::{
    Departure, Ending, EndingInWords, EndingKind, Overlay, Reading, Step, Trace, TraceCase,
};
pub use verify::{Assurance, Finding, Standing};
