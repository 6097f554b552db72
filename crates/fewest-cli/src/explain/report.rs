//! One traced case as text: a heading, the search, the answer and the picture.

use std::io::{self, Write};

use anstyle::Style;
use fewest::{
    AnyPuzzle, Method,
    trace::{Step, Trace},
};

use super::outline::outline;
use crate::draw;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub fn write(
    out: &mut impl Write,
    puzzle: &AnyPuzzle,
    method: Method,
    trace: &Trace,
    every_step: bool,
) -> io::Result<()> {
    let kind = puzzle.rules().kind();
    writeln!(
        out,
        "{BOLD}{kind} by {method}{BOLD:#} · {}\n",
        trace.summary()
    )?;
    if every_step {
        write_steps(out, trace)?;
    } else {
        write_outline(out, trace, method)?;
    }
    if let Some(route) = trace.route() {
        writeln!(out, "{BOLD}{}{BOLD:#}", draw::route_steps(route))?;
    }
    let picture = draw::picture(puzzle, trace.route());
    picture.map_or(Ok(()), |picture| write!(out, "\n{picture}"))
}

fn write_steps(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    for (line, number) in trace.pseudocode().iter().zip(1..) {
        writeln!(out, "{DIM}{number:>2}{DIM:#}  {line}")?;
    }
    writeln!(out)?;
    for entry in trace.entries() {
        let number = entry.line() + 1;
        writeln!(out, "{DIM}line {number:>2}{DIM:#}  {}", entry.sentence())?;
    }
    writeln!(out)
}

fn write_outline(out: &mut impl Write, trace: &Trace, method: Method) -> io::Result<()> {
    let rows = outline(trace, method);
    let width = rows.iter().map(|row| row.heading.len()).max().unwrap_or(0);
    let label_width = rows.iter().map(|row| row.label.len()).max().unwrap_or(0);
    for row in &rows {
        if width > 0 {
            write!(out, "{BOLD}{:width$}{BOLD:#}  ", row.heading)?;
        }
        if label_width > 0 {
            write!(out, "{:label_width$}  ", row.label)?;
        }
        writeln!(out, "{}", row.text)?;
    }
    if !rows.is_empty() {
        writeln!(out)?;
    }
    let mut entries = trace.entries().iter();
    let finish = entries.rfind(|entry| matches!(entry.step(), Step::Finish { .. }));
    finish.map_or(Ok(()), |entry| writeln!(out, "{}", entry.sentence()))
}
