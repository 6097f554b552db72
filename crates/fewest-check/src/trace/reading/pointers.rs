//! Which integers are positions, and not counts, lengths, rolls or elements.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    collections::{Collection, Role},
    history::Variable,
    layout::{Layout, items},
    names::{self, Number},
};

/// A loop over the rolls of a die may stop one past the highest.
const PAST_THE_DIE: i64 = 7;

/// Positions as they pass into or out of one collection, each with a step at which the variable
/// that carried it should show it.
type Traffic = Vec<(usize, i64)>;

struct Context<'a> {
    integers: &'a [Variable<'a>],
    collections: &'a [Collection<'a>],
    layout: &'a Layout<'a>,
    traffic: Vec<Traffic>,
}

pub fn among<'a>(
    integers: &'a [Variable<'a>],
    collections: &'a [Collection<'a>],
    layout: &'a Layout<'a>,
) -> Vec<&'a Variable<'a>> {
    let context = Context {
        integers,
        collections,
        layout,
        traffic: collections.iter().flat_map(traffic).collect(),
    };
    let is_pointer = |integer: &&Variable| context.is_pointer(integer);
    integers.iter().filter(is_pointer).collect()
}

/// What goes in, and what comes out.
fn traffic(collection: &Collection) -> [Traffic; 2] {
    let variable = collection.variable;
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    if let Role::Marks(_) = collection.role {
        for &(step, value) in &variable.changes {
            let Some((earlier, old)) = variable.before(step) else {
                continue;
            };
            let [old, new] = [old, value].map(|value| collection.members(value));
            let extra = |longer: &[i64], shorter: &[i64]| {
                let member = longer.iter().find(|member| !shorter.contains(member));
                member
                    .copied()
                    .filter(|_| longer.len() == shorter.len() + 1)
            };
            added.extend(extra(&new, &old).map(|member| (earlier, member)));
            removed.extend(extra(&old, &new).map(|member| (step, member)));
        }
    } else if !collection.is_grid() {
        for write in collection.writes() {
            added.extend(
                variable
                    .before(write.step)
                    .map(|(step, _)| (step, write.number)),
            );
        }
    }
    [added, removed]
}

fn is_next(before: i64, after: i64) -> bool {
    before.checked_add(1) == Some(after)
}

impl Context<'_> {
    fn is_pointer(&self, variable: &Variable) -> bool {
        let (layout, values) = (self.layout, variable.integers());
        if !values.iter().any(|&value| layout.admits(value)) || self.is_other_argument(variable) {
            return false;
        }
        let carried = self.carried(variable);
        let counts = values[0] <= 1 && values.is_sorted_by(|&a, &b| is_next(a, b));
        match (names::of_number(variable.name), layout.side) {
            (Number::Position, _) => true,
            (Number::Amount, _) => false,
            (Number::Letter, Some(side)) => {
                let is_no_roll =
                    |&value: &i64| value > PAST_THE_DIE.max(side as i64) && layout.admits(value);
                carried > 1 || values.iter().any(is_no_roll)
            }
            (Number::Letter, None) => {
                carried > 0 || self.sweeps(&values) || !self.counts_rounds(&values)
            }
            (Number::Doubtful, _) => carried > 1 && !counts && !self.is_element(variable),
            (Number::Unknown, _) => {
                let is_led = self.sweeps(&values) || !counts && self.follows(variable);
                (carried > 1 || is_led) && !self.is_element(variable)
            }
        }
    }

    /// An integer argument is a position only if the length of the line bounds it.
    fn is_other_argument(&self, variable: &Variable) -> bool {
        let mut parameters = self.layout.exercise.signature.parameters.iter();
        parameters.any(|own| {
            own.name == variable.name && !own.values.high.depends_on(self.layout.parameter)
        })
    }

    /// How many different positions it carries into or out of a collection, if it carries nearly
    /// all that pass while it is in scope.
    fn carried(&self, variable: &Variable) -> usize {
        let carried = |traffic: &Traffic| {
            let seen = traffic
                .iter()
                .filter_map(|&(step, member)| Some((variable.at(step)?, member)));
            let (same, other): (Vec<_>, Vec<_>) = seen.partition(|&(own, member)| *own == member);
            let different: HashSet<_> = same.iter().map(|&(_, member)| member).collect();
            (same.len() >= 4 * other.len()).then_some(different.len())
        };
        self.traffic.iter().filter_map(carried).max().unwrap_or(0)
    }

    /// Whether it walks along the whole line, give or take an end.
    fn sweeps(&self, values: &[i64]) -> bool {
        let wanted = self.layout.positions.saturating_sub(1).max(3);
        let walks = |by: i64| {
            let mut runs = values.chunk_by(|a, b| a.checked_add(by) == Some(*b));
            let is_admitted = |value: &&i64| self.layout.admits(**value);
            runs.any(|run| run.iter().filter(is_admitted).count() >= wanted)
        };
        self.layout.side.is_none() && (walks(1) || walks(-1))
    }

    /// Whether it counts off the entries of a queue, or the lengths of a jump from 1.
    fn counts_rounds(&self, values: &[i64]) -> bool {
        let restarts_at = |first: i64| {
            values[0] == first && values.is_sorted_by(|&a, &b| b == first || is_next(a, b))
        };
        let is_drained = |collection: &Collection| {
            let lengths = collection.variable.values().map(|value| items(value).len());
            matches!(collection.role, Role::Marks(_)) && !lengths.is_sorted()
        };
        let is_brief = values.len() < self.layout.positions || values[1..].contains(&0);
        restarts_at(0) && is_brief && self.collections.iter().any(is_drained)
            || restarts_at(1) && values[1..].contains(&1)
    }

    /// Whether each new value is a pointer, the end of a pointer's reach, or one of some marks.
    fn follows(&self, variable: &Variable) -> bool {
        let is_led = |&(step, value): &(usize, &Value)| {
            let reach = |index: i64| Some(index + self.layout.element(index)?);
            let mut leaders = self.indices(step.saturating_sub(1));
            leaders.any(|index| *value == index || reach(index).is_some_and(|end| *value == end))
        };
        let iterates = |queue: &Collection| {
            let is_queued = |&(step, value): &(usize, &Value)| {
                let members = queue.variable.at(step).map(|held| queue.members(held));
                members.iter().flatten().any(|&member| *value == member)
            };
            queue.named == names::Contents::Queue && variable.changes.iter().all(is_queued)
        };
        variable.changes.len() > 1
            && (self.layout.side.is_none() && variable.changes[1..].iter().all(is_led)
                || self.collections.iter().any(iterates))
    }

    /// Whether it only ever holds the element under a pointer, or each element in turn.
    fn is_element(&self, variable: &Variable) -> bool {
        let mut elements = Vec::from_iter(self.layout.elements.iter().copied().map(i64::from));
        elements.dedup();
        let is_under_a_pointer = |&(step, value): &(usize, &Value)| {
            self.indices(step)
                .any(|index| self.layout.element(index) == value.as_i64())
        };
        elements.starts_with(&variable.integers())
            || variable.changes.iter().all(is_under_a_pointer)
    }

    /// The values at a step of the integers that are named as positions.
    fn indices(&self, step: usize) -> impl Iterator<Item = i64> {
        self.integers.iter().filter_map(move |variable| {
            let value = variable.at(step)?.as_i64()?;
            let named = names::of_number(variable.name);
            matches!(named, Number::Position | Number::Letter).then_some(value)
        })
    }
}
