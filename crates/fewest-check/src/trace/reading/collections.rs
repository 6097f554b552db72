//! Which collections are marks, and which are tables.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    history::Variable,
    layout::{Layout, is_cut, items, parts},
    names::{self, Contents},
    writes::{self, Write},
};

pub struct Collection<'a> {
    pub variable: &'a Variable<'a>,
    pub layout: &'a Layout<'a>,
    pub named: Contents,
    pub role: Role,
    /// The number that it gives the first position.
    pub first: i64,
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
    RowAndColumn,
}

impl Slot {
    pub fn number(self, item: &Value, layout: &Layout) -> Option<i64> {
        match (self, &parts(item)[..]) {
            (Self::Part(index), parts) => *parts.get(index)?,
            (Self::RowAndColumn, &[Some(row), Some(column), ..]) => layout.tile(row, column),
            (Self::RowAndColumn, _) => None,
        }
    }
}

impl Collection<'_> {
    pub fn is_grid(&self) -> bool {
        self.variable
            .values()
            .any(|value| self.layout.is_grid(value))
    }

    pub fn writes(&self) -> Vec<Write> {
        writes::of(self.variable, self.layout)
    }

    /// The position that one of its numbers stands for.
    pub fn position(&self, number: i64) -> Option<usize> {
        self.layout.position(number, self.first)
    }

    /// The numbers of the positions that one of its values marks.
    pub fn members(&self, value: &Value) -> Vec<i64> {
        match self.role {
            Role::Marks(slot) => (items(value).iter())
                .filter_map(|item| slot.number(item, self.layout))
                .collect(),
            Role::Flags => (self.layout.cells(value).into_iter())
                .filter(|&(_, cell)| *cell == true || *cell == 1)
                .map(|(number, _)| number)
                .collect(),
            Role::Item(_) | Role::Table | Role::Input => Vec::new(),
        }
    }
}

pub fn read<'a>(variables: &'a [Variable<'a>], layout: &'a Layout) -> Vec<Collection<'a>> {
    let roles = Vec::from_iter(variables.iter().map(|own| (own, role(own, layout))));
    let collection = |&(variable, role): &(&'a Variable, Option<Role>)| {
        let as_an_item = roles.iter().find_map(|&(queue, role)| {
            let Role::Marks(slot) = role? else {
                return None;
            };
            let held: HashSet<_> = queue.values().flat_map(items).collect();
            (variable.values().all(|value| held.contains(value))).then_some(Role::Item(slot))
        });
        Some(Collection {
            variable,
            layout,
            named: names::of_collection(variable.name),
            role: as_an_item.or(role)?,
            first: 0,
        })
    };
    roles.iter().filter_map(collection).collect()
}

fn role(variable: &Variable, layout: &Layout) -> Option<Role> {
    let named = names::of_collection(variable.name);
    let (born, first) = variable.changes[0];
    // A new table of zeros, or a queue, may equal the input by chance.
    let is_own =
        born > 0 && ![Contents::Unknown, Contents::Cells, Contents::Values].contains(&named);
    if layout.is_argument(first) && !is_own {
        let is_edited = variable.changes.len() > 1 && !is_rearranged(variable, layout);
        return is_edited.then_some(Role::Input);
    }
    if named == Contents::Values {
        return None;
    }
    let is_table = if variable.values().any(Value::is_object) {
        is_keyed_by_position(variable, named, layout)
    } else {
        has_a_cell_for_each(variable, named, layout)
    };
    if !is_table {
        return slot(variable, named, layout).map(Role::Marks);
    }
    let cells = || variable.values().flat_map(|value| layout.cells(value));
    let is_flags = match named {
        Contents::Seen => {
            cells().all(|(_, cell)| cell.is_boolean() || cell.is_null() || *cell == 0 || *cell == 1)
        }
        Contents::Results => false,
        // A map that stores false knows more than marks can show.
        _ => first.is_array() && cells().all(|(_, cell)| cell.is_boolean()),
    };
    Some(if is_flags { Role::Flags } else { Role::Table })
}

/// Whether the input's cells leave their positions, as when a board is turned over or a list sorted.
fn is_rearranged(variable: &Variable, layout: &Layout) -> bool {
    let sorted = |value| {
        let cells = layout.cells(value).into_iter();
        let mut cells: Vec<_> = cells.map(|(_, cell)| cell.to_string()).collect();
        cells.sort();
        cells
    };
    let original = sorted(variable.first());
    variable.values().skip(1).any(|value| {
        let cells = sorted(value);
        let is_turned = layout.side.is_some() && cells == original && !layout.is_argument(value);
        cells.len() != original.len() || is_turned
    })
}

