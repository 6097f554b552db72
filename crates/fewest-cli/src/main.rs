//! The `fewest` command: arguments in, text out.

mod answer;
mod explain;
mod failure;
mod practice;
mod studio;

use std::{io::ErrorKind, process::ExitCode};

use clap::Parser;

use crate::failure::Failure;

#[derive(Parser)]
#[command(name = "fewest", version, about)]
enum Command {
    #[command(flatten)]
    Answer(answer::Command),
    #[command(flatten)]
    Explain(explain::Command),
    #[command(flatten)]
    Practice(practice::Command),
    #[command(flatten)]
    Studio(studio::Command),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Answer(command) => answer::run(command),
        Command::Explain(command) => explain::run(command),
        Command::Practice(command) => practice::run(command),
        Command::Studio(command) => studio::run(command),
    };
    match outcome {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::from(2)
        }
    }
}
