//! Where a table of distances first departs from the true ones.

use super::{
    Departure,
    collections::{Collection, Role},
    gauge::{self, Entry, Gauge},
    history::previous_in_call,
    layout::Layout,
    writes::Write,
};
use crate::trace::{Ending, Step, Trace};
use fewest_exercises::{move_graph::MoveGraph, text::counted};

pub fn first(trace: &Trace, collections: &[Collection], layout: &Layout) -> Option<Departure> {
    // A right solution may skip what it does not need, and so leave cells that are not the fewest.
    let is_finished = match &trace.ending {
        Ending::Returned(answer) if *answer == trace.expected => return None,
        Ending::Stopped { circling, .. } if circling.is_empty() => return None,
        ending => matches!(ending, Ending::Returned(_)),
    };
    let graph = layout.graph()?;
    let tables = collections.iter().filter(|table| table.role == Role::Table);
    let departure = |table: &Collection| {
        let entries = entries(table, &graph)?;
        let gauge = gauge::best(table, &entries, &graph)?;
        let entry = gauge.first_wrong(&entries, is_finished)?;
        table.position(entry.write.number)?;
        Some(Departure {
            step: entry.write.step,
            line: writing_line(&trace.steps, table, entry.write),
            table: table.variable.name.to_owned(),
            position: entry.position,
            message: message(&gauge, table, entry),
        })
    };
    tables.filter_map(departure).min_by_key(|found| found.step)
}

/// There are none if it is not certain which position a cell stands for.
fn entries(table: &Collection, graph: &MoveGraph) -> Option<Vec<Entry>> {
    let entry = |&write: &Write| {
        let off_board =
            (write.number == 0 && graph.start == table.layout.positions).then_some(graph.start);
        let position = table.position(write.number).or(off_board)?;
        Some(Entry { position, write })
    };
    let writes = table.writes();
    let opening = entry(writes.first()?)?;
    // A grid that opens in another corner has its rows in an order of its own.
    let is_turned = table.is_grid() && opening.position != graph.start;
    // One name then stands for several tables in turn, as in a search from both ends.
    let is_erased = |later: &Write| later.number == opening.write.number && later.value.is_none();
    if is_turned || writes.iter().any(is_erased) {
        return None;
    }
    Some(writes.iter().filter_map(entry).collect())
}

fn message(gauge: &Gauge, table: &Collection, Entry { position, write }: Entry) -> String {
    let (layout, name) = (table.layout, table.variable.name);
    let cell = match layout.row_and_column(position) {
        Some((row, column)) if table.is_grid() => format!("{name}[{row}][{column}]"),
        _ => format!("{name}[{}]", write.number),
    };
    let (place, unit) = match layout.side {
        Some(_) => (format!("tile {}", position + 1), "turn"),
        None => (format!("index {position}"), "move"),
    };
    let truth = match (gauge.truth[position], gauge.is_to_goal) {
        (None, false) => format!("{place} cannot be reached"),
        (None, true) => format!("there is no route from {place} to the goal"),
        (Some(0), false) => format!("{place} is the start"),
        (Some(0), true) => format!("{place} is the goal"),
        (Some(moves), is_to_goal) => {
            let is_high = write.value > Some(moves as i64 + gauge.origin);
            let moves = counted(moves, unit);
            match (is_high, is_to_goal) {
                (true, false) => format!("{place} can be reached in {moves}"),
                (false, false) => format!("it takes {moves} to reach {place}"),
                (true, true) => format!("the goal can be reached from {place} in {moves}"),
                (false, true) => format!("it takes {moves} to reach the goal from {place}"),
            }
        }
    };
    let counting = match gauge.truth[position] {
        Some(moves) if gauge.origin == 1 => {
            format!(", which is {} as this table counts", moves + 1)
        }
        _ => String::new(),
    };
    let value = write.value.unwrap_or_default();
    format!("`{cell}` became {value}, but {truth}{counting}.")
}

/// A change that shows just after a call has returned was made by the call's last line, or by the
/// line that made the call. It goes to the caller unless only the call knew the cell's index.
fn writing_line(steps: &[Step], table: &Collection, write: Write) -> usize {
    let knows_the_cell = |&step: &usize| {
        let mut variables = steps[step].variables.iter();
        variables.any(|(_, value)| *value == write.number)
    };
    let last_seen = table.variable.before(write.step).map(|(step, _)| step);
    let writer = match (last_seen, previous_in_call(steps, write.step)) {
        (Some(inner), Some(caller)) if knows_the_cell(&inner) && !knows_the_cell(&caller) => inner,
        (last_seen, caller) => caller.or(last_seen).unwrap_or(write.step),
    };
    steps[writer].line
}
