//! Reading a trace: which of the learner's variables are positions on the puzzle.
//!
//! Each variable gets one role for the whole run, from the values that it takes and from its name.

mod aliases;
mod calls;
mod collection;
mod departure;
mod frames;
mod gauge;
mod history;
mod layout;
mod names;
mod numbering;
mod pairs;
mod pointers;
mod roles;
mod slots;
#[cfg(test)]
mod tests;
mod traffic;
mod values;
mod writes;

use fewest_exercises::Exercise;
use serde::Serialize;

use super::Trace;
use calls::Calls;
use collection::Collection;
use departure::WrongCell;
use history::Variable;
use layout::{Layout, Shape};

/// A trace's variables as things to draw on the puzzle.
///
/// Positions count from 0. They are a board's tile numbers less one, a grid's cells row by row,
/// or the indices of an array or a string.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// What to draw at each step, or nothing at all if the exercise has no line, board or grid.
    pub frames: Vec<Vec<Overlay>>,
    /// Which argument holds the positions, from 0.
    pub argument: usize,
    /// If that argument is a grid, how many cells each row has.
    pub columns: Option<usize>,
    /// Where a table of distances first goes wrong. A run that gives the right answer has none,
    /// and nor has one whose first wrong cell may have been written in skipped steps.
    pub departure: Option<Departure>,
}

/// A variable as it is drawn, with its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Overlay {
    /// It holds one position, which is on the puzzle. A row and a column share one, as `(r,c)`.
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
        Some(self.wrong_cell(exercise)?.step)
    }

    /// The [reading](Self::reading)'s departure alone, which is less work.
    pub fn departure(&self, exercise: &Exercise) -> Option<Departure> {
        self.wrong_cell(exercise)?.departure
    }

    fn wrong_cell(&self, exercise: &Exercise) -> Option<WrongCell> {
        departure::is_possible(self).then(|| self.read(exercise, |found| found.wrong_cell))??
    }

    /// Finds the variables that are positions on the exercise's puzzle.
    pub fn reading(&self, exercise: &Exercise) -> Reading {
        let reading = self.read(exercise, |found| Reading {
            frames: frames::of(&found),
            argument: found.layout.parameter,
            columns: match found.layout.shape {
                Shape::Grid { columns, .. } => Some(columns),
                Shape::Line | Shape::Board { .. } => None,
            },
            departure: found.wrong_cell.and_then(|cell| cell.departure),
        });
        reading.unwrap_or_default()
    }

    fn read<T>(&self, exercise: &Exercise, then: impl FnOnce(Findings) -> T) -> Option<T> {
        let layout = Layout::of(exercise, &self.input)?;
        let calls = &Calls::new(&self.steps);
        let [integers, others] = &history::variables(calls);
        let layout = &layout.with_keys_of(others);
        let mut collections = roles::read(others, integers, layout);
        let first = numbering::settle(&mut collections, integers, layout);
        // Code that reverses its input counts positions from the other end.
        let wrong_cell = departure::first(self, calls, &collections, layout)
            .filter(|_| !others.iter().any(|other| layout.is_reversed_in(other)));
        Some(then(Findings {
            calls,
            layout,
            integers,
            first,
            collections: &collections,
            wrong_cell,
        }))
    }
}

/// What a trace's variables were found to be.
struct Findings<'a> {
    calls: &'a Calls<'a>,
    layout: &'a Layout<'a>,
    integers: &'a [Variable<'a>],
    /// The number that the integers give the first position.
    first: i64,
    collections: &'a [Collection<'a>],
    wrong_cell: Option<WrongCell>,
}
