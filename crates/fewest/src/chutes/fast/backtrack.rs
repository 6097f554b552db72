//! A route from the search's log. The search keeps no parent links, which would cost it a write
//! for each tile; the log is read backward once instead.

use super::{DIE, Lead, Track, search::Landings};

/// The tile that each roll lands on, on a route that leads to `lead`.
pub(super) fn landings(track: &impl Track, log: Vec<Landings>, lead: Lead) -> Vec<u32> {
    let mut landings = vec![0; lead.turns as usize];
    let mut turn = lead.turns;
    // Where that turn may end, for the rest of the route to follow.
    let mut wanted = lead.tile..lead.tile + 1;
    for entry in log.iter().rev() {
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
