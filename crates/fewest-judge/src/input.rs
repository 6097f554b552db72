//! What goes into a solution, and what comes out.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The argument of one call. It serialises and displays as a JSON array, which
/// `fewest::text::read` reads.
///
/// ```
/// let input = fewest_judge::Input::Grid(vec![vec![-1, -1], vec![-1, 3]]);
/// assert_eq!(input.to_string(), "[[-1,-1],[-1,3]]");
/// assert_eq!(input.positions(), 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Input {
    /// Values or reaches.
    Array(Vec<i32>),
    /// A board, top row first.
    Grid(Vec<Vec<i32>>),
}

impl Input {
    /// The number of elements or tiles.
    pub fn positions(&self) -> usize {
        self.rows().iter().map(Vec::len).sum()
    }

    /// The size in words, such as "a 14×14 board" or "50,000 elements".
    pub fn size(&self) -> String {
        match self {
            Self::Array(array) if array.len() == 1 => "1 element".to_owned(),
            Self::Array(array) => format!("{} elements", crate::limits::grouped(array.len())),
            Self::Grid(rows) => {
                let side = rows.len();
                let article = if matches!(side, 8 | 11 | 18) {
                    "an"
                } else {
                    "a"
                };
                format!("{article} {side}×{side} board")
            }
        }
    }

    /// A grid's rows, or an array as one row.
    pub(crate) fn rows(&self) -> &[Vec<i32>] {
        match self {
            Self::Array(array) => std::slice::from_ref(array),
            Self::Grid(rows) => rows,
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// What a solution returned. It serialises as a number or as a string.
///
/// ```
/// use fewest_judge::Answer;
///
/// assert_eq!(serde_json::to_string(&Answer::Integer(-1))?, "-1");
/// assert_eq!(Answer::Other("None".into()).to_string(), "None");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// An integer that fits 64 bits.
    Integer(i64),
    /// Anything else, as the solution's language spells it: `None`, `inf`, `undefined`, `2.0`.
    Other(String),
}

impl Answer {
    pub(crate) fn parse(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Other(text.to_owned()), Self::Integer)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => integer.fmt(f),
            Self::Other(text) => text.fmt(f),
        }
    }
}
