//! Which collections are marks, and which are tables.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    collection::{Collection, Numbering, Role, Slot},
    history::Variable,
    layout::Layout,
    names::{self, Contents, Number},
    slots::{self, Landmarks},
    values::{is_cut, items, leaves},
};

pub fn read<'a>(
    variables: &'a [Variable<'a>],
    integers: &[Variable],
    layout: &'a Layout,
) -> Vec<Collection<'a>> {
    let landmarks = Landmarks::of(variables, integers, layout);
    let with_role = |own| (own, role(own, &landmarks, layout));
    let roles = Vec::from_iter(variables.iter().map(with_role));
    let collection = |&(variable, role): &(&'a Variable, Option<Role>)| {
        let as_an_item = roles.iter().find_map(|&(queue, role)| {
            let Role::Marks(slot) = role? else {
                return None;
            };
            let held: HashSet<_> = queue.values().flat_map(items).collect();
            // Some may have been through the queue in skipped steps.
            let is_held =
                |&(step, value): &(usize, _)| held.contains(value) || variable.follows_gap(step);
            let is_item = variable.changes.iter().all(is_held)
                && variable.values().any(|value| held.contains(value));
            (is_item && !(layout.is_grid() && names::is_no_place(variable.name)))
                .then_some(Role::Item(slot))
        });
        Some(Collection {
            variable,
            layout,
            named: names::of_collection(variable.name),
            role: as_an_item.or(role)?,
            numbering: Numbering::FROM_ZERO,
        })
    };
    roles.iter().filter_map(collection).collect()
}

fn role(variable: &Variable, landmarks: &Landmarks, layout: &Layout) -> Option<Role> {
    if layout.is_grid() && is_a_place(variable, layout) {
        return Some(Role::Item(Slot::Pair(0, 1)));
    }
    let named = names::of_collection(variable.name);
    let (born, first) = variable.changes[0];
    // A new table of zeros, or a queue, may equal the input by chance.
    let is_own =
        born > 0 && ![Contents::Unknown, Contents::Cells, Contents::Values].contains(&named);
    if layout.is_argument(first) && !is_own {
        let is_edited = variable.changes.len() > 1 && !is_rearranged(variable, layout);
        let is_drawn = !layout.is_grid() || layout.is_by_rows(first);
        return (is_edited && is_drawn).then_some(Role::Input);
    }
    if named == Contents::Values {
        return None;
    }
    let is_table = if variable.values().any(Value::is_object) {
        is_keyed_by_position(variable, named, layout)
    } else {
        (!layout.is_grid() || covers_the_grid(variable, named, layout))
            && has_a_cell_for_each(variable, named, layout)
    };
    if !is_table {
        return slots::of(variable, named, landmarks, layout).map(Role::Marks);
    }
    let cells = variable.values().flat_map(|value| layout.cells(value));
    // On a grid, a position often has a flag for each state that it can be reached in.
    let mut cells = cells.flat_map(|(_, cell)| match layout.is_grid() {
        true => leaves(cell),
        false => vec![cell],
    });
    let is_flags = match named {
        Contents::Seen => {
            cells.all(|cell| cell.is_boolean() || cell.is_null() || *cell == 0 || *cell == 1)
        }
        Contents::Results => false,
        // A map that stores false knows more than marks can show.
        _ => first.is_array() && cells.all(Value::is_boolean),
    };
    Some(if is_flags { Role::Flags } else { Role::Table })
}

/// Whether it is one row and column, such as `start` or an argument.
fn is_a_place(variable: &Variable, layout: &Layout) -> bool {
    let is_pair = |value: &Value| {
        !items(value).iter().any(Value::is_array)
            && matches!(layout.parts(value)[..], [Some(_), Some(_)])
    };
    let is_named = names::of_number(variable.name) == Number::Position;
    (is_named || layout.is_argument(variable.first())) && variable.values().all(is_pair)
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
        let is_turned = layout.is_board() && cells == original && !layout.is_argument(value);
        cells.len() != original.len() || is_turned
    })
}

