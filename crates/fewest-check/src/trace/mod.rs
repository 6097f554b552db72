//! Running a solution one line at a time.
//!
//! `build` puts a step before each statement, `recording` has what the steps tell the judge, and
//! `excerpt` chooses which of a long run's to keep.

mod build;
mod call;
mod case;
mod ending;
mod excerpt;
mod reading;
mod recording;
mod steps;

pub use call::trace;
pub use case::TraceCase;
pub use ending::{EndingInWords, EndingKind};
pub use reading::{Departure, Overlay, Reading};
pub use steps::{Ending, Step, Trace};
