//! Breadth-first search, until the counter can stand on the summit.

use super::narrow::{self, NARROW};
use super::queue::Queue;
use super::{DIE, Kernel, Lead, Track, fresh::Fresh, survey::Survey, track::Cursor};
use crate::kernel::fetch;

/// On a larger board, what a visit reads is asked for this many visits ahead.
const TILES_IN_CACHE: u32 = 1 << 16;
const FETCH_DISTANCE: usize = 24;

/// The fresh tiles of a small board need no heap.
const STACK_WORDS: usize = 20;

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
    let (words, mut stack) = (Fresh::word_of(track.tiles()) + 1, [u64::MAX; STACK_WORDS]);
    let mut heap = None;
    let mut fresh = Fresh {
        words: match stack.get_mut(..words) {
            Some(words) => words,
            None => heap.insert(vec![u64::MAX; words]),
        },
    };
    let (mut queue, mut turns) = (Queue::<ROUTE>::of(start), 0);
    let mut spare = [0; 8];
    let tile = loop {
        if queue.level().len() <= NARROW {
            turns += narrow::search(track, survey.summit, &mut fresh, &mut queue);
        }
        let level = Some(queue.level()).filter(|level| !level.is_empty())?;
        if let Some(tile) = last_to_search(level, survey, track) {
            break tile;
        }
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
                kernel.visit(tile, track.ahead_of(tile, &mut spare), rolls, room)
            },
        );
        turns += 1;
    };
    if ROUTE {
        *landings = landings_by_way_of(queue.ancestors(tile), Lead { tile, turns }, track);
    }
    Some(Lead { tile, turns })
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

/// The tile to walk on from, if this level is the last that needs searching.
#[inline(always)]
fn last_to_search(level: &[u32], survey: &Survey, track: &impl Track) -> Option<u32> {
    let Survey { summit, foot, .. } = *survey;
    let (mut lead, mut gap) = (0, u32::MAX);
    for &tile in level {
        (lead, gap) = (lead.max(tile), gap.min(foot.wrapping_sub(tile + 1)));
    }
    // The lead comes first, since it may roll past the summit.
    let mut rolls = lead.max(summit - 1) + 1..track.tiles().min(lead + DIE) + 1;
    let ends_high = |landing: u32| track.cell(landing).cast_unsigned() >= summit;
    if lead >= summit || rolls.any(ends_high) {
        return Some(lead);
    }
    (gap < DIE).then(|| foot - gap - 1)
}
