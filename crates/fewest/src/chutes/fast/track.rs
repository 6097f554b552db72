//! The two places that the search reads chutes from: cells in the order of their tiles, or the
//! caller's own rows.

use std::{hint::select_unpredictable, iter::once};

use super::DIE;
use crate::kernel::fetch;

/// Enough to spread the cost of gathering a vector's lanes, and few enough to be searched quickly.
const BAND_CELLS: usize = 512;

/// Stretches that lie next to each other, from the highest.
pub(super) trait Band<'a>: Iterator<Item = Stretch<'a>> + Clone {}

impl<'a, T: Iterator<Item = Stretch<'a>> + Clone> Band<'a> for T {}

/// Cells whose tiles are consecutive.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub cells: &'a [i32],
    pub first_tile: i32,
    /// From one cell's tile to the next: 1 or -1.
    pub step: i32,
}

impl<'a> Stretch<'a> {
    /// The cells of the next `N` tiles, and whether they are reversed. Nothing if some of them are
    /// in another stretch.
    #[inline(always)]
    fn after<const N: usize>(self, tile: u32) -> Option<(&'a [i32; N], bool)> {
        let is_reversed = self.step < 0;
        let first = self.offset_of(tile + select_unpredictable(is_reversed, N as u32, 1));
        let cells = self.cells.get(first..first + N)?.first_chunk()?;
        Some((cells, is_reversed))
    }

    #[inline(always)]
    pub(super) fn tile_at(self, offset: usize) -> i32 {
        self.first_tile + offset as i32 * self.step
    }

    /// It is out of range for a tile of another stretch.
    #[inline(always)]
    fn offset_of(self, tile: u32) -> usize {
        ((tile.cast_signed() - self.first_tile) * self.step).cast_unsigned() as usize
    }

    #[inline(always)]
    pub(super) fn highest_tile(self) -> u32 {
        self.first_tile
            .max(self.tile_at(self.cells.len() - 1))
            .cast_unsigned()
    }
}

/// The cells of the tiles just ahead of one. Only those that a roll reaches have a meaning.
#[derive(Clone, Copy)]
pub(super) struct Ahead<'a> {
    pub cells: &'a [i32; 8],
    /// The nearest tile is the last.
    pub is_reversed: bool,
}

pub(super) trait Track {
    fn tiles(&self) -> u32;

    fn stretch_with(&self, tile: u32) -> Stretch<'_>;

    /// All the cells, from the highest tiles to the lowest, about [`BAND_CELLS`] at a time.
    fn bands(&self) -> impl Iterator<Item = impl Band<'_>>;

    /// Where the chute on this tile leads, or a negative number if it has none.
    #[inline(always)]
    fn cell(&self, tile: u32) -> i32 {
        let stretch = self.stretch_with(tile);
        stretch.cells[stretch.offset_of(tile)]
    }

    /// At the end of a stretch they are copied into `spare`. The tile must not be the goal.
    #[inline(always)]
    fn ahead_of<'a>(&'a self, tile: u32, spare: &'a mut [i32; 8]) -> Ahead<'a> {
        match self.stretch_with(tile + 1).after(tile) {
            Some((cells, is_reversed)) => Ahead { cells, is_reversed },
            None => self.copy_ahead_of(tile, spare),
        }
    }

    /// Asks for the memory that [`ahead_of`](Self::ahead_of) will read.
    #[inline(always)]
    fn fetch_ahead_of(&self, tile: u32) {
        let stretch = self.stretch_with(tile + 1);
        fetch(stretch.cells, stretch.offset_of(tile + 1));
        fetch(stretch.cells, stretch.offset_of(tile + 8));
    }

    #[cold]
    fn copy_ahead_of<'a>(&self, tile: u32, cells: &'a mut [i32; 8]) -> Ahead<'a> {
        let mut cursor = Cursor::new(self);
        for roll in 0..DIE {
            cells[roll as usize] = cursor.cell_or_goal(tile + 1 + roll);
        }
        let is_reversed = false;
        Ahead { cells, is_reversed }
    }
}

/// Reads cells that lie near each other, without working out the row each time.
pub(super) struct Cursor<'a, T: ?Sized> {
    track: &'a T,
    stretch: Stretch<'a>,
}

impl<'a, T: Track + ?Sized> Cursor<'a, T> {
    #[inline(always)]
    pub(super) fn new(track: &'a T) -> Self {
        let stretch = track.stretch_with(1);
        Self { track, stretch }
    }

    #[inline(always)]
    pub(super) fn cell(&mut self, tile: u32) -> i32 {
        if let Some(&cell) = self.stretch.cells.get(self.stretch.offset_of(tile)) {
            return cell;
        }
        std::hint::cold_path();
        self.stretch = self.track.stretch_with(tile);
        self.stretch.cells[self.stretch.offset_of(tile)]
    }

