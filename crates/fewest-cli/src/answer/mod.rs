//! The commands that answer a puzzle or make one.

mod count;
mod generate;
mod json;
mod paths;
mod solve;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use fewest::AnyPuzzle;

use crate::{failure::Failure, input::flag, progress::Progress};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the fewest moves, or -1 if the goal cannot be reached
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// Print how many shortest routes there are
    #[command(after_help = count::EXAMPLES)]
    Count(count::Args),
    /// List the shortest routes, one a line
    #[command(after_help = paths::EXAMPLES)]
    Paths(paths::Args),
    /// Make a puzzle of a named shape, the same for the same seed
    #[command(after_help = generate::shapes_and_examples())]
    Gen(generate::Args),
}

pub fn run(command: Command) -> Result<ExitCode, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match command {
        Command::Solve(args) => solve::run(&args, &mut out),
        Command::Count(args) => count::run(&args, &mut out),
        Command::Paths(args) => paths::run(&args, &mut out),
        Command::Gen(args) => generate::run(&args, &mut out),
    }?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Answers every case before any is printed, so that a refusal leaves no partial output.
fn answer_all<T>(
    activity: &'static str,
    cases: &[AnyPuzzle],
    answer: impl Fn(&AnyPuzzle) -> Result<T, fewest::Error>,
) -> Result<Vec<T>, Failure> {
    let progress = Progress::start(activity, cases.len());
    let answers = cases.iter().zip(1..).map(|(case, number): (_, usize)| {
        let outcome = answer(case);
        progress.step();
        outcome
            .map_err(|error| error.worded(flag))
            .map_err(|error| match cases.len() {
                1 => Failure::refused(error),
                _ => Failure::refused(format_args!("case {number}: {error}")),
            })
    });
    answers.collect()
}
