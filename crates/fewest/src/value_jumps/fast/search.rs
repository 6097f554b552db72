//! Breadth-first search from both ends, a whole level at a time, until the two meet.
//!
//! Sets of indices are bits, so the indices in one word take their steps together, in two shifts.

use std::iter::{once, successors};
use std::mem::{swap, take};

use super::{indices::Indices, trail::Trail};

// A word of marks has a set for each side, and one for the groups that have been jumped into.
const FROM_START: usize = 0;
const FROM_GOAL: usize = 1;
const OPENED: usize = 2;
type Marks = [u64; 3];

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

    pub(super) fn frontier_size(&self) -> usize {
        self.frontiers()
            .map(|indices| indices.bits.count_ones() as usize)
            .sum()
    }

    /// The indices whose groups `two_levels_each` can ask for.
    pub(super) fn next_to_open(&self) -> impl Iterator<Item = usize> {
        let frontiers = self.frontiers().flat_map(Indices::iter);
        let near =
            frontiers.flat_map(|index| index.saturating_sub(1)..self.last.min(index + 1) + 1);
        near.filter(|&index| self.marks[index / 64][OPENED] >> (index % 64) & 1 == 0)
    }

    #[inline(always)]
    pub(super) fn two_levels_each<G: Iterator<Item = usize>>(
        &mut self,
        group: impl Fn(usize) -> G,
    ) -> Result<(), usize> {
        for _ in 0..4 {
            self.advance(&group)?;
            self.sides.swap(0, 1);
        }
        Ok(())
    }

    /// Advances the narrower side until the two meet, as steps alone ensure that they do.
    #[inline(always)]
    pub(super) fn finish(&mut self, rings: &[u32]) -> usize {
        let ring = |first: usize| {
            successors(Some(first), move |&at| {
                Some(rings[at] as usize).filter(|&at| at != first)
            })
        };
        loop {
            // The margin keeps two like sides from trading places at random.
            if self.sides[0].frontier.len() > 2 * self.sides[1].frontier.len() + 16 {
                self.sides.swap(0, 1);
            }
            self.walk_past_unique_values(rings);
            if let Err(meeting) = self.advance(&ring) {
                return meeting;
            }
        }
    }

    /// One more level for the side whose turn it is.
    #[inline(always)]
    fn advance<G: Iterator<Item = usize>>(
        &mut self,
        group: &impl Fn(usize) -> G,
    ) -> Result<(), usize> {
        let (side, marks, mut next) = (
            &mut self.sides[0],
            &mut self.marks[..],
            take(&mut self.next),
        );
        if ROUTE {
            side.trail
                .push_level(side.frontier.iter().flat_map(|indices| indices.iter()));
        }
        self.moves += 1;
        let own = side.set % 2;
        let mut reach = |marks: &mut Marks, Indices { word, bits }| {
            let met = bits & marks[1 - own];
            if met != 0 {
                return Err(Indices { word, bits: met }.first());
            }
            let fresh = bits & !marks[own];
            marks[own] |= fresh;
            match next.last_mut() {
                Some(last) if last.word == word => last.bits |= fresh,
                _ if fresh != 0 => next.push(Indices { word, bits: fresh }),
                _ => {}
            }
            Ok(())
        };

        for &Indices { word, bits } in &side.frontier {
            reach(
                &mut marks[word],
                Indices {
                    word,
                    bits: bits << 1 | bits >> 1,
                },
            )?;
            if bits & 1 != 0 && word > 0 {
                reach(&mut marks[word - 1], Indices::only(word * 64 - 1))?;
            }
            if bits >> 63 != 0 {
                reach(&mut marks[word + 1], Indices::only(word * 64 + 64))?;
            }
            while let unopened @ 1.. = bits & !marks[word][OPENED] {
                let mut members = Indices { word, bits: 0 };
                for member in group(
                    Indices {
                        word,
                        bits: unopened,
                    }
                    .first(),
                )
                .map(Indices::only)
                {
                    if member.word != members.word {
                        marks[members.word][OPENED] |= members.bits;
                        reach(&mut marks[members.word], members)?;
                        members = member;
                    }
                    members.bits |= member.bits;
                }
                marks[members.word][OPENED] |= members.bits;
                reach(&mut marks[members.word], members)?;
            }
        }
        swap(&mut side.frontier, &mut next);
        next.clear();
        self.next = next;
        Ok(())
    }

    /// A frontier of one index, with no equal value and one way to go, needs no levels.
    #[inline(always)]
    fn walk_past_unique_values(&mut self, rings: &[u32]) {
        let side = &mut self.sides[0];
        let [lone] = &mut side.frontier[..] else {
            return;
        };
        let marks = &mut self.marks[lone.word];
        let (behind, free) = (marks[side.set], !(marks[FROM_START] | marks[FROM_GOAL]));
        let (below, above) = (lone.bits >> 1, lone.bits << 1);
        let rising = behind & below != 0;
        if !lone.bits.is_power_of_two() || !(rising || behind & above != 0) {
            return;
        }
        let (mut bit, mut walked, mut at) = (lone.bits, 0, lone.first());
        while let ahead @ 1.. = free & if rising { bit << 1 } else { bit >> 1 }
            && rings[at] as usize == at
        {
            if ROUTE {
                side.trail.push_level(once(at));
            }
            (bit, walked) = (ahead, walked | ahead);
            at = if rising { at + 1 } else { at - 1 };
        }
        lone.bits = bit;
        marks[side.set] |= walked;
        self.moves += walked.count_ones();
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
