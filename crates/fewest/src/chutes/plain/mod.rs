//! The textbook methods for the chute board.

mod bfs;
mod relaxation;

use super::Board;
use crate::{Error, Kind, Method, Route, limits::Budget, trace::Step};

pub(super) fn solve(
    board: &Board,
    method: Method,
    note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    match method {
        Method::Bfs => bfs::solve(board, Budget::new(method), note),
        Method::Relaxation => relaxation::solve(board, Budget::new(method), note),
        _ => Err(Error::MethodDoesNotApply {
            method,
            kind: Kind::Chutes,
        }),
    }
}

/// The turn that reached a tile.
#[derive(Clone, Copy, Default)]
struct Turn {
    from: u32,
    roll: u32,
}

/// Follows the turns back from the goal to the start.
fn route_to_goal(board: &Board, reached_by: &[Turn]) -> Route {
    let mut tile = board.tiles();
    let (mut path, mut rolls) = (vec![tile], Vec::new());
    while tile != board.start() {
        let turn = reached_by[tile as usize];
        tile = turn.from;
        path.push(tile);
        rolls.push(turn.roll);
    }
    path.reverse();
    rolls.reverse();
    Route::of_turns(path, rolls)
}

/// Rolls from one tile onto another, takes its chute if it has one, and says where the turn ends.
fn take_turn(board: &Board, from: u32, landing: u32, note: &mut impl FnMut(Step)) -> u32 {
    note(Step::Try {
        from: from as usize,
        to: landing as usize,
    });
    let Some(end) = board.chute(landing) else {
        return landing;
    };
    note(Step::Chute {
        from: landing as usize,
        to: end as usize,
    });
    end
}
