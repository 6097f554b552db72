//! A route from the search's log. The search keeps no parent links, which would cost it a write
//! for each tile; the log is read backward once instead.

use super::{DIE, Lead, Track};

/// Tiles of one word that a roll lands on for the first time.
struct Landings {
    turn: u32,
    word: u32,
    bits: u64,
}

/// Stays empty without `ROUTE`.
#[derive(Default)]
pub(super) struct Log<const ROUTE: bool>(Vec<Landings>);

impl<const ROUTE: bool> Log<ROUTE> {
    #[inline(always)]
    pub(super) fn note(&mut self, turn: u32, word: usize, bits: u64) {
        if ROUTE && bits != 0 {
            self.0.push(Landings {
                turn,
                word: word as u32,
                bits,
            });
        }
    }

    /// The tile that each roll lands on, on a route to the lead.
    pub(super) fn into_landings(self, track: &impl Track, lead: Lead) -> Vec<u32> {
        let mut landings = vec![0; lead.turns as usize];
        let mut turn = lead.turns;
        // Where that turn may end, for the rest of the route to follow.
        let mut wanted = lead.tile..lead.tile + 1;
        for entry in self.0.iter().rev() {
            let mut bits = if entry.turn == turn { entry.bits } else { 0 };
            while bits != 0 {
                let landing = entry.word * 64 + bits.ilog2();
                if wanted.contains(&track.destination(landing)) {
                    turn -= 1;
                    landings[turn as usize] = landing;
                    wanted = landing.saturating_sub(DIE)..landing;
                    break;
                }
                bits ^= 1 << bits.ilog2();
            }
        }
        landings
    }
}
