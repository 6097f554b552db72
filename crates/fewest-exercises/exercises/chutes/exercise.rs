mod properties;
mod shapes;
mod wrong_solvers;

use std::collections::VecDeque;

use crate::{code::Code, flat_board::FlatBoard};

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::TURNED],
    mistakes: wrong_solvers::MISTAKES,
    properties: properties::PROPERTIES,
    ..Code::NONE
};

/// Breadth-first search, where `rest(tile, landing)` says where a turn ends, if it may be taken.
fn search(
    board: &FlatBoard,
    goal: usize,
    die: usize,
    rest: impl Fn(usize, usize) -> Option<usize>,
) -> Option<usize> {
    let mut turns = vec![None; board.last() + 1];
    turns[1] = Some(0);
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((tile, so_far)) = queue.pop_front() {
        for end in (tile + 1..=board.last().min(tile + die)).filter_map(|to| rest(tile, to)) {
            if turns[end].is_none() {
                turns[end] = Some(so_far + 1);
                queue.push_back((end, so_far + 1));
            }
        }
    }
    turns[goal]
}
