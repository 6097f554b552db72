//! A count, and then as many values as it promises.

use super::{
    cases::Cases,
    fault::{Fault, Problem},
    line::{self, Line},
    row,
    token::{Class, Token, Tokens},
};
use crate::Kind;

/// The next token other than a separator or a line break.
pub(super) fn next_value<'a>(tokens: &mut Tokens<'a>) -> Token<'a> {
    loop {
        let token = tokens.next();
        if !matches!(token.class, Class::Delimiter(_) | Class::Newline) {
            return token;
        }
    }
}

/// The next token other than a separator.
pub(super) fn next_on_line<'a>(tokens: &mut Tokens<'a>) -> Token<'a> {
    loop {
        let token = tokens.next();
        if !matches!(token.class, Class::Delimiter(_)) {
            return token;
        }
    }
}

/// Reads a count of things that are `numbers_in(count)` numbers in all, and checks that the rest
/// of the text is long enough to hold them.
pub(super) fn read_count<'a>(
    tokens: &mut Tokens<'a>,
    numbers_in: impl Fn(usize) -> usize,
) -> Result<(usize, Token<'a>), Problem> {
    let token = next_value(tokens);
    let count = match token.class {
        Class::Number(..0) | Class::End => return Err(Fault::NotACount.at(&token)),
        Class::Number(count) => usize::try_from(count).unwrap_or(usize::MAX),
        _ => return Err(Fault::unexpected(&token)),
    };
    // A number takes two bytes with its separator. Short texts get an exact tally instead.
    let promised = numbers_in(count);
    if promised > crate::MAX_POSITIONS {
        return Err(Fault::TooManyPositions.at(&token));
    }
    if promised > (tokens.bytes_left() / 2).max(TALLIED) {
        return Err(Fault::CountExceedsText { promised }.at(&token));
    }
    Ok((count, token))
}

/// The largest count that is checked by reading what is there.
const TALLIED: usize = 10_000;

/// Passes the second number of a size such as `6 6`. No board starts with such a row, since a
/// 2×2 board's first cell is its last tile.
pub(super) fn skip_second_side(side: &Token, tokens: &mut Tokens) {
    let mut ahead = *tokens;
    if matches!(side.class, Class::Number(2..))
        && next_on_line(&mut ahead).class == side.class
        && next_on_line(&mut { ahead }).ends_line()
    {
        *tokens = ahead;
    }
}

/// Reads one length and its array, or one side and its grid.
pub(super) fn read_case(tokens: &mut Tokens, cases: &mut Cases) -> Result<(), Problem> {
    cases.begin();
    let is_board = cases.kind() == Kind::Chutes;
    let numbers_in = |n: usize| if is_board { n.saturating_mul(n) } else { n };
    let (count, token) = read_count(tokens, numbers_in)?;
    if is_board {
        skip_second_side(&token, tokens);
    }
    let promised = numbers_in(count);
    if promised == 0 {
        return Err(Fault::EmptyList.at(&token));
    }
    cases.reserve(promised, &token)?;
    let mut above = None;
    while cases.len() < promised && matches!(line::next(tokens, true)?, Line::Data) {
        let row = row::read(tokens, above, cases)?;
        above = (row.cells == 1).then_some(row.last);
    }
    let found = cases.len();
    if found != promised {
        return Err(Fault::Miscounted { promised, found }.at(&token));
    }
    cases.finish(count)
}

/// Whether a later line holds one number, between two lines that hold more.
pub(super) fn has_second_case(mut tokens: Tokens) -> bool {
    let mut widths = [0; 3];
    loop {
        let token = tokens.next();
        widths[2] += usize::from(token.is_numeric());
        if widths[0] > 1 && widths[1] == 1 && widths[2] > 1 {
            return true;
        }
        match token.class {
            Class::End => return false,
            Class::Newline if widths[2] > 0 => widths = [widths[1], widths[2], 0],
            _ => {}
        }
    }
}
