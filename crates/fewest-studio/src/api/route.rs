//! The right route for an input, which the page draws beside an answer.

use fewest_judge::{Exercise, Input};
use serde_json::{Value, json};

/// One shortest route, or null if there is none.
pub(super) fn shortest(exercise: Exercise, input: &Input) -> Value {
    let puzzle = exercise.puzzle(input).ok();
    match puzzle.and_then(|puzzle| puzzle.shortest_route()) {
        Some(route) => json!({ "path": route.path(), "rolls": route.rolls() }),
        None => Value::Null,
    }
}
