//! What an animation is drawn on. The page decides only sizes and places.

use rustc_hash::FxHashMap;
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Diagram {
    /// By position.
    pub cells: Vec<Cell>,
    pub bands: Vec<Band>,
    pub arrangement: Arrangement,
    /// Lines between cells that are there from the start, and lead both ways.
    pub ties: Vec<(usize, usize)>,
    /// What the legend calls each role that some cell has.
    pub roles: Vec<(Role, String)>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Arrangement {
    /// Each band is under the one before.
    #[default]
    Levels,
    /// The bands run side by side along one axis, with a cell of each over every tick.
    Line { axis: String, ticks: Vec<usize> },
}

/// A row of cells. It wraps where the page is too narrow for it.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Band {
    pub title: String,
    /// Under the title, such as "8 of 31".
    pub remark: Option<String>,
    /// The title of a row under the cells for their notes. Without one, a note goes in its cell.
    pub notes: Option<&'static str>,
    /// Each cell appears when a step first comes to it.
    pub is_gradual: bool,
    pub cells: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    /// A few characters, for a list.
    pub name: String,
    pub face: Face,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Plain,
    Goal,
    /// No move may end there.
    Blocked,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Face {
    /// A word or a number.
    Text {
        text: String,
    },
    /// Small words, over the cell's note.
    Caption {
        text: String,
    },
    /// `turned` is the wheel that the move to this code turned.
    Wheels {
        digits: String,
        turned: Option<usize>,
    },
    /// Row by row. `flipped` is the cell that the move to this grid flipped.
    Grid {
        lit: Vec<bool>,
        columns: usize,
        flipped: Option<usize>,
    },
    Person {
        name: String,
        has: Vec<String>,
    },
}

impl Face {
    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text {
            text: text.to_string(),
        }
    }
}

/// A diagram in the making, which knows the cell of each state that is drawn.
#[derive(Default)]
pub struct Sheet {
    pub diagram: Diagram,
    positions: FxHashMap<usize, usize>,
}

impl Sheet {
    /// Adds the band, with a cell for each of these states.
    pub fn add(&mut self, mut band: Band, cells: impl IntoIterator<Item = (usize, Cell)>) {
        for (state, cell) in cells {
            let position = self.diagram.cells.len();
            self.positions.insert(state, position);
            band.cells.push(position);
            self.diagram.cells.push(cell);
        }
        self.diagram.bands.push(band);
    }

    /// Ties two states that are drawn, unless they are one, or are tied already.
    pub fn tie(&mut self, one: usize, other: usize) {
        let [one, other] = [one, other].map(|state| self.positions[&state]);
        let tie = (one.min(other), one.max(other));
        if one != other && !self.diagram.ties.contains(&tie) {
            self.diagram.ties.push(tie);
        }
    }

    pub fn position(&self, state: usize) -> Option<usize> {
        self.positions.get(&state).copied()
    }
}
