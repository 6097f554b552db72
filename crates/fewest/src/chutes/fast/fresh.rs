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

    /// Marks the tiles from which no roll is fresh.
    #[inline(always)]
    pub(super) fn mark_spent(&self, tiles: &mut [bool]) {
        for (&word, tiles) in self.words.iter().zip(tiles.as_chunks_mut::<32>().0) {
            if word != u64::MAX {
                let by_two = word | word >> 1;
                let mut spent = !(by_two | by_two >> 2 | by_two >> 4) as u32;
                while spent != 0 {
                    tiles[spent.trailing_zeros() as usize] = true;
                    spent &= spent - 1;
                }
            }
        }
    }
}
