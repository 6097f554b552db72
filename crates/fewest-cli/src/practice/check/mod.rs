//! `fewest check`.

mod grade;
mod rows;
mod watch;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use fewest_judge::{Cancel, Progress, Report, Verdict};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{
    refusal, report,
    solution::{self, Intake, blame},
    status, unless_closed,
};
use crate::failure::Failure;
use rows::Row;

pub const EXAMPLES: &str = "\
Examples:
  fewest check chutes.py
  fewest check Solution.java --puzzle value-jumps
  fewest check range-jumps.rs --watch
  fewest check handed-in/ --puzzle ./hops --csv > grades.csv

Solutions run with your own rights. The judge is not a sandbox.";

#[derive(clap::Args)]
pub struct Args {
    /// A solution; or several, and folders of them, for a table with one row each
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: solution::Options,
    /// Check one file again whenever it is saved, until Ctrl-C
    #[arg(long, short, conflicts_with = "csv")]
    watch: bool,
    /// Print each report as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(args: &Args, interrupt: &Cancel) -> Result<ExitCode, Failure> {
    let intake = args.options.intake(interrupt)?;
    let file = match &args.paths[..] {
        [file] if !file.is_dir() && !args.csv => file,
        _ if args.watch => return Err(Failure::refused("--watch takes one file")),
        _ => return grade::run(args, &intake, interrupt),
    };
    let read = || solution::read(file);
    if args.watch {
        let source = intake
            .language(file)
            .and_then(|_| read())
            .map_err(|cause| blame(file, cause))?;
        let check = |source: &str, cancel: &Cancel| match check_alone(&intake, file, source, cancel)
        {
            Ok(report) => Ok(args.print(file, report, source)?),
            Err(_) if cancel.is_cancelled() => Ok(()),
            Err(cause) => Err(blame(file, cause)),
        };
        watch::repeat(source, || read().ok(), check, interrupt)?;
        return Ok(ExitCode::SUCCESS);
    }
    match read().and_then(|source| Ok((check_alone(&intake, file, &source, interrupt)?, source))) {
        Ok((report, source)) => status(is_accepted(&report), args.print(file, report, &source)),
        Err(cause) => {
            if args.json && !interrupt.is_cancelled() {
                unless_closed(
                    Row::new(file, Err(cause.to_string())).write_json(&mut io::stdout()),
                )?;
            }
            Err(blame(file, cause))
        }
    }
}

impl Args {
    fn print(&self, file: &Path, report: Report, source: &str) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        if self.json {
            Row::new(file, Ok(report)).write_json(&mut out)?;
        } else {
            report::write(&mut out, &report, source)?;
        }
        out.flush()
    }
}

fn check(
    intake: &Intake,
    file: &Path,
    source: &str,
    cancel: &Cancel,
    progress: impl FnMut(Progress),
) -> Result<Report, Failure> {
    let (_, submission) = intake.submission(file, source, cancel)?;
    submission.check(cancel, progress).map_err(refusal)
}

/// With a progress bar of its own.
fn check_alone(
    intake: &Intake,
    file: &Path,
    source: &str,
    cancel: &Cancel,
) -> Result<Report, Failure> {
    let bar = progress_bar("{spinner} {msg:10} {bar:30} {percent}% {elapsed}", 1);
    let report = check(intake, file, source, cancel, |progress| {
        bar.set_message(progress.stage.name());
        bar.set_length(progress.total.max(1) as u64);
        bar.set_position(progress.done as u64);
    });
    bar.finish_and_clear();
    report
}

fn is_accepted(report: &Report) -> bool {
    matches!(report.verdict, Verdict::Accepted { .. })
}

/// Draws nothing unless standard error is a terminal.
fn progress_bar(template: &str, length: usize) -> ProgressBar {
    let bar = ProgressBar::new(length as u64)
        .with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
