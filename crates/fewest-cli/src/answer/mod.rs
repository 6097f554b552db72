//! The commands that answer a puzzle or make one.

mod batch;
mod count;
mod generate;
mod json;
mod paths;
mod solve;

use std::io::{self, BufWriter, Write};

pub use self::batch::write_all;
use crate::failure::{Failure, Status};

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

pub fn run(command: Command) -> Result<Status, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = match command {
        Command::Solve(args) => solve::run(&args, &mut out),
        Command::Count(args) => count::run(&args, &mut out),
        Command::Paths(args) => paths::run(&args, &mut out),
        Command::Gen(args) => generate::run(&args, &mut out),
    };
    out.flush()?;
    outcome.map(|()| Status::Success)
}
