//! A mended file, and how it differs from the learner's.

use std::{fmt, ops::Range};

use fewest_exercises::text::pattern;
use fewest_languages::edit::{Splice, apply};
use serde::Serialize;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use super::phrase::{Phrase, Piece};
use crate::submission::SourceFile;

/// A small edit after which the whole suite accepts the file, unless it is a [step](crate::Search::step).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// The lines of the learner's file that change, from 1. For an insertion it is the line before.
    pub lines: Vec<usize>,
    /// The whole mended file, in which every other line is as it was saved.
    pub source: String,
    #[serde(skip)]
    changes: Vec<Change>,
    #[serde(skip)]
    claim: Claim,
}

/// What an edit has been seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    MendsAll,
    BreaksNone,
    MendsMany,
}

/// A run of lines that a [`Repair`] takes out or puts in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The first line that is taken out, from 1, or else the line before those that are put in.
    pub line: usize,
    /// The learner's lines.
    pub removed: Vec<String>,
    /// What stands in their place.
    pub added: Vec<String>,
}

impl Change {
    /// "line 3", or for an insertion "after line 3" or "at the top".
    pub fn place(&self) -> Phrase {
        Phrase(match (self.line, self.removed.is_empty()) {
            (0, _) => vec![Piece::Words("at the top")],
            (line, true) => vec![Piece::Words("after line "), Piece::Line(line)],
            (line, false) => vec![Piece::Words("line "), Piece::Line(line)],
        })
    }

    fn lines(&self) -> Range<usize> {
        let first = self.line.max(1);
        first..first + self.removed.len().max(1)
    }
}

/// Its place, and what then stands there, on one line.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let added: Vec<_> = self.added.iter().map(|line| line.trim()).collect();
        match added.is_empty() {
            true => write!(f, "{} is left out", self.place()),
            false => write!(f, "{}: {}", self.place(), added.join(" ⏎ ")),
        }
    }
}

impl Repair {
    /// What follows the [`finding`](Self::finding), while the edit is not shown.
    pub const PROOF: &str = "A small edit there makes the file pass every case.";

    /// What it has been seen to do: [`PROOF`](Self::PROOF), unless it is only a step.
    pub fn proof(&self) -> &'static str {
        match self.claim {
            Claim::MendsAll => Self::PROOF,
            Claim::BreaksNone => {
                "A small edit there mends the case shown, and breaks none that passed. More remains after that."
            }
            Claim::MendsMany => {
                "A small edit there mends the case shown, and makes several times as many pass as do now. More remains after that."
            }
        }
    }

    pub(super) fn into_step(self, breaks_none: bool) -> Self {
        let claim = if breaks_none {
            Claim::BreaksNone
        } else {
            Claim::MendsMany
        };
        Self { claim, ..self }
    }

    /// The repair that leaves this code to be run.
    pub(crate) fn with_code(file: &SourceFile, code: &str) -> Self {
        let [old, new] = [&file.code, code].map(|text| Vec::from_iter(text.split_inclusive('\n')));
        let start = |line: usize| old[..line].iter().map(|text| text.len()).sum::<usize>();
        let runs = capture_diff_slices(Algorithm::Myers, &old, &new);
        let changed = runs.iter().filter(|run| run.tag() != DiffTag::Equal);
        let splice = |run: &DiffOp| {
            let lines = run.old_range();
            Splice::of(
                start(lines.start)..start(lines.end),
                new[run.new_range()].concat(),
            )
        };
        Self::new(file, Vec::from_iter(changed.map(splice)).iter())
    }

    /// The splices are in the code that is run, which has the source's lines but not all its bytes.
    pub(crate) fn new<'a>(file: &SourceFile, splices: impl Iterator<Item = &'a Splice>) -> Self {
        let (code, old) = (&file.code, &file.source);
        let in_source = |at: usize| {
            let before = &code[..at];
            let earlier = old.split_inclusive('\n').take(before.matches('\n').count());
            earlier.map(str::len).sum::<usize>() + before.rsplit('\n').next().map_or(0, str::len)
        };
        let moved = |splice: &Splice| Splice {
            range: in_source(splice.range.start)..in_source(splice.range.end),
            text: splice.text.clone(),
        };
        let source =
            apply(old, &splices.map(moved).collect::<Vec<_>>()).expect("they applied to the code");
        let changes = changes(old, &source);
        let mut lines: Vec<_> = changes.iter().flat_map(Change::lines).collect();
        lines.dedup();
        Self {
            lines,
            source: as_saved(&file.saved, &changes),
            changes,
            claim: Claim::MendsAll,
        }
    }

    /// Where to look, in words that do not give the edit away.
    pub fn finding(&self) -> Phrase {
        let opening = match self.claim {
            Claim::MendsAll => "The fault is at ",
            _ => "One fault is at ",
        };
        // A comment stays where it was.
        let code = |lines: &[String]| -> String {
            let bare = lines
                .iter()
                .filter_map(|line| line.split('#').next()?.split("//").next());
            bare.map(str::trim).collect()
        };
        let is_a_move = |from: &Change, to: &Change| {
            code(&from.added).is_empty()
                && to.removed.is_empty()
                && code(&from.removed) == code(&to.added)
        };
        let [mut faulty, mut misplaced, mut gaps] = [const { Vec::new() }; 3];
        for change in &self.changes {
            if self.changes.iter().any(|to| is_a_move(change, to)) {
                misplaced.extend(change.lines());
            } else if !change.removed.is_empty() {
                faulty.extend(change.lines());
            } else if !self.changes.iter().any(|from| is_a_move(from, change)) {
                gaps.extend(change.lines());
            }
        }
        let mut finding = Phrase::default();
        finding.tell(opening, &faulty, ".");
        finding.tell("The code at ", &misplaced, " is in the wrong place.");
        finding.tell("Something is missing after ", &gaps, ".");
        finding
    }

    /// The edit, in the order of the file.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }
}

