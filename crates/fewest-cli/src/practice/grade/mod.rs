//! `fewest grade`.

mod assessment;
mod choice;
mod download;
mod gradescope;
mod marker;
mod out;
mod pages;
mod record;
mod roster;
mod sheets;
mod work;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use fewest_exercises::text::counted;
use fewest_judge::{Cancel, Judge, Weights};

use super::{
    batch::{self, Pace},
    refusal,
    solution::blame,
    table::{Column, Columns, one_line},
    text::{WIDTH, clipped},
    unless_closed,
};
use crate::failure::{Failure, Status};
use assessment::{Assessment, Fault};
use download::Download;
use marker::{Depth, Marker};
use out::Out;
use record::{Record, Scale, Standing};
use roster::Roster;

pub const EXAMPLES: &str = "\
Examples:
  fewest grade submissions.zip --exercise can-finish
  fewest grade hw3-submissions/ --exercise ./hops --out graded --points 20
  fewest grade /autograder/submission --exercise ./hops --gradescope results.json

Exit status: 0 if every student has a mark, and 2 if a person has to give one.";

#[derive(clap::Args)]
pub struct Args {
    /// A download from Canvas, Moodle or GitHub Classroom, or a folder or zip with a file or a folder for each student
    path: PathBuf,
    /// Which exercise, by name or folder
    #[arg(long, short, visible_alias = "puzzle")]
    exercise: String,
    /// Write marks.csv, details.csv, class.html and a page for each student into this folder
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one line of JSON for each student
    #[arg(long)]
    json: bool,
    /// Grade PATH as one student's work, and write Gradescope's results to this file
    #[arg(long, value_name = "FILE", conflicts_with = "out")]
    gradescope: Option<PathBuf>,
    /// The mark for a score of 1
    #[arg(long, default_value_t = 100.0, value_parser = points)]
    points: f64,
    /// What each part of the score counts for [default: examples=10,edges=10,answers=35,speed=45]
    #[arg(long, value_name = "PART=N,…")]
    weights: Option<Weights>,
    /// Judge every solution again, also those that an earlier run has judged
    #[arg(long)]
    fresh: bool,
    /// Do not search for faulty lines, which takes some seconds for each wrong solution
    #[arg(long)]
    no_locate: bool,
}

fn points(text: &str) -> Result<f64, &'static str> {
    let points = text
        .parse()
        .ok()
        .filter(|points| (0.01..=1e6).contains(points));
    points.ok_or("give a number above 0, such as 20")
}

pub fn run(args: &Args, judge: &Judge, interrupt: &Cancel) -> Result<Status, Failure> {
    let download = match args.gradescope {
        Some(_) => Download::open(&args.path),
        None => roster::open(&args.path),
    };
    let download = download.map_err(|error| blame(&args.path, error))?;
    let roster = args.roster(&download)?;
    let exercise = super::find(&args.exercise, judge, interrupt)?;
    if exercise.stored.is_some() {
        let note =
            "A pack has only the cases that learners can read. The exercise's folder has more.";
        writeln!(io::stderr(), "{note}").ok();
    }
    let scale = Scale {
        weights: args.weights.unwrap_or_default(),
        points: args.points,
    };
    let out = args
        .out
        .as_ref()
        .map(|folder| Out::create(folder, &exercise, scale, &roster));
    let out = out.transpose()?;
    let marker =
        Marker::new((judge, &exercise), &download, args.fresh, interrupt).map_err(refusal)?;

    let mut records: Vec<_> = roster.students.iter().map(Record::ungraded).collect();
    let mut saved = Ok(());
    let mut keep = |records: &mut [Record], index, (record, code): (Record, String)| {
        if let (Some(out), Ok(())) = (&out, &saved) {
            saved = out.write_page(index, &record, &code);
        }
        records[index] = record;
    };
    let columns = (!args.json).then(|| {
        let names = roster.students.iter().map(|student| &student.name);
        Columns::new([
            Column::text("Student", names),
            Column::numbers("Mark", "100.0"),
            Column::verdicts(),
        ])
    });
    let mut stdout = anstream::stdout();
    let mut written = columns
        .iter()
        .try_for_each(|columns| columns.write_heading(&mut stdout));
    let (students, grading) = (&roster.students, ("grading", Pace::OneForEachCore));
    let mark = |student: &_| marker.mark(student, Depth::Score);
    batch::each(grading, students, interrupt, mark, |index, marked| {
        if written.is_ok() {
            written = write_row(&mut stdout, &marked.0, columns.as_ref(), scale);
        }
        keep(&mut records, index, marked);
    });

    let write_class = |records: &[Record]| {
        out.iter()
            .try_for_each(|out| out.write_class(records, &roster))
    };
    // The marks are there to use while the searches run.
    write_class(&records)?;
    let is_due = |&index: &usize| {
        records[index]
            .assessment()
            .is_some_and(|found| found.fault == Fault::NotSought)
    };
    let due: Vec<_> = (0..records.len()).filter(is_due).collect();
    if !args.no_locate && !due.is_empty() && (out.is_some() || args.gradescope.is_some()) {
        let search = |&index: &usize| marker.mark(&students[index], Depth::FaultyLine);
        let searching = ("looking for faulty lines", Pace::OneAtATime);
        batch::each(searching, &due, interrupt, search, |nth, marked| {
            keep(&mut records, due[nth], marked)
        });
        write_class(&records)?;
    }
    saved?;
    if let Some(file) = args
        .gradescope
        .as_ref()
        .filter(|_| !interrupt.is_cancelled())
    {
        return write_results(file, &records[0], scale);
    }
    unless_closed(written.and_then(|()| match args.json {
        true => Ok(()),
        false => write_summary(&mut stdout, &records, out.as_ref(), interrupt),
    }))?;
    Ok(
        match records.iter().any(|record| record.error().is_some()) {
            true => Status::Refused,
            false => Status::Success,
        },
    )
}

