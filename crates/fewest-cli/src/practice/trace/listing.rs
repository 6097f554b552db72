//! The steps as rows: each line that ran, beside what it changed.

use anstyle::{AnsiColor, Style};
use fewest_exercises::text::counted;
use fewest_judge::{Language, Step};

use super::changes;
use crate::practice::text::clipped;

/// A longer line of code pushes its changes to the right.
const CODE_COLUMN: usize = 48;
const LONGEST_CODE: usize = 100;
const LONGEST_CHANGE: usize = 160;
/// Deeper calls are indented no further.
const DEEPEST: usize = 8;

const FAINT: Style = Style::new().dimmed();
const CHANGED: Style = AnsiColor::Cyan.on_default();

pub struct Listing<'a> {
    steps: &'a [Step],
    language: Language,
    lines: Vec<String>,
    /// The indentation that every line that ran has.
    margin: usize,
}

impl<'a> Listing<'a> {
    pub fn new(steps: &'a [Step], language: Language, source: &str) -> Self {
        let source = source.replace("\r\n", "\n").replace('\t', "    ");
        let lines = source.split(['\n', '\r']).map(str::trim_end);
        let mut listing = Self {
            steps,
            language,
            lines: lines.map(str::to_owned).collect(),
            margin: 0,
        };
        let indent = |step: &Step| listing.code(step.line).find(|it| it != ' ');
        listing.margin = steps.iter().filter_map(indent).min().unwrap_or(0);
        listing
    }

    /// One line of the file, with its number.
    pub fn quoted(&self, line: usize) -> String {
        format!("{FAINT}{line:>4}{FAINT:#}  {}", self.code(line))
    }

    /// For each step, its row, after a heading if a call starts or goes on there.
    pub fn rows(&self) -> Vec<String> {
        let widths = self.steps.iter().map(|step| self.width(step));
        let column = widths.filter(|&it| it <= CODE_COLUMN).max().unwrap_or(0);
        // The latest step of each call under way.
        let mut calls: Vec<&Step> = Vec::new();
        let mut rows = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            // What happened in a gap is no line's doing.
            calls.retain(|_| step.skipped == 0);
            let has_returned = calls.last().is_some_and(|it| it.depth > step.depth);
            calls.retain(|it| it.depth <= step.depth);
            let latest = calls.pop_if(|it| it.depth == step.depth);
            let mut row = if step.skipped > 0 {
                let gap = format!("\n      … {} skipped\n\n", counted(step.skipped, "step"));
                gap + &self.heading("in", None, step)
            } else if step.starts_call {
                self.heading("in", calls.last().copied(), step)
            } else if has_returned {
                self.heading("back in", latest, step)
            } else {
                String::new()
            };
            calls.push(step);

            let next = self.steps.get(index + 1);
            let next = next
                .filter(|next| next.depth == step.depth && !next.starts_call && next.skipped == 0);
            let changes = next.map_or(String::new(), |next| self.changes(Some(step), next));
            let (line, bars, code) = (step.line, bars(step), self.code(step.line));
            row += &format!("{FAINT}{line:>4}  {bars}{FAINT:#}{code}");
            if !changes.is_empty() {
                let gap = " ".repeat(column.saturating_sub(self.width(step)));
                row += &format!("{gap}   {changes}");
            }
            rows.push(row);
        }
        rows
    }

    fn heading(&self, words: &str, before: Option<&Step>, step: &Step) -> String {
        let (changes, bold) = (self.changes(before, step), Style::new().bold());
        let colon = if changes.is_empty() { "" } else { ": " };
        let (bars, function) = (bars(step), clipped(&step.function, LONGEST_CODE));
        format!("      {FAINT}{bars}{FAINT:#}{words} {bold}{function}{bold:#}{colon}{changes}\n")
    }

    fn changes(&self, before: Option<&Step>, after: &Step) -> String {
        let changes = changes::between(before, after, self.language).into_iter();
        let styled = |it: String| format!("{CHANGED}{}{CHANGED:#}", clipped(&it, LONGEST_CHANGE));
        changes.map(styled).collect::<Vec<_>>().join(", ")
    }

    fn code(&self, line: usize) -> String {
        let text = self.lines.get(line - 1).map_or("", String::as_str);
        let indent = text.len() - text.trim_start_matches(' ').len();
        clipped(&text[indent.min(self.margin)..], LONGEST_CODE)
    }

    fn width(&self, step: &Step) -> usize {
        bars(step).chars().count() + self.code(step.line).chars().count()
    }
}

fn bars(step: &Step) -> String {
    "│ ".repeat(step.depth.min(DEEPEST))
}
