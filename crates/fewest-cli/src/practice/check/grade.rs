//! Checking many files, on all cores.

use std::{
    collections::HashSet,
    io::{self, Write},
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, HandIn, folder};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::{Args, Row, locate, progress_bar, rows};
use crate::{
    failure::{Failure, Status},
    practice::{
        refusal,
        solution::{self, Intake},
        status,
        text::quoted,
    },
};

/// What tools leave beside solutions.
const TOOLS_FOLDERS: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "target"];

/// Files in a folder that are plainly nobody's solution. Any other gets a row, so that a hand-in
/// of the wrong kind is not lost.
const NOT_SOLUTIONS: [&str; 9] = [
    "class", "csv", "h", "hpp", "json", "lock", "md", "pyc", "toml",
];

pub fn run(args: &Args, intake: &Intake, interrupt: &Cancel) -> Result<Status, Failure> {
    let (files, skipped) = gather(&args.paths);
    if !skipped.is_empty() {
        let names: Vec<_> = skipped.iter().map(|path| quoted(path)).collect();
        // The rows are of use even where nobody reads standard error.
        writeln!(
            io::stderr(),
            "Not solutions, so left out: {}",
            names.join(" ")
        )
        .ok();
    }
    if files.is_empty() {
        return Err(Failure::refused("there are no files to check there"));
    }
    let (mut rows, hand_ins): (Vec<_>, Vec<_>) =
        check_all(&files, intake, interrupt).into_iter().unzip();
    if args.asks_to_locate() {
        // One at a time, since each search takes every core.
        for (row, hand_in) in rows.iter_mut().zip(hand_ins) {
            if let (Some(report), Some(hand_in)) = (row.report(), hand_in) {
                row.search =
                    locate::search(&intake.judge, hand_in.submission(), report, interrupt)?;
            }
        }
    }
    if interrupt.is_cancelled() {
        return Err(Failure::refused("cancelled"));
    }
    let mut out = anstream::stdout().lock();
    let written = match (args.json, args.csv) {
        (true, _) => rows.iter().try_for_each(|row| row.write_json(&mut out)),
        (_, true) => rows::write_csv(&mut out, &rows, args.asks_to_locate()),
        _ => rows::write_table(&mut out, &rows),
    };
    let passed = status(
        rows.iter().all(|row| row.is_accepted() == Some(true)),
        written,
    )?;
    let all_judged = rows.iter().all(|row| row.report().is_some());
    Ok(if all_judged { passed } else { Status::Refused })
}

/// The files to check, each once, and those that are left out.
fn gather(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let is_hidden = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with('.') || entry.file_type().is_dir() && TOOLS_FOLDERS.contains(&&*name)
    };
    let is_no_solution = |path: &Path| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        NOT_SOLUTIONS.iter().any(|known| *known == extension)
            || folder::holds_exercise(path)
            || path.exists() && !path.is_file() && !path.is_dir()
    };
    let (mut files, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        let walk = WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        let wanted = walk.filter_entry(|entry| {
            let is_skipped = entry.depth() > 0 && !is_hidden(entry) && is_no_solution(entry.path());
            skipped.extend(is_skipped.then(|| entry.path().to_owned()));
            entry.depth() == 0 || !is_hidden(entry) && !is_skipped
        });
        files.extend(wanted.filter_map(|entry| match entry {
            Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
            // Its row will say why it cannot be read.
            Err(error) => error.path().map(Path::to_owned),
        }));
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(std::path::absolute(file).ok()));
    (files, skipped)
}

/// One row for each file, in their order.
fn check_all(files: &[PathBuf], intake: &Intake, interrupt: &Cancel) -> Vec<(Row, Option<HandIn>)> {
    let bar = progress_bar(
        "{spinner} checking {bar:30} {pos}/{len} {elapsed}",
        files.len(),
    );
    let all = files.iter().flat_map(|file| file.canonicalize()).collect();
    // Files take very unequal times, so each is a task of its own.
    let files = files.par_iter().with_max_len(1);
    files
        .filter(|_| !interrupt.is_cancelled())
        .map(|file| match check(file, &all, intake, interrupt) {
            Ok((row, hand_in)) => (row, Some(hand_in)),
            Err(cause) => (Row::new(file, Err(cause.to_string())), None),
        })
        .inspect(|_| bar.inc(1))
        .collect()
}

fn check(
    file: &Path,
    all: &HashSet<PathBuf>,
    intake: &Intake,
    interrupt: &Cancel,
) -> Result<(Row, HandIn), Failure> {
    let (_, submission) = intake.submission(file, &solution::read(file)?, interrupt)?;
    let is_handed_in = |other: &Path| other.canonicalize().is_ok_and(|other| all.contains(&other));
    let hand_in = HandIn::new(submission, file, is_handed_in).map_err(refusal)?;
    let report = intake.judge.check(hand_in.submission(), interrupt, |_| {});
    let row = Row::new(file, Ok(report.map_err(refusal)?));
    Ok((row.with_imports_of(&hand_in), hand_in))
}
