//! The tiles on which a turn can end, as bits.

/// A frontier is wide when it may occupy more than two words, and one word in this many.
const WIDE_FROM: usize = 32;

pub(super) struct Frontier<'a> {
    pub words: &'a mut [u64],
    /// Unless the frontier is wide, the first `width` are the words that hold any tile.
    pub occupied: &'a mut [u64],
    /// At least the number of such words.
    pub width: usize,
}

impl<'a> Frontier<'a> {
    /// Takes two zeroed words for each word of tiles.
    #[inline(always)]
    pub(super) fn new(memory: &'a mut [u64], words: usize) -> Self {
        let (bits, occupied) = memory.split_at_mut(words);
        Self {
            words: bits,
            occupied: &mut occupied[..words],
            width: 0,
        }
    }

    #[inline(always)]
    pub(super) fn is_wide(&self) -> bool {
        self.width > 2 + self.words.len() / WIDE_FROM
    }

    /// Has no branch: the list is always written, and grows only if the word is new to it.
    #[inline(always)]
    pub(super) fn add_to_list(&mut self, word: usize, bits: u64) {
        let before = self.words[word];
        self.words[word] = before | bits;
        self.occupied[self.width] = word as u64;
        self.width += usize::from((before == 0) & (bits != 0));
    }

    #[inline(always)]
    pub(super) fn rebuild_list(&mut self) {
        self.width = 0;
        for (word, &bits) in self.words.iter().enumerate() {
            self.occupied[self.width] = word as u64;
            self.width += usize::from(bits != 0);
        }
    }

    /// A word from which a roll lands on this tile.
    #[inline(always)]
    pub(super) fn word_that_reaches(&self, tile: u32) -> Option<usize> {
        let (word, bit) = (tile as usize / 64, 1 << (tile % 64));
        if roll(self.words[word]).0 & bit != 0 {
            return Some(word);
        }
        word.checked_sub(1)
            .filter(|&below| roll(self.words[below]).1 & bit != 0)
    }
}

/// The tiles one to six ahead of these: in the same word, and in the next.
#[inline(always)]
pub(super) fn roll(tiles: u64) -> (u64, u64) {
    let by_two = tiles << 1 | tiles << 2;
    let spill = tiles >> 58;
    let smeared = spill | spill >> 1;
    (
        by_two | by_two << 2 | by_two << 4,
        smeared | smeared >> 2 | smeared >> 4,
    )
}
