//! The exercises: what each asks, its cases, and making a failing one smaller. It knows no
//! language and runs no code. Programs use it through `fewest-judge`.

#![allow(
    missing_docs,
    reason = "only what `fewest-judge` re-exports is for programs"
)]

pub mod animation;
mod answer;
#[path = "../exercises/mod.rs"]
mod built_in;
pub mod chance;
mod code;
pub mod definition;
mod error;
mod exercise;
mod flat_board;
pub mod grown;
pub mod infer;
mod input;
mod lesson;
pub mod limits;
mod manifest;
pub mod mistake;
pub mod move_graph;
pub mod pack;
pub mod property;
mod prose;
pub mod shape;
pub mod shrink;
pub mod signature;
pub mod stored;
pub mod suite;
pub mod text;
pub mod vary;

pub use answer::Answer;
pub use definition::Definition;
pub use error::Error;
pub use exercise::{Example, Exercise};
pub use input::Input;
pub use lesson::{Lesson, Section};
pub use prose::{Block, Prose};
pub use signature::Type;
