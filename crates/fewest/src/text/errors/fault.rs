//! Everything that can be wrong or doubtful in a text, with its cause and its remedy.

use super::{Details, Error, ErrorKind};
use crate::text::tokens::{Class::*, Token};
use crate::text::{Format, MAX_BYTES, MAX_CASES};
use crate::{Kind, MAX_POSITIONS, Setting, setting::Namer};

/// Declares each fault once: its name and fields, its kind, its cause and its remedy.
macro_rules! faults {
    (|$it:ident, $name:ident| { $(let $known:ident = $value:expr;)* }
     $($fault:ident $(($($field:ident: $type:ty),*))? => $kind:ident, $cause:expr, $remedy:expr;)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub enum Fault { #[default] $($fault $(($($type),*))?,)* }

        impl Fault {
            pub fn kind(&self) -> ErrorKind {
                match self { $(Self::$fault { .. } => ErrorKind::$kind,)* }
            }

            /// The cause and the remedy. The first argument is the offending text, quoted.
            pub fn describe(&self, $it: &str, $name: Namer) -> (String, String) {
                $(let $known = $value;)*
                match self { $(Self::$fault $(($($field),*))? => ($cause.into(), $remedy.into()),)* }
            }
        }
    };
}

const SPLIT: &str = "split the input, or make it smaller";
const RECOUNT: &str = "correct the count, or check that nothing was lost in copying";

faults! { |it, name| {
        let tiles = || name(Setting::Tiles);
        let layout = |format| name(Setting::Format(format));
    }
    NotANumber => Number, format!("{it} is not a number"),
        "correct it; a note that is not data needs a # and a space before it";
    Fraction => Number, format!("{it} is not a whole number"), "the puzzles take whole numbers only";
    Thousands => Ambiguous, format!("{it} may hold a thousands separator or a decimal mark"),
        "write each number as plain digits, with the same separator between numbers throughout";
    Rounded => Ambiguous, format!("{it} may have been rounded for display"),
        "write out all its digits; in a spreadsheet, format the cells as numbers";
    Placeholder => Number, format!("{it} stands for a missing value"),
        "put a whole number there (on a board, -1 for no chute); a comment needs a space after its #";
    LeadingZero => Ambiguous, format!("{it} has a leading zero, which some languages read as octal"),
        "remove the zero";
    Huge => Number, format!("{it} is out of range"), "numbers must fit in 32 bits";
    OutOfRange(kind: Kind) => Number, format!("{it} is out of range"), match kind {
        Kind::Chutes => "a cell is -1 or the number of a tile",
        Kind::ValueJumps => "values run from -2147483648 to 2147483647",
        Kind::RangeJumps => "reaches run from 0 to 4294967295",
    };
    NegativeReach => Number, format!("the reach {it} is negative"),
        "a reach is 0 or more; for jumps between equal values, the puzzle is value-jumps";
    NotATile => Number, format!("{it} is not a tile"),
        format!("tiles are numbered from 1; for a grid of cells, leave out {}", tiles());
    Unexpected => Syntax, format!("expected a number, found {it}"),
        "remove it, or put the number that belongs there";
    Elided => Syntax, format!("{it} stands for values that were left out"),
        "write out every value; from NumPy, print array.tolist()";
    Control => Syntax, format!("the control character {it} has no place in text"),
        "save the file as plain text or CSV: UTF-8, or UTF-16 with a byte-order mark";
    Undecodable => Syntax, "these bytes are not UTF-8", "save the file as UTF-8";
    UnclosedComment => Syntax, "this comment is never closed", "end it with */";
    Unclosed => Syntax, format!("the input ends before this {it} is closed"),
        "check that all of it was copied, and close the bracket";
    Mismatched => Syntax, format!("{it} closes no open bracket of its kind"),
        "check that all of the input was copied, and that the brackets pair up";
    Expression => Syntax, format!("{it} is code that may change the values, and code is not run"),
        "remove it, or write out the values that it gives, as in [0, 0, 0]";
    Stray => Syntax, format!("{it} stands outside the brackets"), "move it inside them, or remove it";
    MixedSeparators => Ambiguous, format!("the separator in {it} differs from the one before it"),
        "use one separator throughout, and no thousands separators or decimal commas";
    EmptyCell => Shape, "a cell is empty here",
        "fill it in, or remove the spare separator; on a board, -1 is a tile without a chute";
    EmptyList => Shape, "this list is empty", "a puzzle needs at least one number";
    NoNumbers => Shape, "the input is empty of numbers",
        "give at least one, as in [2,3,1,1,4]; a line of words is a title";
    TooDeep => Shape, "the lists are nested too deeply", "a board is a list of rows, and an array is one list";
    NumberAmongRows => Shape, format!("the number {it} stands beside a list"),
        "put every row of a board in brackets; an array has no inner brackets";
    NotFlat => Shape, "a second row starts here, but an array is one row or one column",
        "give each array its own [ ], head the column to read `value`, or remove decimal commas";
    WideRowInColumn => Shape, "this line holds several numbers, but the lines above it hold one",
        format!("remove any thousands separator or decimal comma; for a judge's cases, use {}", layout(Format::Gfg));
    AfterBullets => Ambiguous, "this line has no bullet, so a dash above it may be a minus sign",
        "give every line a bullet, or none; write a minus sign next to its digits";
    ItemNumber => Ambiguous, format!("{it} may be a value, or the number of the line"),
        "remove the number or its point, or put [ ] round the values";
    BrokenIndex => Shape, format!("the index column does not count up by one at {it}"),
        "restore the missing rows and their order, or remove the column";
    ExtraCell => Shape, format!("{it} stands beyond the last column"), "remove any thousands separator or decimal comma";
    Total => Ambiguous, format!("the row {it} may sum up the others"), "remove it, or rename it";
    Ragged(row: usize, cells: usize, first: usize) => Shape,
        format!("row {row} has {}, but row 1 has {first}", counted(cells, "cell")),
        "give every row the same number of cells, with -1 where there is no chute";
    NotSquare(rows: usize, width: usize) => Shape,
        format!("the grid is not square: it has {} of {}", counted(rows, "row"), counted(width, "cell")),
        format!("a board is n rows of n cells; a list of chutes needs {}", tiles());
    NotAChute => Syntax, format!("{it} does not start a chute of two tiles"),
        format!("write each chute as 4 -> 14; for a grid of cells, leave out {}", tiles());
    UnknownOrder => Ambiguous, format!("the names at {it} do not say which tile a chute starts on"),
        "name the two columns or keys `from` and `to`, in either order";
    WrongWay(what: &'static str, from: i64, to: i64) => Shape,
        format!("the {what} {from} -> {to} goes {}", if from > to { "down" } else { "up" }),
        "a ladder goes up and a snake down; write the tile that it starts on first, name the columns, or list it as the other kind";
    NotACount => Count, format!("expected a count, found {it}"),
        "check that the input is complete and in the format that was chosen";
    CountNotAlone => Count, "expected a count alone on its line",
        "correct the count above it, or put each count and each chute on its own line";
    Declared(promised: i64, found: usize) => Count,
        format!("the length is given as {promised}, but the list holds {found}"), RECOUNT;
    Miscounted(promised: usize, found: usize) => Count,
        format!("the count promises {}, but {found} came", counted(promised, "number")),
        format!("correct the count; a judge's cases need {} or {}", layout(Format::Gfg), layout(Format::HackerRank));
    CountExceedsText(promised: usize) => Count,
        format!("the count promises {promised} numbers, more than the rest of the input can hold"), RECOUNT;
    MissingCases(promised: usize, found: usize) => Count,
        format!("the count promises {}, but the input ends after {found}", counted(promised, "case")), RECOUNT;
    ExtraCase(promised: usize) => Count,
        format!("more input follows the {} that the first line promises", counted(promised, "case")), RECOUNT;
    MissingChutes(promised: usize, found: usize) => Count,
        format!("the count promises {}, but {found} came", counted(promised, "chute")), RECOUNT;
    ExtraChute(promised: usize) => Count,
        format!("{it} follows the {} that the count promises", counted(promised, "chute")), RECOUNT;
    WrongSize => Count, format!("{it} is neither the number of chutes nor the size of the board"),
        format!("correct it, or give the same size with {}", tiles());
    CountOrValue => Ambiguous, format!("{it} may be the first value, or the count of the values below it"),
        format!("use {} if it is a value, or {} if it is the count", layout(Format::Table), layout(Format::Counted));
    HeaderOrArray => Ambiguous, format!("the row that counts up from {it} may be an array, or the header that pandas writes"),
        format!("use {} if it is a header, or put [ ] round each row if it is an array", name(Setting::Header));
    IndexOrValues => Ambiguous, format!("the column that counts up from {it} may be an index, or hold values"),
        "head the columns `index` and `value` if it is an index, or put [ ] round each array if not";
    CasesOrParts => Ambiguous, "the lists in this object may each be a case, or be parts of one",
        "give each case a line of its own, outside the object, and remove any list that is no puzzle";
    OneBoardOrSeveral => Ambiguous, format!("{it} may start another board, or go on with the one before it"),
        "put { } round the chutes of each board, with nothing else inside";
    TitleOrRow => Ambiguous, format!("this line may be a title, or a row in which {it} should be a number"),
        "correct the cell, or put a # and a space before the title";
    DataInExplanation => Ambiguous, "this line may be another case, or part of the output or explanation above it",
        "put Input: before it, or remove it";
    NeedsTiles => Options, "this is a list of chutes, which does not give the size of the board",
        format!("give it with {}", tiles());
    TilesForArray(kind: Kind) => Options, format!("{} sizes a board of chutes, and {kind} takes an array", tiles()),
        format!("leave out {}", tiles());
    TilesWithFormat(format: Format) => Options,
        format!("{} sizes a list of chutes, but with {} the size is not yours to give", tiles(), layout(*format)),
        "leave out one of the two";
    HackerRankForArray(kind: Kind) => Options,
        format!("{} holds boards of chutes, and {kind} takes an array", layout(Format::HackerRank)),
        format!("for a case count and arrays, use {}", layout(Format::Gfg));
    TooManyPositions => TooLarge,
        format!("this takes the input past the limit of {} million positions", MAX_POSITIONS / 1_000_000), SPLIT;
    TooManyCases => TooLarge, format!("the input holds more than the limit of {MAX_CASES} cases"), SPLIT;
    TooManyBytes => TooLarge, format!("the input is larger than the limit of {} GiB", MAX_BYTES >> 30), SPLIT;
    Puzzle(error: crate::Error) => Puzzle, error.worded(name), "";

    // These refuse a case if its two readings give different answers, and are notes otherwise.
    HeaderOrValue => Ambiguous, format!("{it} may be the first value, or the header that pandas writes"),
        format!("use {} if it is a header, or {} if it is a value", name(Setting::Header), layout(Format::Table));
    LabelOrValue => Ambiguous, format!("{it} may be the first value, or part of the label before it"),
        "end the label with a colon, as in `row 1: 5 6` or `row: 1 5 6`";
    LengthOrValue => Ambiguous, format!("{it} may be the first value, or the length of the array after it"),
        "put each array's length on a line of its own, above its values";
    TitleOrNames => Ambiguous, format!("{it} may be a title, or name two columns in either order"),
        "name the columns `from` and `to`, in the order that they have";

    // The rest are notes. The other reading is unlikely, or is that the text is faulty.
    TakenAsLabel => Ambiguous, format!("{it} is read as a header or a label, and not as part of the data"),
        format!("if it stands for a number, write the number; for a header, use {} and get no note", name(Setting::Header));
    TakenAsProse => Ambiguous, format!("{it} is read as prose, and not as data or as code that changes a list"),
        "if it is either, write out the values";
    TakenAsIndex => Ambiguous, format!("the numbers that count up from {it} are read as an index, and not as values"),
        "if they are values, put [ ] round each array; if not, head them `index`";
    TakenAsExplanation => Ambiguous, "this line is read as part of the explanation above it",
        "if it is another case, put Input: before it";
    Abandoned => Syntax, "from here to the next Input label or the end, cases could not be told apart, and none is read",
        "correct the fault above";
}

fn counted(count: &usize, noun: &str) -> String {
    format!("{count} {noun}{}", if *count == 1 { "" } else { "s" })
}

impl Fault {
    pub fn at(self, token: &Token) -> Error {
        self.across(token, token)
    }

    pub fn across(self, first: &Token, last: &Token) -> Error {
        let mut error = self.nowhere();
        error.0.bytes = Some(first.start..last.end());
        error
    }

    pub fn nowhere(self) -> Error {
        let mut details = Box::<Details>::default();
        details.fault = self;
        Error(details)
    }

    /// The error of finding `token` where a number should be.
    pub fn unexpected(token: &Token) -> Error {
        let fault = match token.class {
            Misspelt(fault) | NoText(fault) => fault.clone(),
            Word => Self::NotANumber,
            Ellipsis => Self::Elided,
            Close(_) => Self::Mismatched,
            Symbol('*' | '+' | '/') => Self::Expression,
            Symbol(char::REPLACEMENT_CHARACTER) => Self::Undecodable,
            _ => Self::Unexpected,
        };
        fault.at(token)
    }
}
