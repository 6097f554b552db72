//! The local practice site: a track of lessons, an animation of each search, and an editor whose
//! solutions go to the judge.
//!
//! [`Studio`] serves it, and [`player`] writes the animation as one file. The page is built by npm
//! during the cargo build; without npm both report [`PageMissing`].

mod api;
mod assets;
mod exercises;
mod guard;
mod page;
pub mod player;
mod problem;
mod secret;
mod server;
#[cfg(test)]
mod typescript;
mod work;

pub use assets::PageMissing;
pub use exercises::LoadError;
pub use server::{DEFAULT_PORT, Error, Studio};