impl Args {
    fn roster<'a>(&self, download: &'a Download) -> Result<Roster<'a>, Failure> {
        if self.gradescope.is_some() {
            let name = self.path.file_stem().unwrap_or(self.path.as_os_str());
            return Ok(Roster::of_one(
                download,
                name.to_string_lossy().into_owned(),
            ));
        }
        let roster = Roster::of_class(download, |name| out::is_ours(&self.path.join(name)));
        if !roster.strays.is_empty() {
            let names = one_line(&roster.strays.join(", "));
            // The rows are of use even where nobody reads standard error.
            writeln!(io::stderr(), "Nobody's work, so left out: {names}").ok();
        }
        match roster.students.is_empty() {
            true => Err(blame(&self.path, "there is no student's work there")),
            false => Ok(roster),
        }
    }
}

fn write_row(
    out: &mut impl Write,
    record: &Record,
    columns: Option<&Columns>,
    scale: Scale,
) -> io::Result<()> {
    let Some(columns) = columns else {
        return writeln!(out, "{}", record.to_json(scale));
    };
    let (mark, message) = (record.mark(scale), clipped(&record.message(), 3 * WIDTH));
    let is_accepted = record.assessment().map(Assessment::is_accepted);
    columns.write(
        out,
        &[&record.student, &mark, record.heading(), &message],
        is_accepted,
    )?;
    match record.other_files.join(", ") {
        none if none.is_empty() => Ok(()),
        others => columns.write(out, &["", "", "", &format!("other files: {others}")], None),
    }
}

fn write_summary(
    out: &mut impl Write,
    records: &[Record],
    folder: Option<&Out>,
    interrupt: &Cancel,
) -> io::Result<()> {
    let accepted = records
        .iter()
        .filter_map(Record::assessment)
        .filter(|found| found.is_accepted());
    let unmarked = records
        .iter()
        .filter(|record| record.error().is_some())
        .count();
    write!(
        out,
        "\n{}: {} accepted",
        counted(records.len(), "student"),
        accepted.count()
    )?;
    if unmarked > 0 {
        write!(out, ", and {unmarked} with no mark")?;
    }
    match folder {
        _ if interrupt.is_cancelled() => {
            writeln!(out, ". What is finished is kept; run it again to go on.")
        }
        Some(folder) => writeln!(out, ". Open {}", folder.class_page().display()),
        None => writeln!(
            out,
            ". Add --out DIR for a gradebook's CSV and pages of feedback."
        ),
    }
}

/// A fault of the machine's leaves no file, so that Gradescope reports it, and gives no 0.
fn write_results(file: &Path, record: &Record, scale: Scale) -> Result<Status, Failure> {
    if let Standing::NotJudged(cause) = &record.standing {
        return Err(Failure::refused(one_line(cause)));
    }
    let results = format!("{:#}\n", gradescope::results(record, scale));
    let written = file.parent().map_or(Ok(()), fs::create_dir_all);
    written
        .and_then(|()| fs::write(file, results))
        .map_err(|error| blame(file, error))?;
    Ok(Status::Success)
}
