//! The greedy walk from the summit to the goal.
//!
//! No chute ahead leads up, and none behind leads past the counter. So whatever a counter further
//! back could gain by a roll, this one gains by a shorter roll onto the same tile.

use super::{DIE, Lead, Track, has_chute};

/// The turns of the whole game. With `ROUTE`, appends the tile that each roll lands on.
#[inline(always)]
pub(super) fn to_goal<const ROUTE: bool>(
    track: &impl Track,
    mut lead: Lead,
    chutes: &[u64],
    landings: &mut Vec<u32>,
) -> Option<u32> {
    // A roll onto a tile up to here has been weighed, and ends no higher than the lead.
    let mut weighed = lead.tile;
    while lead.tile < track.tiles() {
        let farthest = track.tiles().min(lead.tile + DIE);
        let (mut landing, mut end) = (farthest, farthest);
        if has_chute(chutes, farthest) {
            end = lead.tile;
            while weighed < farthest {
                weighed += 1;
                let destination = track.destination(weighed);
                if destination > end {
                    (landing, end) = (weighed, destination);
                }
            }
            if end == lead.tile {
                return None;
            }
        } else {
            weighed = farthest;
        }
        if ROUTE {
            landings.push(landing);
        }
        lead = Lead {
            tile: end,
            turns: lead.turns + 1,
        };
    }
    Some(lead.turns)
}
