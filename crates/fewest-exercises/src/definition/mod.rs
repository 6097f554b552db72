//! What an exercise's folder declares, and what follows from that without running its code.

mod about;
mod animation;
mod answers;
mod puzzle;
mod reading;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    num::NonZeroU64,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use fewest::{Kind, Rules};
use heck::ToLowerCamelCase;
use serde::Deserialize;

use crate::{
    Answer, Error, Input, Type,
    code::Code,
    signature::{Parameter, Signature, measure},
    stored::Stored,
};
pub use about::{About, Difficulty, Original};
pub use answers::Author;

pub const MANIFEST: &str = "exercise.toml";
pub const MISTAKES: &str = "mistakes";

/// The side of a board, and any other length or lone number, that few problems stay below.
const MODEST_SIDE: i64 = 30;
const MODEST_LENGTH: i64 = 100;

/// A folder's files, by their paths inside it.
pub type Files = BTreeMap<String, Cow<'static, str>>;

/// Where an exercise comes from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    /// It comes with the judge, whose tests have proved its models.
    BuiltIn,
    /// A teacher wrote it, in this folder or pack.
    Folder(PathBuf),
    /// It was inferred from a right solution and examples.
    Inferred(Inferred),
}

/// What an inferred exercise has in place of a folder.
#[derive(Clone, PartialEq)]
pub struct Inferred {
    /// The right solution's file.
    pub model: PathBuf,
    /// Sentences on inputs that were left out although the problem may allow them.
    pub remarks: Vec<String>,
    /// The page's constraints that an input may break.
    pub unread: Vec<String>,
}

/// What an exercise's folder declares.
#[derive(Clone)]
pub struct Definition {
    /// The name that commands and headers use, such as `value-jumps`.
    pub name: String,
    pub origin: Origin,
    pub files: Files,
    /// The name for a heading.
    pub title: String,
    /// What is asked, in one line.
    pub summary: String,
    pub about: About,
    /// The starter's entry point comes first.
    pub entries: Vec<Entry>,
    pub signature: Signature,
    /// The items of an answer may come in any order.
    pub any_order: bool,
    pub puzzle: Option<Puzzle>,
    pub(crate) stated_examples: Vec<Stated>,
    pub(crate) stated_cases: Vec<Stated>,
    pub(crate) random_cases: Option<usize>,
    /// The most cells in a random input. Grown ones, whose cost is known, go up to the limits.
    pub(crate) random_size: Option<usize>,
    /// An input is left out if the model fails on it, or takes longer than this.
    pub skip_failures: Option<Duration>,
    /// The problem's own sizes may be smaller, so only a wrong answer counts on an input that is
    /// not [modest](Self::is_modest).
    pub guessed_sizes: bool,
    pub brute_force: BruteForce,
    /// The time for a call on a large input.
    pub time_limit: Duration,
    /// The limit holds with the optimiser off too.
    pub unoptimised: bool,
    pub code: Code,
    /// Its cases, if it is from a pack.
    pub stored: Option<Arc<Stored>>,
}

impl Definition {
    /// The path that it was loaded from, if it has one.
    pub fn folder(&self) -> Option<&Path> {
        match &self.origin {
            Origin::BuiltIn | Origin::Inferred(_) => None,
            Origin::Folder(folder) => Some(folder),
        }
    }

