//! What goes into a solution.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{limits::SMALL_POSITIONS, text::counted};

/// The arguments of one call: the argument itself where the function has one, and
/// [`Named`](Self::Named) where it has several. It serialises and displays as JSON, and
/// `fewest::text::read` reads an array or a grid back.
///
/// ```
/// use fewest_exercises::Input;
///
/// let input = Input::Grid(vec![vec![-1, -1], vec![-1, 3]]);
/// assert_eq!(input.to_string(), "[[-1,-1],[-1,3]]");
/// assert_eq!(input.positions(), 4);
///
/// let input = Input::named([("arr", Input::Array(vec![1, 0])), ("start", Input::Integer(0))]);
/// assert_eq!(input.to_string(), r#"{"arr":[1,0],"start":0}"#);
/// assert_eq!(input.typed(), "arr = [1,0], start = 0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "ArgumentValue")
)]
#[serde(untagged)]
pub enum Input {
    /// An `int[]`, such as values or reaches.
    Array(Vec<i32>),
    /// An `int[][]`, such as a board, top row first.
    Grid(Vec<Vec<i32>>),
    /// An `int`.
    Integer(i32),
    /// A `bool`.
    Bool(bool),
    /// A `string`.
    Text(String),
    /// A `string[]`.
    Texts(Vec<String>),
    /// A `long`.
    #[cfg_attr(feature = "typescript", ts(skip))] // The page sees a number.
    Long(i64),
    /// A `char`.
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "typescript", ts(skip))] // The page sees a string.
    Char(char),
    /// Any other array, such as a `char[][]` or one of its rows.
    List(Vec<Input>),
    /// Several arguments, each with its parameter's name. It serialises as an object.
    #[serde(serialize_with = "as_object", deserialize_with = "from_object")]
    #[cfg_attr(feature = "typescript", ts(skip))] // The page gets the arguments one by one.
    Named(Vec<(String, Input)>),
}

fn as_object<S: Serializer>(named: &[(String, Input)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(named.iter().map(|(name, argument)| (name, argument)))
}

fn from_object<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, Input)>, D::Error> {
    Ok(BTreeMap::deserialize(from)?.into_iter().collect())
}

