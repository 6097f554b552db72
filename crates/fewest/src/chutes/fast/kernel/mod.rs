//! Reads cells into a bit for each chute, and checks them on the way.

#[cfg(target_arch = "x86_64")]
mod avx2;

use crate::chutes::grid::is_bad_cell;
use crate::kernel::Portable;

/// Cells whose tiles are consecutive.
#[derive(Clone, Copy, Default)]
pub(super) struct Stretch<'a> {
    pub cells: &'a [i32],
    pub first_tile: i32,
    /// From one cell's tile to the next: 1 or -1.
    pub step: i32,
}

impl Stretch<'_> {
    #[inline(always)]
    pub(super) fn tile_at(self, offset: usize) -> i32 {
        self.first_tile + offset as i32 * self.step
    }
}

pub(super) trait Kernel: Copy {
    /// Reports each piece of 64 cells, and a shorter last one, as its offset, its length and a bit
    /// for each cell that has a chute.
    ///
    /// Returns the highest tile that a chute leads up to, or 0. Returns more than `tiles` if a cell
    /// is neither plain nor a tile.
    fn scan(self, stretch: Stretch, tiles: u32, report: impl FnMut(usize, usize, u64)) -> u32;
}

impl Kernel for Portable {
    #[inline(always)]
    fn scan(self, stretch: Stretch, tiles: u32, mut report: impl FnMut(usize, usize, u64)) -> u32 {
        for (index, piece) in stretch.cells.chunks(64).enumerate() {
            let bits = piece
                .iter()
                .rev()
                .fold(0, |bits, &cell| bits << 1 | u64::from(cell >= 0));
            report(index * 64, piece.len(), bits);
        }
        let (mut summit, mut bad) = (0, false);
        for (offset, &cell) in stretch.cells.iter().enumerate() {
            let tile = stretch.tile_at(offset);
            summit = summit.max(if cell > tile { cell } else { 0 });
            bad |= is_bad_cell(cell, tiles);
        }
        if bad {
            u32::MAX
        } else {
            summit.cast_unsigned()
        }
    }
}
