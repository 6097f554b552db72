//! Where the items of a queue or a set keep their positions.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    collection::Slot, history::Variable, layout::Layout, names::Contents, pairs, traffic,
    values::items,
};

/// A cell is written within this many steps of its position's being queued or taken.
pub const NEARBY: usize = 3;

/// Steps at which a grid's search is known to be at a position, apart from any queue.
#[derive(Default)]
pub struct Landmarks(HashSet<(usize, i64)>);

impl Landmarks {
    /// The cells that tables have written, or else those that a row and a column have named.
    pub fn of(collections: &[Variable], integers: &[Variable], layout: &Layout) -> Self {
        if !layout.is_grid() {
            return Self::default();
        }
        let is_table = |table: &&Variable| {
            let (first, last) = (table.first(), table.last());
            let is_sized = layout.is_by_rows(last) || items(last).len() == layout.positions;
            is_sized && items(first).len() == items(last).len()
        };
        let tables = collections.iter().filter(is_table);
        let mut known =
            HashSet::from_iter(tables.flat_map(|own| traffic::changed_cells(own, layout)));
        if known.is_empty() {
            known.extend(pairs::named(integers).flat_map(|pair| pair.positions(layout)));
        }
        Self(known)
    }

    fn has_near(&self, step: usize, position: i64) -> bool {
        (step.saturating_sub(NEARBY)..=step + NEARBY).any(|near| self.0.contains(&(near, position)))
    }
}

pub fn of(
    variable: &Variable,
    named: Contents,
    landmarks: &Landmarks,
    layout: &Layout,
) -> Option<Slot> {
    let all: HashSet<_> = variable.values().flat_map(items).collect();
    let is_named = matches!(named, Contents::Queue | Contents::Seen);
    let lengths: HashSet<_> = variable.values().map(|value| items(value).len()).collect();
    // An array with a head and a tail holds old entries and blanks beside the live ones.
    let is_buffer = lengths.len() == 1 && lengths.iter().max() >= Some(&layout.positions.max(3));
    if is_buffer || !is_named && (named != Contents::Unknown || lengths.len() == 1) {
        return None;
    }
    let widths: HashSet<_> = all.iter().map(|item| layout.parts(item).len()).collect();
    let Some(&width) = widths.iter().min() else {
        return (is_named && variable.values().all(Value::is_array)).then_some(Slot::Part(0));
    };
    let queue = Queue {
        variable,
        layout,
        all,
        width,
        is_named,
    };
    match layout.is_grid() {
        true if width == 1 && lengths.len() == 1 => None,
        true => queue.on_a_grid(landmarks),
        false if width > 3 || widths.len() > 1 => None,
        false => queue.on_a_track(lengths.contains(&0)),
    }
}

struct Queue<'a> {
    variable: &'a Variable<'a>,
    layout: &'a Layout<'a>,
    /// Every item that it ever holds.
    all: HashSet<&'a Value>,
    /// The fewest parts that an item has.
    width: usize,
    is_named: bool,
}

impl Queue<'_> {
    /// A heap has its cost first, and any other queue its position.
    fn precedence(&self, index: usize) -> usize {
        let name = self.variable.name.to_lowercase();
        match name.contains("heap") || name.contains("pq") {
            true if self.layout.is_grid() && index > 1 => 0,
            true => index,
            false => self.width - index,
        }
    }

    /// On a line or a board.
    fn on_a_track(&self, is_ever_empty: bool) -> Option<Slot> {
        let layout = self.layout;
        let numbers = |slot: Slot| -> Option<HashSet<_>> {
            (self.all.iter().map(|item| slot.number(item, layout))).collect()
        };
        let (pair, first) = (
            Slot::Pair(0, 1),
            self.variable.values().flat_map(items).next()?,
        );
        if numbers(pair).is_some() && pair.number(first, layout) == Some(0) {
            return Some(pair);
        }
        // Of (position, distance), the position is the part that varies more.
        let merit = |index: usize| {
            let numbers = numbers(Slot::Part(index))?;
            let inside = numbers.iter().filter(|&&at| layout.admits(at)).count();
            let is_values = numbers.iter().all(|&number| layout.has_element(number));
            let fits = if self.is_named {
                inside == numbers.len() || inside > 0 && !is_values
            } else {
                inside == numbers.len() && (!is_values || self.width > 1 || is_ever_empty)
            };
            fits.then_some((inside, self.precedence(index), index))
        };
        let (_, _, index) = (0..self.width).filter_map(merit).max()?;
        Some(Slot::Part(index))
    }

    /// Small numbers fit a grid in many ways, so the way is taken that the rest of the code bears out.
    fn on_a_grid(&self, landmarks: &Landmarks) -> Option<Slot> {
        let layout = self.layout;
        let mut passing = Vec::new();
        for ([_, step], values) in self.variable.transitions() {
            let [old, new] = values.map(|value| HashSet::<_>::from_iter(items(value)));
            passing.extend(old.symmetric_difference(&new).map(|&item| (step, item)));
        }
        let merit = |(slot, kind, index): (Slot, u8, usize)| {
            let position = |item| slot.number(item, layout).filter(|&at| layout.admits(at));
            let inside = Vec::from_iter(self.all.iter().filter_map(|item| position(item)));
            let is_borne_out = |&&(step, item): &&(usize, &Value)| {
                (slot.number(item, layout)).is_some_and(|at| landmarks.has_near(step, at))
            };
            let borne_out = passing.iter().filter(is_borne_out).count();
            let is_all_inside = inside.len() == self.all.len();
            let fits = match slot {
                // A neighbour may be queued first, and found to be off the grid later.
                Slot::Pair(..) => {
                    is_all_inside || self.is_named && 3 * inside.len() > self.all.len()
                }
                Slot::Part(_) if landmarks.0.is_empty() => is_all_inside && self.is_named,
                Slot::Part(_) => is_all_inside && 3 * borne_out >= passing.len(),
            };
            let different = HashSet::<_>::from_iter(inside).len();
            let rank = (
                borne_out,
                is_all_inside,
                kind,
                different,
                self.precedence(index),
            );
            fits.then_some((slot, rank))
        };
        let pairs = (1..self.width).flat_map(|second| {
            let first = second - 1;
            [
                (Slot::Pair(first, second), 2, first),
                (Slot::Pair(second, first), 1, first),
            ]
        });
        let parts = (0..self.width).map(|index| (Slot::Part(index), 0, index));
        let best = pairs
            .chain(parts)
            .filter_map(merit)
            .max_by_key(|&(_, rank)| rank);
        Some(best?.0)
    }
}
