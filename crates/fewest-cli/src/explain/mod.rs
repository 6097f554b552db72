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

use crate::{
    answer::write_all,
    failure::{Failure, Status},
    input::{Cases, PuzzleArgs, at_least_one, flag, method_parser},
    page_file::PageFile,
};

pub const EXAMPLES: &str = "\
Examples:
  fewest explain value-jumps '[4,9,2,7,4,5,2,8]'
  fewest explain range-jumps '[2,3,1,1,4]' --method backward-dp --steps
  fewest explain chutes board.csv --html board.html";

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

pub fn run(args: &Args) -> Result<Status, Failure> {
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
    let trace = |case: &_| trace::record(case, method).map_err(|error| error.worded(flag));
    let answers = (1..cases.all.len() + 1).map(|number| cases.answer(number, trace));
    // A refusal must leave no partial output, and the traces of many cases are too large to keep.
    for answer in answers.clone() {
        let _ = cases.tolerate(answer)?;
    }
    let mut out = BufWriter::new(AutoStream::auto(io::stdout().lock()));
    write_all(&mut out, answers, false, "", |out, case, puzzle, trace| {
        if let Some(case) = case {
            write!(out, "{}case {case}: ", if case > 1 { "\n" } else { "" })?;
        }
        report::write(out, puzzle, method, &trace, every_step)
    })
}

fn export(puzzle: &AnyPuzzle, method: Method, path: &Path) -> Result<(), Failure> {
    let file = PageFile::at(path)?;
    // The player's own refusal would name the studio's fields.
    trace::record(puzzle, method).map_err(|error| Failure::refused(error.worded(flag)))?;
    file.write(&fewest_studio::player::page(puzzle, method).map_err(Failure::refused)?)
}
