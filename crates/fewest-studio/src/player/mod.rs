//! The animation of a search and the stepper of a solution: their steps as data for the page, and
//! each as one file.

mod document;
mod event;
mod labels;
mod page;
mod recording;
mod refusal;
mod request;
mod rewritten;
mod scene;
mod subject;
mod trace_page;

pub use page::page;
pub use refusal::Refusal;
pub use trace_page::trace_page;

pub(crate) use recording::Recording;
pub(crate) use request::{Request, scene};
pub(crate) use scene::Scene;
#[cfg(test)]
pub(crate) use trace_page::TracePage;
