//! The greedy walk from the summit to the goal.
//!
//! No chute ahead leads up, and none behind leads past the counter. So whatever a counter further
//! back could gain by a roll, this one gains by a shorter roll onto the same tile.

use super::{DIE, Lead, Track, survey::Survey, track::Cursor};

/// The turns of the whole game. With `ROUTE`, appends the tile that each roll lands on.
#[inline(always)]
pub(super) fn to_goal<const ROUTE: bool>(
    track: &impl Track,
    mut lead: Lead,
    survey: &Survey,
    landings: &mut Vec<u32>,
) -> Option<u32> {
    let (goal, mut cursor) = (track.tiles(), Cursor::new(track));
    // A roll onto a tile up to here has been weighed, and ends no higher than the lead.
    let mut weighed = lead.tile;
    while lead.tile < survey.plain_above.max(survey.summit) {
        let farthest = goal.min(lead.tile + DIE);
        let (mut landing, mut end) = (farthest, farthest);
        // The search may have left the turn onto the summit to be taken.
        if cursor.cell(farthest) >= 0 || lead.tile < survey.summit {
            end = lead.tile;
            while weighed < farthest {
                weighed += 1;
                let destination = cursor.destination(weighed);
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
    let plain_turns = (goal - lead.tile).div_ceil(DIE);
    if ROUTE {
        landings.extend((1..plain_turns + 1).map(|turn| goal.min(lead.tile + turn * DIE)));
    }
    Some(lead.turns + plain_turns)
}
