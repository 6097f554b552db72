//! Everything that the library refuses, and why.

use std::fmt::Display;

use crate::limits::{MAX_COUNT_BYTES, MAX_TRIES};
use crate::{Kind, MAX_POSITIONS, Method, Setting, Shape};

/// Why a puzzle could not be built or a question about it was refused.
///
/// The message gives the cause and the remedy. Rows and cells count from 1, from the top left of
/// the grid as it is written.
///
/// ```
/// use fewest::{Error, chutes::fewest_rolls};
///
/// let error = fewest_rolls(&[[-1, -1], [-1, 17]]).unwrap_err();
/// assert!(matches!(error, Error::BadCell { row: 2, cell: 2, value: 17, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The array or board has no positions.
    #[error("the puzzle is empty; give it at least one position")]
    Empty,

    /// There are more than [`MAX_POSITIONS`] positions.
    #[error(
        "{positions} positions are more than the limit of {MAX_POSITIONS}; use a smaller puzzle"
    )]
    TooLarge {
        /// How many there are.
        positions: usize,
    },

    /// A row's length differs from the number of rows.
    #[error(
        "the grid is not square: row {row} has length {cells}, but the number of rows is {rows}; \
         give every row as many cells as there are rows"
    )]
    NotSquare {
        /// The first such row.
        row: usize,
        /// Its length.
        cells: usize,
        /// The number of rows.
        rows: usize,
    },

    /// A flat list of cells does not fill the square.
    #[error("a square grid of side {side} cannot have {cells} cells; give {side} rows of {side}")]
    WrongCellCount {
        /// The side that was asked for.
        side: usize,
        /// The cells that were given.
        cells: usize,
    },

    /// A cell is neither -1 nor a tile of the board.
    #[error(
        "row {row}, cell {cell} holds {value}, which is not a tile; \
         write -1 for no chute, or a tile from 1 to {tiles}"
    )]
    BadCell {
        /// The cell's row.
        row: usize,
        /// Its place in the row.
        cell: usize,
        /// What it holds.
        value: i32,
        /// The number of tiles.
        tiles: u32,
    },

    /// A listed chute starts or ends outside the board.
    #[error("the chute {from} -> {to} is off the board; use tiles from 1 to {tiles}")]
    ChuteOffBoard {
        /// Where the chute starts.
        from: u32,
        /// Where it ends.
        to: u32,
        /// The number of tiles.
        tiles: u32,
    },

    /// Two listed chutes leave one tile for different places.
    #[error("tile {from} has two chutes, to {first} and to {second}; keep one")]
    TwoChutes {
        /// The tile that both leave.
        from: u32,
        /// Where the earlier one ends.
        first: u32,
        /// Where the later one ends.
        second: u32,
    },

    /// A chute leaves tile 1, and the counter starts there.
    #[error("{}", self.in_library_terms())]
    ChuteOnFirstTile {
        /// Where the chute ends.
        to: u32,
    },

    /// A chute leaves the goal.
    #[error("the last tile has a chute, {from} -> {to}, but the game ends there; remove the chute")]
    ChuteOnLastTile {
        /// The last tile.
        from: u32,
        /// Where the chute ends.
        to: u32,
    },

    /// A rule option belongs to another puzzle.
    #[error("{}", self.in_library_terms())]
    RuleDoesNotApply {
        /// The option.
        option: Setting,
        /// The puzzle that has this option.
        owner: Kind,
        /// The puzzle that was asked for.
        kind: Kind,
    },

    /// A method belongs to another puzzle.
    #[error("{method} is not a method for {kind}; use one of: {}", list(kind.methods()))]
    MethodDoesNotApply {
        /// The method that was asked for.
        method: Method,
        /// The puzzle that was asked for.
        kind: Kind,
    },

    /// A plain method would have to try more than two billion moves.
    #[error("{}", self.in_library_terms())]
    TooSlow {
        /// The method that gave up.
        method: Method,
    },

    /// An exact count would keep more than 1 GiB of big numbers at once.
    #[error("{}", self.in_library_terms())]
    CountTooLarge,

    /// No puzzle has this name.
    #[error("there is no puzzle named {name:?}; use one of: {}", list(Kind::ALL))]
    UnknownPuzzle {
        /// The name that was given.
        name: String,
    },

    /// No method has this name.
    #[error("there is no method named {name:?}; use one of: {}", list(Method::ALL))]
    UnknownMethod {
        /// The name that was given.
        name: String,
    },

    /// The puzzle has no shape of this name.
    #[error(
        "{kind} has no shape named {name:?}; use one of: {}",
        list(kind.shapes().iter().map(Shape::name))
    )]
    UnknownShape {
        /// The name that was given.
        name: String,
        /// The puzzle that was asked for.
        kind: Kind,
    },

    /// The system would not give the memory that a task may take.
    #[error(
        "this needs up to {} MiB more memory, which the system would not give; \
         free some, raise its limit, or use a smaller puzzle",
        bytes.div_ceil(1 << 20)
    )]
    OutOfMemory {
        /// The most that the task takes, beyond what is in use.
        bytes: u64,
    },
}

impl Error {
    /// The message, with each setting called what `name` calls it. See [`Setting`] for an example.
    pub fn worded(&self, name: impl Fn(Setting) -> String) -> String {
        match *self {
            Self::ChuteOnFirstTile { to } => format!(
                "the first tile has a chute, 1 -> {to}, but the counter starts there; \
                 remove the chute, or start before tile 1 with {}",
                name(Setting::OffBoard)
            ),
            Self::RuleDoesNotApply {
                option,
                owner,
                kind,
            } => format!(
                "{} is a rule of {owner}, and means nothing for {kind}; leave it out",
                name(option)
            ),
            Self::TooSlow { method } => format!(
                "{method} is too slow for this input: it would try more than {MAX_TRIES} moves; \
                 use {}, the default",
                name(Setting::Method(Method::Fast))
            ),
            Self::CountTooLarge => format!(
                "the exact count needs more than {} GiB of memory; ask for its remainder with {}",
                MAX_COUNT_BYTES >> 30,
                name(Setting::Modulo)
            ),
            _ => self.to_string(),
        }
    }

    /// The settings that the message mentions. See [`Setting`] for an example.
    pub fn settings(&self) -> Vec<Setting> {
        Setting::named_by(|name| self.worded(name))
    }

    fn in_library_terms(&self) -> String {
        self.worded(|setting| setting.to_string())
    }
}

fn list(names: impl IntoIterator<Item: Display>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    names.join(", ")
}
