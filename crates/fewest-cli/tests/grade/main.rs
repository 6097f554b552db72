//! Grading a class, as a teacher does it.
#![cfg(target_os = "linux")]

mod class;
mod layouts;
mod outputs;
mod packs;
mod runs;
