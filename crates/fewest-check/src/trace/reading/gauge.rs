//! Holding a table to the true distances.
//!
//! A table may count from the start or to the goal, and from 0 or from 1. It is held to the way
//! that it fits best. A value that is later put right is not wrong, since relaxation and dynamic
//! programming hold such values for a while.

use super::{collections::Collection, names::Contents, writes::Write};
use fewest_exercises::{Type, move_graph::MoveGraph};

/// A write to a position's cell.
#[derive(Clone, Copy)]
pub struct Entry {
    pub position: usize,
    pub write: Write,
}

/// One way of counting distances.
pub struct Gauge<'a> {
    graph: &'a MoveGraph,
    pub is_to_goal: bool,
    /// What the start's cell holds, or the goal's.
    pub origin: i64,
    pub truth: Vec<Option<usize>>,
    /// For a board's table that records where rolls land, before any chute.
    landings: Option<Vec<Option<usize>>>,
}

/// The way that the table fits best, if it holds distances at all.
pub fn best<'a>(table: &Collection, entries: &[Entry], graph: &'a MoveGraph) -> Option<Gauge<'a>> {
    let exercise = table.layout.exercise;
    let asks_for_moves = exercise.signature.returns == Type::Int && !exercise.counts_routes();
    let is_named = match table.named {
        Contents::Distances => true,
        Contents::Cells => return None,
        _ if !asks_for_moves => return None,
        named => named == Contents::Results,
    };
    let values = Vec::from_iter(entries.iter().filter_map(|entry| entry.write.value));
    // Each distance is one more than another.
    let climbs = values
        .iter()
        .all(|&value| value <= 1 || values.contains(&(value - 1)));
    let is_flags = values.iter().all(|&value| value == values[0]) && values[0] != 0;

    let gauges = [(false, 0), (true, 0), (false, 1), (true, 1)]
        .map(|(is_to_goal, origin)| Gauge::new(graph, entries, is_to_goal, origin));
    let is_anchored_at_zero = gauges[..2].iter().any(|gauge| gauge.is_anchored(entries));
    let fit = |gauge: &Gauge| {
        let is_anchored = gauge.is_anchored(entries);
        let is_telling = |entry: &&Entry| !gauge.is_origin(entry.position) && gauge.is_right(entry);
        let right = entries.iter().filter(is_telling).count();
        let is_plausible = match (is_anchored, gauge.origin) {
            (true, 0) if table.named == Contents::Distances => true,
            (true, 0) => climbs && (is_named || right > 0),
            (true, _) => climbs && !is_flags && right > 0,
            (false, 0) if !is_anchored_at_zero && climbs => {
                right > 0 && is_named || right > 2 && !is_flags && 2 * right > values.len()
            }
            (false, _) => false,
        };
        is_plausible.then_some(right + usize::from(is_anchored))
    };
    let best = gauges.iter().filter_map(fit).max()?;
    // Where two ways fit alike, the table gets the one that it keeps to for longer.
    let holds_until = |gauge: &Gauge| {
        let wrong = gauge.first_wrong(entries, true);
        wrong.map_or(usize::MAX, |entry| entry.write.step)
    };
    let fitting = gauges.into_iter().filter(|gauge| fit(gauge) == Some(best));
    fitting.rev().max_by_key(holds_until)
}

impl<'a> Gauge<'a> {
    fn new(graph: &'a MoveGraph, entries: &[Entry], is_to_goal: bool, origin: i64) -> Self {
        let writes_a_foot = entries
            .iter()
            .any(|entry| graph.feet.contains(&entry.position));
        Self {
            graph,
            is_to_goal,
            origin,
            truth: if is_to_goal {
                graph.moves_to_goal()
            } else {
                graph.moves_from_start()
            },
            landings: (writes_a_foot && !is_to_goal).then(|| graph.moves_to_land()),
        }
    }

    fn is_origin(&self, position: usize) -> bool {
        self.truth[position] == Some(0)
    }

    /// Whether the table opens by setting the start's cell, or the goal's.
    fn is_anchored(&self, entries: &[Entry]) -> bool {
        self.is_origin(entries[0].position) && self.is_right(&entries[0])
    }

    fn is_right(&self, &Entry { position, write }: &Entry) -> bool {
        let holds = |moves: Option<usize>| {
            moves.is_some_and(|moves| write.value == Some(moves as i64 + self.origin))
        };
        let lands_so = |landings: &Vec<_>| holds(landings[position]);
        holds(self.truth[position])
            || !self.graph.goals.contains(&position) && self.landings.as_ref().is_some_and(lands_so)
    }

    pub fn first_wrong(&self, entries: &[Entry], is_finished: bool) -> Option<Entry> {
        let is_anchored = self.is_anchored(entries);
        let departs = |&(index, &Entry { position, write }): &(usize, &Entry)| {
            let Some(value) = write.value else {
                return false;
            };
            // People record a chute's foot in many ways. And where 0 means "unknown", a search
            // comes back to its start and writes over it, with no harm.
            let is_free =
                self.graph.feet.contains(&position) || self.is_origin(position) && !is_anchored;
            let mut own = entries[index..]
                .iter()
                .filter(|entry| entry.position == position);
            if is_free || own.clone().any(|entry| self.is_right(entry)) {
                return false;
            }
            let next = own.nth(1).map(|entry| entry.write.value);
            match self.truth[position] {
                Some(moves) if value > moves as i64 + self.origin => {
                    next.map_or(is_finished, |next| next > Some(value))
                }
                _ => next != Some(None),
            }
        };
        Some(*entries.iter().enumerate().find(departs)?.1)
    }
}
