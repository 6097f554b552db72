//! Which parameters of a helper function are its caller's collections under another name.

use std::{collections::HashMap, iter::successors};

use serde_json::Value;

use super::{calls::Calls, values::is_collection};

/// For the parameters that have one, the name that the outermost caller knows.
pub type Aliases<'a> = HashMap<&'a str, &'a str>;

/// The aliases at each step.
pub fn at_each_step<'a>(calls: &Calls<'a>) -> Vec<Aliases<'a>> {
    let mut all: Vec<Aliases> = Vec::with_capacity(calls.steps.len());
    // What every call of a function has agreed on, for one whose start was skipped.
    let mut usual: HashMap<&str, Aliases> = HashMap::new();
    // A line that makes two calls has no step between them, though the first changes things.
    let mut latest: HashMap<&str, &Value> = HashMap::new();
    for (index, step) in calls.steps.iter().enumerate() {
        let aliases = match (calls.previous(index), calls.caller(index)) {
            (Some(previous), _) => all[previous].clone(),
            (None, Some(caller)) => {
                let own = on_entry(calls, caller, index, &all[caller], &latest);
                let usual = usual.entry(&step.function).or_insert_with(|| own.clone());
                usual.retain(|name, outer| own.get(name) == Some(outer));
                own
            }
            (None, None) => usual.get(&*step.function).cloned().unwrap_or_default(),
        };
        for (name, value) in &step.variables {
            latest.insert(outermost(name, &aliases), value);
        }
        all.push(aliases);
    }
    all
}

pub fn outermost<'a>(name: &'a str, aliases: &Aliases<'a>) -> &'a str {
    aliases.get(name).copied().unwrap_or(name)
}

fn on_entry<'a>(
    calls: &Calls<'a>,
    caller: usize,
    entry: usize,
    known: &Aliases<'a>,
    latest: &HashMap<&str, &Value>,
) -> Aliases<'a> {
    let (outer, inner) = (&calls.steps[caller], &calls.steps[entry]);
    // A copy, or a name that is bound anew, changes while the caller's stays as it was.
    let parts_from = |given: &str, name: &str, value: &Value| {
        calls.next(caller).is_some_and(|back| {
            let mut inside = successors(Some(entry), |&at| calls.next(at));
            calls.steps[back].variable(given) == Some(value)
                && inside.any(|at| {
                    calls.steps[at]
                        .variable(name)
                        .is_some_and(|now| now != value)
                })
        })
    };
    let holds = |given: &'a str, value: &Value| {
        let latest = latest.get(outermost(given, known)).copied();
        (outer.variable(given)).is_some_and(|held| held == value || latest == Some(value))
    };
    let given_as = |name: &'a str, value: &Value| {
        if holds(name, value) {
            return Some(name);
        }
        let mut equal = outer.variables.iter().filter(|(given, _)| {
            holds(given, value)
                && inner.variable(given).is_none()
                && !parts_from(given, name, value)
        });
        let (given, _) = equal.next().filter(|_| outer.function != inner.function)?;
        equal.next().is_none().then_some(given.as_str())
    };
    let alias = |(name, value): &'a (String, Value)| {
        let given = given_as(name, Some(value).filter(|value| is_collection(value))?)?;
        let outermost = outermost(given, known);
        (inner.variable(outermost).is_none()).then_some((name.as_str(), outermost))
    };
    inner.variables.iter().filter_map(alias).collect()
}
