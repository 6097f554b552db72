//! An exercise: its text, its solutions, and the right answer to each input.

use std::{num::NonZeroU64, str::FromStr, sync::OnceLock};

use fewest::{AnyPuzzle, Kind, Rules, chutes::Board, range_jumps::Reaches, value_jumps::Values};
use include_dir::{Dir, include_dir};
use serde::Serialize;

use crate::{
    Error, Input, Language, exercises,
    limits::{Limits, Pace},
    mistake::Mistake,
    suite::{Shape, Suite},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

/// What an exercise's folder declares in Rust.
pub(crate) struct Definition {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub rules: fn() -> Rules,
    /// Asks for the number of shortest routes modulo this, in place of their length.
    pub count_modulo: Option<NonZeroU64>,
    /// The starter's entry point comes first.
    pub entries: &'static [Entry],
    pub limits: Limits,
    pub pace: Pace,
    /// Each example's input as JSON, and its explanation.
    pub examples: &'static [(&'static str, &'static str)],
    /// Every input below some size.
    pub tiny: fn() -> Vec<Input>,
    /// Shapes for the random cases.
    pub shapes: &'static [Shape],
    /// Shapes that also run at the largest size, against the clock, in this order.
    pub timed: &'static [Shape],
    /// Where two match, the earlier is named.
    pub mistakes: &'static [Mistake],
    pub suite: OnceLock<Suite>,
}

pub(crate) struct Entry {
    pub name: &'static str,
    /// The function is promised that the goal can be reached.
    pub reachable_only: bool,
}

impl Entry {
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            reachable_only: false,
        }
    }

    /// The name in camel case and, where that differs, in snake case.
    pub fn spellings(&self) -> Vec<String> {
        let snake = self.name.chars().flat_map(|letter| {
            letter
                .is_uppercase()
                .then_some('_')
                .into_iter()
                .chain(letter.to_lowercase())
        });
        let mut spellings = vec![self.name.to_owned(), snake.collect()];
        spellings.dedup();
        spellings
    }
}

/// One of the exercises. It parses from, displays as and serialises as its name.
///
/// ```
/// use fewest_judge::{Exercise, Input};
///
/// let exercise: Exercise = "range-jumps".parse()?;
/// assert_eq!(exercise.expected(&Input::Array(vec![2, 3, 2, 4, 4]))?, 2);
/// assert!(exercise.starter("python".parse()?).contains("def minJumps"));
/// # Ok::<(), fewest_judge::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Exercise(pub(crate) &'static Definition);

/// A worked example from an exercise's statement.
///
/// ```
/// let exercise: fewest_judge::Exercise = "value-jumps".parse()?;
/// let example = &exercise.examples()[0];
/// assert_eq!(exercise.expected(&example.input)?, example.expected);
/// # Ok::<(), fewest_judge::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// The argument.
    pub input: Input,
    /// The right answer.
    pub expected: i64,
    /// Why, in a sentence of plain text.
    pub explanation: &'static str,
}

impl Exercise {
    /// Every exercise: the three main ones, then the follow-ups.
    pub fn all() -> impl Iterator<Item = Self> {
        exercises::ALL.iter().copied().map(Self)
    }

