//! Dynamic programming from the last index.
//!
//! Finishing from the goal costs nothing. Finishing from any other index costs one jump more than
//! from the cheapest index in its reach, and those are all known if the loop runs right to left.

use crate::{Route, range_jumps::Reaches, trace::Step};

pub(super) fn solve(reaches: &Reaches, mut note: impl FnMut(Step)) -> Option<Route> {
    let last = reaches.last();
    let mut cost: Vec<Option<u32>> = vec![None; last + 1];
    let mut goes_to: Vec<Option<u32>> = vec![None; last + 1];
    cost[last] = Some(0);

    for from in (0..last).rev() {
        note(Step::Visit { at: from });
        for to in from + 1..=reaches.farthest_from(from) {
            note(Step::Try { from, to });
            let Some(rest) = cost[to] else { continue };
            if cost[from].is_none_or(|known| rest + 1 < known) {
                cost[from] = Some(rest + 1);
                goes_to[from] = Some(to as u32);
                note(Step::Lower {
                    at: from,
                    cost: rest + 1,
                    via: to,
                });
            }
        }
    }
    let path = std::iter::successors(Some(0), |&index| goes_to[index as usize]);
    cost[0].map(|_| Route::of_jumps(path.collect()))
}
