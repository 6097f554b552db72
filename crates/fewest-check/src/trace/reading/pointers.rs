//! Which integers are positions, and not counts, lengths, rolls or elements.

use serde_json::Value;

use super::{
    collection::{Collection, Role, Slot},
    history::Variable,
    layout::{Layout, Shape},
    names::{self, Number},
    traffic::Traffic,
};

/// A loop over the rolls of a die may stop one past the highest.
const PAST_THE_DIE: i64 = 7;

struct Context<'a> {
    integers: &'a [Variable<'a>],
    collections: &'a [Collection<'a>],
    layout: &'a Layout<'a>,
    traffic: &'a Traffic,
}

pub fn among<'a>(
    integers: &'a [Variable<'a>],
    collections: &'a [Collection<'a>],
    traffic: &'a Traffic,
    layout: &'a Layout<'a>,
) -> Vec<&'a Variable<'a>> {
    let context = Context {
        integers,
        collections,
        layout,
        traffic,
    };
    let is_pointer = |integer: &&Variable| context.is_pointer(integer);
    integers.iter().filter(is_pointer).collect()
}

fn is_next(before: i64, after: i64) -> bool {
    before.checked_add(1) == Some(after)
}

fn counts_cells_off(collection: &Collection) -> bool {
    match collection.role {
        Role::Marks(slot) => matches!(slot, Slot::Part(_)),
        Role::Table | Role::Flags => !collection.is_by_rows(),
        Role::Item(_) | Role::Input => false,
    }
}

impl Context<'_> {
    fn is_pointer(&self, variable: &Variable) -> bool {
        let (layout, values) = (self.layout, variable.integers());
        if !values.iter().any(|&value| layout.admits(value)) || self.is_other_argument(variable) {
            return false;
        }
        let carried = self.traffic.carried(|step| variable.at(step)?.as_i64());
        let counts = values[0] <= 1 && values.is_sorted_by(|&a, &b| is_next(a, b));
        match (names::of_number(variable.name), layout.shape) {
            (Number::Amount, _) => false,
            // One number is a place on a grid only where cells are counted off, as `r * n + c`.
            (named, Shape::Grid { .. }) => {
                self.collections.iter().any(counts_cells_off)
                    && (named == Number::Position || carried > 2 && !counts)
            }
            (Number::Position, _) => true,
            (Number::Letter, Shape::Board { side }) => {
                let is_no_roll =
                    |&value: &i64| value > PAST_THE_DIE.max(side as i64) && layout.admits(value);
                carried > 1 || values.iter().any(is_no_roll)
            }
            (Number::Letter, Shape::Line) => {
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

    /// Whether it walks along the whole line, give or take an end.
    fn sweeps(&self, values: &[i64]) -> bool {
        let wanted = self.layout.positions.saturating_sub(1).max(3);
        let walks = |by: i64| {
            let mut runs = values.chunk_by(|a, b| a.checked_add(by) == Some(*b));
            let is_admitted = |value: &&i64| self.layout.admits(**value);
            runs.any(|run| run.iter().filter(is_admitted).count() >= wanted)
        };
        self.layout.shape == Shape::Line && (walks(1) || walks(-1))
    }

    /// Whether it counts off the entries of a queue, or the lengths of a jump from 1.
    fn counts_rounds(&self, values: &[i64]) -> bool {
        let restarts_at = |first: i64| {
            values[0] == first && values.is_sorted_by(|&a, &b| b == first || is_next(a, b))
        };
        let is_brief = values.len() < self.layout.positions || values[1..].contains(&0);
        restarts_at(0) && is_brief && self.collections.iter().any(Collection::is_drained)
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
            && (self.layout.shape == Shape::Line && variable.changes[1..].iter().all(is_led)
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
