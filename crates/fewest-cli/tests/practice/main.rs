//! The commands for practice, as learners and teachers use them.
#![cfg(unix)]

mod against;
mod cache;
mod clang;
mod folder;
mod hang_up;
mod learner;
mod locate;
mod machine;
mod pitfalls;
mod processes;
mod sanitizers;
mod teacher;
mod trace;
