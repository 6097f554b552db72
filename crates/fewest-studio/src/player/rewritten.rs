//! The text of an input that was edited or drawn at random, for the page's Input box and its links.

use fewest::{
    AnyPuzzle,
    chutes::Board,
    text::{self, Format, Layout},
};
use serde::Serialize;

use super::refusal::Cause;
use crate::problem::LARGEST_REQUEST;

/// The text comes back in the next request, and the longest number takes 13 bytes of it.
const MOST_POSITIONS: usize = LARGEST_REQUEST / 16;

/// A text, and the options with which it reads back as the same cases.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Rewritten {
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<u32>,
}

impl Rewritten {
    pub(super) fn of(cases: &[AnyPuzzle]) -> Result<Self, Cause> {
        if cases.iter().map(|case| case.positions()).sum::<usize>() > MOST_POSITIONS {
            return Err(Cause::TooLargeToEdit);
        }
        let tracks: Vec<&Board> = cases.iter().filter_map(without_grid).collect();
        let (lines, format, tiles) = match tracks[..] {
            [] => (cases.iter().map(literal).collect(), None, None),
            [board] => {
                let chutes = board.chutes().map(|(foot, end)| format!("{foot} -> {end}"));
                (chutes.collect(), None, Some(board.tiles()))
            }
            // No other form holds several boards that are not square.
            _ => (gfg_lines(&tracks), Some(Format::Gfg.name()), None),
        };
        Ok(Self {
            input: lines.join("\n"),
            format,
            tiles,
        })
    }
}

fn without_grid(puzzle: &AnyPuzzle) -> Option<&Board> {
    match puzzle {
        AnyPuzzle::Chutes(board) if board.side().is_none() => Some(board),
        _ => None,
    }
}

/// Spaced for reading: a row of a grid to a line, and an array with room to wrap.
fn literal(puzzle: &AnyPuzzle) -> String {
    let text = text::write(puzzle, Layout::Literal).to_string();
    match puzzle {
        AnyPuzzle::Chutes(_) => text.trim_end().replace("],[", "],\n ["),
        _ => text.trim_end().replace(',', ", "),
    }
}

fn gfg_lines(boards: &[&Board]) -> Vec<String> {
    let mut lines = vec![boards.len().to_string()];
    for board in boards {
        lines.push(board.chutes().count().to_string());
        lines.extend(board.chutes().map(|(foot, end)| format!("{foot} {end}")));
    }
    lines
}
