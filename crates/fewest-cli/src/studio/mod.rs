//! The studio commands.

use std::process::ExitCode;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {}
}
