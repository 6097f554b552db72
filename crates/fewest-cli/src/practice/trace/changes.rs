//! What one line did to the variables.

use fewest_judge::{Language, Step};
use serde_json::Value;

/// With more cells changed than this, the whole collection is shown.
const MOST_CELLS: usize = 2;

/// Each is `name = value`, or `name[index] = value` for a few cells. With nothing before, every
/// variable is new.
pub fn between(before: Option<&Step>, after: &Step, language: Language) -> Vec<String> {
    let mut changes = Vec::new();
    for (name, value) in &after.variables {
        let old = before.and_then(|step| step.variable(name));
        let assignments = cells(name.clone(), old, value).into_iter();
        changes.extend(assignments.map(|(place, it)| format!("{place} = {}", language.spell(it))));
    }
    changes
}

fn cells<'a>(place: String, old: Option<&Value>, new: &'a Value) -> Vec<(String, &'a Value)> {
    let inner: Vec<_> = match (old, new) {
        (Some(old), _) if old == new => return Vec::new(),
        // A queue of one or two that has moved on is not a table with cells overwritten.
        (Some(Value::Array(old)), Value::Array(new))
            if old.len() == new.len() && old.iter().zip(new).any(|(a, b)| a == b) =>
        {
            let pairs = old.iter().zip(new).enumerate();
            pairs
                .flat_map(|(at, (old, new))| cells(format!("{place}[{at}]"), Some(old), new))
                .collect()
        }
        (Some(Value::Object(old)), Value::Object(new))
            if old.keys().all(|key| new.contains_key(key)) =>
        {
            new.iter()
                .flat_map(|(key, new)| cells(format!("{place}[{key}]"), old.get(key), new))
                .collect()
        }
        _ => Vec::new(),
    };
    if (1..=MOST_CELLS).contains(&inner.len()) {
        inner
    } else {
        vec![(place, new)]
    }
}

#[test]
fn a_few_cells_are_named_and_many_are_shown_whole() {
    use serde_json::json;

    for (old, new, places) in [
        (json!([1, 2]), json!([1, 2]), ""),
        (json!([0, 0, 0]), json!([0, 5, 0]), "x[1]"),
        (json!([[0, 0], [0, 0]]), json!([[0, 0], [0, 1]]), "x[1][1]"),
        (json!([0, 0, 0, 0]), json!([0, 1, 1, 1]), "x"),
        (json!([1]), json!([2]), "x"),
        (json!([1]), json!([1, 2]), "x"),
        (json!({"1": 0}), json!({"1": 0, "7": 1}), "x[7]"),
        (json!({"1": 0}), json!({"7": 1}), "x"),
    ] {
        let found = cells("x".to_owned(), Some(&old), &new).into_iter();
        let found: Vec<_> = found.map(|(place, _)| place).collect();
        assert_eq!(found.join(" "), places, "{old} to {new}");
    }
}
