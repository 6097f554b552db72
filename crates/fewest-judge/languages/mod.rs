//! The languages. Each is one folder here, with its runner and its harness, and one line in each
//! of these lists.

#[path = "cpp/runner.rs"]
mod cpp;
#[path = "java/runner.rs"]
mod java;
#[path = "javascript/runner.rs"]
mod javascript;
#[path = "python/runner.rs"]
mod python;
#[path = "rust/runner.rs"]
mod rust;

pub static ALL: &[&crate::language::Runner] = &[
    &python::RUNNER,
    &java::RUNNER,
    &javascript::RUNNER,
    &cpp::RUNNER,
    &rust::RUNNER,
];
