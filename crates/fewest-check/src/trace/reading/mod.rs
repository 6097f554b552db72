//! Reading a trace: which of the learner's variables are positions on the puzzle.
//!
//! Each variable gets one role for the whole run, from the values that it takes and from its name.

mod collections;
mod departure;
mod gauge;
mod history;
mod layout;
mod names;
mod numbering;
mod pointers;
#[cfg(test)]
mod tests;
mod writes;

use fewest_exercises::Exercise;
use serde::Serialize;
use serde_json::Value;

use super::Trace;
use collections::{Collection, Role};
use history::Variable;
use layout::Layout;

/// A trace's variables as things to draw on the puzzle.
///
/// Positions count from 0. They are a board's tile numbers less one, or the indices of the first
/// argument that is an array or a string.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// One for each step, or none at all if the exercise has no positions on a line or a board.
    pub frames: Vec<Frame>,
    /// Where a table of distances first goes wrong. A run that gives the right answer has none.
    pub departure: Option<Departure>,
}

/// What to draw at one step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The variables that hold one position, and are on the puzzle at this step.
    pub pointers: Vec<Pointer>,
    /// The queues, sets and tables of flags.
    pub marks: Vec<Marks>,
    /// The lists and maps that have a cell for each position.
    pub tables: Vec<Table>,
}

/// A variable that holds one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pointer {
    /// The variable's name.
    pub name: String,
    /// Where it points.
    pub position: usize,
}

/// A variable that holds several positions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Marks {
    /// The variable's name.
    pub name: String,
    /// In the variable's own order, each once.
    pub positions: Vec<usize>,
}

/// A variable that holds a value for each position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// The variable's name.
    pub name: String,
    /// One for each position, and empty where the variable holds nothing.
    pub cells: Vec<String>,
}

/// The first write that takes a table of distances away from the true ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Departure {
    /// The first step that shows the wrong cell, from 0.
    pub step: usize,
    /// The line that wrote it, from 1.
    pub line: usize,
    /// The table's name.
    pub table: String,
    /// The cell's position.
    pub position: usize,
    /// A sentence, with the cell's name in backticks.
    pub message: String,
}

impl Trace {
    /// Finds the variables that are positions on the exercise's puzzle.
    pub fn reading(&self, exercise: &Exercise) -> Reading {
        let Some(layout) = Layout::of(exercise, &self.input) else {
            return Reading::default();
        };
        let (integers, others) = history::variables(&self.steps);
        let mut collections = collections::read(&others, &layout);
        let first = numbering::settle(&mut collections, &integers, &layout);

        let mut frames = vec![Frame::default(); self.steps.len()];
        for variable in pointers::among(&integers, &collections, &layout) {
            for &(step, value) in &variable.sightings {
                let position = value
                    .as_i64()
                    .and_then(|number| layout.position(number, first));
                frames[step].point(variable, position);
            }
        }
        for collection in &collections {
            for &(step, value) in &collection.variable.sightings {
                frames[step].show(collection, value, &layout);
            }
        }
        // Code that reverses its input counts positions from the other end.
        let departure = departure::first(self, &collections, &layout)
            .filter(|_| !others.iter().any(|other| layout.is_reversed_in(other)));
        Reading { frames, departure }
    }
}

impl Frame {
    fn point(&mut self, variable: &Variable, position: Option<usize>) {
        self.pointers.extend(position.map(|position| Pointer {
            name: variable.name.to_owned(),
            position,
        }));
    }

    fn show(&mut self, collection: &Collection, value: &Value, layout: &Layout) {
        let name = collection.variable.name.to_owned();
        let position = |number| layout.position(number, collection.first);
        match collection.role {
            Role::Item(slot) => {
                let number = slot.number(value, layout);
                self.point(collection.variable, number.and_then(position));
            }
            Role::Marks(_) | Role::Flags => {
                let mut shown = vec![false; layout.positions];
                let positions = (collection.members(value, layout).into_iter())
                    .filter_map(position)
                    .filter(|&at| !std::mem::replace(&mut shown[at], true))
                    .collect();
                self.marks.push(Marks { name, positions });
            }
            Role::Input if layout.is_argument(value) => {}
            Role::Table | Role::Input => {
                let mut cells = vec![String::new(); layout.positions];
                for (number, cell) in layout.cells(value) {
                    if let Some(position) = position(number) {
                        cells[position] = match cell {
                            Value::Null => String::new(),
                            Value::String(text) => text.clone(),
                            other => other.to_string(),
                        };
                    }
                }
                self.tables.push(Table { name, cells });
            }
        }
    }
}
