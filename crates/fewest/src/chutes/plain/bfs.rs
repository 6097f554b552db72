//! Breadth-first search over the flattened board.
//!
//! Level k holds the tiles on which a turn can first end after k rolls. Levels are finished in
//! order, so the first level that holds the goal gives the fewest rolls.

use super::{Turn, route_to_goal, take_turn};
use crate::{Error, Route, chutes::Board, limits::Budget, trace::Step};

pub(super) fn solve(
    board: &Board,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let goal = board.tiles() as usize;
    let mut seen = vec![false; goal + 1];
    let mut reached_by = vec![Turn::default(); goal + 1];
    let mut frontier = vec![board.start()];
    let mut level = 0;
    seen[board.start() as usize] = true;

    while !frontier.is_empty() {
        if seen[goal] {
            return Ok(Some(route_to_goal(board, &reached_by)));
        }
        let mut next = Vec::new();
        for from in frontier {
            note(Step::Visit { at: from as usize });
            budget.spend((board.farthest_landing(from) - from).into())?;
            for landing in from + 1..=board.farthest_landing(from) {
                let end = take_turn(board, from, landing, &mut note);
                if !seen[end as usize] {
                    seen[end as usize] = true;
                    reached_by[end as usize] = Turn {
                        from,
                        roll: landing - from,
                    };
                    next.push(end);
                    note(Step::Lower {
                        at: end as usize,
                        cost: level + 1,
                        via: from as usize,
                    });
                }
            }
        }
        note(Step::FinishLevel { level });
        frontier = next;
        level += 1;
    }
    Ok(None)
}
