//! Breadth-first search, until the counter can stand on the summit.

use super::queue::Queue;
use super::{
    DIE, Kernel, Lead, Scratch, Track, fresh::Fresh, ledger::Ledger, narrow, survey::Survey,
    track::Cursor,
};
use crate::kernel::fetch;

/// On a larger board, what a visit reads is asked for this many visits ahead.
const TILES_IN_CACHE: u32 = 1 << 16;
const FETCH_DISTANCE: usize = 24;

type FreshWords = Scratch<u64, 4, 20>;

/// A tile that is the summit or above it, or from which the best roll is. With `ROUTE`, `landings`
/// gets the tile that each roll on the way lands on.
#[inline(always)]
pub(super) fn to_summit<const ROUTE: bool>(
    kernel: impl Kernel,
    track: &impl Track,
    start: u32,
    survey: &Survey,
    landings: &mut Vec<u32>,
) -> Option<Lead> {
    if let Some(tile) = survey.last_to_search(&[start], track) {
        return Some(Lead { tile, turns: 0 });
    }
    let mut scratch = FreshWords::default();
    let words = scratch.filled(u64::MAX, Fresh::word_of(track.tiles()) + 1);
    let mut fresh = Fresh { words };
    let (mut queue, mut turns) = (Queue::<ROUTE>::of(start, track.tiles()), 0);
    let (mut spare, mut ledger) = ([0; 8], Ledger::new(track.tiles()));
    let mut pays = ledger.can_afford_a_try() || !is_first_turn_forced(track, start);
    let lead = loop {
        if !pays {
            let lead;
            (lead, queue) = narrow::search(track, survey, &fresh, queue, turns)?;
            break lead;
        }
        let width = queue.level().len();
        queue.advance(
            #[inline(always)]
            |tile, level, room| {
                if track.tiles() > TILES_IN_CACHE
                    && let Some(&later) = level.get(FETCH_DISTANCE)
                {
                    track.fetch_ahead_of(later);
                    fetch(fresh.words, Fresh::word_of(later));
                }
                let rolls = fresh.roll_from(tile);
                let queued = kernel.visit(tile, track.ahead_of(tile, &mut spare), rolls, room);
                ledger.note_visit(rolls, queued);
                queued
            },
        );
        (turns, pays) = (turns + 1, ledger.settle(width));
        let level = Some(queue.level()).filter(|level| !level.is_empty())?;
        if let Some(tile) = survey.last_to_search(level, track) {
            break Lead { tile, turns };
        }
    };
    if ROUTE {
        *landings = landings_by_way_of(queue.ancestors(lead.tile), lead, track);
    }
    Some(lead)
}

/// Whether all the rolls that leave the start end on one tile.
#[inline(always)]
fn is_first_turn_forced(track: &impl Track, start: u32) -> bool {
    let (mut cursor, mut lowest, mut highest) = (Cursor::new(track), u32::MAX, 0);
    for landing in start + 1..track.tiles().min(start + DIE) + 1 {
        let gain = cursor.destination(landing) - start;
        (lowest, highest) = (lowest.min(gain.wrapping_sub(1)), highest.max(gain));
    }
    lowest >= highest.saturating_sub(1)
}

/// The landings of a route to the lead, given the tiles that it stands on before, the last first.
fn landings_by_way_of(
    tiles: impl Iterator<Item = u32>,
    lead: Lead,
    track: &impl Track,
) -> Vec<u32> {
    let (mut landings, mut end) = (vec![0; lead.turns as usize], lead.tile);
    let mut cursor = Cursor::new(track);
    for (landing, tile) in landings.iter_mut().rev().zip(tiles) {
        *landing = track.tiles().min(tile + DIE);
        while cursor.destination(*landing) != end {
            *landing -= 1;
        }
        end = tile;
    }
    landings
}
