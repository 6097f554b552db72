//! A count, and then as many values as it promises.

use super::{line, line::Line, row};
use crate::text::forms::page::is_lone_number;
use crate::text::tokens::{Class::*, Token, Tokens};
use crate::text::{Cases, Fault, Outcome};

pub type Count<'a> = (usize, Token<'a>);

/// The largest count that is checked by reading what is there.
const TALLIED: usize = 10_000;

/// The next token other than a separator or a line break.
pub fn next_value<'a>(tokens: &mut Tokens<'a>) -> Token<'a> {
    tokens.next_past(|class| matches!(class, Delimiter(_) | Newline))
}

/// Reads a count of things that are `numbers_in(count)` numbers in all, and checks that the rest
/// of the text is long enough to hold them.
pub fn read_count<'a>(
    tokens: &mut Tokens<'a>,
    numbers_in: impl Fn(usize) -> usize,
) -> Outcome<Count<'a>> {
    let token = next_value(tokens);
    let count = match token.class {
        Number(..0) | End => return Err(Fault::NotACount.at(&token)),
        Number(count) => usize::try_from(count).unwrap_or(usize::MAX),
        _ => return Err(Fault::unexpected(&token)),
    };
    // A number takes two bytes with its separator. Short texts get an exact tally instead.
    match numbers_in(count) {
        promised if promised > crate::MAX_POSITIONS => Err(Fault::TooManyPositions.at(&token)),
        promised if promised > (tokens.rest().len() / 2).max(TALLIED) => {
            Err(Fault::CountExceedsText(promised).at(&token))
        }
        _ => Ok((count, token)),
    }
}

/// Passes the second number of a size such as `6 6`. No board starts with such a row, since a
/// 2×2 board's first cell is its last tile.
fn skip_second_side(side: &Token, tokens: &mut Tokens) {
    let mut ahead = *tokens;
    if matches!(side.class, Number(2..)) && ahead.next_past_delimiters().class == side.class && {
        ahead
    }
    .next_past_delimiters()
    .ends_line()
    {
        *tokens = ahead;
    }
}

/// Whether a number alone on its line comes next, above a longer row or above any part of a board.
pub fn comes_next(mut tokens: Tokens, cases: &mut Cases) -> bool {
    let count = tokens.next_past_delimiters();
    if cases.is_board() {
        skip_second_side(&count, &mut tokens);
    }
    matches!(count.class, Number(1..))
        && tokens.next_past_delimiters().ends_line()
        && matches!(line::next(&mut tokens, true, cases), Ok(Line::Data))
        && tokens.next_past_delimiters().is_numeric()
        && (cases.is_board() || !tokens.next_past_delimiters().ends_line())
}

/// Reads one length and its array, or one side and its grid. A bad case ends before the next
/// number that is alone between two rows.
pub fn read_case(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    let mut ahead = tokens.at(next_value(&mut { *tokens }).start);
    let Err(problem) = read_values(tokens, cases) else {
        return Ok(());
    };
    let mut after_row = false;
    while !problem.is_past_a_limit() && ahead.skip_line() {
        if after_row && is_lone_number(ahead) {
            cases.reject(problem);
            *tokens = ahead;
            return Ok(());
        }
        let first = ahead.peek();
        let is_culprit = problem.bytes().is_some_and(|at| at.start == first.start);
        after_row |= !first.ends_line() && (is_culprit || !is_lone_number(ahead));
    }
    *tokens = ahead;
    Err(problem)
}

fn read_values(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    let is_board = cases.is_board();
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
    let (mut above, mut after_row) = (None, false);
    while cases.len() < promised && matches!(line::next(tokens, true, cases)?, Line::Data) {
        // The next case's count must not make up for a missing value.
        if after_row && is_lone_number(*tokens) && !is_board && starts_case(*tokens) {
            break;
        }
        let row = row::read(tokens, above, cases)?;
        (above, after_row) = ((row.cells == 1).then_some(row.last), row.cells > 1);
    }
    if cases.len() != promised {
        return Err(Fault::Miscounted(promised, cases.len()).at(&token));
    }
    cases.confirm();
    cases.finish(&token)
}

/// Whether a lone number is followed by a row of several.
fn starts_case(mut tokens: Tokens) -> bool {
    tokens.next();
    next_value(&mut tokens).is_numeric() && tokens.next_past_delimiters().is_numeric()
}
