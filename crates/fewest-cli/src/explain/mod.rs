//! `fewest explain`: a plain method's search, in the terminal or as a page.

mod outline;
mod report;

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anstream::AutoStream;
use fewest::{AnyPuzzle, Method, trace};

use self::report::Report;
use crate::{
    answer::Refusals,
    failure::{Failure, Status},
    input::{Cases, PuzzleArgs, at_least_one, flag, method_parser},
    page_file::PageFile,
};

const EXAMPLES: &str = "\
Examples:
  fewest explain value-jumps '[4,9,2,7,4,5,2,8]'
  fewest explain range-jumps '[2,3,1,1,4]' --method backward-dp --steps
  fewest explain chutes board.csv --html board.html";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show the search level by level, or write it as an animated page
    #[command(after_help = EXAMPLES)]
    Explain(Args),
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How to search; fast has no steps to show [default: bfs, or greedy for range-jumps]
    #[arg(long, value_parser = method_parser())]
    method: Option<Method>,

    /// Print the pseudocode, and a sentence for every step
    #[arg(long, conflicts_with = "html")]
    steps: bool,

    /// Write the player to FILE, as one page that works offline
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    html: Option<PathBuf>,

    /// Explain only this case of the input, counting from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = at_least_one::<NonZeroUsize>("cases count from 1"))]
    case: Option<NonZeroUsize>,
}

pub fn run(Command::Explain(args): Command) -> Result<Status, Failure> {
    let usual = trace::methods(args.puzzle.name().asking_for_moves()?).next();
    let method = args.method.or(usual).unwrap_or_default();
    let mut cases = args.puzzle.load(None)?;
    if let Some(case) = args.case.map(NonZeroUsize::get) {
        if case > cases.all.len() {
            let remedy = format!("choose one from 1 to {}", cases.all.len());
            return Err(Failure::refused(format_args!(
                "there is no case {case}; {remedy}"
            )));
        }
        cases.all = vec![cases.all.swap_remove(case - 1)];
    }
    match (&args.html, &cases.all[..]) {
        (None, _) => print(&cases, method, args.steps)?,
        (Some(path), [case]) => export(case.as_ref().map_err(Failure::refused)?, method, path)?,
        (Some(_), all) => {
            return Err(Failure::refused(format_args!(
                "the input holds {} cases, and a page plays one; choose it with --case",
                all.len()
            )));
        }
    }
    Ok(Status::Success)
}

fn print(cases: &Cases, method: Method, every_step: bool) -> Result<(), Failure> {
    let record = |number: usize| {
        let case = cases.all[number - 1].as_ref().map_err(String::clone);
        cases.tolerate(case.and_then(|puzzle| match trace::record(puzzle, method) {
            Ok(trace) => Ok((puzzle, trace)),
            Err(error) => Err(cases.blame(number, &error.worded(flag))),
        }))
    };
    // A refusal must leave no partial output, and the traces of many cases are too large to keep.
    let count = cases.all.len();
    (2..=count).try_for_each(|number| record(number).map(drop))?;
    let mut out = BufWriter::new(AutoStream::auto(io::stdout().lock()));
    let mut refusals = Refusals::default();
    for number in 1..=count {
        match record(number)? {
            Ok((puzzle, trace)) => {
                let (trace, case) = (&trace, (count > 1).then_some(number));
                Report {
                    puzzle,
                    method,
                    trace,
                    case,
                }
                .write(&mut out, every_step)?;
            }
            Err(message) => refusals.report(&mut out, number, &message, false)?,
        }
    }
    out.flush()?;
    refusals.finish(count)
}

fn export(puzzle: &AnyPuzzle, method: Method, path: &Path) -> Result<(), Failure> {
    let file = PageFile::at(path)?;
    // The player's own refusal would name the studio's fields.
    trace::record(puzzle, method).map_err(|error| Failure::refused(error.worded(flag)))?;
    file.write(&fewest_studio::player::page(puzzle, method).map_err(Failure::refused)?)
}
