//! A route from the search's log. The search keeps no parent links, which would cost it a write
//! for each tile; the log is read backward once instead.

use super::{DIE, Lead, Track};

/// Tiles of half a word that a roll lands on for the first time. A slow board logs one of these
/// for each tile, so it is kept to eight bytes.
struct Landings {
    /// The first tile of the half, plus 1 on an odd turn. Every turn logs something, so that is
    /// enough to tell where the turn before begins.
    first_and_parity: u32,
    bits: u32,
}

/// Stays empty without `ROUTE`.
#[derive(Default)]
pub(super) struct Log<const ROUTE: bool>(Vec<Landings>);

impl<const ROUTE: bool> Log<ROUTE> {
    #[inline(always)]
    pub(super) fn note(&mut self, turn: u32, word: usize, bits: u64) {
        for (offset, bits) in [(0, bits as u32), (32, (bits >> 32) as u32)] {
            if ROUTE && bits != 0 {
                let first_and_parity = word as u32 * 64 + offset + turn % 2;
                self.0.push(Landings {
                    first_and_parity,
                    bits,
                });
            }
        }
    }

    /// The tile that each roll lands on, on a route to the lead.
    pub(super) fn into_landings(self, track: &impl Track, lead: Lead) -> Vec<u32> {
        let mut landings = vec![0; lead.turns as usize];
        let mut turn = lead.turns;
        // Where that turn may end, for the rest of the route to follow.
        let mut wanted = lead.tile..lead.tile + 1;
        for entry in self.0.iter().rev() {
            let (first, parity) = (entry.first_and_parity & !1, entry.first_and_parity % 2);
            let mut bits = if parity == turn % 2 { entry.bits } else { 0 };
            while bits != 0 {
                let landing = first + bits.ilog2();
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
