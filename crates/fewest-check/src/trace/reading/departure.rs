//! Where a table of distances first departs from the true ones.

use super::{
    Departure,
    calls::Calls,
    collection::{Collection, Role},
    gauge::{self, Entry, Gauge},
    layout::{Layout, Shape},
    names::Contents,
    writes::Write,
};
use crate::trace::{Ending, Trace};
use fewest_exercises::{move_graph::MoveGraph, text::counted};

/// The first step to show a wrong distance.
pub struct WrongCell {
    pub step: usize,
    /// There is none if the cell may have been written in skipped steps.
    pub departure: Option<Departure>,
}

/// Whether a run that ends so can have one.
pub fn is_possible(trace: &Trace) -> bool {
    match &trace.ending {
        // A right solution may skip what it does not need, and so leave cells that are not the fewest.
        Ending::Returned(answer) => *answer != trace.expected,
        Ending::Stopped { circling, .. } => !circling.is_empty(),
        Ending::Crashed { .. } | Ending::CompileError { .. } => true,
    }
}

pub fn first(
    trace: &Trace,
    calls: &Calls,
    collections: &[Collection],
    layout: &Layout,
) -> Option<WrongCell> {
    // The one cell of the smallest table cannot be told from its filler.
    if !is_possible(trace) || layout.positions < 2 {
        return None;
    }
    let has_returned = trace.has_the_end && matches!(trace.ending, Ending::Returned(_));
    let last = trace.steps.len().checked_sub(1)?;
    let graph = layout.graph()?;
    let sources = sources(collections);
    let is_goal = |source: &Option<usize>| source.is_some_and(|at| graph.goals.contains(&at));
    let searches_back = (sources.first().map(is_goal))
        .filter(|&first| sources.iter().all(|source| is_goal(source) == first));
    let wrong_cell = |table: &Collection| {
        let entries = entries(table, &graph)?;
        // A search from the wrong place fills its table with the distances from there.
        let opening = Some(entries[0].position);
        if sources.contains(&opening) && opening != Some(graph.start) && !is_goal(&opening) {
            return None;
        }
        // A cell that is too high may yet be put right in steps that are not seen.
        let (last_seen, _) = *table.variable.sightings.last()?;
        let is_finished = has_returned && !calls.has_gap(Some(last_seen), last);
        let (gauge, entry) = gauge::judge(table, &entries, &graph, searches_back, is_finished)?;
        table.position(entry.write.number)?;
        // A 1 at the start says how the table counts only if it is no slip of the loop's own line.
        let line = |entry: &Entry| writing_line(calls, table, entry.write);
        let is_shared = |first| entries[1..].iter().any(|later| line(later) == Some(first));
        if gauge.origin == 1 && line(&entries[0]).is_some_and(is_shared) {
            return None;
        }
        let step = entry.write.step;
        let departure = writing_line(calls, table, entry.write).map(|line| Departure {
            step,
            line,
            table: table.variable.name.to_owned(),
            position: entry.position,
            message: message(&gauge, table, entry),
        });
        Some(WrongCell { step, departure })
    };
    let is_judged = |table: &&Collection| table.role == Role::Table && table.numbering.is_certain;
    let tables = collections.iter().filter(is_judged);
    tables.filter_map(wrong_cell).min_by_key(|found| found.step)
}

/// Where each queue sets out from, or `None` for a number that is off the puzzle.
fn sources(collections: &[Collection]) -> Vec<Option<usize>> {
    let queues = (collections.iter()).filter(|own| own.named == Contents::Queue);
    let source = |queue: &Collection| Some(queue.position(queue.source()?.1));
    queues.filter_map(source).collect()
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
    let is_turned = table.is_by_rows() && opening.position != graph.start;
    // One name then stands for several tables in turn, as in a search from both ends.
    let is_erased = |later: &Write| later.number == opening.write.number && later.value.is_none();
    if is_turned || writes.iter().any(is_erased) {
        return None;
    }
    Some(writes.iter().filter_map(entry).collect())
}

fn message(gauge: &Gauge, table: &Collection, Entry { position, write }: Entry) -> String {
    let (layout, name) = (table.layout, table.variable.name);
    let cell = match layout.shape {
        Shape::Board { side } if table.is_by_rows() => {
            let (height, along) = (position / side, position % side);
            let column = [along, side - 1 - along][height % 2];
            format!("{name}[{}][{column}]", side - 1 - height)
        }
        _ => format!("{name}[{}]", write.number),
    };
    let (place, unit) = match layout.is_board() {
        true => (format!("tile {}", position + 1), "turn"),
        false => (format!("index {position}"), "move"),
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
fn writing_line(calls: &Calls, table: &Collection, write: Write) -> Option<usize> {
    if table.variable.follows_gap(write.step) {
        return None;
    }
    let steps = calls.steps;
    let knows_the_cell = |&step: &usize| {
        let mut variables = steps[step].variables.iter();
        variables.any(|(_, value)| *value == write.number)
    };
    let last_seen = table.variable.before(write.step).map(|(step, _)| step);
    let writer = match (last_seen, calls.previous(write.step)) {
        (Some(inner), Some(caller)) if knows_the_cell(&inner) && !knows_the_cell(&caller) => inner,
        // The caller's line was skipped, and it may be the one.
        (_, None) if calls.has_gap(None, write.step) && !steps[write.step].starts_call => {
            return None;
        }
        (last_seen, caller) => caller.or(last_seen).unwrap_or(write.step),
    };
    Some(steps[writer].line)
}
