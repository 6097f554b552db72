//! One row for each file: as JSON, as CSV, or in a table for people.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use fewest_judge::{HandIn, NextStep, Repair, Report, Search};
use serde::Serialize;

use super::locate;
use crate::practice::{
    table::{Columns, write_csv},
    text::{WIDTH, clipped},
};

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    report: Option<Report>,
    file: String,
    /// Why it could not be judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    neighbours: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    withheld: Vec<String>,
    #[serde(flatten)]
    search: Option<Search>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_step: Option<NextStep>,
}

impl Row {
    pub fn new(file: &Path, outcome: Result<Report, String>) -> Self {
        Self {
            file: file.to_string_lossy().into_owned(),
            error: outcome.as_ref().err().cloned(),
            report: outcome.ok(),
            neighbours: Vec::new(),
            withheld: Vec::new(),
            search: None,
            next_step: None,
        }
    }

    /// The finished row, with what any search came to.
    pub fn after(mut self, search: Option<Search>) -> Self {
        if let Some(report) = &mut self.report {
            self.next_step = locate::next_step(report, search.as_ref());
            report
                .findings
                .extend(search.as_ref().and_then(Search::clue));
        }
        Self { search, ..self }
    }

    pub fn with_imports_of(self, hand_in: &HandIn) -> Self {
        let names = |files: &[PathBuf]| {
            files
                .iter()
                .map(|file| file.display().to_string())
                .collect()
        };
        Self {
            neighbours: names(&hand_in.neighbours),
            withheld: names(&hand_in.withheld),
            ..self
        }
    }

    /// It starts with the other files, which may be why the rest is as it is.
    fn message(&self) -> String {
        let clause = |opening, files: &[String]| {
            (!files.is_empty()).then(|| format!("{opening} {}", files.join(", ")))
        };
        let clauses = [
            clause("judged without the other solution in", &self.withheld),
            clause("uses", &self.neighbours),
            self.report().map(Report::one_line),
        ];
        clauses.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// Neither, if it was not judged.
    pub fn is_accepted(&self) -> Option<bool> {
        Some(self.report()?.verdict.is_accepted())
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(self)?)
    }

    fn repair(&self) -> Option<&Repair> {
        self.search.as_ref()?.repair()
    }

    fn cell(&self, of: impl Fn(&Report) -> String) -> String {
        self.report().map(of).unwrap_or_default()
    }

    fn write_csv(&self, out: &mut impl Write, has_lines: bool) -> io::Result<()> {
        let error = self.error.as_deref().unwrap_or_default();
        let cells = [
            self.file.clone(),
            self.cell(|report| report.exercise.to_string()),
            self.cell(|report| report.language.to_string()),
            self.cell(|report| report.verdict.name().to_owned()),
            self.report().map_or(0, |report| report.passed).to_string(),
            self.cell(|report| report.cases.to_string()),
            self.cell(|report| report.verdict.mistake().unwrap_or_default().to_owned()),
            self.message(),
            error.replace("\nhelp:", "; help:"),
        ];
        let lines = self.repair().into_iter().flat_map(|repair| &repair.lines);
        let lines = lines.map(usize::to_string).collect::<Vec<_>>().join(" ");
        write_csv(out, cells.into_iter().chain(has_lines.then_some(lines)))
    }

    fn write_line(&self, out: &mut impl Write, columns: &Columns) -> io::Result<()> {
        let cause = self.error.as_ref().and_then(|error| error.lines().next());
        let detail = self.cell(|report| match report.verdict.mistake() {
            None => self.message(),
            Some(named) => format!("{} (likely mistake: {named})", self.message()),
        });
        let clue = self.report().and_then(|report| report.findings.first());
        let finding = self.repair().map(|repair| format!("{} ", repair.finding()));
        let finding = finding.or(clue.map(|clue| format!("{} ", clue.message)));
        let detail = finding.unwrap_or_default() + &detail;
        let heading = self.report().map(|report| report.verdict.heading());
        let cells: [&str; _] = [
            &self.file,
            &self.cell(|report| report.exercise.to_string()),
            heading.as_deref().unwrap_or("not judged"),
            &self.cell(|report| format!("{}/{}", report.passed, report.cases)),
            &clipped(cause.unwrap_or(&detail), 2 * WIDTH),
        ];
        columns.write(out, &cells, self.is_accepted())
    }
}

pub enum Format {
    Json,
    Csv { has_lines: bool },
    Table(Columns),
}

impl Format {
    pub fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        let heading = "file exercise language verdict passed cases mistake message error";
        match self {
            Self::Json => Ok(()),
            Self::Csv { has_lines } => write_csv(
                out,
                heading
                    .split(' ')
                    .chain(has_lines.then_some("faulty_lines")),
            ),
            Self::Table(columns) => columns.write_heading(out),
        }
    }

    pub fn write(&self, out: &mut impl Write, row: &Row) -> io::Result<()> {
        match self {
            Self::Json => row.write_json(out),
            Self::Csv { has_lines } => row.write_csv(out, *has_lines),
            Self::Table(columns) => row.write_line(out, columns),
        }
    }
}
