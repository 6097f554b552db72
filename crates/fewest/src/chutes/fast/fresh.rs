//! The tiles that no roll has landed on yet.
//!
//! Each word serves the rolls from 32 tiles, and has its own bit for every tile that they reach. So
//! a roll touches one word. A tile that two words share may be landed on twice, which does no harm.

use super::DIE;

const ROLLS: u64 = (1 << DIE) - 1;

pub(super) struct Fresh<'a> {
    /// All ones at the start.
    pub words: &'a mut [u64],
}

impl Fresh<'_> {
    #[inline(always)]
    pub(super) fn word_of(tile: u32) -> usize {
        tile as usize / 32
    }

    /// Makes every roll from `tile`, and gives a bit for each that lands somewhere new.
    #[inline(always)]
    pub(super) fn roll_from(&mut self, tile: u32) -> u32 {
        let word = &mut self.words[Self::word_of(tile)];
        let fresh = *word >> (tile % 32) & ROLLS;
        *word &= !(ROLLS << (tile % 32));
        fresh as u32
    }

    /// Whether a roll from the end of this cell's chute would land somewhere new. A plain cell has
    /// no end, which the one test of the index tells too.
    #[inline(always)]
    pub(super) fn is_beyond(&self, cell: i32) -> Option<bool> {
        let end = cell.cast_unsigned();
        Some(self.words.get(Self::word_of(end))? >> (end % 32) & ROLLS != 0)
    }
}
