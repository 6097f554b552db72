//! A board given as its chutes: `4 -> 14`, `{4: 14}`, `(4, 14)`, or two columns.

use super::{
    brackets::MAX_DEPTH,
    cases::Cases,
    fault::{Fault, Problem},
    line::{self, Line},
    token::{Class, Token, Tokens},
};

/// Reads the whole text as the chutes of one board.
pub(super) fn read(tokens: &mut Tokens, tiles: u32, cases: &mut Cases) -> Result<(), Problem> {
    let mut previous = Class::Newline;
    let mut first_word = None;
    let mut open = Vec::new();
    loop {
        if previous == Class::Newline && is_title(*tokens, cases.len() == 0)? {
            first_word = first_word.or(Some(tokens.peek()));
            while !tokens.next().ends_line() {}
            continue;
        }
        let token = tokens.next();
        match token.class {
            Class::Number(_) => read_chute(tokens, previous, &token, cases)?,
            // `Ladders:` labels what follows; `14 to` or `4 x` would be part of a chute.
            Class::Word if !matches!(previous, Class::Number(_)) => {}
            Class::Open(_) if open.len() < MAX_DEPTH => open.push(token),
            Class::Open(_) => return Err(Fault::TooDeep.at(&token)),
            Class::Close(bracket) => {
                if open.pop().map(|opened| opened.class) != Some(Class::Open(bracket)) {
                    return Err(Fault::Mismatched.at(&token));
                }
            }
            Class::Newline | Class::Delimiter(_) | Class::Rule => {}
            Class::Symbol(':' | '=' | '"' | '\'' | '-' | '*' | '•' | '<' | '>') => {}
            Class::End => break,
            _ => return Err(Fault::unexpected(&token)),
        }
        previous = match token.class {
            Class::Delimiter('|' | '\t') | Class::Symbol('-' | '*' | '•') | Class::Word
                if previous == Class::Newline || previous == Class::Rule =>
            {
                // A bullet or a label leaves the pair after it alone on its line.
                Class::Rule
            }
            Class::Newline if matches!(previous, Class::Open(_)) => previous,
            class => class,
        };
    }
    match (open.pop(), first_word) {
        (Some(bracket), _) => Err(Fault::Unclosed.at(&bracket)),
        (_, Some(word)) if cases.len() == 0 => Err(Fault::NoNumbers.at(&word)),
        _ => cases.finish_chutes(tiles),
    }
}

/// A line of words such as `Summer board` or `from,to`, with no arrow or bracket in it. Only one
/// above the first chute may hold a number, and only if it cannot be a chute with a spoilt tile.
fn is_title(mut tokens: Tokens, is_at_top: bool) -> Result<bool, Problem> {
    let (mut line, mut words, mut numbers) = (tokens, 0, 0);
    loop {
        let token = line.next();
        words += usize::from(token.class == Class::Word);
        numbers += usize::from(token.is_numeric());
        match token.class {
            Class::Arrow | Class::Open(_) => return Ok(false),
            _ if numbers > usize::from(is_at_top) => return Ok(false),
            _ if token.ends_line() && words == 0 => return Ok(false),
            _ if token.ends_line() => break,
            _ => {}
        }
    }
    let Line::Title(title) = line::next(&mut tokens, false)? else {
        return Ok(false);
    };
    if words == 2
        && title
            .first
            .is_one_of(&["to", "end", "destination", "target"])
    {
        return Err(Fault::EndsBeforeStarts.at(&title.first));
    }
    tokens.next_in_code();
    Ok(title.could_be_row_of != Some(2) || tokens.next().class == Class::Arrow)
}

/// Reads the chute that starts at `from`. Without an arrow its two tiles must be all that their
/// line or their brackets hold, or `4, 14, 9, 31` could be paired wrongly.
fn read_chute(
    tokens: &mut Tokens,
    previous: Class,
    from: &Token,
    cases: &mut Cases,
) -> Result<(), Problem> {
    let joiner = tokens.peek();
    let is_arrow =
        matches!(joiner.class, Class::Arrow | Class::Symbol(':')) || joiner.is_one_of(&["to"]);
    if is_arrow || matches!(joiner.class, Class::Delimiter(_)) {
        tokens.next();
    }
    if matches!(previous, Class::Open(_)) {
        *tokens = tokens.rewound_to(&tokens.peek_in_code());
    }
    let to = tokens.next();
    if matches!(to.class, Class::Misspelt(_)) {
        return Err(Fault::unexpected(&to));
    }
    let mut ahead = *tokens;
    let mut next = ahead.next();
    while matches!(next.class, Class::Delimiter(_)) {
        next = ahead.next();
    }
    let is_enclosed = matches!(previous, Class::Newline | Class::Rule | Class::Open(_))
        && (next.ends_line() || matches!(next.class, Class::Close(_)));
    if !to.is_numeric() || !is_arrow && !is_enclosed || next.class == Class::Arrow {
        return Err(Fault::NotAChute.at(from));
    }
    cases.push_tile(from)?;
    cases.push_tile(&to)
}
