//! The textbook methods for the chute board.

mod bfs;
mod relaxation;
mod wording;

use super::Board;
use crate::trace::{Move, Step};
use crate::{Error, Kind, Method, Route, limits::Budget};

pub(super) fn solve(
    board: &Board,
    method: Method,
    note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    solve_within(board, method, Budget::new(method), note)
}

fn solve_within(
    board: &Board,
    method: Method,
    budget: Budget,
    note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    match method {
        Method::Bfs => bfs::solve(board, budget, note),
        Method::Relaxation => relaxation::solve(board, budget, note),
        _ => Err(Error::MethodDoesNotApply {
            method,
            kind: Kind::Chutes,
        }),
    }
}

/// A roll from a tile.
#[derive(Clone, Copy, Default)]
struct Turn {
    from: u32,
    roll: u32,
}

impl Turn {
    /// Every roll from a tile that stays on the board.
    fn all_from(board: &Board, from: u32) -> impl Iterator<Item = Self> {
        (1..=board.farthest_landing(from) - from).map(move |roll| Self { from, roll })
    }

    /// Advances by the roll, and takes that tile's chute if it has one.
    fn play(self, board: &Board) -> Move {
        let landing = self.from + self.roll;
        Move {
            from: self.from as usize,
            to: board.chute(landing).unwrap_or(landing) as usize,
            roll: Some(self.roll),
        }
    }

    fn note_any_chute(self, board: &Board, note: &mut impl FnMut(Step)) {
        if board.chute(self.from + self.roll).is_some() {
            let by = self.play(board);
            note(Step::Chute { by });
        }
    }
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
