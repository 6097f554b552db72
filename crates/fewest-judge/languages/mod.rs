//! The languages. Each is one folder here, with its runner and its harness, and one line in each
//! of these lists. `gcc` is what two of them share.

#[path = "c/runner.rs"]
mod c;
#[path = "cpp/runner.rs"]
mod cpp;
#[path = "csharp/runner.rs"]
mod csharp;
mod gcc;
#[path = "go/runner.rs"]
mod go;
#[path = "java/runner.rs"]
mod java;
#[path = "javascript/runner.rs"]
mod javascript;
#[path = "python/runner.rs"]
mod python;
#[path = "rust/runner.rs"]
mod rust;
#[path = "typescript/runner.rs"]
mod typescript;

pub static ALL: &[&crate::language::Runner] = &[
    &python::RUNNER,
    &java::RUNNER,
    &javascript::RUNNER,
    &cpp::RUNNER,
    &rust::RUNNER,
    &typescript::RUNNER,
    &go::RUNNER,
    &c::RUNNER,
    &csharp::RUNNER,
];
