//! Dynamic programming from the first index.
//!
//! Jumps only go right, so the cost of reaching an index is final by the time the loop gets there.
//! Offer that cost, plus one, to every index in its reach.

use crate::trace::{Cue, Listing, Move, Step};
use crate::{Route, range_jumps::Reaches};

pub(super) fn solve(reaches: &Reaches, mut note: impl FnMut(Step)) -> Option<Route> {
    let last = reaches.last();
    let mut cost: Vec<Option<u32>> = vec![None; last + 1];
    let mut came_from = vec![0; last + 1];
    cost[0] = Some(0);
    note(Step::Start { at: 0 });

    for from in 0..last {
        let Some(so_far) = cost[from] else { continue };
        note(Step::Visit { at: from });
        for to in from + 1..=reaches.farthest_from(from) {
            let by = Move::jump(from, to);
            if cost[to].is_none_or(|known| so_far + 1 < known) {
                cost[to] = Some(so_far + 1);
                came_from[to] = from;
                note(Step::reach(by, so_far + 1));
            } else {
                note(Step::Try { by });
            }
        }
    }
    cost[last].map(|_| Route::from_links(&came_from))
}

#[rustfmt::skip]
pub(super) fn listing() -> Listing {
    Listing::new(&[
        ("every cost = ∞; cost[0] = 0",        &[Cue::Start]),
        ("for each i < last with a cost:",     &[Cue::Visit]),
        ("  far = min(i + reach[i], last)",    &[]),
        ("  for j from i + 1 to far:",         &[]),
        ("    if cost[i] + 1 < cost[j]:",      &[Cue::Try]),
        ("      cost[j] = cost[i] + 1",        &[Cue::Lower]),
        ("if cost[last] is ∞: return -1",      &[Cue::NoRoute]),
        ("return cost[last]",                  &[Cue::Found]),
    ])
}
