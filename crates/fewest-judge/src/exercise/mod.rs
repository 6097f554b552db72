//! An exercise: its text, its solutions, and the right answer to each input.

mod definition;
mod folder;
mod identify;
mod manifest;
mod oracle;
mod puzzle;
mod verify;
mod worksheet;

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use fewest::{Kind, text};
use serde::Serialize;

use crate::{Answer, Cancel, Error, Input, Language, Type, suite::Suite};
pub use definition::{About, Code, Difficulty, Original, snake_case};
pub use identify::refuse_rules;
pub use oracle::{AuthorsProgram, Oracle, blame};
pub use verify::{Assurance, Finding, Standing};
pub use worksheet::Stub;

/// The built-in exercises that are library puzzles, in the order that [`Exercise::all`] promises.
const PUZZLES: [&str; 6] = [
    "chutes",
    "value-jumps",
    "range-jumps",
    "multiple-jumps",
    "equal-jumps",
    "count-jumps",
];

/// An exercise, built in or [loaded](Self::load) from a folder. It displays and serialises as its
/// name. A built-in one parses from its name, its number or its usual title.
///
/// ```
/// use fewest_judge::{Exercise, Input};
///
/// let exercise: Exercise = "range-jumps".parse()?;
/// assert_eq!(exercise.expected(&Input::Array(vec![2, 3, 2, 4, 4]))?, 2);
/// assert!(exercise.starter("python".parse()?).contains("def minJumps"));
/// assert_eq!("Jump Game II".parse::<Exercise>()?, exercise);
/// # Ok::<(), fewest_judge::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Exercise(pub(crate) &'static definition::Definition);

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
    /// The arguments.
    pub input: Input,
    /// The right answer where that is an integer, as [`Exercise::expected`] gives it.
    #[serde(skip)]
    pub expected: i64,
    /// The right answer, of any type. It serialises as `expected`.
    #[serde(rename = "expected")]
    pub answer: Answer,
    /// Why, in a sentence of plain text.
    pub explanation: &'static str,
}

impl Exercise {
    /// Every built-in exercise, in the order to practise them in.
    pub fn track() -> impl Iterator<Item = Self> {
        folder::BUILT_IN.iter().map(Self)
    }

    /// The built-in exercises that are library puzzles, and so have [`rules`](Self::rules): the
    /// three main ones, then their follow-ups. [`track`](Self::track) has the others too.
    pub fn all() -> impl Iterator<Item = Self> {
        PUZZLES
            .into_iter()
            .filter_map(|name| Self::track().find(|it| it.name() == name))
    }

