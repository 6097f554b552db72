//! Relaxation: sweep over every tile, lower each cost that one of its rolls improves, and stop
//! when a whole sweep lowers nothing. One sweep is not enough, because chutes lead down as well.

use super::{Turn, route_to_goal};
use crate::trace::{Cue, Listing, Step};
use crate::{Error, Route, chutes::Board, limits::Budget};

pub(super) fn solve(
    board: &Board,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let (start, goal) = (board.start() as usize, board.tiles());
    let mut cost: Vec<Option<u32>> = vec![None; goal as usize + 1];
    let mut reached_by = vec![Turn::default(); goal as usize + 1];
    cost[start] = Some(0);
    note(Step::Start { at: start });
    let rolls_in_a_sweep = (0..goal)
        .map(|tile| u64::from(board.farthest_landing(tile) - tile))
        .sum();

    loop {
        budget.spend(rolls_in_a_sweep)?;
        let mut lowered = false;
        for from in board.start()..goal {
            let Some(so_far) = cost[from as usize] else {
                continue;
            };
            note(Step::Visit { at: from as usize });
            for turn in Turn::all_from(board, from) {
                let by = turn.play(board);
                if cost[by.to].is_none_or(|known| so_far + 1 < known) {
                    cost[by.to] = Some(so_far + 1);
                    reached_by[by.to] = turn;
                    lowered = true;
                    turn.note_any_chute(board, &mut note);
                    note(Step::reach(by, so_far + 1));
                }
            }
        }
        note(Step::FinishSweep { lowered });
        if !lowered {
            return Ok(cost[goal as usize].map(|_| route_to_goal(board, &reached_by)));
        }
    }
}

#[rustfmt::skip]
pub(super) fn listing(board: &Board) -> Listing {
    let start = format!("every cost = ∞; cost[{}] = 0", board.start());
    let rolls = format!("    for roll from 1 to {}:", board.rules.die());
    Listing::new(&[
        (&start,                                     &[Cue::Start]),
        ("repeat:",                                  &[]),
        ("  for each tile with a cost:",             &[Cue::Visit]),
        (&rolls,                                     &[]),
        ("      end = tile + roll",                  &[]),
        ("      if end > goal: break",               &[]),
        ("      if chute[end]: end = chute[end]",    &[Cue::Chute]),
        ("      if cost[tile] + 1 < cost[end]:",     &[]),
        ("        cost[end] = cost[tile] + 1",       &[Cue::Lower]),
        ("until a sweep lowers nothing",             &[Cue::Round]),
        ("if cost[goal] is ∞: return -1",            &[Cue::NoRoute]),
        ("return cost[goal]",                        &[Cue::Found]),
    ])
}
