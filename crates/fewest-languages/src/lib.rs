//! The languages, and a solution as text: starters, grammars, edits, and the recipe that builds
//! it. It touches no file and starts no process. Programs use it through `fewest-judge`.

#![allow(
    missing_docs,
    reason = "only what `fewest-judge` re-exports is for programs"
)]

mod declaration;
pub mod dialect;
pub mod edit;
pub mod edits;
pub mod grammar;
pub mod identify;
pub mod instrument;
mod language;
#[path = "../languages/mod.rs"]
mod languages;
pub mod needs;
pub mod source;
mod spelling;
pub mod syntax;
pub mod toolchain;
mod worksheet;

pub use language::{Language, UnknownLanguage};
