//! The `fewest` command, inside the interpreter's process.

use std::{
    ffi::OsString,
    io::{self, Write},
    panic,
};

use pyo3::prelude::*;

/// What a Rust program exits with after a panic. Python's own 1 would read as a verdict.
const PANICKED: u8 = 101;

/// Runs the command, and gives its exit status.
#[pyfunction]
pub fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let outcome = py.detach(|| panic::catch_unwind(|| fewest_cli::run(arguments)));
    // Rust's runtime does this at a binary's exit, and ignores a failure too.
    let _ = io::stdout().flush();
    outcome.unwrap_or(PANICKED)
}
