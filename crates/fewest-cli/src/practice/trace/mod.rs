//! `fewest trace`.

mod changes;
mod json;
mod listing;
mod report;

use std::{io::BufWriter, io::Write, path::PathBuf};

use fewest_judge::{Cancel, Ending, Judge, TraceCase};
use fewest_studio::player::trace_page;

use self::report::Report;
use super::{
    against, own_input, refusal,
    solution::{self, blame},
    status,
};
use crate::{
    failure::{Failure, Status},
    page_file::PageFile,
    progress::Progress,
};

pub const EXAMPLES: &str = "\
Examples:
  fewest trace range-jumps.py
  fewest trace range-jumps.py '[2,0,1]'
  fewest trace find-zero.cpp 'arr = [1,2,0], start = 1' --json
  fewest trace range-jumps.py --html steps.html";

#[derive(clap::Args)]
pub struct Args {
    /// The solution
    pub file: PathBuf,
    /// The arguments, a file that holds them, or - for standard input [default: the shrunk failing
    /// case, or else an example]
    input: Vec<String>,
    #[command(flatten)]
    options: against::Options,
    /// Print every step, and not only the ends of a long trace
    #[arg(long)]
    all: bool,
    /// Print a JSON object for each step, and then one for the ending
    #[arg(long)]
    json: bool,
    /// Write the steps to OUT, as one page that works offline
    #[arg(long, value_name = "OUT", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["json", "all"])]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let page_file = args.html.as_deref().map(PageFile::at).transpose()?;
    let (file, own) = (&args.file, own_input::read(&args.input)?);
    let intake = args
        .options
        .intake(Some(file), own.as_deref(), judge, cancel)?;
    let source = solution::read(file).map_err(|cause| blame(file, cause))?;
    let submitted = intake.submission(file, &source, cancel);
    let (exercise, submission) = submitted.map_err(|cause| blame(file, cause))?;
    let language = intake.language(file)?;

    let step_through = |input| {
        let _progress = Progress::start("stepping through", 1);
        let traced = judge.trace(&submission, &input, cancel);
        traced.map_err(|error| blame(file, refusal(error)))
    };
    let (trace, origin) = match own {
        Some(text) => {
            let input = exercise.read_one_input(&text).map_err(refusal)?;
            own_input::tell_reading(&exercise, &text);
            (step_through(input)?, "your input")
        }
        None => {
            let progress = Progress::start("looking for a failing case", 1);
            let checked = judge.check(&submission, cancel, |_| {});
            drop(progress);
            let report = checked.map_err(|error| blame(file, refusal(error)))?;
            let case = TraceCase::after(&report).ok_or_else(|| {
                Failure::refused("this exercise has no small example; give an input after the file")
            })?;
            let mut trace = step_through(case.input.clone())?;
            trace.notes.extend(case.note(&trace));
            (trace, case.origin())
        }
    };

    let has_run = !matches!(trace.ending, Ending::CompileError { .. });
    if let Some(page_file) = page_file.filter(|_| has_run) {
        let page = trace_page(&exercise, language, &source, &trace).map_err(Failure::refused)?;
        return page_file.write(&page).map(|()| Status::Success);
    }
    let stdout = std::io::stdout().lock();
    let written = if args.json {
        // It has no colours to strip, and may be megabytes long.
        let mut out = BufWriter::with_capacity(1 << 16, stdout);
        json::write(&mut out, &exercise, &trace).and_then(|()| out.flush())
    } else {
        let mut out = BufWriter::new(anstream::AutoStream::auto(stdout));
        let report = Report {
            exercise: &exercise,
            language,
            source: &source,
            origin,
            trace: &trace,
        };
        report.write(&mut out, args.all).and_then(|()| out.flush())
    };
    // The process is about to end, and would free a million values one by one.
    std::mem::forget(trace);
    status(has_run, written)
}
