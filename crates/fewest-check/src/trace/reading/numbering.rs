//! Whether the learner numbers the positions from 0 or from 1.

use super::{
    collections::{Collection, Role, Slot},
    history::Variable,
    layout::{Layout, items},
    names::{self, Contents, Number},
};

/// Gives each collection its number for the first position, and returns that of the pointers.
/// They can differ: tile numbers may go in the queue, and tile numbers less one in a table.
pub fn settle(collections: &mut [Collection], integers: &[Variable], layout: &Layout) -> i64 {
    if layout.side.is_none() {
        let is_table = |collection: &&mut Collection| collection.role == Role::Table;
        for table in collections.iter_mut().filter(is_table) {
            let has_spare = length(table) == Some(layout.positions + 1);
            table.first = i64::from(has_spare && opening(table) == Some((1, 0)));
        }
        return 0;
    }
    let is_off_board = layout
        .graph()
        .is_some_and(|graph| graph.start == layout.positions);
    let queued = (is_off_board.then_some(1)).or_else(|| collections.iter().find_map(first_queued));
    let mut tabled = None;
    for table in collections.iter_mut() {
        let is_table = matches!(table.role, Role::Table | Role::Flags);
        if is_table && !table.is_grid() {
            table.first = first_in_table(table, queued);
            if table.named != Contents::Cells && table.variable.changes.len() > 1 {
                tabled.get_or_insert(table.first);
            }
        }
    }
    let first = queued.or(tabled).unwrap_or_else(|| {
        let is_named = |own: &&Variable| names::of_number(own.name) == Number::Position;
        let taken = Vec::from_iter(
            integers
                .iter()
                .filter(is_named)
                .flat_map(Variable::integers),
        );
        i64::from(!taken.contains(&0) || taken.contains(&(layout.positions as i64)))
    });
    for collection in collections {
        if let Role::Marks(Slot::Part(_)) | Role::Item(Slot::Part(_)) = collection.role {
            collection.first = first;
        }
    }
    first
}

/// A search begins with the first tile alone in its queue.
fn first_queued(collection: &Collection) -> Option<i64> {
    let Role::Marks(Slot::Part(_)) = collection.role else {
        return None;
    };
    let mut contents = (collection.variable.values()).map(|value| collection.members(value));
    match contents.find(|members| !members.is_empty())?[..] {
        [first @ (0 | 1)] if collection.named != Contents::Unknown => Some(first),
        _ => None,
    }
}

fn first_in_table(table: &Collection, queued: Option<i64>) -> i64 {
    let (opening, positions) = (opening(table), table.layout.positions);
    if length(table) == Some(positions) {
        return i64::from(opening == Some((1, 0)));
    }
    let last = positions as i64 - 1;
    let opens_from_zero = matches!(opening, Some((0, 0 | 1))) || opening == Some((last, 0));
    let is_search = table.named != Contents::Cells && table.variable.changes.len() > 1;
    queued.unwrap_or(i64::from(!(opens_from_zero && is_search)))
}

/// The length that a list ends with.
fn length(table: &Collection) -> Option<usize> {
    let last = table.variable.last();
    last.is_array().then(|| items(last).len())
}

/// The first cell that is given a value, and that value.
fn opening(table: &Collection) -> Option<(i64, i64)> {
    let first = *table.writes().first()?;
    Some((first.number, first.value?))
}
