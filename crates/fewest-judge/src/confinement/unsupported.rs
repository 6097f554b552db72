//! Any other system, on which nothing can be confined.

use std::{
    io,
    process::{Child, Command},
};

use super::policy::Policy;

pub const REMEDY: &str =
    "use Linux 6.12 or later on x86-64 or ARM64, which on Windows can be had with WSL 2";

pub fn shell(_: &Policy) -> Command {
    Command::new("/bin/sh")
}

pub fn task_limit() -> io::Result<Option<usize>> {
    Ok(None)
}

pub fn spawn(_: &mut Command, _: &Policy, _group: u32) -> io::Result<Child> {
    Err(io::Error::other(
        "fewest has no way to confine a program on this system",
    ))
}
