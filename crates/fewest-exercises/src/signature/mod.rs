//! A function's parameters with their limits, and all that follows from them.

mod admit;
mod bound;
pub mod random;
mod read;
pub mod tiny;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Input;
pub use bound::{Bound, Span};

/// The type of a parameter or an answer. It displays and serialises as `exercise.toml` spells it.
///
/// ```
/// let exercise: fewest_exercises::Exercise = "chutes".parse()?;
/// let (name, kind) = exercise.parameters().next().unwrap();
/// assert_eq!(format!("{kind} {name}"), "int[][] board");
/// # Ok::<(), fewest_exercises::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    /// `int`.
    #[serde(rename = "int")]
    Int,
    /// `bool`.
    #[serde(rename = "bool")]
    Bool,
    /// `string`.
    #[serde(rename = "string")]
    String,
    /// `int[]`.
    #[serde(rename = "int[]")]
    Ints,
    /// `string[]`.
    #[serde(rename = "string[]")]
    Strings,
    /// `int[][]`.
    #[serde(rename = "int[][]")]
    Grid,
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Type {
    /// The value, if it has this type. An empty array has the type of any array.
    pub fn fit(self, value: Input) -> Option<Input> {
        match (self, value) {
            (Self::Strings, Input::Array(empty)) if empty.is_empty() => Some(Input::Texts(vec![])),
            (Self::Grid, Input::Array(empty)) if empty.is_empty() => Some(Input::Grid(vec![])),
            (_, value) => self.holds(&value).then_some(value),
        }
    }

    pub fn holds(self, value: &Input) -> bool {
        matches!(
            (self, value),
            (Self::Int, Input::Integer(_))
                | (Self::Bool, Input::Bool(_))
                | (Self::String, Input::Text(_))
                | (Self::Ints, Input::Array(_))
                | (Self::Strings, Input::Texts(_))
                | (Self::Grid, Input::Grid(_))
        )
    }

    pub fn has_length(self) -> bool {
        !matches!(self, Self::Int | Self::Bool)
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Int => "an integer",
            Self::Bool => "true or false",
            Self::String => "a string",
            Self::Ints => "an array of integers",
            Self::Strings => "an array of strings",
            Self::Grid => "an array of arrays of integers",
        }
    }
}

#[derive(Clone)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

/// The limits that do not apply to its type are 0 to 0.
#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    pub values: Span,
    pub length: Span,
    pub width: Span,
    /// ASCII, the plainest first.
    pub alphabet: Vec<u8>,
    /// The first element, or the first character's place in the alphabet.
    pub first: Option<i32>,
    pub distinct: bool,
    pub sorted: bool,
    /// The earlier array that does not hold this argument.
    pub not_in: Option<usize>,
}

impl Signature {
    /// The input of one argument for each parameter.
    pub fn input(&self, mut arguments: Vec<Input>) -> Input {
        if self.parameters.len() == 1 {
            return arguments.swap_remove(0);
        }
        Input::named(self.names().zip(arguments))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|parameter| &*parameter.name)
    }

    /// The positions of the largest input.
    pub fn most_positions(&self) -> usize {
        let positions = |parameter: &Parameter| match parameter.kind {
            Type::Grid => parameter.length.most() * parameter.width.most(),
            _ => parameter.length.most(),
        };
        self.parameters.iter().map(positions).sum::<i64>() as usize
    }

    /// The parameters' types as harnesses are told them: `int[] int`.
    pub fn types(&self) -> String {
        let types: Vec<_> = self
            .parameters
            .iter()
            .map(|parameter| parameter.kind.to_string())
            .collect();
        types.join(" ")
    }
}

impl Parameter {
    /// The string of these places in the alphabet.
    pub fn spell(&self, places: &[i32]) -> String {
        let last = self.alphabet.len() as i32 - 1;
        let letter = |&place: &i32| char::from(self.alphabet[place.clamp(0, last) as usize]);
        places.iter().map(letter).collect()
    }

    /// The reverse of [`spell`](Self::spell).
    pub fn places(&self, text: &str) -> Vec<i32> {
        let place = |letter| self.alphabet.iter().position(|&own| own == letter);
        text.bytes()
            .map(|letter| place(letter).unwrap_or(0) as i32)
            .collect()
    }
}
