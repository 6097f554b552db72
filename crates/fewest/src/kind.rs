//! The list of puzzles, for programs that choose one at run time.

use std::{fmt, ops::Deref, str::FromStr};

use crate::{Error, Method, Puzzle, Shape, chutes, range_jumps, value_jumps};

/// What a puzzle's folder says about it.
pub(crate) struct Profile {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub methods: &'static [Method],
    pub shapes: &'static [Shape],
}

/// Which puzzle. It parses from its name or an alias, and fails with [`Error::UnknownPuzzle`].
///
/// ```
/// use fewest::{Kind, Method};
///
/// let kind: Kind = "jump-game-ii".parse()?;
/// assert_eq!(kind.name(), "range-jumps");
/// assert_eq!(kind.aliases(), ["45", "jump-game-ii"]);
/// assert!(kind.methods().contains(&Method::Greedy));
/// assert_eq!(kind.shapes()[0].name(), "ones");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// See [`chutes`].
    Chutes,
    /// See [`value_jumps`].
    ValueJumps,
    /// See [`range_jumps`].
    RangeJumps,
}

impl Kind {
    /// Every puzzle.
    pub const ALL: &[Self] = &[Self::Chutes, Self::ValueJumps, Self::RangeJumps];

    fn profile(self) -> &'static Profile {
        match self {
            Self::Chutes => &chutes::PROFILE,
            Self::ValueJumps => &value_jumps::PROFILE,
            Self::RangeJumps => &range_jumps::PROFILE,
        }
    }

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    /// The number and title that online judges use.
    pub fn aliases(self) -> &'static [&'static str] {
        self.profile().aliases
    }

    /// The methods that solve it: [`Method::Fast`], then the plain ones, the usual one first.
    pub fn methods(self) -> &'static [Method] {
        self.profile().methods
    }

    /// The shapes of input that can be generated for it.
    pub fn shapes(self) -> &'static [Shape] {
        self.profile().shapes
    }

    /// The shape of this name.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownShape`], which lists the names.
    ///
    /// ```
    /// assert!(fewest::Kind::Chutes.shape("classic").is_ok());
    /// assert!(fewest::Kind::Chutes.shape("ones").is_err());
    /// ```
    pub fn shape(self, name: &str) -> Result<&'static Shape, Error> {
        let found = self.shapes().iter().find(|shape| shape.name() == name);
        found.ok_or_else(|| Error::UnknownShape {
            name: name.to_owned(),
            kind: self,
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let mut kinds = Self::ALL.iter().copied();
        let found = kinds.find(|kind| kind.name() == name || kind.aliases().contains(&name));
        found.ok_or_else(|| Error::UnknownPuzzle {
            name: name.to_owned(),
        })
    }
}

/// A puzzle of any [`Kind`]. It dereferences to [`Puzzle`].
///
/// ```
/// use fewest::{AnyPuzzle, range_jumps::Reaches};
///
/// let puzzle = AnyPuzzle::RangeJumps(Reaches::new(vec![2, 1, 1])?);
/// assert_eq!(puzzle.fewest_moves(), Some(1));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A chute board.
    Chutes(chutes::Board),
    /// An array of values.
    ValueJumps(value_jumps::Values),
    /// An array of reaches.
    RangeJumps(range_jumps::Reaches),
}

impl Deref for AnyPuzzle {
    type Target = dyn Puzzle;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Chutes(board) => board,
            Self::ValueJumps(values) => values,
            Self::RangeJumps(reaches) => reaches,
        }
    }
}