    /// The folder or file with its model, which a solution may not read.
    pub fn withheld(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Inferred(inferred) => Some(&inferred.model),
            _ => self.folder(),
        }
    }

    /// Its [`limits`](Self::limits) if they were inferred, and otherwise none.
    pub fn assumed_limits(&self) -> Vec<String> {
        match self.origin {
            Origin::Inferred(_) => self.limits(),
            _ => Vec::new(),
        }
    }

    /// The text of one of its files.
    pub fn file(&self, name: &str) -> Option<&str> {
        self.files.get(name).map(|text| &**text)
    }

    /// The path and text of each wrong solution in `mistakes/`.
    pub fn mistake_files(&self) -> impl Iterator<Item = (&str, &str)> {
        let files = self.files.iter().map(|(name, text)| (&**name, &**text));
        files.filter(|(name, _)| name.starts_with(MISTAKES) && !name.ends_with(".md"))
    }

    /// The statement as Markdown, without title, limits or examples.
    pub fn statement(&self) -> &str {
        self.file("statement.md").unwrap_or_default()
    }

    /// Hints, intuition, pitfalls and interview questions, as Markdown. It may be empty.
    pub fn lesson(&self) -> &str {
        self.file("lesson.md").unwrap_or_default()
    }

    /// The name and type of each of the function's parameters.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, Type)> {
        let parameters = self.signature.parameters.iter();
        parameters.map(|parameter| (&*parameter.name, parameter.kind))
    }

    /// What every input keeps to, as sentences of plain text.
    pub fn limits(&self) -> Vec<String> {
        let mut sentences = self.signature.sentences();
        if self.puzzle_kind() == Some(Kind::Chutes) {
            sentences[1] = "Each cell is -1 or a tile number.".to_owned();
        }
        sentences.extend(
            self.any_order
                .then(|| "The answer may be in any order.".to_owned()),
        );
        sentences
    }

    /// The input with its arguments in order, or else [`Error::OutsideLimits`].
    pub fn admit(&self, input: &Input) -> Result<Input, Error> {
        let input = self.signature.arrange(input.clone());
        let input = input.map_err(Error::OutsideLimits)?;
        self.signature.admit(&input).map_err(Error::OutsideLimits)?;
        Ok(input)
    }

    /// Whether nearly any problem would allow an input of this size. One like an example's is.
    pub fn is_modest(&self, input: &Input) -> bool {
        let sizes = |input: &Input, index: usize| {
            let argument = input.argument(index);
            let width = argument.items().iter().map(Input::len).max().unwrap_or(0);
            measure(argument).max(width as i64)
        };
        let is_modest = |(index, parameter): (usize, &Parameter)| {
            let is_board = parameter.kind.rank() > 1
                && !parameter.ragged
                && parameter.width.most() > MODEST_SIDE;
            let examples = self
                .stated_examples
                .iter()
                .map(|it| sizes(&it.input, index));
            let most = examples.fold(if is_board { MODEST_SIDE } else { MODEST_LENGTH }, i64::max);
            sizes(input, index) <= most
        };
        self.signature.parameters.iter().enumerate().all(is_modest)
    }

    /// Its stored cases, if no other input's answer can be had.
    pub fn only_answers(&self) -> Option<&Stored> {
        self.stored.as_deref().filter(|_| self.puzzle.is_none())
    }

    /// Whether this is one of the `cases` that its author wrote.
    pub fn states(&self, input: &Input) -> bool {
        self.stated_cases.iter().any(|case| case.input == *input)
    }

    /// The error for a fault in one of its files.
    pub fn blame(&self, file: &str, line: Option<usize>, message: impl Into<String>) -> Error {
        let file = match &self.origin {
            Origin::Inferred(inferred) if file.starts_with("model.") => inferred.model.clone(),
            _ => self.folder().unwrap_or(Path::new(&self.name)).join(file),
        };
        Error::BadFile {
            file,
            line,
            message: message.into(),
        }
    }
}

/// The library puzzle that gives an exercise its answers.
#[derive(Clone, Copy, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    /// Asks for the number of shortest routes modulo this, in place of their length.
    pub count_modulo: Option<NonZeroU64>,
}

/// An example or a case that `exercise.toml` spells out.
#[derive(Clone)]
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
        // A name in camel case may have capitals of its own, as `isValidBST` has.
        let name = match name.contains('_') {
            true => name.to_lower_camel_case(),
            false => name.to_owned(),
        };
        Self {
            name,
            reachable_only,
        }
    }
}
