//! Everything that can be wrong with a text, each with its cause and remedy.

use std::ops::Range;

use super::{
    ErrorKind, Format, MAX_BYTES, MAX_CASES,
    number::Flaw,
    token::{Class, Token},
};
use crate::{Kind, MAX_POSITIONS};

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
    NotACount,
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

    /// Its kind, cause and remedy. `it` is the offending text, quoted.
    #[rustfmt::skip]
    pub fn describe(&self, it: &str) -> (ErrorKind, String, &'static str) {
        use ErrorKind::{Ambiguous, Count, Number, Options, Puzzle, Shape, Syntax, TooLarge};
        const SPLIT: &str = "split the input, or make it smaller";
        const RECOUNT: &str = "correct the count, or check that nothing was lost in copying";
        match self {
            Self::Misspelt(Flaw::NotANumber | Flaw::EmptyQuotes) => (Number,
                format!("{it} is not a number"),
                "correct it; a note that is not data needs a # before it"),
            Self::Misspelt(Flaw::Fraction) => (Number,
                format!("{it} is not a whole number"),
                "the puzzles take whole numbers only"),
            Self::Misspelt(Flaw::Grouped) | Self::Thousands => (Ambiguous,
                format!("{it} may hold a thousands separator or a decimal mark"),
                "write each number as plain digits, with the same separator between numbers throughout"),
            Self::Misspelt(Flaw::Rounded) => (Ambiguous,
                format!("{it} may have been rounded for display"),
                "write out all its digits; in a spreadsheet, format the cells as numbers"),
            Self::Misspelt(Flaw::Placeholder) => (Number,
                format!("{it} stands for a missing value"),
                "put a whole number there; on a board, -1 is a tile without a chute"),
            Self::LeadingZero => (Ambiguous,
                format!("{it} has a leading zero, which some languages read as octal"),
                "remove the zero"),
            Self::Misspelt(Flaw::Huge) => (Number,
                format!("{it} is out of range"),
                "numbers must fit in 32 bits"),
            Self::OutOfRange(kind) => (Number,
                format!("{it} is out of range"),
                match kind {
                    Kind::Chutes => "a cell is -1 or the number of a tile",
                    Kind::ValueJumps => "values run from -2147483648 to 2147483647",
                    Kind::RangeJumps => "reaches run from 0 to 4294967295",
                }),
            Self::NegativeReach => (Number,
                format!("the reach {it} is negative"),
                "a reach is 0 or more; for jumps between equal values, the puzzle is value-jumps"),
            Self::NotATile => (Number,
                format!("{it} is not a tile"),
                "tiles are numbered from 1; a grid of cells needs no --tiles"),
            Self::Unexpected => (Syntax,
                format!("expected a number, found {it}"),
                "remove it, or put the number that belongs there"),
            Self::Elided => (Syntax,
                format!("{it} stands for values that were left out"),
                "write out every value; from NumPy, print array.tolist()"),
            Self::Control => (Syntax,
                format!("the control character {it} has no place in text"),
                "save the file as plain text or CSV: UTF-8, or UTF-16 with a byte-order mark"),
            Self::Undecodable => (Syntax,
                "these bytes are not UTF-8".into(),
                "save the file as UTF-8"),
            Self::UnclosedComment => (Syntax,
                "this comment is never closed".into(),
                "end it with */"),
            Self::Unclosed => (Syntax,
                format!("the input ends before this {it} is closed"),
                "check that all of it was copied, and close the bracket"),
            Self::Mismatched => (Syntax,
                format!("{it} closes no open bracket of its kind"),
                "check that all of the input was copied, and that the brackets pair up"),
            Self::Expression => (Syntax,
                format!("{it} is part of a calculation, and code is not run"),
                "write out the values that it gives, as in [0, 0, 0]"),
            Self::Stray => (Syntax,
                format!("{it} stands outside the brackets"),
                "move it inside them, or remove it"),
            Self::MixedSeparators => (Ambiguous,
                format!("the separator in {it} differs from the one before it"),
                "use one separator throughout, and no thousands separators or decimal commas"),
            Self::EmptyCell => (Shape,
                "a cell is empty here".into(),
                "fill it in, or remove the spare separator; on a board, -1 is a tile without a chute"),
            Self::EmptyList => (Shape,
                "this list is empty".into(),
                "a puzzle needs at least one number"),
            Self::NoNumbers => (Shape,
                "the input is empty of numbers".into(),
                "give at least one, as in [2,3,1,1,4]; a line that starts with a word is a title"),
            Self::TooDeep => (Shape,
                "the lists are nested too deeply".into(),
                "a board is a list of rows and an array is one list; give several cases one after another"),
            Self::NumberAmongRows => (Shape,
                format!("the number {it} stands beside a list"),
                "put every row of a board in brackets; an array has no inner brackets"),
            Self::NotFlat => (Shape,
                "a second row starts here, but an array is one row or one column".into(),
                "remove any index column or decimal commas; write several cases as [1,2] [3,4]; a grid is for chutes"),
            Self::WideRowInColumn => (Shape,
                "this line holds several numbers, but the lines above it hold one".into(),
                "remove any thousands separator or decimal comma; for a case count and counted arrays, use --format gfg"),
            Self::Ragged { row, cells, expected } => (Shape,
                format!("row {row} has {}, but row 1 has {expected}", counted(*cells, "cell")),
                "give every row the same number of cells, with -1 where there is no chute"),
            Self::NotSquare { rows, width } => (Shape,
                format!("the grid is not square: it has {} of {}", counted(*rows, "row"), counted(*width, "cell")),
                "a board is n rows of n cells, without row or column numbers; a list of chutes needs --tiles N"),
            Self::NotAChute => (Syntax,
                format!("{it} does not start a chute of two tiles"),
                "write each chute as 4 -> 14; a grid of cells needs no --tiles"),
            Self::NotACount => (Count,
                format!("expected a count, found {it}"),
                "check that the input is complete and in the layout that --format names"),
            Self::Declared { promised, found } => (Count,
                format!("the length is given as {promised}, but the list holds {found}"),
                RECOUNT),
            Self::Miscounted { promised, found } => (Count,
                format!("the count promises {}, but {found} came", counted(*promised, "number")),
                "correct the count, or check that nothing was lost; a judge's layout needs --format gfg or hackerrank"),
            Self::CountExceedsText { promised } => (Count,
                format!("the count promises {promised} numbers, more than the rest of the input can hold"),
                RECOUNT),
            Self::MissingCases { promised, found } => (Count,
                format!("the count promises {}, but the input ends after {found}", counted(*promised, "case")),
                RECOUNT),
            Self::ExtraCase { promised } => (Count,
                format!("more input follows the {} that the first line promises", counted(*promised, "case")),
                RECOUNT),
            Self::MissingChutes { promised, found } => (Count,
                format!("the count promises {}, but {found} came", counted(*promised, "chute")),
                RECOUNT),
            Self::ExtraChute { promised } => (Count,
                format!("{it} follows the {} that the count promises", counted(*promised, "chute")),
                RECOUNT),
            Self::CountOrValue => (Ambiguous,
                format!("{it} may be the first value, or the count of the values below it"),
                "use --format table if it is a value, or --format counted if it is the count"),
            Self::TitleOrRow => (Ambiguous,
                format!("this line may be a title, or a row in which {it} should be a number"),
                "correct the cell, or put a # before the title"),
            Self::DataInExplanation => (Ambiguous,
                "this line may be another case, or part of the explanation above it".into(),
                "put Input: before it, or remove it"),
            Self::NeedsTiles => (Options,
                "this is a list of chutes, which does not give the size of the board".into(),
                "add --tiles N, such as --tiles 100"),
            Self::TilesForArray(kind) => (Options,
                format!("--tiles sizes a board of chutes, and {kind} takes an array"),
                "leave out --tiles"),
            Self::TilesWithFormat(format) => (Options,
                format!("--tiles reads a list of chutes, but in --format {format} the size is not yours to give"),
                "leave out one of the two"),
            Self::HackerRankForArray(kind) => (Options,
                format!("--format hackerrank holds boards of chutes, and {kind} takes an array"),
                "for a case count and counted arrays, use --format gfg"),
            Self::TooManyPositions => (TooLarge,
                format!("this takes the input past the limit of {} million positions", MAX_POSITIONS / 1_000_000),
                SPLIT),
            Self::TooManyCases => (TooLarge,
                format!("the input holds more than the limit of {MAX_CASES} cases"),
                SPLIT),
            Self::TooManyBytes => (TooLarge,
                format!("the input is larger than the limit of {} GiB", MAX_BYTES >> 30),
                SPLIT),
            // The library's errors carry their own remedy.
            Self::Puzzle(error) => (Puzzle, error.to_string(), ""),
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