fn is_keyed_by_position(variable: &Variable, named: Contents, layout: &Layout) -> bool {
    let cells = Vec::from_iter(variable.values().flat_map(|value| layout.cells(value)));
    let holds_lists = cells.iter().any(|(_, cell)| cell.is_array());
    let is_by_value = cells.iter().all(|&(key, _)| layout.has_element(key));
    let strays = cells.iter().filter(|cell| !layout.admits(cell.0)).count();
    match named {
        _ if cells.is_empty() => false,
        // A memo may also hold a few positions past the end.
        Contents::Seen | Contents::Distances | Contents::Results if !holds_lists => {
            strays == 0 || !is_by_value && strays < cells.len()
        }
        _ => strays == 0 && !is_by_value,
    }
}

fn has_a_cell_for_each(variable: &Variable, named: Contents, layout: &Layout) -> bool {
    let longest = variable.last();
    let lengths = variable.values().map(|value| items(value).len());
    let lengths: Vec<_> = lengths.skip_while(|&length| length == 0).collect();
    if variable.values().any(|value| layout.is_grid(value)) && named != Contents::Queue {
        return layout.is_grid(longest) && lengths.iter().max() <= lengths.last();
    }
    let is_a_queue = named == Contents::Queue && !items(longest).iter().any(Value::is_boolean);
    let (Some(&least), true) = (lengths.first(), lengths.is_sorted() && !is_a_queue) else {
        return false;
    };
    let is_named = [Contents::Distances, Contents::Results, Contents::Cells].contains(&named);
    let (cells, positions) = (items(longest), layout.positions);
    let is_full = cells.len() >= positions || is_cut(longest);
    // What could be a set of positions has no flags, no blanks and no position twice.
    let is_set = |value: &Value| {
        let distinct: HashSet<_> = items(value).iter().collect();
        let is_member = |cell: &&Value| {
            cell.is_array() || cell.as_i64().is_some_and(|number| layout.admits(number))
        };
        distinct.len() == items(value).len() && distinct.iter().all(is_member)
    };
    if least < cells.len() || !is_full {
        let is_sparse = cells.iter().any(|cell| cell.is_null() || cell.is_boolean());
        let is_growing = least < cells.len() && (is_named || is_sparse);
        return is_growing
            || is_full && named == Contents::Unknown && !variable.values().all(is_set);
    }
    let spare = cells.get(positions + 1..).unwrap_or_default();
    let is_written = lengths.len() > 1;
    match named {
        _ if spare.iter().any(|cell| *cell != spare[0]) && !is_named => false,
        Contents::Seen => is_written || !is_set(longest),
        _ => is_named || is_written || spare.is_empty() && positions > 2,
    }
}

/// Where the items of a queue or a set keep their positions, if they do.
fn slot(variable: &Variable, named: Contents, layout: &Layout) -> Option<Slot> {
    let all: Vec<_> = variable.values().flat_map(items).collect();
    let is_named = matches!(named, Contents::Queue | Contents::Seen);
    let lengths: HashSet<_> = variable.values().map(|value| items(value).len()).collect();
    // An array with a head and a tail holds old entries and blanks beside the live ones.
    let is_buffer = lengths.len() == 1 && lengths.iter().max() >= Some(&layout.positions.max(3));
    if is_buffer || !is_named && (named != Contents::Unknown || lengths.len() == 1) {
        return None;
    }
    let Some(first) = all.first() else {
        return (is_named && variable.values().all(Value::is_array)).then_some(Slot::Part(0));
    };
    let width = parts(first).len();
    if width > 3 || all.iter().any(|item| parts(item).len() != width) {
        return None;
    }
    let numbers = |slot: Slot| -> Option<Vec<_>> {
        all.iter().map(|item| slot.number(item, layout)).collect()
    };
    if numbers(Slot::RowAndColumn).is_some_and(|tiles| tiles[0] == 0) {
        return Some(Slot::RowAndColumn);
    }
    // Of (position, distance), the position is the part that varies more. A heap puts it last.
    let is_heap = variable.name.contains("heap") || variable.name.contains("pq");
    let merit = |index: usize| {
        let numbers: HashSet<_> = numbers(Slot::Part(index))?.into_iter().collect();
        let inside = numbers.iter().filter(|&&at| layout.admits(at)).count();
        let is_values = numbers.iter().all(|&number| layout.has_element(number));
        let fits = if is_named {
            inside == numbers.len() || inside > 0 && !is_values
        } else {
            inside == numbers.len() && (!is_values || width > 1 || lengths.contains(&0))
        };
        let order = if is_heap { index } else { width - index };
        fits.then_some((inside, order, index))
    };
    let (_, _, index) = (0..width).filter_map(merit).max()?;
    Some(Slot::Part(index))
}
