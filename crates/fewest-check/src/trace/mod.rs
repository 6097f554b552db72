//! Running a solution one line at a time.
//!
//! Each language has a tracer that runs its harness under the runtime's own debugging interface.
//! `recording.rs` has what a tracer tells the judge.

mod call;
mod case;
mod reading;
mod recording;
mod steps;

pub use call::trace;
pub use case::TraceCase;
pub use reading::{Departure, Frame, Marks, Pointer, Reading, Table};
pub use steps::{Ending, Step, Trace};
