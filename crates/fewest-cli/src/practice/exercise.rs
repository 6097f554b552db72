//! `fewest exercise`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anstyle::AnsiColor;
use fewest_exercises::text::{counted, grouped};
use fewest_judge::{
    Answer, Cancel, Exercise, Finding, Input, Judge, Language, Measure, Prose, Standing, folder,
    pack,
};
use serde::Serialize;

use super::{
    find, prose, refusal,
    solution::blame,
    status,
    text::{harmless, indented, quoted, wrapped},
};
use crate::{
    failure::{Failure, Status},
    progress::Progress,
};

pub const EXAMPLES: &str = "\
Examples:
  fewest exercise show 1345
  fewest exercise new hops
  fewest exercise verify hops
  fewest exercise pack hops hops.pack
  fewest exercise export hops cases";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the statement, limits and examples, and how the exercise was checked
    Show {
        /// A name from `fewest list`, or an exercise's folder
        exercise: String,
    },
    /// Write a small, complete exercise of your own to edit
    New {
        /// The folder to write, which has to be new or empty
        dir: PathBuf,
    },
    /// Prove an exercise sound: its models agree, its starters fail and its mistakes are caught
    Verify {
        /// An exercise's folder, or a name from `fewest list`
        exercise: String,
    },
    /// Grow cases ahead of time, and print them for the exercise's grown.jsonl
    Grow {
        /// An exercise's folder, or a name from `fewest list`
        exercise: String,
    },
    /// Write one file for learners, with the statement, hints and cases, and no model
    Pack {
        /// An exercise's folder
        dir: PathBuf,
        /// The file to write, such as hops.pack
        out: PathBuf,
    },
    /// Write every case with its answer
    Export {
        /// An exercise's folder, or a name from `fewest list`
        exercise: String,
        /// The folder to write, which has to be new or empty
        dir: PathBuf,
    },
}

pub fn run(command: Command, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    match command {
        Command::Show { exercise } => show(&find(&exercise, judge, cancel)?, judge, cancel)?,
        Command::Verify { exercise } => {
            return verify(&find(&exercise, judge, cancel)?, judge, cancel);
        }
        Command::Export { exercise, dir } => {
            export(&find(&exercise, judge, cancel)?, &dir, judge, cancel)?
        }
        Command::Grow { exercise } => {
            let exercise = find(&exercise, judge, cancel)?;
            let shown = Progress::start("Growing the cases", 1);
            let grown = judge.grow(&exercise, cancel).map_err(refusal)?;
            drop(shown);
            write!(io::stdout(), "{grown}")?;
        }
        Command::Pack { dir, out } => write_pack(&dir, &out, judge, cancel)?,
        Command::New { dir } => {
            write_folder(&dir, Exercise::template())?;
            // A bare name could be taken for a built-in exercise.
            let dir = quoted(&Path::new(".").join(dir).components().collect::<PathBuf>());
            writeln!(
                io::stdout(),
                "Wrote an exercise in {dir}. Edit it, then run: fewest exercise verify {dir}"
            )?;
        }
    }
    Ok(Status::Success)
}

pub fn heading(exercise: &Exercise) -> String {
    let about = &exercise.about;
    let difficulty = about.difficulty.map(|difficulty| difficulty.to_string());
    let mut facts = vec![
        about.original.known_as(),
        difficulty.unwrap_or_default(),
        about.topics.join(", "),
    ];
    facts.retain(|fact| !fact.is_empty());
    let (title, facts) = (
        prose::heading(&exercise.title),
        harmless(&facts.join(" · ")),
    );
    let link = about.original.link.as_deref().unwrap_or_default();
    let heading = format!("{title}  {facts}\n{}", harmless(link));
    heading.trim_end().to_owned()
}

fn show(exercise: &Exercise, judge: &Judge, cancel: &Cancel) -> Result<(), Failure> {
    let assurance = judge.assurance(exercise, cancel).map_err(refusal)?;
    let mut paragraphs = vec![heading(exercise)];
    paragraphs.extend(prose::paragraphs(&Prose::new(exercise.statement())));
    paragraphs.push(wrapped(&exercise.limits().join(" ")));
    paragraphs.extend(exercise.examples().iter().map(|it| {
        wrapped(
            format!(
                "Example: {} gives {}. {}",
                it.input, it.expected, it.explanation
            )
            .trim_end(),
        )
    }));
    paragraphs.push(wrapped(&assurance.claims(exercise).join(" ")));
    paragraphs.extend(next(exercise));
    Ok(writeln!(anstream::stdout(), "{}", paragraphs.join("\n\n"))?)
}

