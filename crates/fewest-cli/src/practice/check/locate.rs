//! What follows a verdict: the findings, the search for the faulty line, and the next step.

use std::{
    io::{self, Write},
    path::Path,
};

use anstyle::{AnsiColor, Style};
use fewest_judge::{
    Cancel, Clue, Error, Judge, NextStep, Origin, Repair, Report, Search, Submission,
};

use crate::practice::text::{WIDTH, clipped, quoted, wrapped};

/// Adds to the report's findings. Only cancelling is a failure, since the verdict stands whatever
/// becomes of this.
pub fn explain(
    judge: &Judge,
    submission: &Submission,
    report: &mut Report,
    cancel: &Cancel,
) -> Result<(), Error> {
    if let Some(failed) = report
        .failed_case
        .as_ref()
        .filter(|_| report.verdict.may_have_faulty_line())
    {
        match judge.explain(submission, failed, cancel) {
            Err(error) if cancel.is_cancelled() => return Err(error),
            clues => report.findings.extend(clues.unwrap_or_default()),
        }
    }
    Ok(())
}

/// Nothing if the verdict is not one that an edit might change. It fails as [`explain`] does.
pub fn search(
    judge: &Judge,
    submission: &Submission,
    report: &Report,
    cancel: &Cancel,
) -> Result<Option<Search>, Error> {
    if !report.verdict.may_have_faulty_line() {
        return Ok(None);
    }
    let submission = submission.clone().trying_first(report.failed_case.clone());
    match judge.locate(&submission, cancel) {
        Err(error) if !cancel.is_cancelled() => Ok(Some(Search::failed(&error))),
        search => search.map(Some),
    }
}

pub fn next_step(report: &Report, search: Option<&Search>) -> Option<NextStep> {
    search.and_then(Search::next_step).or(report.next_step())
}

pub fn write_findings(out: &mut impl Write, clues: &[Clue], source: &str) -> io::Result<()> {
    for clue in clues {
        writeln!(out, "\n{}\n", wrapped(&clue.message))?;
        write_lines(out, &clue.lines, source)?;
    }
    out.flush()
}

/// The lines alone, unless the fix is asked for, since finding it is the lesson.
pub fn write(
    out: &mut impl Write,
    search: &Search,
    source: &str,
    shows_fix: bool,
) -> io::Result<()> {
    let Some(repair) = search.repair().or(search.step()) else {
        return writeln!(out, "\n{}", wrapped(search.reason().unwrap_or_default()));
    };
    let (finding, proof) = (repair.finding(), repair.proof());
    let bold = Style::new().bold();
    writeln!(out, "\n{bold}{finding}{bold:#}\n")?;
    if !shows_fix {
        write_lines(out, &repair.lines, source)?;
        let offer = format!("{proof} Try to find it, or add --show-fix to see it.");
        return writeln!(out, "\n{}", wrapped(&offer));
    }
    write_changes(out, repair)?;
    match search.repair() {
        Some(_) => writeln!(out, "\nWith this edit, the file passes every case."),
        None => writeln!(out, "\n{}", wrapped(proof)),
    }
}

/// `options` are those that name the exercise.
pub fn write_next_step(
    out: &mut impl Write,
    step: NextStep,
    report: &Report,
    file: &Path,
    options: &str,
) -> io::Result<()> {
    writeln!(out, "\n{}", wrapped(step.sentence()))?;
    let (file, exercise) = (quoted(file), &report.exercise);
    let input = report.verdict.input().map(|input| input.to_string());
    match (step, input.filter(|input| input.len() < 2 * WIDTH)) {
        (NextStep::Trace, _) => writeln!(out, "\n    fewest trace {file}{options}"),
        (NextStep::Run, Some(input)) => writeln!(
            out,
            "\n    fewest run {file} {}{options}",
            quoted(input.as_ref())
        ),
        (NextStep::Hint, _) => match &exercise.origin {
            Origin::Folder(folder) => writeln!(out, "\n    fewest hint {}", quoted(folder)),
            _ => writeln!(out, "\n    fewest hint {exercise}"),
        },
        _ => Ok(()),
    }
}

fn write_lines(out: &mut impl Write, lines: &[usize], source: &str) -> io::Result<()> {
    lines.iter().try_for_each(|&line| {
        let text = source.lines().nth(line - 1).unwrap_or_default();
        writeln!(out, "{line:>6} | {}", clipped(text, 3 * WIDTH))
    })
}

fn write_changes(out: &mut impl Write, repair: &Repair) -> io::Result<()> {
    let [red, green] = [AnsiColor::Red, AnsiColor::Green].map(AnsiColor::on_default);
    for change in repair.changes() {
        for (line, text) in (change.line..).zip(&change.removed) {
            writeln!(out, "{red}{line:>6} - {}{red:#}", clipped(text, 3 * WIDTH))?;
        }
        if change.removed.is_empty() {
            writeln!(out, "{:>6}   ({})", "", change.place())?;
        }
        for text in &change.added {
            let text = clipped(text, 3 * WIDTH);
            writeln!(out, "{green}{:>6} + {text}{green:#}", "")?;
        }
    }
    Ok(())
}