impl Input {
    /// Several arguments, by name.
    pub fn named<'a>(arguments: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let owned = |(name, argument): (&str, Self)| (name.to_owned(), argument);
        Self::Named(arguments.into_iter().map(owned).collect())
    }

    /// Each argument, in order.
    pub fn arguments(&self) -> Vec<&Self> {
        match self {
            Self::Named(named) => named.iter().map(|(_, argument)| argument).collect(),
            only => vec![only],
        }
    }

    /// As a learner would type it: the literal, or `arr = [1,0], start = 0`.
    pub fn typed(&self) -> String {
        let Self::Named(named) = self else {
            return self.to_string();
        };
        let arguments = named
            .iter()
            .map(|(name, value)| format!("{name} = {value}"));
        arguments.collect::<Vec<_>>().join(", ")
    }

    /// Whether it can be stepped through, and is worth watching.
    pub fn is_small(&self) -> bool {
        self.positions() <= SMALL_POSITIONS
    }

    /// The number of elements, tiles and characters. A string in an array counts as one, and a
    /// lone number as none.
    pub fn positions(&self) -> usize {
        match self {
            Self::Grid(rows) => rows.iter().map(Vec::len).sum(),
            Self::List(rows) if rows.first().is_some_and(Self::is_list) => {
                rows.iter().map(Self::len).sum()
            }
            Self::Named(named) => named.iter().map(|(_, each)| each.positions()).sum(),
            _ => self.len(),
        }
    }

    /// How many [`items`](Self::items) it has.
    #[allow(clippy::len_without_is_empty, reason = "a lone value is not empty")]
    pub fn len(&self) -> usize {
        match self {
            Self::Array(array) => array.len(),
            Self::Grid(rows) => rows.len(),
            Self::Text(text) => text.chars().count(),
            Self::Texts(texts) => texts.len(),
            Self::List(items) => items.len(),
            _ => 0,
        }
    }

    /// An array's elements or rows, or a string's characters.
    pub fn items(&self) -> Vec<Self> {
        match self {
            Self::Array(array) => array.iter().copied().map(Self::Integer).collect(),
            Self::Grid(rows) => rows.iter().cloned().map(Self::Array).collect(),
            Self::Text(text) => text.chars().map(Self::Char).collect(),
            Self::Texts(texts) => texts.iter().cloned().map(Self::Text).collect(),
            Self::List(items) => items.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether it is an array of any type.
    pub fn is_list(&self) -> bool {
        matches!(
            self,
            Self::Array(_) | Self::Grid(_) | Self::Texts(_) | Self::List(_)
        )
    }

    /// The size in words, such as "a 14×14 board" or "50,000 elements".
    pub fn size(&self) -> String {
        match self {
            Self::Text(_) => counted(self.len(), "character"),
            Self::Named(_) => match self
                .arguments()
                .into_iter()
                .max_by_key(|one| one.positions())
            {
                Some(largest) if largest.positions() > 0 => largest.size(),
                _ => self.to_string(),
            },
            list if list.is_list() => size_of_list(&list.items()),
            lone => lone.to_string(),
        }
    }

    /// The size of the argument that lost the most on the way to `shrunk`, if any lost a position.
    pub fn size_before(&self, shrunk: &Self) -> Option<String> {
        let lost =
            |(before, after): &(&Self, &Self)| before.positions().saturating_sub(after.positions());
        let pairs = self.arguments().into_iter().zip(shrunk.arguments());
        let (before, _) = pairs.filter(|pair| lost(pair) > 0).max_by_key(lost)?;
        Some(before.size())
    }
}

fn size_of_list(items: &[Input]) -> String {
    let Some(first) = items.first().filter(|first| first.is_list()) else {
        return counted(items.len(), "element");
    };
    let (height, width) = (items.len(), first.len());
    if items.iter().any(|row| row.len() != width) {
        return counted(height, "row");
    }
    let spoken_with_a_vowel = matches!(height, 8 | 11 | 18 | 80..=89 | 800..=899);
    let article = if spoken_with_a_vowel { "an" } else { "a" };
    let noun = if height == width { "board" } else { "grid" };
    format!("{article} {height}×{width} {noun}")
}

/// For code that knows the signature. Each gives something empty for another type.
impl Input {
    pub fn argument(&self, index: usize) -> &Self {
        match self {
            Self::Named(named) => &named[index].1,
            only => only,
        }
    }

    /// A grid's rows, or an array as one row.
    pub fn rows(&self) -> &[Vec<i32>] {
        match self {
            Self::Array(array) => std::slice::from_ref(array),
            Self::Grid(rows) => rows,
            _ => &[],
        }
    }

    pub fn array(&self) -> &[i32] {
        match self {
            Self::Array(array) => array,
            _ => &[],
        }
    }

    pub fn integer(&self) -> i32 {
        match self {
            Self::Integer(integer) => *integer,
            _ => 0,
        }
    }

    /// An `int` or a `long`, or a `bool` as 0 or 1.
    pub fn number(&self) -> i64 {
        match *self {
            Self::Long(number) => number,
            Self::Bool(truth) => truth.into(),
            _ => self.integer().into(),
        }
    }

    pub fn letter(&self) -> Option<char> {
        match *self {
            Self::Char(letter) => Some(letter),
            _ => None,
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }

    pub fn texts(&self) -> &[String] {
        match self {
            Self::Texts(texts) => texts,
            _ => &[],
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

#[test]
fn the_size_before_shrinking_is_of_the_argument_that_shrank() {
    let lock = |dead_ends| {
        let dead_ends = Input::Texts(vec!["0000".into(); dead_ends]);
        let target = Input::Text("0100".into());
        Input::Named(vec![
            ("deadends".into(), dead_ends),
            ("target".into(), target),
        ])
    };
    assert_eq!(lock(3).size_before(&lock(1)).unwrap(), "3 elements");
    assert_eq!(lock(1).size_before(&lock(1)), None);
}
