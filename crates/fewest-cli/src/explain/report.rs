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

pub struct Report<'a> {
    pub puzzle: &'a AnyPuzzle,
    pub method: Method,
    pub trace: &'a Trace,
    /// Its number, where the input holds several.
    pub case: Option<usize>,
}

impl Report<'_> {
    pub fn write(&self, out: &mut impl Write, every_step: bool) -> io::Result<()> {
        let Self {
            puzzle,
            method,
            trace,
            ..
        } = *self;
        if let Some(case) = self.case {
            write!(out, "{}case {case}: ", if case > 1 { "\n" } else { "" })?;
        }
        let kind = puzzle.rules().kind();
        writeln!(
            out,
            "{BOLD}{kind} by {method}{BOLD:#} · {}\n",
            trace.summary()
        )?;
        if every_step {
            self.write_steps(out)?;
        } else {
            self.write_outline(out)?;
        }
        if let Some(route) = trace.route() {
            writeln!(out, "{BOLD}{}{BOLD:#}", draw::route_steps(route))?;
        }
        let picture = draw::coloured_picture(puzzle, trace.route());
        picture.map_or(Ok(()), |picture| write!(out, "\n{picture}"))
    }

    fn write_steps(&self, out: &mut impl Write) -> io::Result<()> {
        for (line, number) in self.trace.pseudocode().iter().zip(1..) {
            writeln!(out, "{DIM}{number:>2}{DIM:#}  {line}")?;
        }
        writeln!(out)?;
        for entry in self.trace.entries() {
            let number = entry.line() + 1;
            writeln!(out, "{DIM}line {number:>2}{DIM:#}  {}", entry.sentence())?;
        }
        writeln!(out)
    }

    fn write_outline(&self, out: &mut impl Write) -> io::Result<()> {
        let rows = outline(self.trace, self.method);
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
        let mut entries = self.trace.entries().iter();
        let finish = entries.rfind(|entry| matches!(entry.step(), Step::Finish { .. }));
        finish.map_or(Ok(()), |entry| writeln!(out, "{}", entry.sentence()))
    }
}
