//! Positions as they pass into and out of collections, which tells what else holds positions.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    collection::{Collection, Role},
    history::Variable,
    layout::Layout,
};

/// Positions' numbers, each with a step at which the variable that carried it should show it.
pub type Flow = Vec<(usize, i64)>;

pub struct Traffic(Vec<Flow>);

impl Traffic {
    pub fn of(collections: &[Collection]) -> Self {
        Self(collections.iter().flat_map(flows).collect())
    }

    /// How many different positions something carries into or out of one collection, if it carries
    /// nearly all that pass while it is in scope. `held` gives its number at a step.
    pub fn carried(&self, held: impl Fn(usize) -> Option<i64>) -> usize {
        let carried = |flow: &Flow| {
            let seen = (flow.iter()).filter_map(|&(step, member)| Some((held(step)?, member)));
            let (same, other): (Vec<_>, Vec<_>) = seen.partition(|(own, member)| own == member);
            let different: HashSet<_> = same.iter().collect();
            (same.len() >= 4 * other.len()).then_some(different.len())
        };
        self.0.iter().filter_map(carried).max().unwrap_or(0)
    }
}

/// What goes in, and what comes out.
pub fn flows(collection: &Collection) -> [Flow; 2] {
    let (variable, layout) = (collection.variable, collection.layout);
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    match collection.role {
        Role::Item(_) => {}
        Role::Marks(_) => {
            for ([earlier, step], values) in variable.transitions() {
                let [old, new] = values.map(|value| collection.members(value));
                let extra = |longer: &[i64], shorter: &[i64]| {
                    let member = longer.iter().find(|member| !shorter.contains(member));
                    (member.copied()).filter(|_| longer.len() == shorter.len() + 1)
                };
                added.extend(extra(&new, &old).map(|member| (earlier, member)));
                removed.extend(extra(&old, &new).map(|member| (step, member)));
            }
        }
        _ if layout.is_grid() => added = changed_cells(variable, layout),
        _ if collection.is_by_rows() => {}
        _ => {
            let writes = collection.writes().into_iter();
            for write in writes.filter(|write| !variable.follows_gap(write.step)) {
                let earlier = variable.before(write.step);
                added.extend(earlier.map(|(step, _)| (step, write.number)));
            }
        }
    }
    [added, removed]
}

/// The cells of a table that change one at a time, whatever they hold.
pub fn changed_cells(table: &Variable, layout: &Layout) -> Flow {
    let changed = |([earlier, _], [old, new]): ([usize; 2], [&Value; 2])| {
        let old: HashSet<_> = layout.cells(old).into_iter().collect();
        let mut changed = layout.cells(new);
        changed.retain(|cell| !old.contains(cell));
        (changed.len() == 1).then(|| (earlier, changed[0].0))
    };
    table.transitions().filter_map(changed).collect()
}
