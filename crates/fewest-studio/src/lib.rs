//! The local practice site.

mod assets;
pub mod player;

pub use assets::PageMissing;
