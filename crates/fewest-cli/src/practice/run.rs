//! `fewest run`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use fewest_judge::{Call, Cancel, Judge, Run, duration};

use super::{
    against, own_input, refusal,
    solution::{self, blame},
    status,
    text::{WIDTH, abridged, clipped, harmless, indented, judged, wrapped},
};
use crate::failure::{Failure, Status};

pub const EXAMPLES: &str = "\
Examples:
  fewest run range-jumps.py
  fewest run range-jumps.py '[2,0,1]'
  fewest run find-zero.cpp 'arr = [1,2,0], start = 1'
  fewest run chutes.java board.csv
  fewest run mine.py --against right.cpp --examples page.txt";

#[derive(clap::Args)]
pub struct Args {
    /// The solution
    pub file: PathBuf,
    /// The arguments, a file that holds them, or - for standard input [default: the examples]
    input: Vec<String>,
    #[command(flatten)]
    options: against::Options,
    /// Print the calls as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let (file, own) = (&args.file, own_input::read(&args.input)?);
    let intake = args
        .options
        .intake(Some(file), own.as_deref(), judge, cancel)?;
    let submitted =
        solution::read(file).and_then(|source| intake.submission(file, &source, cancel));
    let (exercise, submission) = submitted.map_err(|cause| blame(file, cause))?;
    let (inputs, noun) = match own {
        Some(text) => {
            let inputs = exercise.read_inputs(&text).map_err(refusal)?;
            own_input::tell_reading(&exercise, &text);
            (inputs, "case")
        }
        None => {
            let examples = exercise.examples().iter();
            (
                examples.map(|example| example.input.clone()).collect(),
                "example",
            )
        }
    };
    if inputs.is_empty() {
        return Err(Failure::refused(
            "this exercise has no examples; give an input after the file",
        ));
    }
    let run = judge
        .run(&submission, &inputs, cancel)
        .map_err(|error| blame(file, refusal(error)))?;
    if run.failure.is_none() && run.calls.is_empty() {
        return Err(blame(
            file,
            format_args!("there is nothing to run. {}", Run::NO_ROUTE),
        ));
    }
    let mut out = anstream::stdout().lock();
    let written = if args.json {
        writeln!(
            out,
            "{}",
            serde_json::to_string(&run).map_err(io::Error::from)?
        )
    } else {
        write(&mut out, &run, inputs.len(), noun)
    };
    status(run.passed(), written)
}

fn write(out: &mut impl Write, run: &Run, given: usize, noun: &str) -> io::Result<()> {
    if !run.printed.trim().is_empty() {
        writeln!(
            out,
            "While loading, it printed:\n{}",
            indented(&abridged(&run.printed))
        )?;
    }
    if let Some(failure) = &run.failure {
        return writeln!(
            out,
            "{}\n\n{}",
            judged(false, &failure.heading()),
            harmless(&failure.summary())
        );
    }
    for call in &run.calls {
        writeln!(out, "{}", describe(call))?;
    }
    for note in &run.notes {
        writeln!(out, "{}\n", wrapped(note))?;
    }
    write!(out, "{}.", run.score(noun))?;
    if given > run.calls.len() {
        write!(out, " {}", Run::NO_ROUTE)?;
    }
    writeln!(out, " `fewest check` runs all the cases.")
}

fn describe(call: &Call) -> String {
    let outcome = match &call.failure {
        Some(failure) => failure.heading(),
        None if call.is_unchecked() => "not checked".to_owned(),
        None => if call.passed { "right" } else { "wrong" }.to_owned(),
    };
    let value = |value: &dyn ToString| clipped(&value.to_string(), 3 * WIDTH);
    let mut details = String::new();
    if !call.printed.trim().is_empty() {
        details += &format!("printed\n{}", indented(&abridged(&call.printed)));
    }
    if let (Some(actual), Some(seconds)) = (&call.actual, call.seconds) {
        details += &format!("returned {}, in {}\n", value(actual), duration(seconds));
    }
    details.extend(
        call.failure
            .iter()
            .map(|failure| harmless(&failure.summary()) + "\n"),
    );
    details += &format!("expected {}", value(&call.expected));
    format!(
        "{}  {}\n{}",
        judged(call.passed, &outcome),
        value(&call.input),
        indented(&details)
    )
}
