//! The rest of a search for which a vector does not pay. That keeps each turn waiting for the last,
//! where branches let the processor run ahead, and it queues tiles that lead nowhere new.
//!
//! This is the textbook's search with less to do: it visits no tile that the textbook does not.

use super::queue::{Queue, Room};
use super::{DIE, Lead, Scratch, Track, fresh::Fresh, survey::Survey, track::Cursor};

/// A level this wide is worth a look for the way to the summit.
const WIDE: usize = 8;

type Queued = Scratch<bool, 160, 640>;

/// Goes on from the latest level, to the goal or to a tile to walk on from. It gives the queue back.
#[inline(never)]
pub(super) fn search<const ROUTE: bool>(
    track: &impl Track,
    survey: &Survey,
    fresh: &Fresh,
    mut queue: Queue<ROUTE>,
    mut turns: u32,
) -> Option<(Lead, Queue<ROUTE>)> {
    let (goal, mut scratch) = (track.tiles(), Queued::default());
    let queued = scratch.filled(false, 32 * fresh.words.len());
    fresh.mark_spent(queued);
    let queued = &mut queued[..=goal as usize];
    queue.thin_out(|tile| !std::mem::replace(&mut queued[tile as usize], true));

    let mut cursor = Cursor::new(track);
    let tile = loop {
        match *queue.level() {
            [] => return None,
            _ if queued[goal as usize] => break goal,
            // Without a route, one counter needs no queue.
            [mut tile] if !ROUTE => queue.replace(
                #[inline(always)]
                |room| loop {
                    turns += 1;
                    let count = visit(tile, &mut cursor, queued, room);
                    tile = room[0];
                    if count != 1 || tile == goal {
                        break count;
                    }
                },
            ),
            ref level
                if level.len() >= WIDE
                    && let Some(tile) = survey.last_to_search(level, track) =>
            {
                break tile;
            }
            _ => {
                turns += 1;
                queue.advance(
                    #[inline(always)]
                    |tile, _, room| visit(tile, &mut cursor, queued, room),
                );
            }
        }
    };
    Some((Lead { tile, turns }, queue))
}

/// Writes the ends of the chutes in reach and the farthest plain tile, if they are new, and counts them.
#[inline(always)]
fn visit(
    tile: u32,
    cursor: &mut Cursor<impl Track>,
    queued: &mut [bool],
    room: &mut Room,
) -> usize {
    match cursor.rolls_from(tile) {
        Some((cells, false)) => visit_cells(tile, |roll| cells[roll as usize], queued, room),
        Some((cells, true)) => {
            visit_cells(tile, |roll| cells[(DIE - 1 - roll) as usize], queued, room)
        }
        None => visit_cells(
            tile,
            |roll| cursor.cell_or_goal(tile + 1 + roll),
            queued,
            room,
        ),
    }
}

#[inline(always)]
fn visit_cells(
    tile: u32,
    mut cell: impl FnMut(u32) -> i32,
    queued: &mut [bool],
    room: &mut Room,
) -> usize {
    let (mut count, mut farthest_plain) = (0, u32::MAX);
    // A plain cell has no end, which the one test of the index tells too.
    let mut offer = |end: u32| {
        let is_queued = queued.get_mut(end as usize)?;
        if !*is_queued {
            (*is_queued, room[count], count) = (true, end, count + 1);
        }
        Some(())
    };
    for roll in 0..DIE {
        if offer(cell(roll).cast_unsigned()).is_none() {
            farthest_plain = tile + 1 + roll;
        }
    }
    offer(farthest_plain);
    count
}
