//! The commands for practice: choose an exercise, start a file, and have it judged.

mod check;
mod list;
mod new;
mod report;
mod watch;

use std::{path::Path, process::ExitCode};

use fewest_judge::Language;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the exercises, and the languages that this machine can run
    List,
    /// Write a starter file for an exercise
    #[command(after_help = new::EXAMPLES)]
    New(new::Args),
    /// Judge a solution: shrink its failure and name its mistake
    #[command(after_help = check::EXAMPLES)]
    Check(check::Args),
}

pub fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::List => list::run(),
        Command::New(args) => new::run(&args),
        Command::Check(args) => check::run(&args),
    }
}

/// The language that was asked for, or else the one that the file's extension stands for.
fn language_of(asked: Option<Language>, file: Option<&Path>) -> Result<Language, Failure> {
    let by_extension = || file?.extension()?.to_str()?.parse().ok();
    asked.or_else(by_extension).ok_or_else(|| {
        let choices: Vec<_> = Language::all()
            .map(|l| format!("{l} (.{})", l.extension()))
            .collect();
        Failure::refused(format_args!(
            "no file extension tells the language\nhelp: choose one with --lang: {}",
            choices.join(", ")
        ))
    })
}

/// Text from a solution or a file name, without the characters that would command a terminal.
fn harmless(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() && c != '\n' && c != '\t',
        "\u{fffd}",
    )
}

/// A file name as one word for a shell.
fn quoted(file: &Path) -> String {
    let name = harmless(&file.to_string_lossy());
    if name
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./".contains(c))
    {
        return name;
    }
    format!("'{}'", name.replace('\'', r"'\''"))
}
