//! A list, set or map of the learner's, with the part that it plays on the puzzle.

use serde_json::Value;

use super::{
    history::Variable,
    layout::Layout,
    names::Contents,
    values::{items, leaves},
    writes::{self, Write},
};

pub struct Collection<'a> {
    pub variable: &'a Variable<'a>,
    pub layout: &'a Layout<'a>,
    pub named: Contents,
    pub role: Role,
    pub numbering: Numbering,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It holds positions.
    Marks(Slot),
    /// One tuple out of a queue of them, which points at a position.
    Item(Slot),
    /// A table that only says yes or no, and so is drawn as marks.
    Flags,
    Table,
    /// An argument that is written to, and is a table from then on.
    Input,
}

/// Where an item keeps its position.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Part(usize),
    /// The parts that are the row and the column.
    Pair(usize, usize),
}

impl Slot {
    pub fn number(self, item: &Value, layout: &Layout) -> Option<i64> {
        let parts = layout.parts(item);
        let part = |index: usize| *parts.get(index)?;
        match self {
            Self::Part(index) => part(index),
            Self::Pair(row, column) => layout.tile(part(row)?, part(column)?),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Numbering {
    /// The number of the first position.
    pub first: i64,
    /// Otherwise it is only the likelier one: enough to draw by, but not to call a cell wrong.
    pub is_certain: bool,
}

impl Numbering {
    pub const FROM_ZERO: Self = Self {
        first: 0,
        is_certain: true,
    };
}

impl Collection<'_> {
    pub fn is_by_rows(&self) -> bool {
        self.variable
            .values()
            .any(|value| self.layout.is_by_rows(value))
    }

    /// Whether it is a queue that is ever taken from.
    pub fn is_drained(&self) -> bool {
        let lengths = self.variable.values().map(|value| items(value).len());
        matches!(self.role, Role::Marks(_)) && !lengths.is_sorted()
    }

    /// The step at which a queue or a set first holds anything, and that number, if it is alone.
    pub fn source(&self) -> Option<(usize, i64)> {
        let mut changes = self.variable.changes.iter();
        let &(step, value) = changes.find(|(_, value)| !items(value).is_empty())?;
        match (self.role, &self.members(value)[..]) {
            (Role::Marks(_), &[number]) if !self.variable.follows_gap(step) => Some((step, number)),
            _ => None,
        }
    }

    pub fn writes(&self) -> Vec<Write> {
        writes::of(self.variable, self.layout)
    }

    /// The position that one of its numbers stands for.
    pub fn position(&self, number: i64) -> Option<usize> {
        self.layout.position(number, self.numbering.first)
    }

    /// The numbers of the positions that one of its values marks.
    pub fn members(&self, value: &Value) -> Vec<i64> {
        match self.role {
            Role::Marks(slot) => (items(value).iter())
                .filter_map(|item| slot.number(item, self.layout))
                .collect(),
            Role::Flags => (self.layout.cells(value).into_iter())
                .filter(|&(_, cell)| leaves(cell).iter().any(|&flag| *flag == true || *flag == 1))
                .map(|(number, _)| number)
                .collect(),
            Role::Item(_) | Role::Table | Role::Input => Vec::new(),
        }
    }
}
