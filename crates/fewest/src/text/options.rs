//! What a text does not say about itself.

use std::fmt;

/// A layout that cannot be told from the text alone.
///
/// ```
/// use fewest::text::Format;
///
/// assert_eq!(Format::from_name("gfg"), Some(Format::Gfg));
/// assert_eq!(Format::ALL[0].name(), "table");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Every number is a value.
    Table,
    /// The first number is an array's length or a grid's side. Several cases may follow each other.
    Counted,
    /// A case count, then for each board of 100 tiles its ladders and its snakes as counted pairs.
    HackerRank,
    /// A case count, then counted arrays, or for each board of 30 tiles a count and that many pairs.
    Gfg,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[Self::Table, Self::Counted, Self::HackerRank, Self::Gfg];

    /// Its name on the command line. See [`Format`] for an example.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Counted => "counted",
            Self::HackerRank => "hackerrank",
            Self::Gfg => "gfg",
        }
    }

    /// The format of that name, in any letter case. See [`Format`] for an example.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_named = |format: &Self| format.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().copied().find(is_named)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// All that will be asked of the puzzles in a text. A text with two likely readings is refused
/// unless both give the same answer to it.
///
/// ```
/// use fewest::{Kind, Rules, text::{self, Options, Question}};
///
/// // The 0 may be a header. It is one move either way, but from another index.
/// let (column, rules) = ("0\n7\n0", Rules::standard(Kind::ValueJumps));
/// assert!(text::read(column, rules, &Options::default()).is_err());
///
/// let moves = Options::default().asking(Question::FewestMoves);
/// assert_eq!(text::read(column, rules, &moves)?[0].fewest_moves(), Some(1));
/// # Ok::<(), text::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The fewest moves.
    FewestMoves,
    /// The fewest moves, and how many routes take that many.
    RouteCount,
}

/// How to read a text. By default its form is worked out from the text.
///
/// ```
/// use fewest::{Kind, Rules, text::{self, Format, Options}};
///
/// let counted = Options::default().with_format(Format::Counted);
/// let arrays = text::read("2\n5\n5", Rules::standard(Kind::ValueJumps), &counted)?;
/// assert_eq!(arrays[0].positions(), 2);
///
/// let list = Options::default().with_tiles(100);
/// let boards = text::read("4 -> 99", Rules::standard(Kind::Chutes), &list)?;
/// assert_eq!(boards[0].fewest_moves(), Some(2));
/// # Ok::<(), text::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) format: Option<Format>,
    pub(super) tiles: Option<u32>,
    pub(super) header: bool,
    pub(super) keep_going: bool,
    pub(super) question: Option<Question>,
}

impl Options {
    /// Reads the text in this layout. See [`Options`] for an example.
    #[must_use]
    pub fn with_format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Reads the text as the list of chutes on a board of this many tiles. See [`Options`] for an
    /// example.
    #[must_use]
    pub fn with_tiles(mut self, tiles: u32) -> Self {
        self.tiles = Some(tiles);
        self
    }

    /// Leaves out the first line, whatever it holds. See [`Reading`](super::Reading) for an example.
    #[must_use]
    pub fn with_header(mut self) -> Self {
        self.header = true;
        self
    }

    /// Promises that nothing else will be asked, such as a route. See [`Question`] for an example.
    #[must_use]
    pub fn asking(mut self, question: Question) -> Self {
        self.question = Some(question);
        self
    }

    /// Reads on past a bad case. See [`Reading`](super::Reading) for an example.
    #[must_use]
    pub fn keep_going(mut self) -> Self {
        self.keep_going = true;
        self
    }
}
