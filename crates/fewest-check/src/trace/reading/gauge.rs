//! Holding a table to the true distances.
//!
//! A table may count from the start or to the goal, and from 0 or from 1. It is held to the way
//! that it fits best, and to none if another fits as well. A value that is later put right is not
//! wrong, since relaxation and dynamic programming hold such values for a while.

use std::{cmp::Ordering, collections::BTreeMap};

use indexmap::IndexSet;

use super::{collection::Collection, names::Contents, writes::Write};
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

/// The first wrong write and the way of counting that makes it so, unless that is in doubt.
///
/// `searches_back` tells whether the code's queue sets out from the goal, if that is known.
pub fn judge<'a>(
    table: &Collection,
    entries: &[Entry],
    graph: &'a MoveGraph,
    searches_back: Option<bool>,
    is_finished: bool,
) -> Option<(Gauge<'a>, Entry)> {
    // A table counts from -1 when the start is left at its filler, and its neighbours get 0.
    let origins = [0, 1]
        .into_iter()
        .chain((entries[0].write.value == Some(0)).then_some(-1));
    let both_ways = |origin| [false, true].map(|back| Gauge::new(graph, entries, back, origin));
    let mut gauges: Vec<_> = origins.flat_map(both_ways).collect();
    let best = gauges.swap_remove(likeliest(table, entries, &gauges)?);
    let wrong = best.first_wrong(entries, is_finished)?;
    // However the other cells count, this one holds the true distance.
    if best.truth[wrong.position].map(|moves| moves as i64) == wrong.write.value {
        return None;
    }

    if !best.is_anchored(entries) && !is_borne_out(&best, &gauges, entries, searches_back) {
        return None;
    }

    let is_rival = |other: &Gauge| {
        // A memo never says which way it counts.
        if !best.is_anchored(entries) && other.origin == 0 && other.is_right(&wrong) {
            return true;
        }
        // The first write says how a table counts, though a better fit to the usual way outweighs it.
        if best.is_right(&entries[0]) && !other.is_right(&entries[0]) {
            return other.origin == 0 && other.fit(entries) > best.fit(entries);
        }
        let own = other.first_wrong(entries, is_finished);
        let holds_longer = own.is_none_or(|own| own.write.step > wrong.write.step);
        other.fit(entries) >= best.fit(entries) || other.is_right(&wrong) && holds_longer
    };
    let suits_the_queue = |gauge: &Gauge| searches_back != Some(!gauge.is_to_goal);
    gauges.retain(suits_the_queue);
    (suits_the_queue(&best) && !gauges.iter().any(is_rival)).then_some((best, wrong))
}

/// Whether a table that never says how it counts shows it all the same. Its wrong cells fit other
/// ways by chance, so to fit best is not enough.
fn is_borne_out(
    best: &Gauge,
    others: &[Gauge],
    entries: &[Entry],
    searches_back: Option<bool>,
) -> bool {
    let is_declared = |other: &Gauge| {
        let sets_origin = |entry: &Entry| other.is_origin(entry.position) && other.is_right(entry);
        match other.is_to_goal == best.is_to_goal {
            true => entries.iter().any(sets_origin),
            false => other.is_anchored(entries),
        }
    };
    if others.iter().any(is_declared) {
        return false;
    }
    match searches_back.or_else(|| is_filled_backward(entries, best.graph)) {
        Some(is_backward) => is_backward == best.is_to_goal,
        None => best.lasting_cells(entries) > 2,
    }
}

/// A cell is worked out from those before it, so moves that go one way only tell the direction.
fn is_filled_backward(entries: &[Entry], graph: &MoveGraph) -> Option<bool> {
    let order = IndexSet::<_>::from_iter(entries.iter().map(|entry| entry.position));
    let leads = |from: usize, to: usize| graph.moves[from].contains(&to);
    let is_one_way = |from, to| leads(from, to) && !leads(to, from);
    let count = |is_linked: &dyn Fn(usize, usize) -> bool| {
        let follows = |&nth: &usize| order[..nth].iter().any(|&at| is_linked(at, order[nth]));
        (0..order.len()).filter(follows).count()
    };
    match count(&|earlier, later| is_one_way(later, earlier)).cmp(&count(&is_one_way)) {
        Ordering::Equal => None,
        order => Some(order.is_gt()),
    }
}

/// Which gauge fits best, if the table holds distances at all.
fn likeliest(table: &Collection, entries: &[Entry], gauges: &[Gauge]) -> Option<usize> {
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
    // Distances are set one by one. A list of neighbours may count 0, 1, 2 as well.
    let opens_at_once = |second: &Entry| {
        let step = second.write.step;
        step == entries[0].write.step && !table.variable.follows_gap(step)
    };
    if !is_named && entries.get(1).is_none_or(opens_at_once) {
        return None;
    }
    let opens_with_zero = |gauge: &Gauge| gauge.origin == 0 && gauge.is_anchored(entries);
    let is_plausible = |gauge: &Gauge| {
        let right = gauge.right_cells(entries);
        match (gauge.is_anchored(entries), gauge.origin) {
            (true, 0) if table.named == Contents::Distances => true,
            // In a table of parents, the start's neighbours hold 0 too.
            (true, 0) => climbs && (is_named || right > 0 && entries[1].write.value != Some(0)),
            (true, 1) => climbs && !is_flags && gauge.lasting_cells(entries) > 0,
            (false, 0) if climbs && !gauges.iter().any(opens_with_zero) => {
                let is_mostly_right = 2 * right > values.len();
                is_named && (gauge.is_right(&entries[0]) || is_mostly_right)
                    || right > 2 && !is_flags && is_mostly_right
            }
            _ => false,
        }
    };
    let plausible = (0..gauges.len()).filter(|&index| is_plausible(&gauges[index]));
    plausible.max_by_key(|&index| gauges[index].fit(entries))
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

    /// How many writes are right, beside those to the cell that it counts from.
    fn right_cells(&self, entries: &[Entry]) -> usize {
        let is_telling = |entry: &&Entry| !self.is_origin(entry.position) && self.is_right(entry);
        entries.iter().filter(is_telling).count()
    }

    /// How many cells are left right, beside the one that it counts from.
    fn lasting_cells(&self, entries: &[Entry]) -> usize {
        let last = BTreeMap::from_iter(entries.iter().map(|&entry| (entry.position, entry)));
        self.right_cells(&Vec::from_iter(last.into_values()))
    }

    /// A cell may be right by chance, so the opening counts for two.
    fn fit(&self, entries: &[Entry]) -> usize {
        self.right_cells(entries) + 2 * usize::from(self.is_anchored(entries))
    }

    fn is_right(&self, &Entry { position, write }: &Entry) -> bool {
        let holds = |moves: Option<usize>| {
            moves.is_some_and(|moves| write.value == Some(moves as i64 + self.origin))
        };
        let lands_so = |landings: &Vec<_>| holds(landings[position]);
        holds(self.truth[position])
            || !self.graph.goals.contains(&position) && self.landings.as_ref().is_some_and(lands_so)
    }

    fn first_wrong(&self, entries: &[Entry], is_finished: bool) -> Option<Entry> {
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
