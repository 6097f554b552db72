//! A puzzle and its trace, or an exercise's animation, as the player takes them.

use fewest::{AnyPuzzle, Method, Route, trace};
use fewest_exercises::{
    Exercise,
    animation::{Diagram, Step},
    limits::SMALL_POSITIONS,
    text::grouped,
};
use serde::Serialize;

use super::{event, labels, refusal::Cause, rewritten::Rewritten, subject::Subject};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Scene {
    subject: Shown,
    /// The rules in force, or how to read the diagram, in words.
    pub(super) rules: String,
    /// How many cases the input held.
    cases: usize,
    pub(super) method: &'static str,
    pub(super) methods: Vec<Choice>,
    shapes: Vec<Choice>,
    code: Vec<String>,
    pub(super) steps: Vec<Step>,
    /// The fewest moves, or null where the goal cannot be reached, or there is an `answer`.
    #[cfg_attr(test, ts(optional = false))]
    moves: Option<u32>,
    /// What an exercise's own animation comes to.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rewritten: Option<Rewritten>,
    /// Why the method is not the one that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) remark: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choice {
    pub(super) name: &'static str,
    title: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "puzzle", rename_all = "lowercase")]
enum Shown {
    Diagram(Diagram),
    #[serde(untagged)]
    Puzzle(Subject),
}

impl Scene {
    pub(super) fn new(puzzle: &AnyPuzzle, method: Method, cases: usize) -> Result<Self, Cause> {
        let trace = trace::record(puzzle, method)?;
        let kind = puzzle.rules().kind();
        let steps = trace.entries().iter().filter_map(|entry| {
            Some(Step {
                event: event::of(entry.step())?,
                line: entry.line(),
                say: entry.sentence().to_owned(),
                note: None,
            })
        });
        let methods = trace::methods(kind).map(|method| Choice {
            name: method.name(),
            title: labels::of_method(method),
        });
        let shapes = kind.shapes().iter().map(|shape| Choice {
            name: shape.name(),
            title: shape.about(),
        });
        Ok(Self {
            subject: Shown::Puzzle(Subject::of(puzzle)?),
            rules: trace.summary().to_owned(),
            cases,
            method: method.name(),
            methods: methods.collect(),
            shapes: shapes.collect(),
            code: trace.pseudocode().to_vec(),
            steps: steps.collect(),
            moves: trace.route().map(Route::moves),
            answer: None,
            rewritten: None,
            remark: None,
        })
    }

    /// The exercise's own animation of the input in `text`, or why there is none.
    pub(crate) fn animating(exercise: &Exercise, text: &str) -> Result<Self, String> {
        if !exercise.is_animated() {
            return Err(format!("`{exercise}` has no animation of its own"));
        }
        let input = exercise
            .read_one_input(text)
            .map_err(|error| error.to_string())?;
        let too_large = |count: usize, what: &str, most: usize| {
            let [count, most] = [count, most].map(grouped);
            format!(
                "{what} {count} positions, and at most {most} can be drawn; try a smaller input"
            )
        };
        let animation = exercise
            .animation(&input)
            .ok_or_else(|| too_large(input.positions(), "the input has", SMALL_POSITIONS))?;
        let cells = animation.diagram.cells.len();
        if cells > trace::MAX_POSITIONS {
            return Err(too_large(cells, "its search needs", trace::MAX_POSITIONS));
        }
        Ok(Self {
            subject: Shown::Diagram(animation.diagram),
            rules: animation.about,
            cases: 1,
            method: Method::Bfs.name(),
            methods: Vec::new(),
            shapes: Vec::new(),
            code: animation.code,
            steps: animation.steps,
            moves: None,
            answer: Some(animation.answer.to_string()),
            rewritten: None,
            remark: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use fewest_exercises::{Answer, Input, animation::Event};

    use super::*;

    /// What the Watch tab's last step shows.
    fn ending(exercise: &Exercise, input: &Input) -> String {
        if exercise.is_animated() {
            return Scene::animating(exercise, &input.typed())
                .unwrap()
                .answer
                .unwrap();
        }
        let puzzle = exercise.puzzle(input).unwrap();
        let method = trace::methods(puzzle.rules().kind()).next().unwrap();
        let scene = Scene::new(&puzzle, method, 1).ok().unwrap();
        let walked = scene
            .steps
            .iter()
            .filter(|step| matches!(step.event, Event::Walk { .. }));
        assert_eq!(walked.count(), scene.moves.unwrap_or(0) as usize);
        Answer::Integer(scene.moves.map_or(-1, i64::from)).to_string()
    }

    #[test]
    fn every_example_of_every_exercise_ends_at_its_answer() {
        for exercise in Exercise::built_in() {
            for example in exercise.examples() {
                let (input, expected) = (&example.input, example.expected.to_string());
                assert_eq!(ending(exercise, input), expected, "{exercise} {input}");
            }
        }
    }

    #[test]
    fn what_cannot_be_drawn_is_refused_with_the_reason() {
        let long = format!("{:?}", [1; SMALL_POSITIONS + 1]);
        for (name, text, reason) in [
            ("can-finish", &*long, "has 401 positions, and at most 400"),
            (
                "way-home",
                "[1998] 1999 2000 2000",
                "at most 2,500 can be drawn",
            ),
            ("find-zero", "[1,0] 2", "start"),
            ("flip-grid", "[[1]] [[0]]", "one at a time"),
            ("chutes", "[[-1,-1],[-1,-1]]", "no animation of its own"),
        ] {
            let refusal = Scene::animating(&name.parse().unwrap(), text)
                .err()
                .unwrap();
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
}
