//! The picture of an input, on which the code's state is drawn.

use fewest::AnyPuzzle;
use fewest_judge::{Exercise, Input};
use serde::Serialize;

use crate::player::subject::Subject;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Ground {
    Board { board: Subject },
    Row { name: String, cells: Vec<String> },
}

impl Ground {
    /// The board, or else the first argument that is a row of something.
    pub(super) fn of(exercise: &Exercise, input: &Input) -> Option<Self> {
        if let Ok(puzzle @ AnyPuzzle::Chutes(_)) = exercise.puzzle(input) {
            let board = Subject::of(&puzzle).ok()?;
            return Some(Self::Board { board });
        }
        let mut arguments = exercise.parameters().zip(input.arguments());
        arguments.find_map(|((name, _), argument)| {
            let cells: Vec<_> = match argument {
                Input::Array(numbers) => numbers.iter().map(i32::to_string).collect(),
                Input::Text(text) => text.chars().map(String::from).collect(),
                Input::Texts(texts) => texts.clone(),
                Input::List(items) if !items.iter().any(Input::is_list) => {
                    let cell =
                        |item: &Input| item.letter().map_or_else(|| item.to_string(), String::from);
                    items.iter().map(cell).collect()
                }
                _ => return None,
            };
            let name = name.to_owned();
            (!cells.is_empty()).then_some(Self::Row { name, cells })
        })
    }
}
