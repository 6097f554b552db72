//! The tuned solver for the chute board.
//!
//! The textbook search reads each tile six times, behind a branch that cannot be predicted. But a
//! tile matters only the first time that a roll lands on it, and of the plain tiles in one roll's
//! reach only the farthest leads anywhere new. So one vector reads all six, and queues just the
//! ends of new chutes and that one tile, with no branch.
//!
//! Where that does not pay, as a [`ledger`] tells, the search goes on without vectors.
//!
//! The search stops when the counter can stand at the *summit*, the highest tile that any chute
//! leads up to. From there on nothing can overtake the counter that is furthest ahead, so the rest
//! is a greedy walk. That skips the last levels of the search, which are by far the widest.

mod fresh;
mod kernel;
mod ledger;
mod narrow;
mod queue;
mod scratch;
mod search;
mod survey;
mod tiny;
mod track;
mod walk;

use kernel::Kernel;
use scratch::Scratch;
use track::{Rows, Track};

use super::{Board, grid::PLAIN};
use crate::kernel::with_best_kernel;

/// The die that a vector rolls. Any other goes through the search that all puzzles share.
pub(super) const DIE: u32 = 6;

/// Rows this short cost more to read in place than to copy.
const MAX_COPIED_SIDE: usize = 56;

type CopiedCells = Scratch<i32, { 10 * 10 }, { 20 * 20 }>;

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
    if grid.len() > MAX_COPIED_SIDE {
        return solve::<false>(kernel, &Rows::new(grid), 1, &mut Vec::new());
    }
    let mut scratch = CopiedCells::default();
    let cells = scratch.filled(0, grid.len().pow(2));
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
    let survey = survey::survey(kernel, track)?;
    if track.cell(track.tiles()) != PLAIN || start > 0 && track.cell(start) != PLAIN {
        return Err(Invalid);
    }
    if !ROUTE && start < survey.summit && track.tiles() - start <= tiny::MOST_STEPS {
        return Ok(tiny::fewest_turns(track, start));
    }
    let lead = if start < survey.summit {
        search::to_summit::<ROUTE>(kernel, track, start, &survey, landings)
    } else {
        Some(Lead {
            tile: start,
            turns: 0,
        })
    };
    Ok(match lead {
        Some(lead) => walk::to_goal::<ROUTE>(track, lead, &survey, landings),
        None => None,
    })
}

/// The best tile that the counter can stand on after some turns.
#[derive(Clone, Copy)]
struct Lead {
    tile: u32,
    turns: u32,
}

#[cfg(test)]
mod tests;
