//! The writes to a table, one cell at a time, without those that only fill it with "unknown".

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::{history::Variable, layout::Layout};
use crate::Trace;

/// Below this, a number is an "infinity" that has overflowed.
const OVERFLOWED: i64 = -2_000_000_000;

/// More than this are a table that is made anew again and again, and not one that is filled in.
const MOST_WRITES: usize = 2 * Trace::MAX_STEPS;

#[derive(Clone, Copy)]
pub struct Write {
    /// The first step that shows it.
    pub step: usize,
    /// The cell's index or key.
    pub number: i64,
    /// None where the cell goes back to "unknown". True counts as 1.
    pub value: Option<i64>,
}

pub fn of(table: &Variable, layout: &Layout) -> Vec<Write> {
    let is_blank = |value: &Value| {
        let cells = layout.cells(value);
        value.is_array()
            && cells.len() >= layout.positions.max(2)
            && cells.iter().all(|cell| cell.1 == cells[0].1)
    };
    let is_in_range =
        |cell: &Value| (0..layout.positions.max(2) as i64).contains(&cell.as_i64().unwrap_or(-1));
    // Whatever comes before the table is first all alike is the filling of it.
    let start = table.values().position(is_blank).unwrap_or(0);
    let mut writes: Vec<Write> = Vec::new();
    let mut written = HashSet::new();
    let mut before: BTreeMap<i64, &Value> = BTreeMap::new();
    for (nth, &(step, value)) in table.changes[start..].iter().enumerate() {
        let mut cells = layout.cells(value);
        // Of the writes that show at one step, the nearer cells are taken to come first.
        cells.sort_by_key(|(_, cell)| cell.as_i64());
        let follows_gap = table.follows_gap(step);
        // The filling may have been skipped too, and then zeros are no writes if they are the filler.
        if follows_gap && nth <= 1 && writes.is_empty() && before.values().all(|&cell| *cell == 0) {
            before = BTreeMap::from_iter(cells.iter().copied().filter(|&(_, cell)| *cell == 0));
            let unknown = cells.iter().filter(|(_, cell)| !is_in_range(cell)).count();
            if before.len() <= unknown.max(1) || value.is_object() {
                before.clear();
            }
        }
        // A key that has left a map is unknown again.
        let kept: HashSet<_> = cells.iter().map(|&(number, _)| number).collect();
        let lost = before.extract_if(.., |number, _| !kept.contains(number));
        let mut changes: Vec<_> = lost.map(|(number, _)| (number, None)).collect();
        for &(number, cell) in &cells {
            let old = before.insert(number, cell);
            if old == Some(cell) {
                continue;
            }
            let follows = |value: i64| written.contains(&(value - 1));
            let was_large = old.and_then(Value::as_i64) > Some(-OVERFLOWED);
            let value = match cell.as_i64() {
                Some(value @ 0..) if is_in_range(cell) || follows(value) => Some(value),
                Some(value @ ..OVERFLOWED) if was_large => Some(value),
                _ => (*cell == true).then_some(1),
            };
            written.extend(value.filter(|_| follows_gap));
            changes.push((number, value));
        }
        written.extend(changes.iter().filter_map(|&(_, value)| value));
        for (number, value) in changes {
            if value.is_some() || writes.iter().any(|write| write.number == number) {
                writes.push(Write {
                    step,
                    number,
                    value,
                });
            }
        }
        // A table that is born with several values holds first guesses, or was never initialised.
        if nth == 0 && writes.len() > 1 && !follows_gap {
            writes.clear();
            written.clear();
        }
        if writes.len() > MOST_WRITES {
            return Vec::new();
        }
    }
    writes
}
