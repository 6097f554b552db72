//! An input as the page shows it, and the route that is drawn on it.

use fewest::trace;
use fewest_judge::Exercise;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Input {
    /// One line that "My own input" reads back.
    text: String,
    arguments: Vec<Argument>,
    /// Whether it can be played and stepped through.
    is_small: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Argument {
    name: String,
    value: fewest_judge::Input,
    /// Such as "50,000 elements".
    size: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Route {
    path: Vec<u32>,
    /// Boards only.
    rolls: Option<Vec<u32>>,
}

impl Input {
    pub(super) fn new(exercise: &Exercise, input: &fewest_judge::Input) -> Self {
        let named = exercise.parameters().zip(input.arguments());
        let arguments = named.map(|((name, _), value)| Argument {
            name: name.to_owned(),
            value: value.clone(),
            size: value.size(),
        });
        Self {
            text: input.typed(),
            arguments: arguments.collect(),
            is_small: input.is_small(),
        }
    }
}

impl Route {
    /// Of the shortest routes, the one that the player will walk. There is none for an exercise
    /// that is no library puzzle.
    pub(super) fn shortest(exercise: &Exercise, input: &fewest_judge::Input) -> Option<Self> {
        let puzzle = exercise.puzzle(input).ok()?;
        let route = trace::methods(puzzle.rules().kind())
            .next()
            .filter(|_| input.is_small())
            .and_then(|method| puzzle.route_by(method).ok())
            .unwrap_or_else(|| puzzle.shortest_route())?;
        Some(Self {
            path: route.path().to_vec(),
            rolls: route.rolls().map(Vec::from),
        })
    }
}
