//! Dynamic programming from the last index.
//!
//! Finishing from the goal costs nothing. Finishing from any other index costs one jump more than
//! from the cheapest index in its reach, and those are all known if the loop runs right to left.

use crate::trace::{Cue, Listing, Move, Step};
use crate::{Route, range_jumps::Reaches};

pub(super) fn solve(reaches: &Reaches, mut note: impl FnMut(Step)) -> Option<Route> {
    let last = reaches.last();
    let mut cost: Vec<Option<u32>> = vec![None; last + 1];
    let mut goes_to: Vec<Option<u32>> = vec![None; last + 1];
    cost[last] = Some(0);
    note(Step::Start { at: last });

    for at in (0..last).rev() {
        note(Step::Visit { at });
        for to in at + 1..=reaches.farthest_from(at) {
            let by = Move::jump(at, to);
            match cost[to] {
                Some(rest) if cost[at].is_none_or(|known| rest + 1 < known) => {
                    cost[at] = Some(rest + 1);
                    goes_to[at] = Some(to as u32);
                    let cost = rest + 1;
                    note(Step::Lower { at, cost, by });
                }
                _ => note(Step::Try { by }),
            }
        }
    }
    let path = std::iter::successors(Some(0), |&index| goes_to[index as usize]);
    cost[0].map(|_| Route::of_jumps(path.collect()))
}

#[rustfmt::skip]
pub(super) fn listing() -> Listing {
    Listing::new(&[
        ("every cost = ∞; cost[last] = 0",     &[Cue::Start]),
        ("for i from last - 1 down to 0:",     &[Cue::Visit]),
        ("  far = min(i + reach[i], last)",    &[]),
        ("  for j from i + 1 to far:",         &[]),
        ("    if 1 + cost[j] < cost[i]:",      &[Cue::Try]),
        ("      cost[i] = 1 + cost[j]",        &[Cue::Lower]),
        ("if cost[0] is ∞: return -1",         &[Cue::NoRoute]),
        ("return cost[0]",                     &[Cue::Found]),
    ])
}
