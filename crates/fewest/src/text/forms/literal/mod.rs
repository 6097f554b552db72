//! Bracketed lists, nested or flat, as any common language writes them.

pub mod brackets;
mod code;
mod role;
pub mod suffix;

use self::brackets::{MAX_DEPTH, row_bracket};
use self::code::{Code, Opening};
use super::page;
use crate::text::errors::{Fault, Outcome};
use crate::text::{
    cases::Cases,
    tokens::{Class, Spacing, Token, Tokens},
};

/// Whether a literal comes before any number that is not accounted for.
pub fn comes_first(mut tokens: Tokens, cases: &mut Cases) -> Outcome<bool> {
    let (notes, opening) = (
        cases.notes.len(),
        Code::default().next_literal(&mut tokens, cases),
    );
    cases.notes.truncate(notes);
    match opening {
        Err(problem) if matches!(problem.fault, Fault::Expression) => Ok(true),
        opening => opening.map(|opening| opening.is_some()),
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
        let Err(problem) = read_case(tokens, &mut code, &opening, cases) else {
            continue;
        };
        // Nothing marks the end of a board that is printed row by row.
        if cases.is_board() && opening.is_flat || problem.is_past_a_limit() {
            page::abandon(*tokens, cases);
            return Err(problem);
        }
        *tokens = tokens.rewound_to(&opening.bracket);
        brackets::skip_list(tokens);
        if matches!(problem.fault, Fault::Expression)
            && tokens.peek().class != Class::Delimiter(',')
        {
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
    opening: &Opening<'a>,
    cases: &mut Cases,
) -> Outcome {
    let mut bracket = opening.bracket;
    loop {
        let close = read_nested(tokens, bracket, cases)?;
        code.check_after(&close, *tokens, cases)?;
        // A board that was printed row by row has no outer brackets.
        let (rows, width) = cases.shape();
        if !opening.is_flat
            || !cases.is_board()
            || rows >= width
            || rows > 1 && bracket.start == opening.bracket.start
        {
            break;
        }
        let Some(row) = code.next_literal(tokens, cases)? else {
            break;
        };
        bracket = row.bracket;
    }
    match (opening.declared, cases.shape()) {
        (Some((length, token)), (_, width)) if length != width as i64 => {
            Err(Fault::Declared(length, width).at(&token))
        }
        _ => cases.finish(&opening.bracket),
    }
}

/// Reads up to the bracket that closes `outer`, with a bounded stack and no recursion.
/// Returns that bracket.
fn read_nested<'a>(
    tokens: &mut Tokens<'a>,
    outer: Token<'a>,
    cases: &mut Cases,
) -> Outcome<Token<'a>> {
    let mut open = vec![outer];
    // The depth of the one list that holds several rows; all others merely wrap.
    let mut branching = None;
    loop {
        let mut ahead = *tokens;
        if let Some((_, bracket)) = row_bracket(&mut ahead) {
            if open.len() == MAX_DEPTH {
                return Err(Fault::TooDeep.at(&bracket));
            }
            open.push(bracket);
            *tokens = ahead;
            continue;
        }
        let (bracket, before) = (open[open.len() - 1], cases.len());
        let mut next = read_row(tokens, cases)?;
        let cells = cases.len() - before;
        if next.class == Class::Delimiter(';') {
            cases.end_row(cells, &bracket)?;
            continue;
        }
        let mut is_row = true;
        // Close lists until a separator, or a bracket without one, leads to the next row.
        while let (Class::Close(_) | Class::End, Some(&innermost)) = (next.class, open.last()) {
            match (innermost.class, next.class) {
                (Class::Open(opened), Class::Close(closed)) if opened == closed => open.pop(),
                (_, Class::End) => return Err(Fault::Unclosed.at(&innermost)),
                _ => return Err(Fault::Mismatched.at(&next)),
            };
            if std::mem::take(&mut is_row) {
                cases.end_row(cells, &bracket)?;
            }
            if open.is_empty() {
                return Ok(next);
            }
            if tokens.peek_in_code().class == Class::Delimiter(',') {
                tokens.next_in_code();
            }
            next = tokens.peek_in_code();
            if matches!(next.class, Class::Close(_) | Class::End) {
                tokens.next_in_code();
            }
        }
        if row_bracket(&mut { *tokens }).is_none() {
            return Err(match next.class {
                Class::Number(_) => Fault::NumberAmongRows.at(&next),
                Class::Delimiter(';') => Fault::Expression.at(&next),
                _ => Fault::unexpected(&next),
            });
        }
        if *branching.get_or_insert(open.len()) != open.len() {
            return Err(Fault::TooDeep.at(&next));
        }
    }
}

/// Reads numbers up to a closing bracket, the end of the text, or the semicolon between two rows of
/// a MATLAB matrix, and returns that token.
fn read_row<'a>(tokens: &mut Tokens<'a>, cases: &mut Cases) -> Outcome<Token<'a>> {
    let first = cases.len();
    let mut spacing = Spacing::default();
    let (mut previous, mut separator) = (None, None);
    let mut semicolon: Option<Token> = None;
    loop {
        let mut token = tokens.next_in_code();
        match token.class {
            Class::Number(_) => {
                let gap = match previous {
                    Some(before) => {
                        spacing.check(tokens, before, separator.unwrap_or(' '), token)?
                    }
                    None => None,
                };
                if has_leading_zero(&token) {
                    return Err(Fault::LeadingZero.at(&token));
                }
                match previous {
                    Some(_) => cases.push(&token)?,
                    None => cases.push_first(&token)?,
                }
                if let Some(gap) = gap {
                    token = cases.run(tokens, gap).unwrap_or(token);
                }
                (previous, separator) = (Some(token), None);
            }
            Class::Delimiter(';')
                if cases.is_board()
                    && cases.len() - first > 1
                    && semicolon.is_none()
                    && separator.is_none() =>
            {
                if tokens.peek_in_code().is_numeric() {
                    return spacing.finish().map(|()| token);
                }
            }
            Class::Delimiter(c @ (',' | ';')) => {
                if previous.is_none() || separator.replace(c).is_some() {
                    return Err(Fault::EmptyCell.at(&token));
                }
                semicolon = semicolon.or((c == ';').then_some(token));
            }
            Class::Close(_) | Class::End => {
                spacing.finish()?;
                return match semicolon {
                    // Rust's `[0; 5]`. With more numbers it is OCaml's or MATLAB's list.
                    Some(at) if cases.len() - first == 2 => Err(Fault::Expression.at(&at)),
                    _ => Ok(token),
                };
            }
            Class::Open(_) => return Err(Fault::NumberAmongRows.at(&previous.unwrap_or(token))),
            _ => return Err(Fault::unexpected_in(cases.kind(), &token)),
        }
    }
}

/// `010` is ten in some languages and eight in others.
fn has_leading_zero(number: &Token) -> bool {
    let digits = number.text.trim_start_matches(['-', '+']).as_bytes();
    matches!(digits, [b'0', b'0'..=b'9', ..])
}
