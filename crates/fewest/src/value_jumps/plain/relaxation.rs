//! Relaxation: sweep over every move, lower each cost that it improves, and stop when a whole
//! sweep lowers nothing.

use super::{group_by_value, linked_values, targets, wording};
use crate::trace::{Cue, Listing, Move, Step};
use crate::{Error, Route, limits::Budget, value_jumps::Values};

pub(super) fn solve(
    values: &Values,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let (array, link) = (values.as_slice(), values.rules.link());
    let groups = group_by_value(values);
    let mut cost: Vec<Option<u32>> = vec![None; array.len()];
    let mut came_from = vec![0; array.len()];
    cost[0] = Some(0);
    note(Step::Start { at: 0 });

    loop {
        let mut lowered = false;
        for from in 0..array.len() {
            let Some(so_far) = cost[from] else { continue };
            note(Step::Visit { at: from });
            let linked = linked_values(array[from], link, &groups, &mut budget)?;
            let targets = targets(values, from, &linked, &groups);
            // Looking a value up takes as long as trying a few dozen moves.
            budget.spend(targets.len() as u64 + 32)?;
            for to in targets {
                if cost[to].is_none_or(|known| so_far + 1 < known) {
                    cost[to] = Some(so_far + 1);
                    came_from[to] = from;
                    lowered = true;
                    note(Step::reach(Move::jump(from, to), so_far + 1));
                }
            }
        }
        note(Step::FinishSweep { lowered });
        if !lowered {
            return Ok(cost[values.last()].map(|_| Route::from_links(&came_from)));
        }
        budget.spend(cost.len() as u64)?;
    }
}

#[rustfmt::skip]
pub(super) fn listing(values: &Values) -> Listing {
    Listing::new(&[
        ("groups = indices by value",           &[]),
        ("every cost = ∞; cost[0] = 0",         &[Cue::Start]),
        ("repeat:",                             &[]),
        ("  for each i with a cost:",           &[Cue::Visit]),
        (&wording::moves_loop(values),          &[]),
        ("      if cost[i] + 1 < cost[j]:",     &[]),
        ("        cost[j] = cost[i] + 1",       &[Cue::Lower]),
        ("until a sweep lowers nothing",        &[Cue::Round]),
        ("if cost[last] is ∞: return -1",       &[Cue::NoRoute]),
        ("return cost[last]",                   &[Cue::Found]),
    ])
}
