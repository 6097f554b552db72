//! Words about a learner's file, with the numbers of its lines kept apart.

use std::fmt;

use serde::Serialize;

/// It displays as plain text. An editor can instead renumber the lines as they move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Phrase(pub(super) Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Piece {
    Words(&'static str),
    Line(usize),
}

impl Phrase {
    /// Adds a sentence around "line 2" or "lines 2, 3 and 5", unless there are no lines.
    pub(super) fn tell(&mut self, before: &'static str, lines: &[usize], after: &'static str) {
        let Some(last) = lines.len().checked_sub(1) else {
            return;
        };
        self.0
            .extend((!self.0.is_empty()).then_some(Piece::Words(" ")));
        self.0.push(Piece::Words(before));
        for (index, &line) in lines.iter().enumerate() {
            let lead = match index {
                0 if last == 0 => "line ",
                0 => "lines ",
                _ if index == last => " and ",
                _ => ", ",
            };
            self.0.extend([Piece::Words(lead), Piece::Line(line)]);
        }
        self.0.push(Piece::Words(after));
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Words(words) => f.write_str(words),
            Piece::Line(line) => write!(f, "{line}"),
        })
    }
}

#[test]
fn lines_are_listed_in_sentences() {
    let mut phrase = Phrase::default();
    for lines in [&[][..], &[1], &[2, 3], &[4, 5, 6]] {
        phrase.tell("At ", lines, ".");
    }
    assert_eq!(
        phrase.to_string(),
        "At line 1. At lines 2 and 3. At lines 4, 5 and 6."
    );
}