fn is_keyed_by_position(variable: &Variable, named: Contents, layout: &Layout) -> bool {
    let cells = Vec::from_iter(variable.values().flat_map(|value| layout.cells(value)));
    // On a grid a key that is one number is as often a height or a colour.
    let is_named = [Contents::Seen, Contents::Distances, Contents::Results].contains(&named);
    if layout.is_grid() && !layout.is_by_rows(variable.last()) && !is_named {
        return false;
    }
    let holds_lists = cells.iter().any(|(_, cell)| cell.is_array());
    let is_by_value = cells.iter().all(|&(key, _)| layout.has_element(key));
    let strays = cells.iter().filter(|cell| !layout.admits(cell.0)).count();
    match named {
        _ if cells.is_empty() => false,
        // A memo may also hold a few positions past the end.
        _ if is_named && !holds_lists => strays == 0 || !is_by_value && strays < cells.len(),
        _ => strays == 0 && !is_by_value,
    }
}

/// What could be a set of positions has no flags, no blanks and no position twice.
fn is_set(value: &Value, layout: &Layout) -> bool {
    let distinct: HashSet<_> = items(value).iter().collect();
    let is_member = |cell: &&Value| match cell.as_i64() {
        Some(number) => layout.admits(number),
        None => cell.is_array() || layout.is_grid() && layout.parts(cell).len() > 1,
    };
    distinct.len() == items(value).len() && distinct.iter().all(is_member)
}

/// On a small grid, a list of pairs or of directions has a table's size by chance.
fn covers_the_grid(variable: &Variable, named: Contents, layout: &Layout) -> bool {
    let (first, last) = (variable.first(), variable.last());
    let is_sized = match layout.is_by_rows(last) {
        true => !layout.is_overrun_by(last),
        false => items(last).len() == layout.positions && !items(last).iter().any(Value::is_array),
    };
    let is_of_pairs = |value| {
        let is_pair = |item| Slot::Pair(0, 1).number(item, layout).is_some();
        is_set(value, layout) && items(value).iter().all(is_pair)
    };
    let may_be_a_set = items(first).len() < items(last).len() || named == Contents::Seen;
    let is_used =
        variable.changes.len() > 1 || [Contents::Distances, Contents::Seen].contains(&named);
    is_sized && is_used && !(may_be_a_set && variable.values().all(is_of_pairs))
}

fn has_a_cell_for_each(variable: &Variable, named: Contents, layout: &Layout) -> bool {
    let longest = variable.last();
    let lengths = variable.values().map(|value| items(value).len());
    let lengths: Vec<_> = lengths.skip_while(|&length| length == 0).collect();
    if variable.values().any(|value| layout.is_by_rows(value)) && named != Contents::Queue {
        return layout.is_by_rows(longest) && lengths.iter().max() <= lengths.last();
    }
    let is_a_queue = named == Contents::Queue && !items(longest).iter().any(Value::is_boolean);
    let (Some(&least), true) = (lengths.first(), lengths.is_sorted() && !is_a_queue) else {
        return false;
    };
    let is_named = [Contents::Distances, Contents::Results, Contents::Cells].contains(&named);
    let (cells, positions) = (items(longest), layout.positions);
    let is_full = cells.len() >= positions || is_cut(longest);
    if least < cells.len() || !is_full {
        let is_sparse = cells.iter().any(|cell| cell.is_null() || cell.is_boolean());
        let is_growing = least < cells.len() && (is_named || is_sparse);
        return is_growing
            || is_full
                && named == Contents::Unknown
                && !variable.values().all(|value| is_set(value, layout));
    }
    let spare = cells.get(positions + 1..).unwrap_or_default();
    let is_written = lengths.len() > 1;
    match named {
        _ if spare.iter().any(|cell| *cell != spare[0]) && !is_named => false,
        Contents::Seen => is_written || !is_set(longest, layout),
        _ => is_named || is_written || spare.is_empty() && positions > 2,
    }
}
