//! Breadth-first search from both ends, a whole level at a time, until the two meet.

use std::iter::once;
use std::mem::swap;

use super::level::{FROM_GOAL, FROM_START, Level, Marks, OPENED};
use super::{groups::Groups, indices::Indices, trail::Trail};

struct Side {
    set: usize,
    frontier: Vec<Indices>,
    /// With `ROUTE`: every level before the frontier.
    trail: Trail,
}

/// Methods that advance it return the index where the sides meet, as an `Err` so that `?` stops.
pub(super) struct Search<const ROUTE: bool> {
    last: usize,
    marks: Vec<Marks>,
    /// The side whose turn it is, and the other.
    sides: [Side; 2],
    next: Vec<Indices>,
    moves: u32,
}

impl<const ROUTE: bool> Search<ROUTE> {
    /// The array must have two elements or more.
    pub(super) fn new(length: usize) -> Self {
        let mut marks = vec![[0; 3]; length / 64 + 1];
        // Marking the index past the goal keeps steps inside the array.
        for (set, index) in [
            (FROM_START, 0),
            (FROM_GOAL, length - 1),
            (FROM_GOAL, length),
        ] {
            marks[index / 64][set] |= 1 << (index % 64);
        }
        let side = |set, index| Side {
            set,
            frontier: vec![Indices::only(index)],
            trail: Trail::default(),
        };
        let sides = [side(FROM_START, 0), side(FROM_GOAL, length - 1)];
        Self {
            last: length - 1,
            marks,
            sides,
            next: Vec::new(),
            moves: 0,
        }
    }

    fn frontiers(&self) -> impl Iterator<Item = Indices> {
        self.sides.iter().flat_map(|side| &side.frontier).copied()
    }

    /// In words, so that it grows only as the search spreads over the array.
    pub(super) fn frontier_size(&self) -> usize {
        self.frontiers().count()
    }

    /// The indices whose groups `two_levels_each` can ask for.
    pub(super) fn next_to_open(&self) -> impl Iterator<Item = usize> {
        let frontiers = self.frontiers().flat_map(Indices::iter);
        let near =
            frontiers.flat_map(|index| index.saturating_sub(1)..self.last.min(index + 1) + 1);
        near.filter(|&index| self.marks[index / 64][OPENED] >> (index % 64) & 1 == 0)
    }

    #[inline(always)]
    pub(super) fn two_levels_each(&mut self, groups: &impl Groups) -> Result<(), usize> {
        for _ in 0..4 {
            self.advance(groups)?;
            self.sides.swap(0, 1);
        }
        Ok(())
    }

    /// Advances the narrower side until the two meet, as steps alone ensure that they do.
    #[inline(always)]
    pub(super) fn finish(&mut self, groups: &impl Groups) -> usize {
        loop {
            // The margin keeps two like sides from trading places at random.
            if self.sides[0].frontier.len() > 2 * self.sides[1].frontier.len() + 16 {
                self.sides.swap(0, 1);
            }
            self.walk_past_unique_values(groups);
            if let Err(meeting) = self.advance(groups) {
                return meeting;
            }
        }
    }

    /// One more level for the side whose turn it is.
    #[inline(always)]
    fn advance(&mut self, groups: &impl Groups) -> Result<(), usize> {
        let side = &mut self.sides[0];
        if ROUTE {
            side.trail
                .push_level(side.frontier.iter().flat_map(|indices| indices.iter()));
        }
        self.moves += 1;
        let mut level = Level {
            marks: &mut self.marks,
            own: side.set % 2,
            reached: &mut self.next,
        };
        for &indices in &side.frontier {
            level.move_from(indices, groups)?;
        }
        swap(&mut side.frontier, &mut self.next);
        self.next.clear();
        Ok(())
    }

    /// A frontier of one index, with no equal value and one way to go, needs no levels.
    #[inline(always)]
    fn walk_past_unique_values(&mut self, groups: &impl Groups) {
        let side = &mut self.sides[0];
        let [lone] = &mut side.frontier[..] else {
            return;
        };
        let (marks, unique) = (&mut self.marks[lone.word], groups.unique(lone.word));
        if lone.bits & unique == 0 || !lone.bits.is_power_of_two() {
            return;
        }
        let (behind, free) = (marks[side.set], !(marks[FROM_START] | marks[FROM_GOAL]));
        let (at, bit) = (lone.first(), lone.bits.trailing_zeros());
        // A step is taken from each unique value onto a free index.
        let (steps, rising) = if behind & lone.bits >> 1 != 0 {
            (((unique & free >> 1) >> bit).trailing_ones(), true)
        } else if behind & lone.bits << 1 != 0 {
            (((unique & free << 1) << (63 - bit)).leading_ones(), false)
        } else {
            return;
        };
        let after = |steps| if rising { at + steps } else { at - steps };
        if ROUTE {
            (0..steps as usize).for_each(|steps| side.trail.push_level(once(after(steps))));
        }
        let end = Indices::only(after(steps as usize));
        marks[side.set] |= lone.bits.abs_diff(end.bits) | lone.bits | end.bits;
        *lone = end;
        self.moves += steps;
    }

    /// The route through the index where the sides met.
    pub(super) fn into_found(mut self, meeting: usize, values: &[i32]) -> super::Found {
        let mut path = Vec::new();
        if ROUTE {
            self.sides.sort_by_key(|side| side.set);
            path.reserve_exact(self.moves as usize + 1);
            self.sides[FROM_START]
                .trail
                .lead_back(meeting, values, &mut path);
            path.reverse();
            path.push(meeting as u32);
            self.sides[FROM_GOAL]
                .trail
                .lead_back(meeting, values, &mut path);
        }
        super::Found {
            moves: self.moves,
            path,
        }
    }
}
