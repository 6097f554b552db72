//! Relaxation: sweep over every move, lower each cost that it improves, and stop when a whole
//! sweep lowers nothing.

use super::{group_by_value, linked_values};
use crate::{Error, Route, limits::Budget, trace::Step, value_jumps::Values};

pub(super) fn solve(
    values: &Values,
    mut budget: Budget,
    mut note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    let groups = group_by_value(values);
    let mut cost: Vec<Option<u32>> = vec![None; values.last() + 1];
    let mut came_from = vec![0; values.last() + 1];
    cost[0] = Some(0);

    loop {
        let mut lowered = false;
        for from in 0..=values.last() {
            let Some(so_far) = cost[from] else { continue };
            note(Step::Visit { at: from });
            let mut targets: Vec<usize> = values.neighbours(from).into_iter().flatten().collect();
            for value in linked_values(
                values.as_slice()[from],
                values.rules.link(),
                &groups,
                &mut budget,
            )? {
                targets.extend(groups[&value].iter().filter(|&&to| to != from));
            }
            // Looking a value up takes as long as trying a few dozen moves.
            budget.spend(targets.len() as u64 + 32)?;
            for to in targets {
                note(Step::Try { from, to });
                if cost[to].is_none_or(|known| so_far + 1 < known) {
                    cost[to] = Some(so_far + 1);
                    came_from[to] = from;
                    lowered = true;
                    note(Step::Lower {
                        at: to,
                        cost: so_far + 1,
                        via: from,
                    });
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
