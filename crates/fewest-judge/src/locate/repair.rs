//! A mended file, and how it differs from the learner's.

use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::edit::{Splice, apply};
use crate::Submission;

/// A small edit after which the whole suite accepts the file. [`Submission::locate`] has an example.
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

impl Repair {
    /// The splices are in the code that is run, which has the source's lines but not all its bytes.
    pub(super) fn new<'a>(
        submission: &Submission,
        splices: impl Iterator<Item = &'a Splice>,
    ) -> Self {
        let (code, old) = (&submission.code, &submission.source);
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
        let lines = |it: &Change| it.line.max(1)..it.line.max(1) + it.removed.len().max(1);
        let mut lines: Vec<_> = changes.iter().flat_map(lines).collect();
        lines.dedup();
        Self {
            lines,
            source,
            changes,
        }
    }

    /// Where to look, as a sentence that does not give the edit away.
    pub fn finding(&self) -> String {
        let numbers: Vec<_> = self.lines.iter().map(usize::to_string).collect();
        let lines = match &numbers[..] {
            [earlier @ .., last] if !earlier.is_empty() => {
                format!("lines {} and {last}", earlier.join(", "))
            }
            _ => format!("line {}", numbers.concat()),
        };
        match self.changes.iter().all(|it| it.removed.is_empty()) {
            true => format!("Something is missing after {lines}."),
            false => format!("The fault is at {lines}."),
        }
    }

    /// The edit, in the order of the file.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }
}

fn changes(old: &str, new: &str) -> Vec<Change> {
    let [old, new] = [old, new].map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>());
    let runs = capture_diff_slices(Algorithm::Myers, &old, &new)
        .into_iter()
        .map(|it| it.as_tag_tuple());
    let change =
        |(_, removed, added): (_, std::ops::Range<usize>, std::ops::Range<usize>)| Change {
            line: removed.start + usize::from(!removed.is_empty()),
            removed: old[removed].to_vec(),
            added: new[added].to_vec(),
        };
    runs.filter(|(tag, ..)| *tag != DiffTag::Equal)
        .map(change)
        .collect()
}
