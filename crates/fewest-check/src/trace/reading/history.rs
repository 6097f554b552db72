//! A trace turned round: for each variable, the values that it takes.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::Value;

use crate::trace::Step;

#[derive(Default)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// Each step that shows it, in order.
    pub sightings: Vec<(usize, &'a Value)>,
    /// The first sighting, and each that differs from the one before.
    pub changes: Vec<(usize, &'a Value)>,
}

impl<'a> Variable<'a> {
    pub fn values(&self) -> impl Iterator<Item = &'a Value> {
        self.changes.iter().map(|&(_, value)| value)
    }

    pub fn first(&self) -> &'a Value {
        self.changes[0].1
    }

    pub fn last(&self) -> &'a Value {
        self.changes[self.changes.len() - 1].1
    }

    pub fn integers(&self) -> Vec<i64> {
        self.values().filter_map(Value::as_i64).collect()
    }

    pub fn at(&self, step: usize) -> Option<&'a Value> {
        let found = self.sightings.binary_search_by_key(&step, |seen| seen.0);
        Some(self.sightings[found.ok()?].1)
    }

    /// The last sighting before a step.
    pub fn before(&self, step: usize) -> Option<(usize, &'a Value)> {
        let earlier = self.sightings.partition_point(|seen| seen.0 < step);
        self.sightings[..earlier].last().copied()
    }
}

/// The integers and the collections, each in order of first appearance.
///
/// A collection is followed by its name from function to function, since it is shared. Integers
/// are told apart by where they come into scope, since one `i` may be an index and the next a roll.
pub fn variables(steps: &[Step]) -> [Vec<Variable<'_>>; 2] {
    let (mut integers, mut collections) = (Register::new(), Register::new());
    let mut births: Vec<HashMap<&str, usize>> = Vec::with_capacity(steps.len());
    for (index, step) in steps.iter().enumerate() {
        let earlier = previous_in_call(steps, index).map(|previous| &births[previous]);
        let mut born = HashMap::new();
        for (name, value) in &step.variables {
            if value.is_i64() {
                let line = earlier.and_then(|lines| lines.get(name.as_str()));
                let line = line.copied().unwrap_or(step.line);
                born.insert(name.as_str(), line);
                note(&mut integers, (name, &step.function, line), index, value);
            } else if value.is_array() || value.is_object() {
                note(&mut collections, (name, "", 0), index, value);
            }
        }
        births.push(born);
    }
    [integers, collections].map(|register| register.into_values().collect())
}

/// The step before this one in the same call, passing over the calls that it made.
pub fn previous_in_call(steps: &[Step], index: usize) -> Option<usize> {
    let own = Some(&steps[index]).filter(|step| !step.starts_call)?;
    let previous = steps[..index]
        .iter()
        .rposition(|step| step.depth <= own.depth)?;
    (steps[previous].depth == own.depth && steps[previous].function == own.function)
        .then_some(previous)
}

/// A name, a function and a line.
type Key<'a> = (&'a str, &'a str, usize);
type Register<'a> = IndexMap<Key<'a>, Variable<'a>>;

fn note<'a>(register: &mut Register<'a>, key: Key<'a>, step: usize, value: &'a Value) {
    let variable = register.entry(key).or_default();
    variable.name = key.0;
    if variable.at(step).is_none() {
        if variable.changes.last().map(|last| last.1) != Some(value) {
            variable.changes.push((step, value));
        }
        variable.sightings.push((step, value));
    }
}