    /// The name that commands and headers use, such as `value-jumps`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The name for a heading.
    pub fn title(self) -> &'static str {
        self.0.title
    }

    /// What is asked, in one line.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The statement as Markdown, without title, limits or examples.
    pub fn statement(self) -> &'static str {
        self.file("statement.md").unwrap_or_default()
    }

    /// Hints, intuition, pitfalls and interview questions, as Markdown.
    pub fn lesson(self) -> &'static str {
        self.file("lesson.md").unwrap_or_default()
    }

    /// What every input keeps to, as sentences of plain text.
    pub fn limits(self) -> Vec<String> {
        self.0.limits.sentences()
    }

    /// The worked examples.
    pub fn examples(self) -> Vec<Example> {
        let example = |&(json, explanation)| {
            let input = serde_json::from_str(json).expect("an example is JSON");
            let expected = self
                .expected(&input)
                .expect("an example is within the limits");
            Example {
                input,
                expected,
                explanation,
            }
        };
        self.0.examples.iter().map(example).collect()
    }

    /// Every input that a check runs. They are the same each time, and are generated on first
    /// use, in a fraction of a second.
    pub fn cases(self) -> impl Iterator<Item = &'static Input> {
        Suite::of(self).cases().map(|case| &case.input)
    }

    /// The puzzle and the rules that the exercise plays by.
    pub fn rules(self) -> Rules {
        (self.0.rules)()
    }

    /// Whether the answer is the number of shortest routes, and not their length.
    pub fn counts_routes(self) -> bool {
        self.0.count_modulo.is_some()
    }

    /// The model solution, which the judge accepts and times others against.
    pub fn model(self, language: Language) -> &'static str {
        self.code("model", language).unwrap_or_default()
    }

    /// The obvious solution that is right but too slow, where there is one in this language.
    /// The three main exercises have one in Python.
    pub fn slow_solution(self, language: Language) -> Option<&'static str> {
        self.code("slow", language)
    }

    /// The input as the library's puzzle under this exercise's rules, for solving or drawing.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideLimits`] unless the input is one that the exercise could give.
    pub fn puzzle(self, input: &Input) -> Result<AnyPuzzle, Error> {
        if !self.0.limits.admit(input) {
            return Err(Error::OutsideLimits(self.limits().join(" ")));
        }
        let rows = input.rows();
        let puzzle = match self.rules() {
            Rules::Chutes(rules) => Board::from_grid(rows, rules).map(AnyPuzzle::Chutes),
            Rules::ValueJumps(rules) => {
                Values::new(rows[0].clone(), rules).map(AnyPuzzle::ValueJumps)
            }
            _ => Reaches::new(rows[0].iter().map(|reach| reach.cast_unsigned()).collect())
                .map(AnyPuzzle::RangeJumps),
        };
        puzzle.map_err(|error| Error::OutsideLimits(error.to_string()))
    }

    /// The argument that stands for a puzzle, such as one that `fewest::text::read` gave.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideLimits`] unless the exercise could give that input.
    pub fn input(self, puzzle: &AnyPuzzle) -> Result<Input, Error> {
        let input = match puzzle {
            AnyPuzzle::Chutes(board) => board.to_grid().map(Input::Grid),
            AnyPuzzle::ValueJumps(values) => Some(Input::Array(values.as_slice().to_vec())),
            AnyPuzzle::RangeJumps(reaches) => {
                let reaches = reaches
                    .as_slice()
                    .iter()
                    .map(|&reach| reach.try_into().ok());
                reaches.collect::<Option<_>>().map(Input::Array)
            }
            _ => None,
        };
        let input = input.ok_or_else(|| Error::OutsideLimits(self.limits().join(" ")))?;
        self.puzzle(&input).map(|_| input)
    }

    /// The right answer, from the library's solver, in time about linear in the input.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideLimits`] unless the input is one that the exercise could give.
    pub fn expected(self, input: &Input) -> Result<i64, Error> {
        let puzzle = self.puzzle(input)?;
        Ok(match self.0.count_modulo {
            Some(modulus) => puzzle.count_routes_modulo(modulus).cast_signed(),
            None => puzzle.fewest_moves().map_or(-1, i64::from),
        })
    }

    pub(crate) fn code(self, stem: &str, language: Language) -> Option<&'static str> {
        self.file(&format!("{stem}.{}", language.extension()))
    }

    fn file(self, name: &str) -> Option<&'static str> {
        FILES.get_file(format!("{self}/{name}"))?.contents_utf8()
    }
}

impl FromStr for Exercise {
    type Err = Error;

    /// Also takes the aliases of the three puzzles, such as `909` and `jump-game-iv`.
    fn from_str(name: &str) -> Result<Self, Error> {
        let name = name.parse().map_or(name, |kind: Kind| kind.name());
        Self::all()
            .find(|exercise| exercise.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::UnknownExercise(name.to_owned()))
    }
}
