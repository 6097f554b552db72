//! Checking many files, with a row for each.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, Write},
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, Exercise, HandIn, Report, Verdict, folder};
use fewest_languages::toolchain::key;
use walkdir::{DirEntry, WalkDir};

use super::{Args, Row, locate, rows::Format};
use crate::{
    failure::{Failure, Status},
    practice::{
        batch::{self, Pace, Shared},
        clutter, refusal,
        solution::{self, Intake},
        status,
        table::{Column, Columns},
        text::quoted,
    },
};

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
    // Cases are grown once, and a broken model is one error.
    if let Some(exercise) = &intake.exercise {
        intake.judge.cases(exercise, interrupt).map_err(refusal)?;
    }
    let checker = Checker {
        intake,
        interrupt,
        locates: args.asks_to_locate(),
        all: files.iter().flat_map(|file| file.canonicalize()).collect(),
        reports: Shared::default(),
    };
    let format = match (args.json, args.csv) {
        (true, _) => Format::Json,
        (_, true) => Format::Csv {
            has_lines: checker.locates,
        },
        _ => Format::Table(Columns::new([
            Column::text("File", files.iter().map(|file| file.to_string_lossy())),
            Column::text(
                "Exercise",
                Exercise::built_in().iter().map(|known| &known.name),
            ),
            Column::verdicts(),
            Column::numbers("Passed", "8888/8888"),
        ])),
    };
    let mut out = anstream::stdout();
    let (mut written, mut outcomes) = (format.write_heading(&mut out), Vec::new());
    // A program that reads the rows gets them in the order of the files.
    let (keeps_order, mut held) = (!out.is_terminal(), BTreeMap::new());
    let mut write = |row: Row| {
        if written.is_ok() {
            written = format.write(&mut out, &row);
        }
        outcomes.push(row.is_accepted());
        outcomes.len()
    };
    let pace = if checker.locates {
        Pace::OneAtATime
    } else {
        Pace::OneForEachCore
    };
    let check = |file: &PathBuf| {
        let row = checker.check(file);
        row.unwrap_or_else(|cause| Row::new(file, Err(cause.to_string())))
    };
    let mut next = 0;
    batch::each(
        ("checking", pace),
        &files,
        interrupt,
        check,
        |index, row| {
            held.insert(if keeps_order { index } else { next }, row);
            while let Some(row) = held.remove(&next) {
                next = write(row);
            }
        },
    );
    for row in held.into_values() {
        write(row);
    }

    let [accepted, refused, unjudged] = [Some(true), Some(false), None].map(|wanted| {
        outcomes
            .iter()
            .filter(|outcome| **outcome == wanted)
            .count()
    });
    if let (Format::Table(_), Ok(())) = (format, &written) {
        let unjudged = files.len() - accepted - refused;
        written = writeln!(
            out,
            "\n{accepted} accepted, {refused} not accepted, {unjudged} not judged. Check one file alone for its full report."
        );
    }
    let passed = status(accepted == files.len(), written)?;
    Ok(if unjudged == 0 {
        passed
    } else {
        Status::Refused
    })
}

/// The files to check, each once, and those that are left out.
fn gather(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let is_hidden = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        clutter::is_hidden(&name) || entry.file_type().is_dir() && clutter::is_a_tools_folder(&name)
    };
    let is_no_solution = |path: &Path| {
        !path.is_dir() && clutter::is_plainly_no_solution(path)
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

struct Checker<'a> {
    intake: &'a Intake,
    interrupt: &'a Cancel,
    locates: bool,
    all: HashSet<PathBuf>,
    /// Those that identical files can share, because they do not name the file.
    reports: Shared<Option<Report>>,
}

impl Checker<'_> {
    fn check(&self, file: &Path) -> Result<Row, Failure> {
        let (intake, interrupt) = (self.intake, self.interrupt);
        let source = solution::read(file)?;
        let (exercise, submission) = intake.submission(file, &source, interrupt)?;
        let is_handed_in = |other: &Path| {
            other
                .canonicalize()
                .is_ok_and(|other| self.all.contains(&other))
        };
        let hand_in = HandIn::new(submission, file, is_handed_in).map_err(refusal)?;
        let submission = hand_in.submission();

        let check = || intake.judge.check(submission, interrupt, |_| {});
        let imports = (!hand_in.neighbours.is_empty()).then_some(file);
        let task = (&exercise.name, exercise.folder(), submission.language());
        let mut own = None;
        let shared = self.reports.get(key((task, &source, imports)), || {
            let report = own.insert(check()).as_ref().ok()?;
            let names_the_file = matches!(
                report.verdict,
                Verdict::Crashed { .. } | Verdict::CompileError { .. }
            );
            (!names_the_file).then(|| report.clone())
        });
        let mut report = own
            .or(shared.map(Ok))
            .unwrap_or_else(check)
            .map_err(refusal)?;

        let mut search = None;
        if self.locates {
            locate::explain(&intake.judge, submission, &mut report, interrupt).map_err(refusal)?;
            search =
                locate::search(&intake.judge, submission, &report, interrupt).map_err(refusal)?;
        }
        Ok(Row::new(file, Ok(report))
            .with_imports_of(&hand_in)
            .after(search))
    }
}
