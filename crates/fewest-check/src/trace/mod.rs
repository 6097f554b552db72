//! Running a solution one line at a time.
//!
//! Each language has a tracer that runs its harness under the runtime's own debugging interface.
//! `recording.rs` has what a tracer tells the judge.

mod call;
mod case;
mod ending;
mod reading;
mod recording;
mod steps;

pub use call::trace;
pub use case::TraceCase;
pub use ending::{EndingInWords, EndingKind};
pub use reading::{Departure, Overlay, Reading};
pub use steps::{Ending, Step, Trace};
