//! What comes out of a solution.

use std::fmt;

use serde::Serialize;

use crate::{Input, Type};

/// Of something that is not an answer, this many characters are shown.
const SHOWN_CHARACTERS: usize = 200;

/// What a solution returned, or should return. It serialises as the JSON value that it holds.
///
/// ```
/// use fewest_exercises::Answer;
///
/// assert_eq!(serde_json::to_string(&Answer::Integer(-1))?, "-1");
/// assert_eq!(Answer::Other("None".into()).to_string(), "None");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// An integer that fits 64 bits.
    Integer(i64),
    /// Something of the wrong type, as the solution's language spells it: `None`, `inf`,
    /// `undefined`, `2.0`.
    Other(String),
    /// The answer of a function that returns a `bool`.
    Bool(bool),
    /// `None`, `null` or `undefined` in place of a `bool`, which counts as false.
    Nothing(String),
    /// The answer of a function that returns a string or an array.
    Value(Input),
    /// What is expected of an input that a pack does not hold. It serialises as `null`.
    Unknown,
}

impl Answer {
    /// Reads what a harness sent, which is JSON if it has the right type.
    pub fn parse(text: &str, returns: Type) -> Self {
        let typed = match (returns, text) {
            (Type::Int | Type::Long, _) => text.parse().ok().map(Self::Integer),
            // Online judges take these for truth values too, and published solutions rely on it.
            (Type::Bool, "true" | "1") => Some(Self::Bool(true)),
            (Type::Bool, "false" | "0") => Some(Self::Bool(false)),
            (Type::Bool, "None" | "null" | "undefined") => Some(Self::Nothing(text.to_owned())),
            _ => serde_json::from_str(text)
                .ok()
                .and_then(|value| returns.fit(value))
                .map(Self::Value),
        };
        typed.unwrap_or_else(|| Self::Other(text.to_owned()))
    }

    /// The answer as wrong solvers and properties take it: a `bool` is 0 or 1, and the rest 0.
    pub fn as_integer(&self) -> i64 {
        match self {
            Self::Integer(integer) => *integer,
            Self::Bool(truth) => i64::from(*truth),
            Self::Nothing(_) | Self::Other(_) | Self::Value(_) | Self::Unknown => 0,
        }
    }

    pub fn counts_as(&self, expected: &Self) -> bool {
        match (self, expected) {
            (Self::Other(_), Self::Unknown) => false,
            (Self::Nothing(_), Self::Bool(false)) | (_, Self::Unknown) => true,
            _ => self == expected,
        }
    }

    /// With its items in rising order, if it is an array.
    pub fn sorted(&self) -> Self {
        let Self::Value(list) = self else {
            return self.clone();
        };
        let mut items = list.items();
        items.sort_unstable();
        Self::Value(Input::List(items))
    }

    /// As an argument of this type, if it is one.
    pub fn as_argument(&self, kind: Type) -> Option<Input> {
        match self {
            Self::Integer(number) if kind == Type::Long => Some(Input::Long(*number)),
            Self::Integer(number) => (*number).try_into().ok().map(Input::Integer),
            Self::Bool(_) | Self::Nothing(_) => Some(Input::Bool(self.as_integer() == 1)),
            Self::Value(value) => Some(value.clone()),
            Self::Other(_) | Self::Unknown => None,
        }
    }

    /// What a model means by it, unless it is of the wrong type, or a number that stands for
    /// infinity. Such a number shows an input that the model was not written for.
    pub fn if_usable(&self, returns: Type) -> Option<Self> {
        const MOST: i64 = i32::MAX as i64;
        let infinities = [
            MOST,
            MOST - 1,
            MOST / 2,
            1_000_000_000,
            0x3f3f_3f3f,
            i64::MAX,
        ];
        match self {
            Self::Other(_) => None,
            Self::Nothing(_) => Some(Self::Bool(false)),
            Self::Integer(number) if infinities.contains(&number.saturating_abs()) => None,
            Self::Integer(number) if returns == Type::Int && number.saturating_abs() > MOST => None,
            answer => Some(answer.clone()),
        }
    }

    pub fn is_no_route(&self) -> bool {
        *self == Self::Integer(-1)
    }

    pub fn abridged(self) -> Self {
        match self {
            Self::Other(text) if text.chars().count() > SHOWN_CHARACTERS => {
                Self::Other(text.chars().take(SHOWN_CHARACTERS).chain(['…']).collect())
            }
            whole => whole,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => integer.fmt(f),
            Self::Nothing(text) | Self::Other(text) => text.fmt(f),
            Self::Bool(truth) => truth.fmt(f),
            Self::Value(value) => value.fmt(f),
            Self::Unknown => "an answer that the pack does not hold".fmt(f),
        }
    }
}

#[test]
fn only_the_declared_type_is_an_answer() {
    let other = |text: &str| Answer::Other(text.to_owned());
    for (text, returns, answer) in [
        ("-1", Type::Int, Answer::Integer(-1)),
        ("true", Type::Int, other("true")),
        ("2.0", Type::Int, other("2.0")),
        ("1", Type::Bool, Answer::Bool(true)),
        ("None", Type::Bool, Answer::Nothing("None".into())),
        ("2", Type::Bool, other("2")),
        ("\"true\"", Type::Bool, other("\"true\"")),
        ("[]", Type::STRINGS, Answer::Value(Input::Texts(vec![]))),
        ("[1]", Type::STRINGS, other("[1]")),
    ] {
        assert_eq!(Answer::parse(text, returns), answer);
    }
}
