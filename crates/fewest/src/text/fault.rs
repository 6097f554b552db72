//! Everything that can be wrong with a text.

use std::ops::Range;

use super::{
    Format,
    number::Flaw,
    token::{Class, Token},
};
use crate::Kind;

/// A fault and where it is.
#[derive(Debug)]
pub(super) struct Problem {
    pub fault: Fault,
    pub site: Site,
}

#[derive(Debug)]
pub(super) enum Site {
    Bytes(Range<usize>),
    /// A number of the current case, by its index. Places are not kept while reading.
    Number(usize),
    Nowhere,
}

#[derive(Debug)]
pub(super) enum Fault {
    Misspelt(Flaw),
    LeadingZero,
    Thousands,
    OutOfRange(Kind),
    NegativeReach,
    NotATile,
    Unexpected,
    Elided,
    Control,
    Undecodable,
    UnclosedComment,
    Unclosed,
    Mismatched,
    Expression,
    Stray,
    MixedSeparators,
    EmptyCell,
    EmptyList,
    NoNumbers,
    TooDeep,
    NumberAmongRows,
    NotFlat,
    WideRowInColumn,
    AfterBullets,
    Ragged {
        row: usize,
        cells: usize,
        expected: usize,
    },
    NotSquare {
        rows: usize,
        width: usize,
    },
    NotAChute,
    EndsBeforeStarts,
    NotACount,
    CountNotAlone,
    Declared {
        promised: i64,
        found: usize,
    },
    Miscounted {
        promised: usize,
        found: usize,
    },
    CountExceedsText {
        promised: usize,
    },
    MissingCases {
        promised: usize,
        found: usize,
    },
    ExtraCase {
        promised: usize,
    },
    MissingChutes {
        promised: usize,
        found: usize,
    },
    ExtraChute {
        promised: usize,
    },
    CountOrValue,
    TitleOrRow,
    DataInExplanation,
    NeedsTiles,
    TilesForArray(Kind),
    TilesWithFormat(Format),
    HackerRankForArray(Kind),
    TooManyPositions,
    TooManyCases,
    TooManyBytes,
    Puzzle(crate::Error),
}

impl Fault {
    pub fn at(self, token: &Token) -> Problem {
        self.across(token, token)
    }

    pub fn across(self, first: &Token, last: &Token) -> Problem {
        self.on(Site::Bytes(first.start..last.end()))
    }

    pub fn on(self, site: Site) -> Problem {
        Problem { fault: self, site }
    }

    /// The problem of finding `token` where a number should be.
    pub fn unexpected(token: &Token) -> Problem {
        let fault = match token.class {
            Class::Misspelt(Flaw::EmptyQuotes) => Self::EmptyCell,
            Class::Misspelt(flaw) => Self::Misspelt(flaw),
            Class::Word => Self::Misspelt(Flaw::NotANumber),
            Class::Ellipsis => Self::Elided,
            Class::Control => Self::Control,
            Class::UnclosedComment => Self::UnclosedComment,
            Class::Close(_) => Self::Mismatched,
            Class::Symbol('*' | '+' | '/') => Self::Expression,
            Class::Symbol(char::REPLACEMENT_CHARACTER) => Self::Undecodable,
            _ => Self::Unexpected,
        };
        fault.at(token)
    }

    /// Like [`Self::unexpected`], but on a board an arrow means a list of chutes.
    pub fn unexpected_in(kind: Kind, token: &Token) -> Problem {
        let joins =
            matches!(token.class, Class::Arrow | Class::Symbol(':')) || token.is_one_of(&["to"]);
        if kind == Kind::Chutes && joins {
            return Self::NeedsTiles.at(token);
        }
        Self::unexpected(token)
    }
}
