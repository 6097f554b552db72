//! Levels of a tile or two. A vector would keep each turn waiting for the last, where branches let
//! the processor run ahead.

use std::mem::take;

use super::queue::{Queue, Room};
use super::{
    DIE, Track,
    fresh::Fresh,
    track::{Ahead, Cursor},
};
use crate::kernel::with_best_kernel;

pub(super) const NARROW: usize = 2;

/// Advances until a level is empty, wide or at the summit, and counts the turns.
#[inline(always)]
pub(super) fn search<const ROUTE: bool>(
    track: &impl Track,
    summit: u32,
    fresh: &mut Fresh,
    queue: &mut Queue<ROUTE>,
) -> u32 {
    // A function of its own, with its state in locals, keeps that state in registers.
    with_best_kernel!(|_| {
        let (mut own, mut fresh) = (take(queue), Fresh { words: fresh.words });
        let (mut cursor, mut spare, mut turns) = (Cursor::new(track), [0; 8], 0);
        loop {
            match *own.level() {
                // Without a route, one counter needs no queue.
                [mut tile] if tile < summit && !ROUTE => own.replace(
                    #[inline(always)]
                    |room| loop {
                        turns += 1;
                        let count =
                            visit(tile, cursor.ahead_of(tile, &mut spare), &mut fresh, room);
                        tile = room[0];
                        if count != 1 || tile >= summit {
                            break count;
                        }
                    },
                ),
                [one, .., other] | [one @ other]
                    if own.level().len() <= NARROW && one.max(other) < summit =>
                {
                    turns += 1;
                    own.advance(
                        #[inline(always)]
                        |tile, _, room| {
                            visit(tile, cursor.ahead_of(tile, &mut spare), &mut fresh, room)
                        },
                    );
                }
                _ => break,
            }
        }
        *queue = own;
        turns
    })
}

/// As a kernel's visit, but it leaves out the ends from which no roll is new.
#[inline(always)]
fn visit(tile: u32, ahead: Ahead, fresh: &mut Fresh, room: &mut Room) -> usize {
    match ahead.is_reversed {
        false => visit_cells(tile, |roll| ahead.cells[roll], fresh, room),
        true => visit_cells(tile, |roll| ahead.cells[7 - roll], fresh, room),
    }
}

#[inline(always)]
fn visit_cells(
    tile: u32,
    cell: impl Fn(usize) -> i32,
    fresh: &mut Fresh,
    room: &mut Room,
) -> usize {
    let (rolls, mut count, mut farthest_plain) = (fresh.roll_from(tile), 0, 0);
    for roll in 0..DIE {
        if rolls >> roll & 1 == 1 {
            let cell = cell(roll as usize);
            match fresh.is_beyond(cell) {
                Some(true) => (room[count], count) = (cell.cast_unsigned(), count + 1),
                Some(false) => {}
                None => farthest_plain = tile + 1 + roll,
            }
        }
    }
    if farthest_plain != 0 {
        (room[count], count) = (farthest_plain, count + 1);
    }
    count
}
