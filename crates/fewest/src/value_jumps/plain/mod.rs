//! The textbook methods for value jumps.

mod bfs;
mod relaxation;
mod wording;

use std::collections::HashMap;

use super::{Link, Values};
use crate::{Error, Kind, Method, Route, limits::Budget, trace::Step};

pub(super) fn solve(
    values: &Values,
    method: Method,
    note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    solve_within(values, method, Budget::new(method), note)
}

fn solve_within(
    values: &Values,
    method: Method,
    budget: Budget,
    note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    match method {
        Method::Bfs => bfs::solve(values, budget, note),
        Method::Relaxation => relaxation::solve(values, budget, note),
        _ => Err(Error::MethodDoesNotApply {
            method,
            kind: Kind::ValueJumps,
        }),
    }
}

/// The indices that hold each value.
type Groups = HashMap<i32, Vec<usize>>;

fn group_by_value(values: &Values) -> Groups {
    let mut groups = Groups::new();
    for (index, &value) in values.as_slice().iter().enumerate() {
        groups.entry(value).or_default().push(index);
    }
    groups
}

/// The values of the groups that `value` jumps to, in rising order.
fn linked_values(
    value: i32,
    link: Link,
    groups: &Groups,
    budget: &mut Budget,
) -> Result<Vec<i32>, Error> {
    if link == Link::Equal {
        return Ok(vec![value]);
    }
    // The walk covers the map's whole table, also where groups have been dropped.
    budget.spend(groups.capacity() as u64)?;
    let mut linked: Vec<i32> = groups
        .keys()
        .copied()
        .filter(|&other| link.joins(value, other))
        .collect();
    linked.sort_unstable();
    Ok(linked)
}

/// The ends of the moves from an index: its neighbours, then the rest of the linked groups.
fn targets(values: &Values, from: usize, linked: &[i32], groups: &Groups) -> Vec<usize> {
    let neighbours = values.neighbours(from);
    let members = linked
        .iter()
        .filter_map(|value| groups.get(value))
        .flatten();
    let others = members.filter(|&&to| to != from && !neighbours.contains(&Some(to)));
    neighbours.iter().flatten().chain(others).copied().collect()
}
