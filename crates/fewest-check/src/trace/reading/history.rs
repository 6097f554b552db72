//! A trace turned round: for each variable, the values that it takes.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::Value;

use super::{aliases, calls::Calls, values::is_collection};
use crate::trace::Step;

#[derive(Default)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// Each step that shows it, in order.
    pub sightings: Vec<(usize, &'a Value)>,
    /// The first sighting, and each that differs from the one before.
    pub changes: Vec<(usize, &'a Value)>,
    /// The sightings whose value may have been given in skipped steps.
    after_gaps: Vec<usize>,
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

    /// Whether what is new at this sighting may have come about in skipped steps.
    pub fn follows_gap(&self, step: usize) -> bool {
        self.after_gaps.binary_search(&step).is_ok()
    }

    /// Each change that no gap hides: the step before it, its own, and the values at the two.
    pub fn transitions(&self) -> impl Iterator<Item = ([usize; 2], [&'a Value; 2])> {
        let seen = (self.changes.iter()).filter(|&&(step, _)| !self.follows_gap(step));
        seen.filter_map(|&(step, new)| {
            let (earlier, old) = self.before(step)?;
            Some(([earlier, step], [old, new]))
        })
    }

    fn note(&mut self, calls: &Calls, step: usize, value: &'a Value) {
        if self.at(step).is_some() {
            return;
        }
        let last_seen = self.sightings.last().map(|&(step, _)| step);
        if calls.has_gap(last_seen.or(calls.previous(step)), step) {
            self.after_gaps.push(step);
        }
        if self.changes.last().map(|last| last.1) != Some(value) {
            self.changes.push((step, value));
        }
        self.sightings.push((step, value));
    }
}

/// The integers and the collections, each in order of first appearance.
///
/// A collection is followed from function to function, since it is shared. Integers are told apart
/// by where they come into scope, since one `i` may be an index and the next a roll.
pub fn variables<'a>(calls: &Calls<'a>) -> [Vec<Variable<'a>>; 2] {
    let (mut integers, mut collections) = (Register::new(), Register::new());
    let mut births: Vec<HashMap<&str, usize>> = Vec::with_capacity(calls.steps.len());
    let aliases = aliases::at_each_step(calls);
    for (index, step) in calls.steps.iter().enumerate() {
        let earlier = calls.previous(index).or_else(|| alike(calls.steps, index));
        let mut born = HashMap::new();
        for (name, value) in &step.variables {
            let name = name.as_str();
            let (register, key) = if value.is_i64() {
                let line = earlier.and_then(|earlier| births[earlier].get(name));
                let line = line.copied().unwrap_or(step.line);
                born.insert(name, line);
                (&mut integers, (name, &*step.function, line))
            } else if is_collection(value) {
                let name = aliases::outermost(name, &aliases[index]);
                (&mut collections, (name, "", 0))
            } else {
                continue;
            };
            let variable = register.entry(key).or_default();
            variable.name = key.0;
            variable.note(calls, index, value);
        }
        births.push(born);
    }
    [integers, collections].map(|register| register.into_values().collect())
}

/// Where a call resumes after a gap, an earlier step that should have the same variables.
fn alike(steps: &[Step], index: usize) -> Option<usize> {
    let own = Some(&steps[index]).filter(|step| !step.starts_call)?;
    let earlier = (0..index).filter(|&at| steps[at].function == own.function);
    earlier.max_by_key(|&at| steps[at].line == own.line)
}

/// By name, function and line.
type Register<'a> = IndexMap<(&'a str, &'a str, usize), Variable<'a>>;
