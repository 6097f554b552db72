//! Brute force: try every sequence of jumps, and keep the shortest that ends on the goal.
//!
//! This is the usual recursion with its stack written out, so that a long route cannot overflow it.

use crate::trace::{Cue, Listing, Move, Step};
use crate::{Route, range_jumps::Reaches};

pub(super) fn solve(reaches: &Reaches, mut note: impl FnMut(Step)) -> Option<Route> {
    let jumps_from = |index: usize| index + 1..reaches.farthest_from(index) + 1;
    let mut best: Option<Vec<u32>> = (reaches.last() == 0).then(|| vec![0]);
    // Each index on the way, with the jumps from it that are still to be tried.
    let mut stack = vec![(0, jumps_from(0))];
    note(Step::Start { at: 0 });

    while let Some((at, untried)) = stack.last_mut() {
        let at = *at;
        let Some(to) = untried.next() else {
            stack.pop();
            if let Some(&(caller, _)) = stack.last() {
                let by = Move::jump(caller, at);
                note(Step::Return { by });
            }
            continue;
        };
        let by = Move::jump(at, to);
        stack.push((to, jumps_from(to)));
        note(Step::Call { by });
        if to == reaches.last() && best.as_ref().is_none_or(|best| stack.len() < best.len()) {
            best = Some(stack.iter().map(|(index, _)| *index as u32).collect());
            note(Step::reach(by, stack.len() as u32 - 1));
        }
    }
    best.map(Route::of_jumps)
}

#[rustfmt::skip]
pub(super) fn listing() -> Listing {
    Listing::new(&[
        ("function explore(i, jumps):",        &[]),
        ("  if i is last and jumps < best:",   &[]),
        ("    best = jumps",                   &[Cue::Lower]),
        ("  far = min(i + reach[i], last)",    &[]),
        ("  for j from i + 1 to far:",         &[]),
        ("    explore(j, jumps + 1)",          &[Cue::Call]),
        ("  return",                           &[Cue::Return]),
        ("best = ∞; explore(0, 0)",            &[Cue::Start]),
        ("if best is ∞: return -1",            &[Cue::NoRoute]),
        ("return best",                        &[Cue::Found]),
    ])
}
