//! Edits that make a board smaller, its chutes fewer, or their tiles lower.

use std::ops::Range;

use super::{Shrinkable, lower, stretches};
use crate::{Input, flat_board::FlatBoard};

pub enum Edit {
    /// Takes out as many tiles, from `at` on, as leave a board of this side.
    Cut { side: usize, at: usize },
    /// Takes out evenly spaced tiles that no chute touches, to leave a board of this side.
    Squeeze { side: usize },
    /// Removes a stretch of the chutes, counted from the lowest.
    Remove(Range<usize>),
    /// Replaces the chute that leaves `old`.
    Move {
        old: usize,
        start: usize,
        end: usize,
    },
}

impl Shrinkable for FlatBoard {
    type Edit = Edit;

    fn edits(&self) -> Vec<Edit> {
        let mut edits: Vec<_> = stretches(self.laid().count()).map(Edit::Remove).collect();
        for side in 2..self.side {
            edits.push(Edit::Squeeze { side });
            edits.extend((2..=side * side).map(|at| Edit::Cut { side, at }));
        }
        for (old, end) in self.laid() {
            let below = |low, tile: usize| lower(low, tile as i64).map(|tile| tile as usize);
            edits.extend(below(2, old).map(|start| Edit::Move { old, start, end }));
            edits.extend(below(1, end).map(|end| Edit::Move {
                old,
                start: old,
                end,
            }));
        }
        edits
    }

    fn apply(&self, edit: &Edit) -> Self {
        let mut board = self.clone();
        match *edit {
            Edit::Cut { side, at } => {
                let gone = at..at + self.last() - side * side;
                board = self.without(side, |tile| gone.contains(&tile));
            }
            Edit::Squeeze { side } => {
                let touched = |tile| self.laid().any(|(start, end)| tile == start || tile == end);
                let spare: Vec<_> = (2..self.last()).filter(|&tile| !touched(tile)).collect();
                let excess = self.last() - side * side;
                if excess <= spare.len() {
                    let gone: Vec<_> = (0..excess)
                        .map(|nth| spare[nth * spare.len() / excess])
                        .collect();
                    board = self.without(side, |tile| gone.contains(&tile));
                }
            }
            Edit::Remove(ref stretch) => {
                for (start, _) in self.laid().take(stretch.end).skip(stretch.start) {
                    board.chutes[start] = None;
                }
            }
            Edit::Move { old, start, end } => {
                board.chutes[old] = None;
                board.lay(start, end);
            }
        }
        board
    }

    fn weight(&self) -> (usize, u128) {
        // A chute outweighs any tile numbers.
        (
            self.last(),
            self.laid()
                .map(|(start, end)| (1 << 20) + (start + end) as u128)
                .sum(),
        )
    }

    fn to_input(&self) -> Input {
        self.fold()
    }
}

impl FlatBoard {
    /// The smaller board of the tiles that stay. A chute to a tile that goes ends on the next.
    fn without(&self, side: usize, goes: impl Fn(usize) -> bool) -> Self {
        let staying: Vec<_> = (1..=self.last()).filter(|&tile| !goes(tile)).collect();
        let renumbered = |tile| staying.partition_point(|&stays| stays < tile) + 1;
        let mut board = Self::plain(side);
        for (start, end) in self.laid().filter(|&(start, _)| !goes(start)) {
            board.lay(renumbered(start), renumbered(end));
        }
        board
    }
}
