//! The right route for an input, which the page draws beside an answer.

use fewest::{AnyPuzzle, Route, trace};
use fewest_judge::{Exercise, Input};
use serde_json::{Value, json};

/// The page offers to play no larger input.
const MOST_TO_PLAY: usize = 400;

/// One shortest route, or null if there is none or the exercise is no library puzzle.
pub(super) fn shortest(exercise: &Exercise, input: &Input) -> Value {
    let puzzle = exercise.puzzle(input).ok();
    match puzzle.and_then(|puzzle| as_played(&puzzle)) {
        Some(route) => json!({ "path": route.path(), "rolls": route.rolls() }),
        None => Value::Null,
    }
}

/// Of several shortest routes, the one that the player will walk.
fn as_played(puzzle: &AnyPuzzle) -> Option<Route> {
    trace::methods(puzzle.rules().kind())
        .next()
        .filter(|_| puzzle.positions() <= MOST_TO_PLAY)
        .and_then(|method| puzzle.route_by(method).ok())
        .unwrap_or_else(|| puzzle.shortest_route())
}
