//! Breadth-first search on words of 64 tiles.
//!
//! A narrow level visits a list of the words that it occupies. A wide one sweeps every word in
//! order, which needs no list and reads the board from end to end.

use std::mem::{replace, swap, take};

use super::{Lead, Track, survey::Summit};

/// The zeroed words that the search needs for each word of tiles.
pub(super) const SCRATCH_PER_WORD: usize = 5;

/// A level is swept when it may occupy more than two words, and one word in this many.
const SWEEP_FROM: usize = 32;

/// The chutes that a sweep collects before it looks them up, so that their cache misses overlap.
const BATCH: usize = 64;

/// Tiles of one word that a roll lands on for the first time.
#[derive(Clone, Copy)]
pub(super) struct Landings {
    pub turn: u32,
    pub word: u32,
    pub bits: u64,
}

/// The tiles on which a turn ends.
struct Frontier<'a> {
    words: &'a mut [u64],
    /// For a narrow level, the first `width` are the words that hold any tile.
    occupied: &'a mut [u64],
    /// At least the number of such words.
    width: usize,
}

impl Frontier<'_> {
    #[inline(always)]
    fn is_wide(&self) -> bool {
        self.width > 2 + self.words.len() / SWEEP_FROM
    }

    #[inline(always)]
    fn add_to_list(&mut self, word: usize, bits: u64) {
        let before = self.words[word];
        self.words[word] = before | bits;
        self.occupied[self.width] = word as u64;
        self.width += usize::from((before == 0) & (bits != 0));
    }

    #[inline(always)]
    fn rebuild_list(&mut self) {
        self.width = 0;
        for (word, &bits) in self.words.iter().enumerate() {
            self.occupied[self.width] = word as u64;
            self.width += usize::from(bits != 0);
        }
    }
}

struct Search<'a, T, const ROUTE: bool> {
    track: &'a T,
    chutes: &'a [u64],
    landed: &'a mut [u64],
    frontier: Frontier<'a>,
    next: Frontier<'a>,
    lead: Lead,
    log: &'a mut Vec<Landings>,
}

/// Searches until the counter can stand on the summit or above it. With `ROUTE`, fills the log.
#[inline(always)]
pub(super) fn to_summit<const ROUTE: bool>(
    track: &impl Track,
    start: u32,
    summit: Summit,
    chutes: &[u64],
    scratch: &mut [u64],
    log: &mut Vec<Landings>,
) -> Option<Lead> {
    let words = chutes.len();
    let (landed, scratch) = scratch.split_at_mut(words);
    let (one, other) = scratch.split_at_mut(2 * words);
    let [frontier, next] = [one, other].map(|memory| {
        let (bits, occupied) = memory.split_at_mut(words);
        Frontier {
            words: bits,
            occupied: &mut occupied[..words],
            width: 0,
        }
    });
    // No roll passes the goal.
    landed[words - 2] = !1 << (track.tiles() % 64);
    landed[words - 1] = u64::MAX;

    let lead = Lead {
        tile: start,
        turns: 0,
    };
    let mut search = Search::<_, ROUTE> {
        track,
        chutes,
        landed,
        frontier,
        next,
        lead,
        log,
    };
    search.frontier.add_to_list(0, 1 << start);
    let mut ladder_foot = None;
    while search.lead.tile < summit.tile {
        search.lead.turns += 1;
        if search.frontier.width == 0 {
            return None;
        }
        if search.frontier.is_wide() {
            let foot = *ladder_foot.get_or_insert_with(|| summit.foot().unwrap_or(0));
            search.narrow_if_in_reach_of(foot);
        }
        if search.frontier.is_wide() {
            search.sweep()
        } else {
            search.visit_list()
        }
        search.frontier.width = 0;
        swap(&mut search.frontier, &mut search.next);
    }
    Some(search.lead)
}

