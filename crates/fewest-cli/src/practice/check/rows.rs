//! One row for each file: as JSON, as CSV, or in a table for people.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use comfy_table::{Cell, CellAlignment, Color, Table, presets};
use fewest_judge::{HandIn, Repair, Report, Search};
use serde::Serialize;

use crate::practice::text::{WIDTH, clipped, harmless};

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
    pub search: Option<Search>,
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
        }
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
}

pub fn write_csv(out: &mut impl Write, rows: &[Row], has_lines: bool) -> io::Result<()> {
    // Where `;` parts the cells, as in much of Europe, a spreadsheet cuts at one that is not quoted.
    // The writer quotes a cell that holds its comment character.
    let mut csv = csv::WriterBuilder::new()
        .comment(Some(b';'))
        .from_writer(Vec::new());
    let heading = "file exercise language verdict passed cases mistake message error";
    csv.write_record(
        heading
            .split(' ')
            .chain(has_lines.then_some("faulty_lines")),
    )?;
    for row in rows {
        let mut cells = vec![
            row.file.clone(),
            row.cell(|report| report.exercise.to_string()),
            row.cell(|report| report.language.to_string()),
            row.cell(|report| report.verdict.name().to_owned()),
            row.report().map_or(0, |report| report.passed).to_string(),
            row.cell(|report| report.cases.to_string()),
            row.cell(|report| report.verdict.mistake().unwrap_or_default().to_owned()),
            row.message(),
            row.error
                .as_deref()
                .unwrap_or_default()
                .replace("\nhelp:", "; help:"),
        ];
        let lines = row
            .repair()
            .iter()
            .flat_map(|repair| &repair.lines)
            .map(usize::to_string)
            .collect::<Vec<_>>();
        cells.extend(has_lines.then(|| lines.join(" ")));
        csv.write_record(cells.iter().map(|cell| csv_cell(cell)))?;
    }
    out.write_all(&csv.into_inner().map_err(io::Error::other)?)
}

/// One line with no tab, at which a spreadsheet may cut too. It would run a cell that starts like a
/// formula, but not after an apostrophe.
fn csv_cell(text: &str) -> String {
    let text = harmless(text).replace(['\n', '\t'], " ");
    match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}"),
        false => text,
    }
}

pub fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .enforce_styling()
        .style_text_only();
    table.add_row(["File", "Exercise", "Verdict", "Passed", "Detail"]);
    for row in rows {
        let cause = row.error.as_ref().and_then(|error| error.lines().next());
        let detail = row.cell(|report| match report.verdict.mistake() {
            None => row.message(),
            Some(named) => format!("{} (likely mistake: {named})", row.message()),
        });
        let finding = row.repair().map(|repair| format!("{} ", repair.finding()));
        let detail = finding.unwrap_or_default() + &detail;
        let [file, exercise, verdict, passed, detail] = [
            row.file.replace('\n', " "),
            row.cell(|report| report.exercise.to_string()),
            row.report()
                .map_or("not judged".to_owned(), |report| report.verdict.heading()),
            row.cell(|report| format!("{}/{}", report.passed, report.cases)),
            clipped(cause.unwrap_or(&detail), 2 * WIDTH),
        ]
        .map(|cell| Cell::new(harmless(&cell)));
        let verdict = verdict.fg(match row.is_accepted() {
            Some(true) => Color::DarkGreen,
            Some(false) => Color::DarkRed,
            None => Color::DarkYellow,
        });
        table.add_row([file, exercise, verdict, passed, detail]);
    }
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if column.index == 3 {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    writeln!(out, "{}", table.trim_fmt())?;
    let [accepted, refused, unjudged] = [Some(true), Some(false), None].map(|outcome| {
        rows.iter()
            .filter(|row| row.is_accepted() == outcome)
            .count()
    });
    writeln!(
        out,
        "\n{accepted} accepted, {refused} not accepted, {unjudged} not judged. Check one file alone for its full report."
    )
}

#[test]
fn a_name_stays_one_cell_of_text() {
    for (file, cell) in [
        ("=1+1", "'=1+1"),
        ("\t@sum", "' @sum"),
        ("-2.py", "'-2.py"),
        ("a,\"b\"\nc", "\"a,\"\"b\"\" c\""),
        ("a;=b", "\"a;=b\""),
        ("a\t=b", "a =b"),
    ] {
        let mut csv = Vec::new();
        write_csv(
            &mut csv,
            &[Row::new(file.as_ref(), Err("why".into()))],
            false,
        )
        .unwrap();
        let row = str::from_utf8(&csv).unwrap().lines().nth(1).unwrap();
        assert_eq!(row, format!("{cell},,,,0,,,,why"));
    }
}
