//! A mended file, and how it differs from the learner's.

use std::ops::Range;

use fewest_languages::edit::{Splice, apply};
use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::submission::SourceFile;

/// A small edit after which the whole suite accepts the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// The lines of the learner's file that change, from 1. For an insertion it is the line before.
    pub lines: Vec<usize>,
    /// The whole mended file, with `\n` for each line ending.
    pub source: String,
    #[serde(skip)]
    changes: Vec<Change>,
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
    pub fn place(&self) -> String {
        match (self.line, self.removed.is_empty()) {
            (0, _) => "at the top".to_owned(),
            (line, true) => format!("after line {line}"),
            (line, false) => format!("line {line}"),
        }
    }

    fn lines(&self) -> Range<usize> {
        let first = self.line.max(1);
        first..first + self.removed.len().max(1)
    }
}

impl Repair {
    /// What follows the [`finding`](Self::finding), while the edit is not shown.
    pub const PROOF: &str = "A small edit there makes the file pass every case.";

    /// The splices are in the code that is run, which has the source's lines but not all its bytes.
    pub(super) fn new<'a>(file: &SourceFile, splices: impl Iterator<Item = &'a Splice>) -> Self {
        let (code, old) = (&file.code, &file.source);
        let in_source = |at: usize| {
            let before = &code[..at];
            let earlier = old.split_inclusive('\n').take(before.matches('\n').count());
            earlier.map(str::len).sum::<usize>() + before.rsplit('\n').next().map_or(0, str::len)
        };
        let moved = |it: &Splice| Splice {
            range: in_source(it.range.start)..in_source(it.range.end),
            text: it.text.clone(),
        };
        let source =
            apply(old, &splices.map(moved).collect::<Vec<_>>()).expect("they applied to the code");
        let changes = changes(old, &source);
        let mut lines: Vec<_> = changes.iter().flat_map(Change::lines).collect();
        lines.dedup();
        Self {
            lines,
            source,
            changes,
        }
    }

    /// Where to look, in words that do not give the edit away.
    pub fn finding(&self) -> String {
        // A comment stays where it was.
        let code = |lines: &[String]| -> String {
            let bare = lines
                .iter()
                .filter_map(|it| it.split('#').next()?.split("//").next());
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
        let sentences = [
            listed(&faulty).map(|it| format!("The fault is at {it}.")),
            listed(&misplaced).map(|it| format!("The code at {it} is in the wrong place.")),
            listed(&gaps).map(|it| format!("Something is missing after {it}.")),
        ];
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The edit, in the order of the file.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }
}

fn listed(lines: &[usize]) -> Option<String> {
    let (last, earlier) = lines.split_last()?;
    let earlier: Vec<_> = earlier.iter().map(usize::to_string).collect();
    Some(match earlier.is_empty() {
        true => format!("line {last}"),
        false => format!("lines {} and {last}", earlier.join(", ")),
    })
}

fn changes(old: &str, new: &str) -> Vec<Change> {
    let [old, new] = [old, new].map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>());
    let runs = capture_diff_slices(Algorithm::Myers, &old, &new)
        .into_iter()
        .map(|it| it.as_tag_tuple());
    let change = |(_, removed, added): (_, Range<usize>, Range<usize>)| Change {
        line: removed.start + usize::from(!removed.is_empty()),
        removed: old[removed].to_vec(),
        added: new[added].to_vec(),
    };
    runs.filter(|(tag, ..)| *tag != DiffTag::Equal)
        .map(change)
        .collect()
}
