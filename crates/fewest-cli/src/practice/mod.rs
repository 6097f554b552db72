//! The commands for practice: choose an exercise, start a file, and have it judged.

mod against;
mod batch;
mod check;
mod clutter;
mod exercise;
mod grade;
mod lesson;
mod list;
mod new;
mod own_input;
mod prose;
mod report;
mod run;
mod solution;
mod table;
mod text;
mod trace;

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use fewest_judge::{Cancel, Confinement, Exercise, Judge, Machine, folder};

use crate::{
    failure::{Failure, Status},
    signals,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the exercises, and the languages that this machine can run
    List,
    /// Write a starter file for an exercise
    #[command(after_help = new::EXAMPLES)]
    New(new::Args),
    /// Call a solution on the examples, or on an input of your own
    #[command(after_help = run::EXAMPLES)]
    Run(run::Args),
    /// Judge solutions: shrink a failure and name its mistake
    #[command(after_help = check::EXAMPLES)]
    Check(check::Args),
    /// Grade a class from a folder or a zip: a mark and a page of feedback for each student
    #[command(after_help = grade::EXAMPLES)]
    Grade(grade::Args),
    /// Step through a solution, line by line, on its failing case or an input of your own
    #[command(after_help = trace::EXAMPLES)]
    Trace(trace::Args),
    /// Give one hint for an exercise
    #[command(after_help = "Examples:\n  fewest hint chutes\n  fewest hint 1345 2")]
    Hint {
        /// A name from `fewest list`, or an exercise's folder
        exercise: String,
        /// Which hint
        #[arg(default_value_t = 1)]
        number: usize,
    },
    /// Print an exercise's lesson, which gives the method away
    Lesson {
        /// A name from `fewest list`, or an exercise's folder
        exercise: String,
    },
    /// Show, write, prove or export an exercise
    #[command(subcommand, after_help = exercise::EXAMPLES)]
    Exercise(exercise::Command),
}

impl Command {
    /// The one solution that it is about. With several, the code is likely to be other people's.
    fn own_file(&self) -> Option<&Path> {
        match self {
            Self::Run(run::Args { file, .. }) | Self::Trace(trace::Args { file, .. }) => Some(file),
            Self::Check(args) => args.only_file(),
            _ => None,
        }
    }
}

pub fn run(command: Command, mut confinement: Confinement) -> Result<Status, Failure> {
    let is_for_a_class = matches!(command, Command::Check(_) | Command::Grade(_));
    if is_for_a_class && command.own_file().is_none() && confinement != Confinement::Off {
        Machine::try_confinement().map_err(refusal)?;
        confinement = Confinement::Required;
    }
    let folder = command.own_file().and_then(Path::parent);
    let judge = &Judge::new(Machine::with(confinement).in_folder(folder.unwrap_or(Path::new(""))));

    // A solution's processes are in a group of their own, which the terminal's signals do not reach.
    let interrupt = Cancel::new();
    let on_signal = interrupt.clone();
    signals::on_stop(move || on_signal.cancel())?;

    let outcome = match command {
        Command::List => list::run(judge, &interrupt),
        Command::New(args) => new::run(&args, judge, &interrupt),
        Command::Run(args) => run::run(&args, judge, &interrupt),
        Command::Check(args) => check::run(&args, judge, &interrupt),
        Command::Grade(args) => grade::run(&args, judge, &interrupt),
        Command::Trace(args) => trace::run(&args, judge, &interrupt),
        Command::Hint { exercise, number } => lesson::hint(&exercise, number, judge, &interrupt),
        Command::Lesson { exercise } => lesson::lesson(&exercise, judge, &interrupt),
        Command::Exercise(command) => exercise::run(command, judge, &interrupt),
    };
    if interrupt.is_cancelled() {
        Ok(Status::Interrupted)
    } else {
        outcome
    }
}

fn find(name_or_path: &str, judge: &Judge, cancel: &Cancel) -> Result<Exercise, Failure> {
    folder::find(judge, name_or_path, cancel).map_err(refusal)
}

/// The judge's errors may quote a toolchain, or an author's text.
fn refusal(error: impl std::error::Error) -> Failure {
    Failure::refused(text::harmless(&error.to_string()))
}

/// The exit status of a verdict, which stands even if nobody was reading the report.
fn status(passed: bool, written: io::Result<()>) -> Result<Status, Failure> {
    unless_closed(written)?;
    Ok(if passed {
        Status::Success
    } else {
        Status::NotAccepted
    })
}

fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
