//! The standard-input layouts of HackerRank and GeeksforGeeks.

use super::{
    Format, MAX_CASES,
    cases::Cases,
    counted::{self, next_on_line, next_value, read_count},
    fault::{Fault, Problem},
    line::{self, Line},
    page,
    token::{Class, Token, Tokens},
};
use crate::Kind;

const HACKERRANK_TILES: u32 = 100;
const GFG_TILES: u32 = 30;

/// Reads a case count and that many cases.
pub(super) fn read(tokens: &mut Tokens, format: Format, cases: &mut Cases) -> Result<(), Problem> {
    while matches!(line::next(tokens, false)?, Line::Title(_)) {}
    let (promised, token) = read_count(tokens, |count| count)?;
    if promised > MAX_CASES {
        return Err(Fault::TooManyCases.at(&token));
    }
    for found in 0..promised {
        if matches!(
            line::next(&mut { *tokens }, true)?,
            Line::End | Line::Commentary
        ) {
            return Err(Fault::MissingCases { promised, found }.at(&token));
        }
        if promised > 1 {
            cases.expect_several();
        }
        match (format, cases.kind()) {
            (Format::HackerRank, _) => read_hackerrank_board(tokens, cases)?,
            (_, Kind::Chutes) => {
                let (pairs, count) = read_count(tokens, twice)?;
                read_pairs(tokens, pairs, &count, cases)?;
                cases.finish_chutes(GFG_TILES)?;
            }
            _ => counted::read_case(tokens, cases)?,
        }
    }
    let extra = next_value(&mut { *tokens });
    match line::next(tokens, true)? {
        Line::End => Ok(()),
        Line::Commentary if !page::has_another_input(*tokens) => Ok(()),
        _ => Err(Fault::ExtraCase { promised }.at(&extra)),
    }
}

fn twice(pairs: usize) -> usize {
    pairs.saturating_mul(2)
}

/// The ladders and then the snakes. The older spelling puts both counts first, as `3,7`.
fn read_hackerrank_board(tokens: &mut Tokens, cases: &mut Cases) -> Result<(), Problem> {
    let (ladders, ladder_count) = read_count(tokens, twice)?;
    let mut ahead = *tokens;
    let is_older = ahead.next().class == Class::Delimiter(',') && ahead.next().is_numeric();
    let early = is_older.then(|| read_count(tokens, twice)).transpose()?;
    check_ends_line(&ladder_count, *tokens)?;
    read_pairs(tokens, ladders, &ladder_count, cases)?;
    let (snakes, snake_count) = early.map_or_else(|| read_count(tokens, twice), Ok)?;
    check_ends_line(&snake_count, *tokens)?;
    read_pairs(tokens, snakes, &snake_count, cases)?;
    cases.finish_chutes(HACKERRANK_TILES)
}

fn check_ends_line(count: &Token, mut after: Tokens) -> Result<(), Problem> {
    if next_on_line(&mut after).ends_line() {
        return Ok(());
    }
    Err(Fault::CountNotAlone.at(count))
}

/// Reads `pairs` chutes. No chute is split over two lines, and the last ends its line, so a wrong
/// count cannot shift the numbers after it unnoticed.
fn read_pairs(
    tokens: &mut Tokens,
    pairs: usize,
    count: &Token,
    cases: &mut Cases,
) -> Result<(), Problem> {
    for found in 0..pairs {
        let from = next_value(tokens);
        if from.class != Class::End {
            cases.push_tile(&from)?;
        }
        let to = next_on_line(tokens);
        if to.ends_line() {
            return Err(Fault::MissingChutes {
                promised: pairs,
                found,
            }
            .at(count));
        }
        cases.push_tile(&to)?;
    }
    match next_on_line(&mut { *tokens }) {
        extra if pairs > 0 && !extra.ends_line() => {
            Err(Fault::ExtraChute { promised: pairs }.at(&extra))
        }
        _ => Ok(()),
    }
}
