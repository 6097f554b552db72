//! Bracketed lists, nested or flat, as any common language writes them.

pub mod brackets;
pub mod calls;
mod code;
mod statement;
mod suffix;

use self::brackets::{MAX_DEPTH, row_bracket};
use self::code::{Code, Opening};
use super::page;
use super::spacing::{Spacing, intruder};
use crate::text::tokens::{Class::*, Token, Tokens};
use crate::text::{Cases, Fault, Outcome};

/// Whether a literal comes before any number that is not accounted for.
pub fn comes_first(mut tokens: Tokens, cases: &mut Cases) -> Outcome<bool> {
    let notes = cases.notes.len();
    let opening = Code::default().next_literal(&mut tokens, cases);
    cases.notes.truncate(notes);
    match opening {
        Err(problem) if *problem.fault() == Fault::Expression => Ok(true),
        opening => Ok(opening?.is_some()),
    }
}

/// Reads each literal as a case.
pub fn read(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    let mut code = Code::default();
    while !cases.is_done() {
        let opening = match code.next_literal(tokens, cases) {
            Ok(None) => break,
            Ok(Some(opening)) => opening,
            Err(problem) => {
                code.recover(problem, tokens, cases);
                continue;
            }
        };
        let Err(problem) = read_case(tokens, &mut code, opening, cases) else {
            continue;
        };
        // Nothing marks the end of a board that is printed row by row.
        if opening.is_row || problem.is_past_a_limit() {
            page::abandon(*tokens, cases);
            return Err(problem);
        }
        brackets::skip_list(&opening.bracket, tokens);
        if *problem.fault() == Fault::Expression && tokens.peek().class != Delimiter(',') {
            code.recover(problem, tokens, cases);
        } else {
            cases.reject(problem);
        }
    }
    Ok(())
}

fn read_case<'a>(
    tokens: &mut Tokens<'a>,
    code: &mut Code<'a>,
    Opening { bracket, is_row }: Opening<'a>,
    cases: &mut Cases,
) -> Outcome {
    let (mut next, mut lists, declared) = (Some(bracket), 0, code.declared);
    while let Some(bracket) = next.take() {
        let close = read_nested(tokens, bracket, cases)?;
        code.check_after(&close, *tokens, code.statement.is_code, cases)?;
        lists += 1;
        // A board that was printed row by row has no outer brackets.
        let (rows, width) = cases.shape();
        if is_row && rows < width && (rows == 1 || lists > 1) {
            next = code.next_literal(tokens, cases)?.map(|row| row.bracket);
        }
    }
    match (declared.class, cases.shape().1) {
        (Number(n), width) if n != width as i64 => Err(Fault::Declared(n, width).at(&declared)),
        _ => cases.finish(&bracket),
    }
}

/// Reads up to the bracket that closes `outer`, with a bounded stack and no recursion.
/// Returns that bracket.
fn read_nested<'a>(tokens: &mut Tokens<'a>, outer: Token, cases: &mut Cases) -> Outcome<Token<'a>> {
    let mut open = vec![outer];
    // The depth of the one list that holds several rows; all others merely wrap.
    let mut branching = None;
    loop {
        while let Some((_, bracket)) = row_bracket(*tokens) {
            if open.len() == MAX_DEPTH {
                return Err(Fault::TooDeep.at(&bracket));
            }
            open.push(bracket);
            tokens.at = bracket.end();
        }
        let (bracket, before) = (open[open.len() - 1], cases.len());
        let mut next = read_row(tokens, cases)?;
        if next.class != Delimiter(';') {
            close(&mut open, &next)?;
        }
        cases.end_row(cases.len() - before, &bracket)?;
        if next.class == Delimiter(';') {
            continue;
        }
        // Close lists until a separator, or a bracket without one, leads to the next row.
        while !open.is_empty() {
            if tokens.peek_in_code().class == Delimiter(',') {
                tokens.next_in_code();
            }
            next = tokens.peek_in_code();
            if !matches!(next.class, Close(_) | End) {
                break;
            }
            close(&mut open, &tokens.next_in_code())?;
        }
        match (
            next.class,
            row_bracket(*tokens).filter(|_| !open.is_empty()),
        ) {
            (Close(_), _) => return Ok(next),
            (Number(_), None) => return Err(Fault::NumberAmongRows.at(&next)),
            (Delimiter(';'), None) => return Err(Fault::Expression.at(&next)),
            (_, None) => return Err(Fault::unexpected(&next)),
            _ if *branching.get_or_insert(open.len()) == open.len() => {}
            _ => return Err(Fault::TooDeep.at(&next)),
        }
    }
}

fn close(open: &mut Vec<Token>, end: &Token) -> Outcome {
    let innermost = open.pop().unwrap_or_default();
    match end.class {
        Close(shape) if innermost.class == Open(shape) => Ok(()),
        Close(_) => Err(Fault::Mismatched.at(end)),
        _ => Err(Fault::Unclosed.at(&innermost)),
    }
}

/// Reads numbers up to a closing bracket, the end of the text, or the semicolon between two rows of
/// a MATLAB matrix, and returns that token.
fn read_row<'a>(tokens: &mut Tokens<'a>, cases: &mut Cases) -> Outcome<Token<'a>> {
    let (first, mut row) = (cases.len(), Spacing::default());
    let (mut mark, mut semicolon) = (None, None::<Token>);
    loop {
        let (token, cells) = (tokens.next_in_code(), cases.len() - first);
        match token.class {
            Number(_) => {
                row.push((mark.take().unwrap_or(' '), token), tokens, cases)?;
                // `010` is ten in some languages and eight in others.
                if let [b'0', b'0'..=b'9', ..] = token.text.trim_matches(['-', '+']).as_bytes() {
                    return Err(Fault::LeadingZero.at(&token));
                }
            }
            Delimiter(',' | ';') if cells == 0 || mark.is_some() => {
                return Err(Fault::EmptyCell.at(&token));
            }
            Delimiter(';') if cases.is_board() && cells > 1 && semicolon.is_none() => {
                if tokens.peek_in_code().is_numeric() {
                    return row.finish().map(|()| token);
                }
            }
            Delimiter(';') => (mark, semicolon) = (Some(';'), semicolon.or(Some(token))),
            Delimiter(',') => mark = Some(','),
            // Rust's `[0; 5]`. With more numbers it is OCaml's or MATLAB's list.
            Close(_) | End if let (Some(at), 2) = (semicolon, cells) => {
                return Err(Fault::Expression.at(&at));
            }
            Close(_) | End => return row.finish().map(|()| token),
            Open(_) => return Err(Fault::NumberAmongRows.at(&row.last.unwrap_or(token))),
            _ => return Err(intruder(&token, cases)),
        }
    }
}