/// Makes the changes in the file as it was saved. A new line ends as the file's first does.
fn as_saved(saved: &str, changes: &[Change]) -> String {
    let text = saved.trim_start_matches('\u{feff}');
    let mark = &saved[..saved.len() - text.len()];
    let line = pattern(r"[^\r\n]*(?:\r\n?|\n)|.+");
    let mut lines: Vec<_> = line
        .find_iter(text)
        .map(|line| line.as_str().to_owned())
        .collect();
    let ending = pattern(r"\r\n?|\n")
        .find(text)
        .map_or("\n", |found| found.as_str());
    let is_open = !text.ends_with(['\r', '\n']);
    if let Some(last) = lines.last_mut().filter(|_| is_open) {
        *last += ending;
    }
    for change in changes.iter().rev() {
        let start = change.line - usize::from(!change.removed.is_empty());
        let added = change.added.iter().map(|line| format!("{line}{ending}"));
        lines.splice(start..start + change.removed.len(), added);
    }
    let mended = mark.to_owned() + &lines.concat();
    let open = mended.strip_suffix(ending).filter(|_| is_open);
    open.unwrap_or(&mended).to_owned()
}

fn changes(old: &str, new: &str) -> Vec<Change> {
    let [old, new] = [old, new].map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>());
    let runs = capture_diff_slices(Algorithm::Myers, &old, &new)
        .into_iter()
        .map(|run| run.as_tag_tuple());
    let change = |(_, removed, added): (_, Range<usize>, Range<usize>)| Change {
        line: removed.start + usize::from(!removed.is_empty()),
        removed: old[removed].to_vec(),
        added: new[added].to_vec(),
    };
    runs.filter(|(tag, ..)| *tag != DiffTag::Equal)
        .map(change)
        .collect()
}

#[test]
fn a_repair_leaves_the_other_lines_as_they_were_saved() {
    for (saved, mended) in [
        ("\u{feff}a\r\nb\r\nc\n", "\u{feff}a\r\nx\r\ny\r\nc\n"),
        ("é\rb", "é\rx\ry"),
        ("b", "x\ny"),
    ] {
        let file = SourceFile::new("python".parse().unwrap(), saved);
        let at = file.code.find('b').unwrap();
        let splice = Splice {
            range: at..at + 1,
            text: "x\ny".to_owned(),
        };
        assert_eq!(Repair::new(&file, [&splice].into_iter()).source, mended);
    }
}
