//! Brute force: try every sequence of jumps, and keep the shortest that ends on the goal.
//!
//! This is the usual recursion with its stack written out, so that a long route cannot overflow it.

use crate::{Route, range_jumps::Reaches, trace::Step};

pub(super) fn solve(reaches: &Reaches, mut note: impl FnMut(Step)) -> Option<Route> {
    let jumps_from = |index: usize| index + 1..reaches.farthest_from(index) + 1;
    let mut best: Option<Vec<u32>> = (reaches.last() == 0).then(|| vec![0]);
    // Each index on the way, with the jumps from it that are still to be tried.
    let mut stack = vec![(0, jumps_from(0))];

    while let Some((from, untried)) = stack.last_mut() {
        let from = *from;
        let Some(to) = untried.next() else {
            stack.pop();
            continue;
        };
        note(Step::Try { from, to });
        stack.push((to, jumps_from(to)));
        if to == reaches.last() && best.as_ref().is_none_or(|best| stack.len() < best.len()) {
            best = Some(stack.iter().map(|(index, _)| *index as u32).collect());
            note(Step::Lower {
                at: to,
                cost: stack.len() as u32 - 1,
                via: from,
            });
        }
    }
    best.map(Route::of_jumps)
}
