//! Lets the crate build where it cannot run solutions, so that the solver's commands do.

use std::{
    io,
    process::{Child, Command, ExitStatus},
    time::Duration,
};

pub fn spawn(_: &mut Command) -> io::Result<Child> {
    let advice = "the judge needs a Unix system; on Windows, use it inside WSL";
    Err(io::Error::new(io::ErrorKind::Unsupported, advice))
}

pub fn wait_for_pipes(_: &Child, _: bool, _: Duration) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn kill_group(_: &Child) {}

pub fn describe_exit(status: ExitStatus) -> String {
    status.to_string()
}
