//! Bracketed lists, nested or flat, as any common language writes them.

use super::{
    brackets::{MAX_DEPTH, row_bracket},
    calculation,
    cases::Cases,
    code::{Code, Opening},
    fault::{Fault, Problem},
    grid::Grid,
    spacing::Spacing,
    token::{Class, Token, Tokens},
};
use crate::Kind;

/// Reads the literal that `first` opens and every one after it, each as a case.
pub(super) fn read<'a>(
    tokens: &mut Tokens<'a>,
    mut code: Code<'a>,
    first: Opening<'a>,
    cases: &mut Cases,
) -> Result<(), Problem> {
    let mut opening = Some(first);
    while let Some(current) = opening {
        let start = *tokens;
        cases.begin();
        read_case(tokens, &mut code, &current, cases).inspect_err(|_| {
            if is_followed_by_another(start, code) {
                cases.expect_several();
            }
        })?;
        opening = code.next_literal(tokens)?;
    }
    Ok(())
}

fn read_case<'a>(
    tokens: &mut Tokens<'a>,
    code: &mut Code<'a>,
    opening: &Opening<'a>,
    cases: &mut Cases,
) -> Result<(), Problem> {
    let mut grid = Grid::new(cases.kind());
    let is_flat = read_nested(tokens, opening.bracket, &mut grid, cases)?;
    // A board that was printed row by row has no outer brackets.
    while is_flat && cases.kind() == Kind::Chutes && grid.rows() < grid.width() {
        let Some(row) = code.next_literal(tokens)? else {
            break;
        };
        read_nested(tokens, row.bracket, &mut grid, cases)?;
    }
    match opening.declared {
        Some((promised, token)) if usize::try_from(promised) != Ok(grid.width()) => {
            let found = grid.width();
            Err(Fault::Declared { promised, found }.at(&token))
        }
        _ => grid.finish(&opening.bracket, cases),
    }
}

/// Reads up to the bracket that closes `outer`, with a bounded stack and no recursion.
/// Returns whether the list is flat.
fn read_nested<'a>(
    tokens: &mut Tokens<'a>,
    outer: Token<'a>,
    grid: &mut Grid,
    cases: &mut Cases,
) -> Result<bool, Problem> {
    let mut open = vec![outer];
    let mut is_flat = true;
    // The depth of the one list that holds several rows; all others merely wrap.
    let mut branching = None;
    loop {
        let mut ahead = *tokens;
        if let Some((_, bracket)) = row_bracket(&mut ahead) {
            if open.len() == MAX_DEPTH {
                return Err(Fault::TooDeep.at(&bracket));
            }
            open.push(bracket);
            (*tokens, is_flat) = (ahead, false);
            continue;
        }
        let (bracket, before) = (open[open.len() - 1], cases.len());
        let mut next = read_row(tokens, cases)?;
        let cells = cases.len() - before;
        if next.class == Class::Delimiter(';') {
            grid.add_row(cells, &bracket)?;
            is_flat = false;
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
                grid.add_row(cells, &bracket)?;
            }
            if open.is_empty() {
                calculation::check_no_operation_after(&next, *tokens)?;
                return Ok(is_flat);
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
fn read_row<'a>(tokens: &mut Tokens<'a>, cases: &mut Cases) -> Result<Token<'a>, Problem> {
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
                cases.push(&token)?;
                if let Some(gap) = gap {
                    token = cases.run(tokens, gap).unwrap_or(token);
                }
                (previous, separator) = (Some(token), None);
            }
            Class::Delimiter(';')
                if cases.kind() == Kind::Chutes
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

/// Whether another literal follows the one whose opening bracket `tokens` has just passed.
fn is_followed_by_another<'a>(mut tokens: Tokens<'a>, mut code: Code<'a>) -> bool {
    let mut depth = 1_usize;
    while depth > 0 {
        match tokens.next().class {
            Class::Open(_) => depth += 1,
            Class::Close(_) => depth -= 1,
            Class::End => return false,
            _ => {}
        }
    }
    matches!(code.next_literal(&mut tokens), Ok(Some(_)))
}
