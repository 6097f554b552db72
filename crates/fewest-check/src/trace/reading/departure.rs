//! Where a table of distances first departs from the true ones.

use super::{
    Departure,
    collections::{Collection, Role},
    gauge::{self, Entry, Gauge},
    history::previous_in_call,
    layout::Layout,
    writes::{self, Write},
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
    let tables = collections
        .iter()
        .filter(|collection| collection.role == Role::Table);
    let departure = |table: &Collection| {
        let entries = entries(table, &graph, layout)?;
        let gauge = gauge::best(table, &entries, &graph, layout)?;
        let entry = gauge.first_wrong(&entries, is_finished)?;
        layout.position(entry.write.number, table.first)?;
        Some(Departure {
            step: entry.write.step,
            line: writing_line(&trace.steps, table, entry.write),
            table: table.variable.name.to_owned(),
            position: entry.position,
            message: message(&gauge, table, entry, layout),
        })
    };
    tables.filter_map(departure).min_by_key(|found| found.step)
}

/// There are none if it is not certain which position a cell stands for.
fn entries(table: &Collection, graph: &MoveGraph, layout: &Layout) -> Option<Vec<Entry>> {
    let entry = |&write: &Write| {
        let off_board =
            (write.number == 0 && graph.start == layout.positions).then_some(graph.start);
        let position = layout.position(write.number, table.first).or(off_board)?;
        Some(Entry { position, write })
    };
    let writes = writes::of(table.variable, layout);
    let opening = entry(writes.first()?)?;
    // A grid that opens in another corner has its rows in an order of its own.
    let is_turned = table.is_grid(layout) && opening.position != graph.start;
    // One name then stands for several tables in turn, as in a search from both ends.
    let is_erased = |later: &Write| later.number == opening.write.number && later.value.is_none();
    if is_turned || writes.iter().any(is_erased) {
        return None;
    }
    Some(writes.iter().filter_map(entry).collect())
}

fn message(
    gauge: &Gauge,
    table: &Collection,
    Entry { position, write }: Entry,
    layout: &Layout,
) -> String {
    let cell = match layout
        .row_and_column(position)
        .filter(|_| table.is_grid(layout))
    {
        Some((row, column)) => format!("{}[{row}][{column}]", table.variable.name),
        None => format!("{}[{}]", table.variable.name, write.number),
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
