//! Breadth-first search over the flattened board.
//!
//! Level k holds the tiles on which a turn can first end after k rolls. Levels are finished in
//! order, so the first level that holds the goal gives the fewest rolls.

use super::{Turn, route_to_goal};
use crate::trace::{Cue, Listing, Step};
use crate::{Error, Route, chutes::Board, limits::Budget};

pub(super) fn solve(
    board: &Board,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let (start, goal) = (board.start() as usize, board.tiles() as usize);
    let mut seen = vec![false; goal + 1];
    let mut reached_by = vec![Turn::default(); goal + 1];
    let mut frontier = vec![board.start()];
    let mut level = 0;
    seen[start] = true;
    note(Step::Start { at: start });

    while !frontier.is_empty() {
        if seen[goal] {
            return Ok(Some(route_to_goal(board, &reached_by)));
        }
        let mut next = Vec::new();
        for from in frontier {
            note(Step::Visit { at: from as usize });
            budget.spend((board.farthest_landing(from) - from).into())?;
            for turn in Turn::all_from(board, from) {
                let by = turn.play(board);
                turn.note_any_chute(board, &mut note);
                if seen[by.to] {
                    note(Step::Try { by });
                    continue;
                }
                seen[by.to] = true;
                reached_by[by.to] = turn;
                next.push(by.to as u32);
                note(Step::reach(by, level + 1));
            }
        }
        note(Step::FinishLevel { level });
        frontier = next;
        level += 1;
    }
    Ok(None)
}

#[rustfmt::skip]
pub(super) fn listing(board: &Board) -> Listing {
    let start = format!("cost[{0}] = 0; frontier = [{0}]", board.start());
    let rolls = format!("    for roll from 1 to {}:", board.rules.die());
    Listing::new(&[
        (&start,                                     &[Cue::Start]),
        ("while frontier is not empty:",             &[]),
        ("  if goal has a cost: return it",           &[Cue::Found]),
        ("  next = []",                              &[]),
        ("  for tile in frontier:",                  &[Cue::Visit]),
        (&rolls,                                     &[]),
        ("      end = tile + roll",                  &[]),
        ("      if end > goal: break",               &[]),
        ("      if chute[end]: end = chute[end]",    &[Cue::Chute]),
        ("      if end has a cost: continue",        &[Cue::Try]),
        ("      cost[end] = cost[tile] + 1",         &[Cue::Lower]),
        ("      next.push(end)",                     &[]),
        ("  frontier = next",                        &[Cue::Round]),
        ("return -1",                                &[Cue::NoRoute]),
    ])
}
