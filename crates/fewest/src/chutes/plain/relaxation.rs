//! Relaxation: sweep over every tile, lower each cost that one of its rolls improves, and stop
//! when a whole sweep lowers nothing. One sweep is not enough, because chutes lead down as well.

use super::{Turn, route_to_goal, take_turn};
use crate::{Error, Route, chutes::Board, limits::Budget, trace::Step};

pub(super) fn solve(
    board: &Board,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let goal = board.tiles();
    let mut cost: Vec<Option<u32>> = vec![None; goal as usize + 1];
    let mut reached_by = vec![Turn::default(); goal as usize + 1];
    cost[board.start() as usize] = Some(0);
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
            for landing in from + 1..=board.farthest_landing(from) {
                let end = take_turn(board, from, landing, &mut note) as usize;
                if cost[end].is_none_or(|known| so_far + 1 < known) {
                    cost[end] = Some(so_far + 1);
                    reached_by[end] = Turn {
                        from,
                        roll: landing - from,
                    };
                    lowered = true;
                    note(Step::Lower {
                        at: end,
                        cost: so_far + 1,
                        via: from as usize,
                    });
                }
            }
        }
        note(Step::FinishSweep { lowered });
        if !lowered {
            return Ok(cost[goal as usize].map(|_| route_to_goal(board, &reached_by)));
        }
    }
}
