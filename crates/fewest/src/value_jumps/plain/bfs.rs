//! Breadth-first search with a map from each value to its indices.
//!
//! The first jump into a group reaches all of it, so the group is dropped from the map. Without
//! that, each of its members would go through the whole group again, in quadratic time.

use super::{group_by_value, linked_values};
use crate::{Error, Route, limits::Budget, trace::Step, value_jumps::Values};

pub(super) fn solve(
    values: &Values,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let mut groups = group_by_value(values);
    let mut seen = vec![false; values.last() + 1];
    let mut came_from = vec![0; values.last() + 1];
    let mut frontier = vec![0];
    let mut level = 0;
    seen[0] = true;

    while !frontier.is_empty() {
        if seen[values.last()] {
            return Ok(Some(Route::from_links(&came_from)));
        }
        let mut next = Vec::new();
        for from in frontier {
            note(Step::Visit { at: from });
            let mut targets: Vec<usize> = values.neighbours(from).into_iter().flatten().collect();
            for value in linked_values(
                values.as_slice()[from],
                values.rules.link(),
                &groups,
                &mut budget,
            )? {
                if let Some(group) = groups.remove(&value) {
                    targets.extend(group.into_iter().filter(|&to| to != from));
                    note(Step::DropGroup { value });
                }
            }
            for to in targets {
                note(Step::Try { from, to });
                if !seen[to] {
                    seen[to] = true;
                    came_from[to] = from;
                    next.push(to);
                    note(Step::Lower {
                        at: to,
                        cost: level + 1,
                        via: from,
                    });
                }
            }
        }
        note(Step::FinishLevel { level });
        frontier = next;
        level += 1;
    }
    Ok(None)
}
