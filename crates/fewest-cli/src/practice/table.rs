//! Rows that are written one at a time: in columns for people, or as CSV.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::text::harmless;

/// The widths are set before any row is known.
pub struct Columns(Vec<Column>);

pub struct Column {
    title: &'static str,
    width: usize,
    holds: Content,
}

#[derive(PartialEq)]
enum Content {
    Text,
    Numbers,
    Verdicts,
}

impl Column {
    /// Wide enough for each of these.
    pub fn text(title: &'static str, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let widths = cells.into_iter().map(|cell| display_width(cell.as_ref()));
        Self {
            title,
            width: widths.fold(title.len(), usize::max),
            holds: Content::Text,
        }
    }

    pub fn numbers(title: &'static str, widest: &str) -> Self {
        let holds = Content::Numbers;
        Self {
            holds,
            ..Self::text(title, [widest])
        }
    }

    pub fn verdicts() -> Self {
        let holds = Content::Verdicts;
        Self {
            holds,
            ..Self::text("Verdict", ["compile error"])
        }
    }
}

impl Columns {
    /// A last column, "Detail", follows these.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self(
            columns
                .into_iter()
                .chain([Column::text("Detail", [""])])
                .collect(),
        )
    }

    pub fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        let titles: Vec<_> = self.0.iter().map(|column| column.title).collect();
        self.write_styled(out, &titles, Style::new())
    }

    /// `is_accepted` is neither if there is no verdict.
    pub fn write(
        &self,
        out: &mut impl Write,
        cells: &[&str],
        is_accepted: Option<bool>,
    ) -> io::Result<()> {
        let colour = match is_accepted {
            Some(true) => AnsiColor::Green,
            Some(false) => AnsiColor::Red,
            None => AnsiColor::Yellow,
        };
        self.write_styled(out, cells, colour.on_default())
    }

    fn write_styled(&self, out: &mut impl Write, cells: &[&str], style: Style) -> io::Result<()> {
        let padded = |(column, cell): (&Column, &&str)| {
            let cell = one_line(cell);
            let gap = " ".repeat(column.width.saturating_sub(display_width(&cell)));
            match column.holds {
                Content::Text => format!("{cell}{gap}  "),
                Content::Numbers => format!("{gap}{cell}  "),
                Content::Verdicts => format!("{style}{cell}{style:#}{gap}  "),
            }
        };
        let line: String = self.0.iter().zip(cells).map(padded).collect();
        writeln!(out, "{}", line.trim_end())
    }
}

/// With no tab either, at which a spreadsheet may cut.
pub fn one_line(text: &str) -> String {
    harmless(text).replace(['\n', '\t'], " ")
}

/// A spreadsheet would run a cell that starts like a formula, but not after an apostrophe.
pub fn write_csv(
    out: &mut impl Write,
    cells: impl IntoIterator<Item = impl AsRef<str>>,
) -> io::Result<()> {
    // Where `;` parts the cells, as in much of Europe, a spreadsheet cuts at one that is not quoted.
    // The writer quotes a cell that holds its comment character.
    let mut csv = csv::WriterBuilder::new()
        .comment(Some(b';'))
        .from_writer(Vec::new());
    let cells = cells.into_iter().map(|cell| one_line(cell.as_ref()));
    csv.write_record(cells.map(
        |cell| match cell.trim_start().starts_with(['=', '+', '-', '@']) {
            true => format!("'{cell}"),
            false => cell,
        },
    ))?;
    out.write_all(&csv.into_inner().map_err(io::Error::other)?)
}

#[test]
fn a_name_stays_one_cell_of_text() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("\t@sum", "' @sum"),
        ("-2.py", "'-2.py"),
        ("a,\"b\"\nc", "\"a,\"\"b\"\" c\""),
        ("a;=b", "\"a;=b\""),
        ("a\t=b", "a =b"),
    ] {
        let mut csv = Vec::new();
        write_csv(&mut csv, [name, "0"]).unwrap();
        assert_eq!(str::from_utf8(&csv).unwrap(), format!("{cell},0\n"));
    }
}
