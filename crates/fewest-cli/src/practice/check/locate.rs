//! The search for the faulty line, which follows a verdict.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use fewest_judge::{Cancel, Judge, Repair, Report, Search, Submission};

use crate::{
    failure::Failure,
    practice::{
        refusal,
        text::{WIDTH, clipped, wrapped},
    },
};

/// Nothing if the verdict is not one that an edit might change. Only cancelling is a failure,
/// since the verdict stands whatever becomes of the search.
pub fn search(
    judge: &Judge,
    submission: &Submission,
    report: &Report,
    cancel: &Cancel,
) -> Result<Option<Search>, Failure> {
    if !report.verdict.may_have_faulty_line() {
        return Ok(None);
    }
    match judge.locate(submission, cancel) {
        Err(error) if !cancel.is_cancelled() => Ok(Some(Search::failed(&error))),
        search => search.map(Some).map_err(refusal),
    }
}

/// The lines alone, unless the fix is asked for, since finding it is the lesson.
pub fn write(
    out: &mut impl Write,
    search: &Search,
    source: &str,
    shows_fix: bool,
) -> io::Result<()> {
    let Some(repair) = search.repair() else {
        return writeln!(out, "\n{}", wrapped(search.reason().unwrap_or_default()));
    };
    let bold = Style::new().bold();
    writeln!(out, "\n{bold}{}{bold:#}\n", repair.finding())?;
    if shows_fix {
        write_changes(out, repair)?;
        return writeln!(out, "\nWith this edit, the file passes every case.");
    }
    for &line in &repair.lines {
        let text = source.lines().nth(line - 1).unwrap_or_default();
        writeln!(out, "{line:>6} | {}", clipped(text, 3 * WIDTH))?;
    }
    writeln!(
        out,
        "\n{} Try to find it, or add\n--show-fix to see it.",
        Repair::PROOF
    )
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
