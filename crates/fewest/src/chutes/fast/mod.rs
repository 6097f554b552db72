//! The tuned solver for the chute board.
//!
//! The textbook search reads each tile six times, behind a branch that cannot be predicted. But a
//! tile matters only the first time that a roll lands on it, and a plain tile need not be read at
//! all. So one vector pass checks the cells and leaves a bit for each chute, and the search works on
//! words of 64 tiles: three shifts roll the die from all of them at once, one mask drops the tiles
//! already landed on, and only the chutes among the rest are looked up, each once.
//!
//! The search stops when the counter can stand at the *summit*, the highest tile that any chute
//! leads up to. From there on nothing can overtake the counter that is furthest ahead, so the rest
//! is a greedy walk. That skips the last levels of the search, which are by far the widest.

mod backtrack;
mod frontier;
mod kernel;
mod search;
mod survey;
mod track;
mod walk;

use kernel::Kernel;
use track::{Rows, Track};

use super::Board;
use crate::kernel::with_best_kernel;

/// The die that the shifts roll. Any other goes through the search that all puzzles share.
pub(super) const DIE: u32 = 6;

/// Rows this short cost more to read in place than to copy onto the stack.
const MAX_COPIED_SIDE: usize = 24;

/// Enough for the bit sets of such a board, so that it needs no heap.
const STACK_WORDS: usize = 66;

/// A bad cell, or a chute on the start or the goal.
#[derive(Debug, PartialEq)]
pub(super) struct Invalid;

/// The grid must be square, and within the limit on positions.
pub(super) fn fewest_moves_in_grid(grid: &[impl AsRef<[i32]>]) -> Result<Option<u32>, Invalid> {
    with_best_kernel!(|kernel| solve_grid(kernel, grid))
}

pub(super) fn fewest_moves(board: &Board) -> Option<u32> {
    let cells = &board.cells[..];
    with_best_kernel!(|kernel| solve::<false>(kernel, &cells, board.start(), &mut Vec::new()))
        .ok()?
}

/// The tile that each roll of a shortest route lands on.
pub(super) fn shortest_landings(board: &Board) -> Option<Vec<u32>> {
    let (cells, mut landings) = (&board.cells[..], Vec::new());
    let turns =
        with_best_kernel!(|kernel| solve::<true>(kernel, &cells, board.start(), &mut landings));
    turns.ok()?.map(|_| landings)
}

#[inline(always)]
fn solve_grid(kernel: impl Kernel, grid: &[impl AsRef<[i32]>]) -> Result<Option<u32>, Invalid> {
    if !(8..=MAX_COPIED_SIDE).contains(&grid.len()) {
        return solve::<false>(kernel, &Rows::new(grid), 1, &mut Vec::new());
    }
    let cells = &mut [0; MAX_COPIED_SIDE * MAX_COPIED_SIDE][..grid.len().pow(2)];
    track::unwind_into(grid, cells);
    solve::<false>(kernel, &&*cells, 1, &mut Vec::new())
}

/// The fewest turns. With `ROUTE`, `landings` gets the tile that each roll lands on.
#[inline(always)]
fn solve<const ROUTE: bool>(
    kernel: impl Kernel,
    track: &impl Track,
    start: u32,
    landings: &mut Vec<u32>,
) -> Result<Option<u32>, Invalid> {
    // Tile t is bit t. A spare word takes the rolls that would pass the goal.
    let words = track.tiles() as usize / 64 + 2;
    let needed = words * (1 + search::SCRATCH_PER_WORD);
    let (mut stack, mut heap);
    let memory = if needed <= STACK_WORDS {
        stack = [0; STACK_WORDS];
        &mut stack[..needed]
    } else {
        heap = vec![0; needed];
        &mut heap[..]
    };
    let (chutes, scratch) = memory.split_at_mut(words);

    let summit = survey::survey(kernel, track, chutes);
    if summit.tile > track.tiles() || has_chute(chutes, start) || has_chute(chutes, track.tiles()) {
        return Err(Invalid);
    }

    let mut log = backtrack::Log::default();
    let Some(lead) = search::to_summit::<ROUTE>(track, start, summit, chutes, scratch, &mut log)
    else {
        return Ok(None);
    };
    if ROUTE {
        *landings = log.into_landings(track, lead);
    }
    Ok(walk::to_goal::<ROUTE>(track, lead, chutes, landings))
}

#[inline(always)]
fn has_chute(chutes: &[u64], tile: u32) -> bool {
    chutes[tile as usize / 64] >> (tile % 64) & 1 == 1
}

/// The highest tile that the counter can stand on after some turns.
#[derive(Clone, Copy)]
struct Lead {
    tile: u32,
    turns: u32,
}

#[cfg(test)]
mod tests;