pub fn next(exercise: &Exercise) -> Option<String> {
    let names = &exercise.about.next;
    (!names.is_empty()).then(|| wrapped(&format!("To do next: {}", names.join(", "))))
}

fn verify(exercise: &Exercise, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let mut written = Ok(());
    let print = |finding: &Finding| {
        let (word, colour) = match finding.standing {
            Standing::Holds => ("ok", AnsiColor::Green),
            Standing::Skipped => ("skipped", AnsiColor::Yellow),
            _ => ("FAILED", AnsiColor::Red),
        };
        let detail = match harmless(&finding.detail) {
            none if none.is_empty() => none,
            detail if finding.standing == Standing::Holds => format!(" ({detail})"),
            detail => format!("\n{}", indented(&indented(&detail)).trim_end()),
        };
        let (style, claim) = (colour.on_default().bold(), harmless(&finding.claim));
        if written.is_ok() {
            written = writeln!(
                anstream::stdout(),
                "{style}{word:7}{style:#} {claim}{detail}"
            );
        }
    };
    let shown = Progress::start("Making the cases", 1);
    judge.cases(exercise, cancel).map_err(refusal)?;
    drop(shown);
    let sound = judge.verify(exercise, cancel, print).map_err(refusal)?;
    if sound && written.is_ok() {
        let shown = Progress::start("Measuring the cases", 1);
        let measure = judge.measure(exercise, cancel).map_err(refusal)?;
        drop(shown);
        written = write_measure(&measure);
    }
    status(sound, written)
}

fn write_measure(measure: &Measure) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "\n{}",
        wrapped(&harmless(&measure.sentences().join(" ")))
    )?;
    for survivor in &measure.survivors {
        let changes: Vec<_> = survivor.iter().map(ToString::to_string).collect();
        writeln!(out, "    {}", harmless(&changes.join("; ")))?;
    }
    Ok(())
}

fn write_pack(dir: &Path, out: &Path, judge: &Judge, cancel: &Cancel) -> Result<(), Failure> {
    if out.exists() && !pack::is_one(out) {
        return Err(blame(
            out,
            "it exists, and is not a pack; choose another name",
        ));
    }
    let exercise = folder::load(judge, dir, cancel).map_err(refusal)?;
    let shown = Progress::start("Making the cases", 1);
    let all = judge.cases(&exercise, cancel).map_err(refusal)?.len();
    let (bytes, packed) = pack::make(judge, &exercise, cancel).map_err(refusal)?;
    drop(shown);
    fs::write(out, bytes).map_err(|error| blame(out, error))?;
    let (out, packed, all) = (quoted(out), grouped(packed), counted(all, "case"));
    let mut told = format!(
        "Wrote {out}, with {packed} of the {all}. Grade with the folder, which has them all."
    );
    if let Some((language, _)) = Language::sources(&exercise, "checker").next() {
        told += &format!(
            " Learners can read the checker, and need {} to run it.",
            language.title()
        );
    }
    Ok(writeln!(io::stdout(), "{}", wrapped(&told))?)
}

#[derive(Serialize)]
struct Exported<'a> {
    input: &'a Input,
    expected: &'a Answer,
}

fn export(exercise: &Exercise, dir: &Path, judge: &Judge, cancel: &Cancel) -> Result<(), Failure> {
    let cases = judge.cases(exercise, cancel).map_err(refusal)?;
    let (mut files, mut all) = (Vec::new(), String::new());
    for (number, case) in (1..).zip(&cases) {
        let (input, expected) = (&case.input, &case.answer);
        all += &(serde_json::to_string(&Exported { input, expected }).map_err(io::Error::from)?
            + "\n");
        let lines = input
            .arguments()
            .into_iter()
            .map(|argument| format!("{argument}\n"));
        files.push((format!("{number:05}.in").into(), lines.collect()));
        files.push((format!("{number:05}.out").into(), format!("{expected}\n")));
    }
    files.push(("cases.jsonl".into(), all));
    write_folder(dir, files)?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {} cases to {}, as cases.jsonl and as .in and .out files.",
        cases.len(),
        quoted(dir)
    )?)
}

pub fn write_folder(dir: &Path, files: Vec<(PathBuf, String)>) -> Result<(), Failure> {
    let name = quoted(dir);
    if fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::refused(format_args!(
            "{name} already has files, and is left as it is\nhelp: name a new folder"
        )));
    }
    let write = |(path, text): (PathBuf, String)| {
        let path = dir.join(path);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, text)
    };
    files
        .into_iter()
        .try_for_each(write)
        .map_err(|error| Failure::refused(format_args!("cannot write in {name}: {error}")))
}
