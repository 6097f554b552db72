//! The picture of an input, on which the code's state is drawn.

use std::collections::BTreeSet;

use fewest::AnyPuzzle;
use fewest_judge::{Exercise, Input, Reading};
use serde::Serialize;

use crate::player::subject::Subject;

/// A grid with more different cells holds heights or costs, and is no map.
const MOST_SYMBOLS: usize = 4;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Ground {
    Board {
        board: Subject,
    },
    Row {
        name: String,
        cells: Vec<String>,
    },
    Grid {
        name: String,
        columns: usize,
        /// Row by row.
        cells: Vec<String>,
        /// The cells that read so are shaded, which brings out a map's shape.
        shaded: Option<&'static str>,
    },
}

impl Ground {
    /// The argument that the reading's positions are on.
    pub(super) fn of(exercise: &Exercise, input: &Input, reading: &Reading) -> Option<Self> {
        if reading.frames.is_empty() {
            return None;
        }
        if let Ok(puzzle @ AnyPuzzle::Chutes(_)) = exercise.puzzle(input) {
            let board = Subject::of(&puzzle).ok()?;
            return Some(Self::Board { board });
        }
        let name = exercise.parameters().nth(reading.argument)?.0.to_owned();
        let items = input.arguments().get(reading.argument)?.items();
        let Some(columns) = reading.columns else {
            let cells = items.into_iter().map(text).collect();
            return Some(Self::Row { name, cells });
        };
        let cells: Vec<_> = items.iter().flat_map(Input::items).map(text).collect();
        Some(Self::Grid {
            name,
            columns,
            shaded: shaded(&cells),
            cells,
        })
    }
}

fn text(cell: Input) -> String {
    match cell {
        Input::Char(letter) => letter.into(),
        Input::Text(text) => text,
        other => other.to_string(),
    }
}

/// The usual sign for a wall, or else what is set in a map of zeros and ones.
fn shaded(cells: &[String]) -> Option<&'static str> {
    let symbols: BTreeSet<_> = cells.iter().map(String::as_str).collect();
    let is_map = symbols.len() <= MOST_SYMBOLS;
    let is_binary = symbols.iter().all(|symbol| ["0", "1"].contains(symbol));
    let signs = [
        ("#", true),
        ("+", is_map),
        ("X", is_map),
        ("true", is_map),
        ("1", is_binary),
    ];
    let mut signs = signs.into_iter().filter(|&(_, applies)| applies);
    signs.find_map(|(sign, _)| symbols.contains(sign).then_some(sign))
}

#[test]
fn walls_are_shaded_and_costs_are_not() {
    for (cells, sign) in [("@.a#Ab", Some("#")), ("0110", Some("1")), ("1213", None)] {
        assert_eq!(
            shaded(&Vec::from_iter(cells.chars().map(String::from))),
            sign
        );
    }
}