impl<T: Track, const ROUTE: bool> Search<'_, T, ROUTE> {
    /// If this turn can take the ladder to the summit, it is the last. Then the only other tile
    /// that matters is the lead, which might roll past the summit.
    #[inline(always)]
    fn narrow_if_in_reach_of(&mut self, foot: u32) {
        let (word, bit) = (foot as usize / 64, 1 << (foot % 64));
        let below = word.saturating_sub(1);
        let from = if roll(self.frontier.words[word]).0 & bit != 0 {
            word
        } else if word > 0 && roll(self.frontier.words[below]).1 & bit != 0 {
            below
        } else {
            return;
        };
        self.frontier.occupied[..2].copy_from_slice(&[from as u64, u64::from(self.lead.tile / 64)]);
        self.frontier.width = 2;
    }

    #[inline(always)]
    fn visit_list(&mut self) {
        for place in 0..self.frontier.width {
            let mut word = self.frontier.occupied[place] as usize;
            let (mut rolled, mut spilled) = roll(take(&mut self.frontier.words[word]));
            loop {
                let fresh = rolled & !self.landed[word];
                self.landed[word] |= fresh;
                self.note(word, fresh);
                let (plain, mut entered) = (fresh & !self.chutes[word], fresh & self.chutes[word]);
                self.next.add_to_list(word, plain);
                self.lead.tile = self.lead.tile.max(highest_tile(word, plain));
                while entered != 0 {
                    let end = self.track.cell(word as u32 * 64 + entered.trailing_zeros()) as usize;
                    self.next.add_to_list(end / 64, 1 << (end % 64));
                    self.lead.tile = self.lead.tile.max(end as u32);
                    entered &= entered - 1;
                }
                if spilled == 0 {
                    break;
                }
                (word, rolled, spilled) = (word + 1, spilled, 0);
            }
        }
    }

    #[inline(always)]
    fn sweep(&mut self) {
        // A sweep has no use for its list, so that memory holds the chutes entered.
        let words = self.chutes.len();
        let (entered, next) = (
            &mut self.frontier.occupied[..words],
            &mut self.next.words[..words],
        );
        let (standing, landed) = (&mut self.frontier.words[..words], &mut self.landed[..words]);
        let (mut spilled, mut width) = (0, 0);
        for word in 0..words {
            let (rolled, spill) = roll(take(&mut standing[word]));
            let fresh = (rolled | replace(&mut spilled, spill)) & !landed[word];
            landed[word] |= fresh;
            (next[word], entered[word]) = (fresh & !self.chutes[word], fresh & self.chutes[word]);
            width += usize::from(next[word] != 0);
            if ROUTE && fresh != 0 {
                self.log.push(Landings {
                    turn: self.lead.turns,
                    word: word as u32,
                    bits: fresh,
                });
            }
        }
        let (mut batch, mut count) = ([0; BATCH + 64], 0);
        for (word, &(mut entered)) in entered.iter().enumerate() {
            while entered != 0 {
                batch[count] = word as u32 * 64 + entered.trailing_zeros();
                count += 1;
                entered &= entered - 1;
            }
            if count >= BATCH || word == words - 1 {
                width += count;
                let batch = &mut batch[..take(&mut count)];
                batch
                    .iter_mut()
                    .for_each(|tile| *tile = self.track.cell(*tile).cast_unsigned());
                batch
                    .iter()
                    .for_each(|&end| next[end as usize / 64] |= 1 << (end % 64));
            }
        }
        if let Some(word) = next.iter().rposition(|&bits| bits != 0) {
            self.lead.tile = self.lead.tile.max(highest_tile(word, next[word]));
        }
        self.next.width = width;
        if !self.next.is_wide() {
            self.next.rebuild_list();
        }
    }

    #[inline(always)]
    fn note(&mut self, word: usize, fresh: u64) {
        if ROUTE && fresh != 0 {
            self.log.push(Landings {
                turn: self.lead.turns,
                word: word as u32,
                bits: fresh,
            });
        }
    }
}

/// 0 where there is none.
#[inline(always)]
fn highest_tile(word: usize, bits: u64) -> u32 {
    bits.checked_ilog2().map_or(0, |bit| word as u32 * 64 + bit)
}

/// The tiles one to six ahead of these: in the same word, and in the next.
#[inline(always)]
fn roll(tiles: u64) -> (u64, u64) {
    let by_two = tiles << 1 | tiles << 2;
    let spill = tiles >> 58;
    let smeared = spill | spill >> 1;
    (
        by_two | by_two << 2 | by_two << 4,
        smeared | smeared >> 2 | smeared >> 4,
    )
}
