//! The animation of a search: its steps as data for the player, and the player as one file.

mod event;
mod page;
mod refusal;
mod request;
mod scene;

pub use page::page;
pub use refusal::Refusal;

pub(crate) use request::{Request, scene};