    /// Past the goal, it gives the goal for an end, which a shorter roll does reach.
    #[inline(always)]
    pub(super) fn cell_or_goal(&mut self, tile: u32) -> i32 {
        match tile > self.track.tiles() {
            true => self.track.tiles().cast_signed(),
            false => self.cell(tile),
        }
    }

    /// The cells that the rolls from a tile land on, as they lie, and whether the nearest is the
    /// last. Nothing if they are in two stretches.
    #[inline(always)]
    pub(super) fn rolls_from(&mut self, tile: u32) -> Option<(&'a [i32; DIE as usize], bool)> {
        self.stretch.after(tile).or_else(|| {
            self.stretch = self.track.stretch_with(tile + 1);
            self.stretch.after(tile)
        })
    }

    /// Where a turn ends whose roll lands on this tile.
    #[inline(always)]
    pub(super) fn destination(&mut self, landing: u32) -> u32 {
        let cell = self.cell(landing);
        select_unpredictable(cell < 0, landing, cell.cast_unsigned())
    }
}

impl Track for &[i32] {
    #[inline(always)]
    fn tiles(&self) -> u32 {
        self.len() as u32
    }

    #[inline(always)]
    fn stretch_with(&self, _: u32) -> Stretch<'_> {
        Stretch {
            cells: self,
            first_tile: 1,
            step: 1,
        }
    }

    #[inline(always)]
    fn bands(&self) -> impl Iterator<Item = impl Band<'_>> {
        let pieces = self.chunks(BAND_CELLS).enumerate().rev();
        pieces.map(|(piece, cells)| {
            once(Stretch {
                cells,
                first_tile: (piece * BAND_CELLS + 1) as i32,
                step: 1,
            })
        })
    }
}

/// A square grid, read where it lies.
pub(super) struct Rows<'a, R> {
    rows: &'a [R],
    tiles: u32,
    /// 2⁴⁸ / side, rounded up: a multiplication by it divides any tile exactly.
    reciprocal: u64,
}

impl<'a, R: AsRef<[i32]>> Rows<'a, R> {
    #[inline]
    pub(super) fn new(rows: &'a [R]) -> Self {
        Self {
            rows,
            tiles: rows.len().pow(2) as u32,
            reciprocal: (1u64 << 48).div_ceil(rows.len() as u64),
        }
    }

    /// The bottom row is at height 0.
    #[inline(always)]
    fn at_height(&self, height: usize) -> Stretch<'a> {
        let (side, turns_back) = (self.rows.len(), height % 2 == 1);
        Stretch {
            cells: self.rows[side - 1 - height].as_ref(),
            first_tile: (height * side + select_unpredictable(turns_back, side, 1)) as i32,
            step: 1 - 2 * i32::from(turns_back),
        }
    }
}

impl<R: AsRef<[i32]>> Track for Rows<'_, R> {
    #[inline(always)]
    fn tiles(&self) -> u32 {
        self.tiles
    }

    #[inline(always)]
    fn stretch_with(&self, tile: u32) -> Stretch<'_> {
        self.at_height(((u64::from(tile - 1) * self.reciprocal) >> 48) as usize)
    }

    #[inline(always)]
    fn bands(&self) -> impl Iterator<Item = impl Band<'_>> {
        let rows = (BAND_CELLS >> self.rows.len().ilog2()).max(1);
        let tops = (1..self.rows.len() + 1).rev().step_by(rows);
        tops.map(move |top| {
            (top.saturating_sub(rows)..top)
                .rev()
                .map(|height| self.at_height(height))
        })
    }
}

/// Copies a square grid into the order of its tiles.
#[inline(always)]
pub(super) fn unwind_into(rows: &[impl AsRef<[i32]>], cells: &mut [i32]) {
    match rows.len() {
        8.. => unwind_by::<8>(rows, cells),
        4.. => unwind_by::<4>(rows, cells),
        _ => unwind_by::<1>(rows, cells),
    }
}

/// `N` cells at a time. The last group of a row overlaps the one before.
#[inline(always)]
fn unwind_by<const N: usize>(rows: &[impl AsRef<[i32]>], cells: &mut [i32]) {
    let side = rows.len();
    for (height, row) in rows.iter().rev().enumerate() {
        let (row, cells) = (&row.as_ref()[..side], &mut cells[height * side..][..side]);
        for group in 0..side.div_ceil(N) {
            let at = (N * group).min(side - N);
            if height % 2 == 0 {
                cells[at..][..N].copy_from_slice(&row[at..][..N]);
            } else {
                let group = &row[side - N - at..][..N];
                let reversed: [i32; N] = std::array::from_fn(|place| group[N - 1 - place]);
                cells[at..][..N].copy_from_slice(&reversed);
            }
        }
    }
}
