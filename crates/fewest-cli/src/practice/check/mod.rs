//! `fewest check`.

mod locate;
mod many;
mod rows;
mod watch;

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, FailedCase, Judge, Report, Submission};

use super::{
    against,
    batch::progress_bar,
    refusal, report,
    solution::{self, Intake, blame},
    status, unless_closed,
};
use crate::failure::{Failure, Status};
use rows::Row;

pub const EXAMPLES: &str = "\
Examples:
  fewest check chutes.py
  fewest check Solution.java --puzzle value-jumps
  fewest check mine.py --against right.cpp --examples 'Input: nums = [3,-4], k = 2'
  fewest check range-jumps.rs --watch
  fewest check chutes.py --locate --show-fix
  fewest check handed-in/ --puzzle ./hops --csv > verdicts.csv

Solutions are confined: they cannot reach your files, processes or network. Where the system cannot
do that, as on Windows, one file runs all the same, and several files or a folder need --unconfined.";

#[derive(clap::Args)]
pub struct Args {
    /// A solution; or several, and folders of them, for a table with one row each
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: against::Options,
    /// Check one file again whenever it is saved, until Ctrl-C
    #[arg(long, short, conflicts_with = "csv")]
    watch: bool,
    /// Print each report as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also search for the faulty line [default for one file, on a terminal]
    #[arg(long)]
    locate: bool,
    /// Do not search for the faulty line
    #[arg(long, conflicts_with_all = ["locate", "show_fix"])]
    no_locate: bool,
    /// Search for the faulty line, and show the edit that mends it
    #[arg(long)]
    show_fix: bool,
}

pub fn run(args: &Args, judge: &Judge, interrupt: &Cancel) -> Result<Status, Failure> {
    let intake = args
        .options
        .intake(args.only_file(), None, judge, interrupt)?;
    let file = match args.only_file() {
        Some(file) if !args.csv => file,
        _ if args.watch => return Err(Failure::refused("--watch takes one file")),
        _ => return many::run(args, &intake, interrupt),
    };
    let read = || solution::read(file);
    if args.watch {
        let source = intake
            .language(file)
            .and_then(|_| read())
            .map_err(|cause| blame(file, cause))?;
        let mut failed = None;
        let check = |source: &str, cancel: &Cancel| {
            let checked = check_alone(&intake, file, source, failed.clone(), cancel);
            let checked = checked.map_err(|cause| blame(file, cause));
            if let Ok(Checked { report, .. }) = &checked {
                failed.clone_from(&report.failed_case);
            }
            match checked.and_then(|it| args.print(judge, file, source, it, cancel)) {
                Err(_) if cancel.is_cancelled() => Ok(()),
                printed => printed,
            }
        };
        watch::repeat(source, || read().ok(), check, interrupt)?;
        return Ok(Status::Success);
    }
    match read().and_then(|source| {
        Ok((
            check_alone(&intake, file, &source, None, interrupt)?,
            source,
        ))
    }) {
        Ok((checked, source)) => {
            let is_accepted = checked.report.verdict.is_accepted();
            match args.print(judge, file, &source, checked, interrupt) {
                Err(Failure::Output(error)) => status(is_accepted, Err(error)),
                printed => printed.and_then(|()| status(is_accepted, Ok(()))),
            }
        }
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

struct Checked {
    submission: Submission,
    report: Report,
}

impl Args {
    pub fn only_file(&self) -> Option<&Path> {
        match &self.paths[..] {
            [file] if !file.is_dir() => Some(file),
            _ => None,
        }
    }

    fn asks_to_locate(&self) -> bool {
        self.locate || self.show_fix
    }

    /// Prints the verdict, and then each thing as it is found.
    fn print(
        &self,
        judge: &Judge,
        file: &Path,
        source: &str,
        checked: Checked,
        cancel: &Cancel,
    ) -> Result<(), Failure> {
        let Checked {
            submission,
            mut report,
        } = checked;
        let is_watched = !self.json && !self.no_locate && io::stdout().is_terminal();
        let (mut stdout, mut search) = (anstream::stdout().lock(), None);
        let mut text: &mut dyn Write = if self.json {
            &mut io::sink()
        } else {
            &mut stdout
        };
        report::write(&mut text, &report, source)?;
        text.flush()?;
        let locates = self.asks_to_locate() || is_watched;
        let refused = |error| blame(file, refusal(error));
        if locates {
            let _spinner = progress_bar("{spinner} watching the code run {elapsed}", 1);
            locate::explain(judge, &submission, &mut report, cancel).map_err(refused)?;
        }
        locate::write_findings(&mut text, &report.findings, source)?;
        if locates {
            let _spinner = progress_bar("{spinner} looking for the faulty line {elapsed}", 1);
            search = locate::search(judge, &submission, &report, cancel).map_err(refused)?;
        }
        if let Some(search) = &search {
            locate::write(&mut text, search, source, self.show_fix)?;
        }
        if let Some(step) = locate::next_step(&report, search.as_ref()) {
            locate::write_next_step(&mut text, step, &report, file, &self.options.as_typed())?;
        }
        if self.json {
            Row::new(file, Ok(report))
                .after(search)
                .write_json(&mut stdout)?;
        }
        Ok(stdout.flush()?)
    }
}

/// With a progress bar of its own.
fn check_alone(
    intake: &Intake,
    file: &Path,
    source: &str,
    first: Option<FailedCase>,
    cancel: &Cancel,
) -> Result<Checked, Failure> {
    let bar = progress_bar("{spinner} {msg:29} {bar:30} {percent}% {elapsed}", 1);
    let (_, submission) = intake.submission(file, source, cancel)?;
    let submission = submission.trying_first(first);
    let report = intake.judge.check(&submission, cancel, |progress| {
        bar.set_message(progress.stage.activity());
        bar.set_length(progress.total.max(1) as u64);
        bar.set_position(progress.done as u64);
    });
    Ok(Checked {
        report: report.map_err(refusal)?,
        submission,
    })
}
