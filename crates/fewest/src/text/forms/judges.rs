//! The standard-input layouts of HackerRank and GeeksforGeeks.

use super::table::counted::{self, Count, read_count};
use super::table::{line, line::Line, row};
use super::{chute_list, page};
use crate::text::doubt::Otherwise;
use crate::text::tokens::{Class::*, Token, Tokens};
use crate::text::{Cases, Fault, Format, MAX_CASES, Outcome};

const HACKERRANK_TILES: u32 = 100;
const GFG_TILES: u32 = 30;

/// Reads a case count and that many cases.
pub fn read(tokens: &mut Tokens, format: Format, cases: &mut Cases) -> Outcome {
    // The board's page has `N = 8` and one list, where the judge's input has a case count.
    if format == Format::Gfg && cases.is_board() && tokens.peek_in_code().is_one_of(&["n"]) {
        return chute_list::read(tokens, GFG_TILES, cases);
    }
    while matches!(line::next(tokens, false, cases)?, Line::Title(_)) {}
    let (promised, token) = read_count(tokens, |cases| cases)?;
    if promised > MAX_CASES {
        return Err(Fault::TooManyCases.at(&token));
    }
    let is_bare = !cases.is_board() && has_bare_lines(*tokens, promised);
    let may_have_lengths = is_bare && every_line_counts_itself(*tokens, promised);
    for found in 0..promised {
        if matches!(line::next(&mut { *tokens }, true, cases)?, Line::End) {
            return Err(Fault::MissingCases(promised, found).at(&token));
        }
        match format {
            _ if cases.is_done() => return Ok(()),
            Format::HackerRank => read_hackerrank_board(tokens, cases),
            _ if cases.is_board() => read_gfg_board(tokens, cases),
            _ if is_bare => read_bare_line(tokens, may_have_lengths, cases),
            _ => counted::read_case(tokens, cases),
        }
        .inspect_err(|_| page::abandon(*tokens, cases))?;
    }
    let extra = counted::next_value(&mut { *tokens });
    match line::next(tokens, true, cases)? {
        Line::End => Ok(()),
        _ => Err(Fault::ExtraCase(promised).at(&extra)),
    }
}

/// Whether the arrays come without their lengths, one a line, as in GeeksforGeeks' newer layout.
fn has_bare_lines(mut tokens: Tokens, cases: usize) -> bool {
    if !tokens.next_past_delimiters().ends_line() {
        return false;
    }
    let first = tokens.peek_in_code();
    tokens.at = first.start;
    if !page::is_lone_number(tokens) {
        return first.is_numeric();
    }
    // Counted arrays take two lines each. Only how a line starts is looked at, for speed.
    let filled = tokens.rest().lines().filter(|line| !line.trim().is_empty());
    let mut lines = filled.take_while(|line| Tokens::new(line).peek().is_numeric());
    let is_counted = |line: &str| first.class == Number(line.split_whitespace().count() as i64);
    lines.clone().take(cases + 1).count() == cases && !lines.nth(1).is_some_and(is_counted)
}

/// Whether each of the next `cases` rows starts with the count of the numbers after it.
fn every_line_counts_itself(mut tokens: Tokens, cases: usize) -> bool {
    (0..cases).all(|_| {
        tokens.at = tokens.peek_in_code().start;
        let mut numbers = tokens.line().filter(Token::is_numeric);
        tokens.skip_line();
        matches!(numbers.next().map(|first| first.class), Some(Number(length @ 1..))
            if numbers.take((length as usize).saturating_add(1)).count() as i64 == length)
    })
}

fn read_bare_line(tokens: &mut Tokens, may_have_lengths: bool, cases: &mut Cases) -> Outcome {
    line::next(tokens, true, cases)?;
    let mut start = *tokens;
    let outcome = row::read(tokens, None, cases).and_then(|row| {
        if may_have_lengths {
            cases.doubt(Fault::LengthOrValue.at(&row.first), Otherwise::WithoutFirst);
        }
        cases.finish(&row.first)
    });
    if let Err(problem) = outcome {
        cases.reject(problem);
        start.skip_line();
        *tokens = start;
    }
    Ok(())
}

fn read_gfg_board(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    read_pairs(count_pairs(tokens)?, tokens, "", cases)?;
    cases.finish_chutes(GFG_TILES);
    Ok(())
}

/// The ladders and then the snakes. The older spelling puts both counts first, as `3,7`.
fn read_hackerrank_board(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    let ladders = count_pairs(tokens)?;
    let mut ahead = *tokens;
    let is_older = ahead.next().class == Delimiter(',') && ahead.next().is_numeric();
    let early = is_older.then(|| count_pairs(tokens)).transpose()?;
    read_pairs(ladders, tokens, "ladder", cases)?;
    let snakes = early.map_or_else(|| count_pairs(tokens), Ok)?;
    read_pairs(snakes, tokens, "snake", cases)?;
    cases.finish_chutes(HACKERRANK_TILES);
    Ok(())
}

fn count_pairs<'a>(tokens: &mut Tokens<'a>) -> Outcome<Count<'a>> {
    read_count(tokens, |pairs| pairs.saturating_mul(2))
}

/// Reads `pairs` chutes. No chute is split over two lines, and the last ends its line, so a wrong
/// count cannot shift the numbers after it unnoticed.
fn read_pairs((pairs, count): Count, tokens: &mut Tokens, way: &str, cases: &mut Cases) -> Outcome {
    if !way.is_empty() && !{ *tokens }.next_past_delimiters().ends_line() {
        return Err(Fault::CountNotAlone.at(&count));
    }
    for found in 0..pairs {
        let ends = [counted::next_value(tokens), tokens.next_past_delimiters()];
        if ends[1].ends_line() {
            return Err(Fault::MissingChutes(pairs, found).at(&count));
        }
        let before = cases.len();
        cases.push_chute(ends);
        // Either it is in the wrong list, or its ends are the wrong way round.
        if let Err(cause) = chute_list::ends::check_way(way, ends) {
            cases.doubt(cause, Otherwise::Turned(before..cases.len()));
        }
    }
    match { *tokens }.next_past_delimiters() {
        extra if pairs > 0 && !extra.ends_line() => Err(Fault::ExtraChute(pairs).at(&extra)),
        _ => Ok(()),
    }
}
