//! A board unfolded into its tiles, which is the form that generators and the shrinker edit.

use crate::Input;

#[derive(Clone)]
pub struct FlatBoard {
    pub side: usize,
    /// The end of each tile's chute. Index 0 is unused.
    pub chutes: Vec<Option<usize>>,
}

impl FlatBoard {
    pub fn plain(side: usize) -> Self {
        Self {
            side,
            chutes: vec![None; side * side + 1],
        }
    }

    pub fn unfold(rows: &[Vec<i32>]) -> Self {
        Self::unfold_by(rows, |height| height % 2 == 1)
    }

    /// Reads the rows from the bottom up, and from the right those that `turned` picks.
    pub fn unfold_by(rows: &[Vec<i32>], turned: impl Fn(usize) -> bool) -> Self {
        let mut chutes = vec![None];
        for (height, row) in rows.iter().rev().enumerate() {
            let start = chutes.len();
            chutes.extend(row.iter().map(|&cell| usize::try_from(cell).ok()));
            if turned(height) {
                chutes[start..].reverse();
            }
        }
        Self {
            side: rows.len(),
            chutes,
        }
    }

    pub fn fold(&self) -> Input {
        let rows = self.chutes[1..]
            .chunks(self.side)
            .enumerate()
            .rev()
            .map(|(height, tiles)| {
                let mut row: Vec<_> = tiles
                    .iter()
                    .map(|end| end.map_or(-1, |e| e as i32))
                    .collect();
                if height % 2 == 1 {
                    row.reverse();
                }
                row
            });
        Input::Grid(rows.collect())
    }

    pub fn last(&self) -> usize {
        self.side * self.side
    }

    /// Where a counter that lands on `tile` comes to rest.
    pub fn end(&self, tile: usize) -> usize {
        self.chutes[tile].unwrap_or(tile)
    }

    /// Lays a chute, unless it would leave the first or last tile, or the board.
    pub fn lay(&mut self, start: usize, end: usize) {
        if (2..self.last()).contains(&start) {
            self.chutes[start] = Some(end.clamp(1, self.last()));
        }
    }

    /// Each chute's start and end.
    pub fn laid(&self) -> impl Iterator<Item = (usize, usize)> {
        self.chutes
            .iter()
            .enumerate()
            .filter_map(|(start, end)| Some((start, (*end)?)))
    }
}
