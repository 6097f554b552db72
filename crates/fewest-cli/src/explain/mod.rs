//! `fewest explain`: a plain method's search, in the terminal or as a page.

mod outline;
mod report;

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anstream::AutoStream;
use fewest::{AnyPuzzle, Method, trace};

use self::report::Report;
use crate::{
    failure::Failure,
    input::{PuzzleArgs, at_least_one, flag, method_parser},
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

pub fn run(Command::Explain(args): Command) -> Result<ExitCode, Failure> {
    let usual = trace::methods(args.puzzle.kind()).next();
    let method = args.method.or(usual).unwrap_or_default();
    let all = args.puzzle.load()?;
    let cases = match args.case.map(NonZeroUsize::get) {
        None => &all[..],
        Some(case) => all.get(case - 1..case).ok_or_else(|| {
            let remedy = format!("choose one from 1 to {}", all.len());
            Failure::refused(format_args!("there is no case {case}; {remedy}"))
        })?,
    };
    match (&args.html, cases) {
        (None, _) => print(cases, method, args.steps)?,
        (Some(path), [puzzle]) => export(puzzle, method, path)?,
        (Some(_), _) => {
            return Err(Failure::refused(format_args!(
                "the input holds {} cases, and a page plays one; choose it with --case",
                cases.len()
            )));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print(cases: &[AnyPuzzle], method: Method, every_step: bool) -> Result<(), Failure> {
    let several = cases.len() > 1;
    let record = |puzzle, number: usize| {
        trace::record(puzzle, method)
            .map_err(|error| error.worded(flag))
            .map_err(|error| match several {
                true => Failure::refused(format_args!("case {number}: {error}")),
                false => Failure::refused(error),
            })
    };
    // A refusal must leave no partial output, and the traces of many cases are too large to keep.
    for (puzzle, number) in cases.iter().zip(1..).skip(1) {
        record(puzzle, number)?;
    }
    let mut out = BufWriter::new(AutoStream::auto(io::stdout().lock()));
    for (puzzle, number) in cases.iter().zip(1..) {
        let report = Report {
            puzzle,
            method,
            trace: &record(puzzle, number)?,
            case: several.then_some(number),
        };
        report.write(&mut out, every_step)?;
    }
    Ok(out.flush()?)
}

fn export(puzzle: &AnyPuzzle, method: Method, path: &Path) -> Result<(), Failure> {
    let name = path.display();
    // `--html board.csv` is an easy slip, and would otherwise destroy the input.
    if path.is_file() && !is_replaceable(path).unwrap_or(false) {
        return Err(Failure::refused(format_args!(
            "{name} exists, and is not a page that explain wrote; choose another name"
        )));
    }
    // The player's own refusal would name the studio's fields.
    trace::record(puzzle, method).map_err(|error| Failure::refused(error.worded(flag)))?;
    let page = fewest_studio::player::page(puzzle, method).map_err(Failure::refused)?;
    fs::write(path, page)
        .map_err(|error| Failure::refused(format_args!("cannot write {name}: {error}")))?;
    Ok(writeln!(
        io::stderr(),
        "wrote {name}; open it in a browser"
    )?)
}

/// Whether the file is empty, or a page from an earlier run.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut head)?;
    let mark = r#"<meta name="generator" content="fewest "#;
    Ok(head.is_empty() || String::from_utf8_lossy(&head).contains(mark))
}
