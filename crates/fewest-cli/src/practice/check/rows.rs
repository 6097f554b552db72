//! One row for each file: as JSON, as CSV, or in a table for people.

use std::{
    io::{self, Write},
    path::Path,
};

use anstyle::{AnsiColor, Style};
use fewest_judge::{Input, Repair, Report, Search, Verdict};
use serde::Serialize;

use super::is_accepted;
use crate::practice::text::{WIDTH, clipped, duration, harmless};

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    report: Option<Report>,
    file: String,
    /// Why it could not be judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    pub search: Option<Search>,
}

impl Row {
    pub fn new(file: &Path, outcome: Result<Report, String>) -> Self {
        Self {
            file: file.to_string_lossy().into_owned(),
            error: outcome.as_ref().err().cloned(),
            report: outcome.ok(),
            search: None,
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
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

/// A count that was cut short comes first, lest it be taken for a mark.
fn message(report: &Report) -> String {
    match report.uncounted {
        0 => evidence(report),
        cases => format!("count cut short, {cases} not run; {}", evidence(report)),
    }
}

/// On one line.
fn evidence(report: &Report) -> String {
    let summary = report.verdict.summary();
    let mut lines = summary.lines();
    let telling = lines
        .clone()
        .find(|line| line.contains("rror"))
        .or(lines.next());
    let telling = telling.unwrap_or_default().trim();
    match (&report.verdict, report.verdict.line()) {
        (Verdict::Accepted { seconds, .. }, _) => {
            format!("the largest cases took {}", duration(*seconds))
        }
        (Verdict::WrongAnswer { input, .. }, _) => {
            let shown = |argument: &Input| match argument.to_string() {
                long if long.len() > WIDTH / 2 => argument.size(),
                short => short,
            };
            let arguments: Vec<_> = input.arguments().into_iter().map(shown).collect();
            format!("{telling}, on {}", arguments.join(" and "))
        }
        (Verdict::Crashed { .. }, Some(line)) => format!("line {line}: {telling}"),
        (Verdict::CompileError { .. }, Some(line)) if !telling.contains(&format!(":{line}")) => {
            format!("line {line}: {telling}")
        }
        _ => telling.to_owned(),
    }
}

fn mistake(report: &Report) -> String {
    match report.verdict {
        Verdict::WrongAnswer { mistake, .. } | Verdict::TooSlow { mistake, .. } => {
            mistake.unwrap_or_default().to_owned()
        }
        _ => String::new(),
    }
}

pub fn write_csv(out: &mut impl Write, rows: &[Row], has_lines: bool) -> io::Result<()> {
    let line = |cells: &[String]| {
        cells
            .iter()
            .map(|cell| csv_cell(cell))
            .collect::<Vec<_>>()
            .join(",")
    };
    writeln!(
        out,
        "file,exercise,language,verdict,passed,cases,mistake,message,error{}",
        if has_lines { ",faulty_lines" } else { "" }
    )?;
    rows.iter().try_for_each(|row| {
        let mut cells = vec![
            row.file.clone(),
            row.cell(|it| it.exercise.to_string()),
            row.cell(|it| it.language.to_string()),
            row.cell(|it| it.verdict.name().to_owned()),
            row.report().map_or(0, |it| it.passed).to_string(),
            row.cell(|it| it.cases().to_string()),
            row.cell(mistake),
            row.cell(message),
            row.error
                .as_deref()
                .unwrap_or_default()
                .replace("\nhelp:", "; help:"),
        ];
        let lines = row
            .repair()
            .iter()
            .flat_map(|it| &it.lines)
            .map(usize::to_string)
            .collect::<Vec<_>>();
        cells.extend(has_lines.then(|| lines.join(" ")));
        writeln!(out, "{}", line(&cells))
    })
}

/// A spreadsheet would run a cell that starts like a formula, but not after an apostrophe.
fn csv_cell(text: &str) -> String {
    let text = harmless(text).replace('\n', " ");
    let is_formula = text.starts_with('\t') || text.trim_start().starts_with(['=', '+', '-', '@']);
    let text = if is_formula { format!("'{text}") } else { text };
    if text.contains([',', ';', '\t', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

pub fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let cells = |row: &Row| {
        let cause = row.error.as_ref().and_then(|error| error.lines().next());
        let detail = row.cell(|it| match mistake(it) {
            unnamed if unnamed.is_empty() => message(it),
            named => format!("{} (likely mistake: {named})", message(it)),
        });
        let finding = row.repair().map(|it| it.finding() + " ");
        let detail = finding.unwrap_or_default() + &detail;
        [
            row.file.replace('\n', " "),
            row.cell(|it| it.exercise.to_string()),
            row.report().map_or("not judged".to_owned(), |it| {
                it.verdict.name().replace('-', " ")
            }),
            row.cell(|it| format!("{}/{}", it.passed, it.cases())),
            clipped(cause.unwrap_or(&detail), 2 * WIDTH),
        ]
        .map(|cell| harmless(&cell))
    };
    let heading = ["File", "Exercise", "Verdict", "Passed", "Detail"].map(str::to_owned);
    let table: Vec<_> = [heading]
        .into_iter()
        .chain(rows.iter().map(cells))
        .collect();
    let width = |column: usize| table.iter().map(|row| row[column].chars().count()).max();
    let [w0, w1, w2, w3] = [0, 1, 2, 3].map(|column| width(column).unwrap_or(0));
    let colour = |row: &Row| match row.report().map(is_accepted) {
        Some(true) => AnsiColor::Green.on_default(),
        Some(false) => AnsiColor::Red.on_default(),
        None => AnsiColor::Yellow.on_default(),
    };
    let styles = [Style::new()].into_iter().chain(rows.iter().map(colour));
    for ([file, exercise, verdict, passed, detail], style) in table.iter().zip(styles) {
        writeln!(
            out,
            "{file:w0$}  {exercise:w1$}  {style}{verdict:w2$}{style:#}  {passed:>w3$}  {detail}"
        )?;
    }
    let judged: Vec<_> = rows.iter().filter_map(Row::report).collect();
    let accepted = judged.iter().filter(|it| is_accepted(it)).count();
    writeln!(
        out,
        "\n{accepted} accepted, {} not accepted, {} not judged. Check one file alone for its full report.",
        judged.len() - accepted,
        rows.len() - judged.len()
    )
}

#[test]
fn a_cell_that_starts_like_a_formula_stays_text() {
    let cells = ["=1+1", " @sum", "-2.py", "a,\"b\"\nc", "plain"].map(csv_cell);
    assert_eq!(
        cells,
        ["'=1+1", "' @sum", "'-2.py", "\"a,\"\"b\"\" c\"", "plain"]
    );
}
