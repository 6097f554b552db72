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
use indexmap::IndexSet;
use serde::Serialize;
use serde_json::Value;

use super::Trace;
use collections::{Collection, Role};
use layout::Layout;

/// A trace's variables as things to draw on the puzzle.
///
/// Positions count from 0. They are a board's tile numbers less one, or the indices of the first
/// argument that is an array or a string.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// What to draw at each step, or nothing at all if the exercise has no line or board.
    pub frames: Vec<Vec<Overlay>>,
    /// Where a table of distances first goes wrong. A run that gives the right answer has none.
    pub departure: Option<Departure>,
}

/// A variable as it is drawn, with its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Overlay {
    /// It holds one position, which is on the puzzle.
    Pointer { name: String, position: usize },
    /// A queue, a set or a table of flags. The positions are in its own order, each once.
    Marks { name: String, positions: Vec<usize> },
    /// A list or a map with a cell for each position, which is empty where it holds nothing.
    Table { name: String, cells: Vec<String> },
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
    /// The first of the steps to show a wrong distance, which may have been written in skipped ones.
    pub fn first_wrong_step(&self, exercise: &Exercise) -> Option<usize> {
        Some(self.reading(exercise).departure?.step)
    }

    /// Finds the variables that are positions on the exercise's puzzle.
    pub fn reading(&self, exercise: &Exercise) -> Reading {
        let Some(layout) = Layout::of(exercise, &self.input) else {
            return Reading::default();
        };
        let [integers, others] = history::variables(&self.steps);
        let mut collections = collections::read(&others, &layout);
        let first = numbering::settle(&mut collections, &integers, &layout);

        let mut frames = vec![Vec::new(); self.steps.len()];
        for variable in pointers::among(&integers, &collections, &layout) {
            for &(step, value) in &variable.sightings {
                let position = value.as_i64().and_then(|at| layout.position(at, first));
                let name = variable.name.to_owned();
                frames[step].extend(position.map(|position| Overlay::Pointer { name, position }));
            }
        }
        for collection in &collections {
            for &(step, value) in &collection.variable.sightings {
                frames[step].extend(overlay(collection, value));
            }
        }
        // Code that reverses its input counts positions from the other end.
        let departure = departure::first(self, &collections, &layout)
            .filter(|_| !others.iter().any(|other| layout.is_reversed_in(other)));
        Reading { frames, departure }
    }
}

fn overlay(collection: &Collection, value: &Value) -> Option<Overlay> {
    let (name, layout) = (collection.variable.name.to_owned(), collection.layout);
    let position = |number| collection.position(number);
    Some(match collection.role {
        Role::Item(slot) => {
            let position = position(slot.number(value, layout)?)?;
            Overlay::Pointer { name, position }
        }
        Role::Marks(_) | Role::Flags => {
            let members = collection.members(value).into_iter();
            let positions = Vec::from_iter(IndexSet::<_>::from_iter(members.filter_map(position)));
            Overlay::Marks { name, positions }
        }
        Role::Input if layout.is_argument(value) => return None,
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
            Overlay::Table { name, cells }
        }
    })
}
