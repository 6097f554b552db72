//! Breadth-first search on words of 64 tiles.
//!
//! A narrow level visits a list of the words that it occupies. A wide one sweeps every word in
//! order, which needs no list and reads the board from end to end.

use std::mem::{replace, swap, take};

use super::frontier::{Frontier, roll};
use super::{Lead, Track, backtrack::Log, survey::Summit};

/// The zeroed words that the search needs for each word of tiles.
pub(super) const SCRATCH_PER_WORD: usize = 5;

/// The chutes that a sweep collects before it looks them up, so that their cache misses overlap.
const BATCH: usize = 64;

struct Search<'a, T, const ROUTE: bool> {
    track: &'a T,
    chutes: &'a [u64],
    landed: &'a mut [u64],
    frontier: Frontier<'a>,
    next: Frontier<'a>,
    lead: Lead,
    log: &'a mut Log<ROUTE>,
}

/// Searches until the counter can stand on the summit or above it.
#[inline(always)]
pub(super) fn to_summit<const ROUTE: bool>(
    track: &impl Track,
    start: u32,
    summit: Summit,
    chutes: &[u64],
    scratch: &mut [u64],
    log: &mut Log<ROUTE>,
) -> Option<Lead> {
    let words = chutes.len();
    let (landed, scratch) = scratch.split_at_mut(words);
    let (one, other) = scratch.split_at_mut(2 * words);
    let (frontier, next) = (Frontier::new(one, words), Frontier::new(other, words));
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
        if let Some(word) = self.frontier.word_that_reaches(foot) {
            self.frontier.occupied[..2]
                .copy_from_slice(&[word as u64, u64::from(self.lead.tile / 64)]);
            self.frontier.width = 2;
        }
    }

    #[inline(always)]
    fn visit_list(&mut self) {
        for place in 0..self.frontier.width {
            let mut word = self.frontier.occupied[place] as usize;
            let (mut rolled, mut spilled) = roll(take(&mut self.frontier.words[word]));
            loop {
                let fresh = rolled & !self.landed[word];
                self.landed[word] |= fresh;
                self.log.note(self.lead.turns, word, fresh);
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
        let words = self.chutes.len();
        let (standing, landed) = (&mut self.frontier.words[..words], &mut self.landed[..words]);
        let next = &mut self.next.words[..words];
        // A sweep has no use for its list, so that memory holds the chutes entered.
        let entered = &mut self.frontier.occupied[..words];
        let (mut spilled, mut width) = (0, 0);
        for word in 0..words {
            let (rolled, spill) = roll(take(&mut standing[word]));
            let fresh = (rolled | replace(&mut spilled, spill)) & !landed[word];
            landed[word] |= fresh;
            self.log.note(self.lead.turns, word, fresh);
            (next[word], entered[word]) = (fresh & !self.chutes[word], fresh & self.chutes[word]);
            width += usize::from(next[word] != 0);
        }
        self.next.width = width + take_chutes(self.track, entered, next);

        if let Some(word) = next.iter().rposition(|&bits| bits != 0) {
            self.lead.tile = self.lead.tile.max(highest_tile(word, next[word]));
        }
        if !self.next.is_wide() {
            self.next.rebuild_list();
        }
    }
}

/// Adds the end of each chute entered to `ends`, and counts them.
#[inline(always)]
fn take_chutes(track: &impl Track, entered: &[u64], ends: &mut [u64]) -> usize {
    let (mut batch, mut count, mut total) = ([0; BATCH + 64], 0, 0);
    for (word, &(mut bits)) in entered.iter().enumerate() {
        while bits != 0 {
            batch[count] = word as u32 * 64 + bits.trailing_zeros();
            count += 1;
            bits &= bits - 1;
        }
        if count >= BATCH || word == entered.len() - 1 {
            for tile in &mut batch[..count] {
                *tile = track.cell(*tile).cast_unsigned();
            }
            for &end in &batch[..count] {
                ends[end as usize / 64] |= 1 << (end % 64);
            }
            total += take(&mut count);
        }
    }
    total
}

/// 0 where there is none.
#[inline(always)]
fn highest_tile(word: usize, bits: u64) -> u32 {
    bits.checked_ilog2().map_or(0, |bit| word as u32 * 64 + bit)
}
