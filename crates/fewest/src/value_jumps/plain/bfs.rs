//! Breadth-first search with a map from each value to its indices.
//!
//! The first jump into a group reaches all of it, so the group is dropped from the map. Without
//! that, each of its members would go through the whole group again, in quadratic time.

use super::{group_by_value, linked_values, targets, wording};
use crate::trace::{Cue, Listing, Move, Step};
use crate::{Error, Route, limits::Budget, value_jumps::Values};

pub(super) fn solve(
    values: &Values,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let (array, link) = (values.as_slice(), values.rules.link());
    let mut groups = group_by_value(values);
    let mut seen = vec![false; array.len()];
    let mut came_from = vec![0; array.len()];
    let mut frontier = vec![0];
    let mut level = 0;
    seen[0] = true;
    note(Step::Start { at: 0 });

    while !frontier.is_empty() {
        if seen[values.last()] {
            return Ok(Some(Route::from_links(&came_from)));
        }
        let mut next = Vec::new();
        for from in frontier {
            note(Step::Visit { at: from });
            let linked = linked_values(array[from], link, &groups, &mut budget)?;
            for to in targets(values, from, &linked, &groups) {
                let by = Move::jump(from, to);
                if seen[to] {
                    note(Step::Try { by });
                    continue;
                }
                seen[to] = true;
                came_from[to] = from;
                next.push(to);
                note(Step::reach(by, level + 1));
            }
            for value in linked {
                if groups.remove(&value).is_some() {
                    note(Step::DropGroup { value });
                }
            }
        }
        note(Step::FinishLevel { level });
        frontier = next;
        level += 1;
    }
    Ok(None)
}

#[rustfmt::skip]
pub(super) fn listing(values: &Values) -> Listing {
    let drop = format!("    drop {}", wording::linked_groups(values));
    Listing::new(&[
        ("groups = indices by value",                &[]),
        ("cost[0] = 0; frontier = [0]",              &[Cue::Start]),
        ("while frontier is not empty:",             &[]),
        ("  if last has a cost: return it",           &[Cue::Found]),
        ("  next = []",                              &[]),
        ("  for i in frontier:",                     &[Cue::Visit]),
        (&wording::moves_loop(values),               &[]),
        ("      if j has a cost: continue",          &[Cue::Try]),
        ("      cost[j] = cost[i] + 1",              &[Cue::Lower]),
        ("      next.push(j)",                       &[]),
        (&drop,                                      &[Cue::DropGroup]),
        ("  frontier = next",                        &[Cue::Round]),
        ("return -1",                                &[Cue::NoRoute]),
    ])
}