    /// The name that commands and headers use, such as `value-jumps`.
    pub fn name(self) -> &'static str {
        &self.0.name
    }

    /// The name for a heading.
    pub fn title(self) -> &'static str {
        &self.0.title
    }

    /// What is asked, in one line.
    pub fn summary(self) -> &'static str {
        &self.0.summary
    }

    /// What people know it as, how hard it is, and what to do next.
    pub fn about(self) -> &'static About {
        &self.0.about
    }

    /// The path that it was loaded from, unless it is built in.
    pub fn folder(self) -> Option<&'static Path> {
        self.0.folder.as_deref()
    }

    /// The statement as Markdown, without title, limits or examples.
    pub fn statement(self) -> &'static str {
        self.file("statement.md").unwrap_or_default()
    }

    /// Hints, intuition, pitfalls and interview questions, as Markdown. It may be empty.
    pub fn lesson(self) -> &'static str {
        self.file("lesson.md").unwrap_or_default()
    }

    /// The name and type of each of the function's parameters.
    pub fn parameters(self) -> impl Iterator<Item = (&'static str, Type)> {
        self.0
            .signature
            .parameters
            .iter()
            .map(|it| (&*it.name, it.kind))
    }

    /// The type of the answer.
    pub fn returns(self) -> Type {
        self.0.signature.returns
    }

    /// What every input keeps to, as sentences of plain text.
    pub fn limits(self) -> Vec<String> {
        let mut sentences = self.0.signature.sentences();
        if self.puzzle_kind() == Some(Kind::Chutes) {
            sentences[1] = "Each cell is -1 or a tile number.".to_owned();
        }
        sentences
    }

    /// The worked examples.
    pub fn examples(self) -> Vec<Example> {
        let built_in = || {
            self.answer_examples(&Cancel::new())
                .unwrap_or_else(|error| panic!("{error}"))
        };
        match self.folder() {
            None => self.0.examples.get_or_init(built_in).clone(),
            // There are none yet while `load` is building the model to answer them.
            Some(_) => self.0.examples.get().cloned().unwrap_or_default(),
        }
    }

    /// Every input that a check runs. They are the same each time, and are generated on first
    /// use, in a fraction of a second. There are none where
    /// [`answered_cases`](Self::answered_cases) fails, which it never does for a built-in exercise.
    pub fn cases(self) -> impl Iterator<Item = &'static Input> {
        let cases = self.answered_cases(&Cancel::new()).unwrap_or_default();
        cases.into_iter().map(|(input, _)| input)
    }

    /// Every input that a check runs, with its right answer.
    ///
    /// # Errors
    ///
    /// Those of [`load`](Self::load), since the model or the generator may fail on a case.
    pub fn answered_cases(
        self,
        cancel: &Cancel,
    ) -> Result<Vec<(&'static Input, &'static Answer)>, Error> {
        let cases = Suite::of(self, cancel)?.cases();
        Ok(cases.map(|case| (&case.input, &case.answer)).collect())
    }

    /// The model solution, which the judge accepts and times others against. It is empty where a
    /// loaded exercise has none in this language.
    pub fn model(self, language: Language) -> &'static str {
        self.source("model", language).unwrap_or_default()
    }

    /// The obvious solution that is right but too slow, where there is one in this language.
    /// The three main exercises have one in Python.
    pub fn slow_solution(self, language: Language) -> Option<&'static str> {
        self.source("slow", language)
    }

    /// The inputs in a text that someone typed or pasted. A library puzzle is read in every form
    /// that `fewest::text::read` knows. Other arguments are JSON values, in order or after their
    /// names: `[4,2,0] 1`, `arr = [4,2,0], start = 1`, or an object.
    ///
    /// # Errors
    ///
    /// [`Error::UnreadableInput`] or [`Error::OutsideLimits`], with the value at fault.
    pub fn read_inputs(self, text: &str) -> Result<Vec<Input>, Error> {
        let inputs: Vec<_> = match self.puzzle_rules() {
            Some(rules) => {
                let puzzles = text::read(text, rules, &text::Options::default());
                let puzzles = puzzles.map_err(|error| Error::UnreadableInput(error.to_string()))?;
                puzzles.iter().map(|puzzle| self.input(puzzle)).collect()
            }
            None => {
                let inputs = self
                    .0
                    .signature
                    .read(text)
                    .map_err(Error::UnreadableInput)?;
                inputs.iter().map(|input| self.admit(input)).collect()
            }
        };
        let several = inputs.len() > 1;
        let numbered = |(input, number)| match input {
            Err(Error::OutsideLimits(cause)) if several => {
                Err(Error::OutsideLimits(format!("in case {number}, {cause}")))
            }
            input => input,
        };
        inputs.into_iter().zip(1..).map(numbered).collect()
    }

    /// Where [`read_inputs`](Self::read_inputs) chooses between two readings of a text, the one
    /// that it takes, in a few lines each.
    ///
    /// ```
    /// let exercise: fewest_judge::Exercise = "range-jumps".parse()?;
    /// assert!(exercise.reading_notes("0\n2\n3")[0].contains("read as the first value"));
    /// assert!(exercise.reading_notes("[0,2,3]").is_empty());
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn reading_notes(self, text: &str) -> Vec<String> {
        let notes = |rules| text::read_cases(text, rules, &text::Options::default()).notes;
        let notes = self.puzzle_rules().map(notes).unwrap_or_default();
        // Their remedies name options that an exercise's input does not have.
        let told = |note: &text::Error| {
            format!(
                "{}\nhelp: to say what you mean, write each case in brackets",
                note.without_help()
            )
        };
        notes.iter().map(told).collect()
    }

    /// The right answer. A built-in exercise gives it in time about linear in the input, and a
    /// loaded one may have to build and run its model.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideLimits`] unless the input is one that the exercise could give, and those
    /// of [`load`](Self::load).
    pub fn answer(self, input: &Input) -> Result<Answer, Error> {
        let answers = Oracle::new(self, &Cancel::new()).answers(&[&self.admit(input)?]);
        Ok(answers?.remove(0))
    }

    /// The [`answer`](Self::answer) as an integer: a `bool` is 0 or 1, and a string or an array
    /// is 0.
    ///
    /// # Errors
    ///
    /// Those of [`answer`](Self::answer).
    pub fn expected(self, input: &Input) -> Result<i64, Error> {
        Ok(self.answer(input)?.as_integer())
    }

    /// The input with its arguments in order, if it is within the limits.
    pub(crate) fn admit(self, input: &Input) -> Result<Input, Error> {
        let signature = &self.0.signature;
        let input = signature
            .arrange(input.clone())
            .map_err(Error::OutsideLimits)?;
        signature.admit(&input).map_err(Error::OutsideLimits)?;
        Ok(input)
    }

    pub(crate) fn source(self, stem: &str, language: Language) -> Option<&'static str> {
        let mut extensions = language.0.extensions.iter();
        extensions.find_map(|extension| self.file(&format!("{stem}.{extension}")))
    }

    pub(crate) fn sources(self, stem: &str) -> impl Iterator<Item = (Language, &'static str)> {
        Language::all().filter_map(move |language| Some((language, self.source(stem, language)?)))
    }

    /// What a message calls one of the exercise's files.
    pub(crate) fn path_of(self, file: &str) -> PathBuf {
        self.folder().unwrap_or(Path::new(self.name())).join(file)
    }

    fn file(self, name: &str) -> Option<&'static str> {
        self.0.files.get(name).map(|text| &**text)
    }
}

impl FromStr for Exercise {
    type Err = Error;

    /// Never reads a folder: [`find`](Self::find) does that.
    fn from_str(name: &str) -> Result<Self, Error> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "-");
        let wanted = plain(name.parse().map_or(name, |kind: Kind| kind.name()));
        let goes_by = |exercise: &Self| {
            let Original { title, number, .. } = &exercise.about().original;
            let others = [title.as_deref().map(plain), number.map(|it| it.to_string())];
            exercise.name() == wanted || others.into_iter().flatten().any(|it| it == wanted)
        };
        Self::track()
            .find(goes_by)
            .ok_or_else(|| Error::UnknownExercise(name.to_owned()))
    }
}
