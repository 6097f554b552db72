//! An exercise as the judge holds it: what its folder declares, and any Rust beside that.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    num::NonZeroU64,
    path::PathBuf,
    sync::{Mutex, OnceLock},
    time::Duration,
};

use fewest::Rules;
use serde::{Deserialize, Serialize};

use super::Example;
use crate::{
    Answer, Input,
    course::Course,
    language::Case,
    mistake::Mistake,
    property::Property,
    signature::Signature,
    suite::{Shape, Suite},
};

/// A folder's files, by their paths inside it.
pub type Files = BTreeMap<String, Cow<'static, str>>;

pub struct Definition {
    pub name: String,
    /// Where it was loaded from, unless it is built in.
    pub folder: Option<PathBuf>,
    pub files: Files,
    pub title: String,
    pub summary: String,
    pub about: About,
    /// The starter's entry point comes first.
    pub entries: Vec<Entry>,
    pub signature: Signature,
    pub puzzle: Option<Puzzle>,
    pub stated_examples: Vec<Stated>,
    pub stated_cases: Vec<Stated>,
    pub random_cases: Option<usize>,
    pub brute_force: BruteForce,
    /// The time for a call on a large input.
    pub time_limit: Duration,
    /// The limit holds with the optimiser off too.
    pub unoptimised: bool,
    pub code: Code,
    pub examples: OnceLock<Vec<Example>>,
    pub suite: Mutex<Option<&'static Suite>>,
}

/// What a built-in exercise adds in Rust, because data cannot say it.
#[derive(Clone, Copy)]
pub struct Code {
    /// The right answer, so that no model has to be run for it.
    pub solve: Option<fn(&Input) -> Answer>,
    /// Every input below some size, in place of those that follow from the types.
    pub tiny: Option<fn() -> Vec<Input>>,
    /// Shapes for the random cases.
    pub shapes: &'static [Shape],
    /// Shapes that also run at the largest size, against the clock, in this order.
    pub timed: &'static [Shape],
    /// Where two match, the earlier is named.
    pub mistakes: &'static [Mistake],
    /// What failures may share, besides what follows from the signature.
    pub properties: &'static [Property],
    /// Its moves, if they run along a line and it is not one of the library's puzzles.
    pub course: Option<fn(&Input) -> Course>,
}

impl Code {
    pub const NONE: Self = Self {
        solve: None,
        tiny: None,
        shapes: &[],
        timed: &[],
        mistakes: &[],
        properties: &[],
        course: None,
    };
}

/// The library puzzle that gives an exercise its answers.
#[derive(Clone, Copy, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    /// Asks for the number of shortest routes modulo this, in place of their length.
    pub count_modulo: Option<NonZeroU64>,
}

/// An example or a case that `exercise.toml` spells out.
pub struct Stated {
    pub input: Input,
    pub answer: Option<Answer>,
    pub explanation: String,
    pub line: usize,
}

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BruteForce {
    /// Completes "a brute force that ...".
    pub method: String,
    /// The most positions that it is given.
    pub up_to: usize,
}

impl Default for BruteForce {
    fn default() -> Self {
        Self {
            method: "solves it another way".to_owned(),
            up_to: 12,
        }
    }
}

#[derive(Clone)]
pub struct Entry {
    /// In camel case.
    pub name: String,
    /// The function is promised that the goal can be reached.
    pub reachable_only: bool,
}

impl Entry {
    pub fn new(name: &str, reachable_only: bool) -> Self {
        let mut words = name.split('_').filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default().to_owned();
        let name = words.fold(first, |name, word| {
            name + &word[..1].to_uppercase() + &word[1..]
        });
        Self {
            name,
            reachable_only,
        }
    }

    /// The name in each of these cases, once each.
    pub(crate) fn spellings(&self, cases: &[Case]) -> Vec<String> {
        let mut spellings = Vec::new();
        for name in cases.iter().map(|case| case.of(&self.name)) {
            if !spellings.contains(&name) {
                spellings.push(name);
            }
        }
        spellings
    }
}

pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// What practice sites show beside an exercise.
///
/// ```
/// let about = "1345".parse::<fewest_judge::Exercise>()?.about();
/// assert_eq!(about.original.title.as_deref(), Some("Jump Game IV"));
/// # Ok::<(), fewest_judge::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct About {
    /// What people know it as.
    pub original: Original,
    /// How hard it is.
    pub difficulty: Option<Difficulty>,
    /// What it practises.
    pub topics: Vec<String>,
    /// The names of exercises to do afterwards.
    pub next: Vec<String>,
}

/// The problem that an exercise is known by. [`About`] has an example.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Original {
    /// Its usual title.
    pub title: Option<String>,
    /// Its number on the site that it is best known from.
    pub number: Option<u32>,
    /// Its address, which starts with `https://` or `http://`.
    pub link: Option<String>,
}

/// How hard an exercise is. It displays and serialises as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A first exercise.
    Easy,
    /// A usual interview question.
    Medium,
    /// One with a trap or a second idea.
    Hard,
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}
