//! The animation of a search: its steps as data for the player, and the player as one file.

mod event;
mod labels;
mod page;
mod refusal;
mod request;
mod rewritten;
mod scene;
mod subject;

pub use page::page;
pub use refusal::Refusal;

pub(crate) use request::{Request, scene};
#[cfg(test)]
pub(crate) use scene::Scene;
