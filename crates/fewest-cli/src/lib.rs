//! The `fewest` command: arguments in, text out.

mod answer;
mod draw;
mod explain;
mod failure;
mod input;
mod page_file;
mod practice;
mod progress;
mod signals;
mod studio;

use std::{
    ffi::OsString,
    io::{self, ErrorKind, Write},
};

use anstyle::AnsiColor;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use fewest::Kind;
use fewest_judge::{Confinement, Judge, Machine};

use crate::failure::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  fewest solve range-jumps '[2,3,1,1,4]'
  fewest solve chutes board.csv --path
  fewest count value-jumps '[7,6,9,6,9,7,1]'
  fewest new chutes --lang python
  fewest studio

Exit status: 0 for an answer, 1 for a solution that check did not accept, 2 for bad usage or input.";

#[derive(Parser)]
#[command(name = "fewest", version, about, after_help = puzzles_and_examples())]
enum Command {
    #[command(flatten)]
    Answer(answer::Command),
    /// Show the search level by level, or write it as an animated page
    #[command(after_help = explain::EXAMPLES)]
    Explain(explain::Args),
    #[command(flatten)]
    Practice(practice::Command),
    /// Open the practice site: lessons, animations and an editor, all offline
    ///
    /// Prints its address and serves until Ctrl-C. The address holds a token that lets the page
    /// run code on this machine, so keep it to yourself.
    #[command(after_help = studio::EXAMPLES)]
    Studio(studio::Args),
    /// Print a script that completes fewest's arguments in a shell
    #[command(after_help = "Example:\n  source <(fewest completions bash)")]
    Completions {
        /// Which shell
        shell: Shell,
    },
}

const UNCONFINED: &str = "unconfined";

/// The command line, with `--unconfined` on each command that can run a solution or a model.
fn command_line() -> clap::Command {
    let unconfined = Arg::new(UNCONFINED)
        .long(UNCONFINED)
        .action(ArgAction::SetTrue)
        .global(true)
        .help("Let code that you trust reach your files, processes and network");
    Command::command().mut_subcommands(|command| {
        let name = command.get_name();
        match practice::Command::has_subcommand(name) || name == "studio" {
            true => command.arg(&unconfined),
            false => command,
        }
    })
}

fn puzzles_and_examples() -> String {
    let line = |kind: &Kind| format!("  {kind:<12} also {}\n", kind.aliases().join(", "));
    let puzzles: String = Kind::ALL.iter().map(line).collect();
    format!("Puzzles:\n{puzzles}\n{EXAMPLES}")
}

fn print_completions(shell: Shell) -> Result<Status, Failure> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command_line(), "fewest", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

/// Runs the command, as a process's whole job: it takes over signals, and may exit.
///
/// The first argument is the program's name. The result is the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = arguments.into_iter().map(input::protect_leading_minus);
    let matches = command_line().get_matches_from(arguments);
    let confinement = || match matches.subcommand() {
        Some((_, options)) if options.get_flag(UNCONFINED) => Confinement::Off,
        _ => Confinement::WherePossible,
    };
    let outcome = match Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) {
        Command::Answer(command) => answer::run(command),
        Command::Explain(args) => explain::run(&args),
        Command::Practice(command) => practice::run(command, confinement()),
        Command::Studio(args) => studio::run(args, Judge::new(Machine::with(confinement()))),
        Command::Completions { shell } => print_completions(shell),
    };
    let status = match outcome {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Status::Success,
        Err(failure) => {
            let style = AnsiColor::Red.on_default().bold();
            // Where standard error is closed too, the exit status is all that can be said.
            let _ = writeln!(anstream::stderr(), "{style}error:{style:#} {failure}");
            Status::Refused
        }
    };
    status as u8
}
