//! One greedy pass.
//!
//! The indices that take exactly k jumps form an unbroken window. Walk through it and remember the
//! farthest index that any of them reaches: that is where the next window ends.

use crate::{Route, range_jumps::Reaches, trace::Step};

pub(super) fn solve(reaches: &Reaches, mut note: impl FnMut(Step)) -> Option<Route> {
    let mut path = Vec::new();
    let mut window_end = 0;
    let (mut farthest, mut best_takeoff) = (0, 0);

    for index in 0..reaches.last() {
        note(Step::Visit { at: index });
        if reaches.farthest_from(index) > farthest {
            (farthest, best_takeoff) = (reaches.farthest_from(index), index);
            note(Step::Try {
                from: index,
                to: farthest,
            });
        }
        if index == window_end {
            if farthest == index {
                return None;
            }
            note(Step::FinishLevel {
                level: path.len() as u32,
            });
            path.push(best_takeoff as u32);
            window_end = farthest;
        }
    }
    path.push(reaches.last() as u32);
    Some(Route::of_jumps(path))
}
