//! The types of parameters and answers.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Input;

/// The type of a parameter or an answer: a lone value, inside up to two lists. It displays, parses
/// and serialises as `exercise.toml` spells it.
///
/// ```
/// use fewest_exercises::{Exercise, Type};
///
/// let exercise: Exercise = "chutes".parse()?;
/// let (name, kind) = exercise.parameters().next().unwrap();
/// assert_eq!(format!("{kind} {name}"), "int[][] board");
/// assert_eq!("char[]".parse(), Ok(Type::List(&Type::Char)));
/// # Ok::<(), fewest_exercises::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Type {
    /// `int`, of 32 bits.
    #[default]
    Int,
    /// `long`, of 64 bits.
    Long,
    /// `bool`.
    Bool,
    /// `char`, which JSON writes as a string of one character.
    Char,
    /// `string`.
    String,
    /// An array of this type.
    List(&'static Type),
}

macro_rules! at_each_depth {
    ($($lone:ident),*) => {
        [$(Self::$lone, Self::List(&Self::$lone), Self::List(&Self::List(&Self::$lone))),*]
    };
}

impl Type {
    /// `int[]`.
    pub const INTS: Self = Self::List(&Self::Int);
    /// `string[]`.
    pub const STRINGS: Self = Self::List(&Self::String);
    /// `int[][]`.
    pub const GRID: Self = Self::List(&Self::INTS);
    /// Every type that an exercise can have.
    pub const ALL: [Self; 15] = at_each_depth!(Int, Long, Bool, Char, String);

    /// What a list is made of, or a string.
    pub fn item(self) -> Option<Self> {
        match self {
            Self::List(item) => Some(*item),
            Self::String => Some(Self::Char),
            _ => None,
        }
    }

    /// The list of this type, unless that is too deep.
    pub fn list(self) -> Option<Self> {
        let is_it = |other: &Self| matches!(other, Self::List(item) if **item == self);
        Self::ALL.into_iter().find(is_it)
    }

    /// The innermost [`item`](Self::item): a number, a truth value or a character.
    pub fn leaf(self) -> Self {
        self.item().map_or(self, Self::leaf)
    }

    /// How many lengths it has: none for an `int`, one for a `string` and three for a `string[][]`.
    pub fn rank(self) -> usize {
        self.item().map_or(0, |item| 1 + item.rank())
    }

    /// The lists round a lone value or a string.
    pub fn depth(self) -> usize {
        match self {
            Self::List(item) => 1 + item.depth(),
            _ => 0,
        }
    }

    pub fn has_length(self) -> bool {
        self.rank() > 0
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Int | Self::Long)
    }

    /// The value as this type holds it, if it can. JSON does not tell a `char` from a `string`,
    /// an `int` from a `long`, or one empty array from another.
    pub fn fit(self, value: Input) -> Option<Input> {
        match (self, value) {
            (Self::Int, value @ Input::Integer(_))
            | (Self::Long, value @ Input::Long(_))
            | (Self::Bool, value @ Input::Bool(_))
            | (Self::Char, value @ Input::Char(_))
            | (Self::String, value @ Input::Text(_))
            | (Self::INTS, value @ Input::Array(_))
            | (Self::GRID, value @ Input::Grid(_))
            | (Self::STRINGS, value @ Input::Texts(_)) => Some(value),
            (Self::Long, Input::Integer(number)) => Some(Input::Long(number.into())),
            (Self::Char, Input::Text(text)) => text.parse().ok().map(Input::Char),
            (Self::List(item), list) if list.is_list() => {
                let items = list.items().into_iter().map(|each| item.fit(each));
                Some(self.collect(items.collect::<Option<Vec<_>>>()?))
            }
            _ => None,
        }
    }

    /// The list or string of these items: the reverse of [`Input::items`].
    pub fn collect(self, items: impl IntoIterator<Item = Input>) -> Input {
        let items = items.into_iter();
        match self {
            Self::String => Input::Text(items.filter_map(|item| item.letter()).collect()),
            Self::INTS => Input::Array(items.map(|item| item.integer()).collect()),
            Self::GRID => Input::Grid(items.map(|row| row.array().to_vec()).collect()),
            Self::STRINGS => Input::Texts(items.map(|item| item.text().to_owned()).collect()),
            _ => Input::List(items.collect()),
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Int | Self::Long => "an integer".to_owned(),
            Self::Bool => "true or false".to_owned(),
            Self::Char => "one character".to_owned(),
            Self::String => "a string".to_owned(),
            Self::List(item) => format!("an array of {}", item.plural()),
        }
    }

    fn plural(self) -> String {
        match self {
            Self::Int | Self::Long => "integers".to_owned(),
            Self::Bool => "truth values".to_owned(),
            Self::Char => "characters".to_owned(),
            Self::String => "strings".to_owned(),
            Self::List(item) => format!("arrays of {}", item.plural()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Int => "int",
            Self::Long => "long",
            Self::Bool => "bool",
            Self::Char => "char",
            Self::String => "string",
            Self::List(item) => return write!(f, "{item}[]"),
        })
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|kind| kind.to_string() == name);
        found.ok_or_else(|| {
            format!(
                "there is no type `{name}`; choose `int`, `long`, `bool`, `char` or `string`, \
                 alone or in arrays such as `int[]` and `int[][]`"
            )
        })
    }
}

impl Serialize for Type {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(de::Error::custom)
    }
}
