//! A board given as its chutes: `4 -> 14`, `4-14`, `{4: 14}`, `(4, 14)`, or two columns.

use super::{
    brackets::MAX_DEPTH,
    cases::Cases,
    fault::{Fault, Problem},
    line::{self, Line},
    token::{Class, Token, Tokens},
};

/// What a header or a key calls the tile that a chute leads to.
const END_NAMES: [&str; 4] = ["to", "end", "destination", "target"];

/// Reads the whole text as the chutes of one board.
pub(super) fn read(tokens: &mut Tokens, tiles: u32, cases: &mut Cases) -> Result<(), Problem> {
    let mut previous = Class::Newline;
    let mut first_word = None;
    let mut open = Vec::new();
    let mut count = None;
    // A dash joins two tiles, but not in `Ages 3-6`.
    let mut dash_joins = true;
    loop {
        if previous == Class::Newline && is_title(*tokens, cases.len() == 0)? {
            first_word = first_word.or(Some(tokens.peek()));
            while !tokens.next().ends_line() {}
            continue;
        }
        let token = tokens.next();
        match token.class {
            Class::Number(chutes @ 0..)
                if previous == Class::Newline
                    && cases.len() == 0
                    && count.is_none()
                    && tokens.peek().ends_line() =>
            {
                count = Some((usize::try_from(chutes).unwrap_or(usize::MAX), token));
            }
            Class::Number(_) => read_chute(tokens, previous, &token, dash_joins, cases)?,
            Class::Misspelt(_) if let Some([from, to]) = dashed_pair(&token) => {
                if !dash_joins {
                    return Err(Fault::unexpected(&token));
                }
                cases.push_tile(&from)?;
                cases.push_tile(&to)?;
            }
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
        match token.class {
            Class::Word => dash_joins = names_a_chute(&token),
            Class::Newline => dash_joins = true,
            _ => {}
        }
        previous = match token.class {
            Class::Delimiter(_) | Class::Symbol('-' | '*' | '•') | Class::Word
                if previous == Class::Newline || previous == Class::Rule =>
            {
                // A bullet or a label leaves the pair after it alone on its line.
                Class::Rule
            }
            Class::Newline if matches!(previous, Class::Open(_)) => previous,
            class => class,
        };
    }
    let found = cases.len() / 2;
    if let Some((promised, token)) = count.filter(|&(promised, _)| promised != found) {
        return Err(Fault::MissingChutes { promised, found }.at(&token));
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
            _ if dashed_pair(&token).is_some() => return Ok(false),
            _ if numbers > usize::from(is_at_top) => return Ok(false),
            _ if token.ends_line() && words == 0 => return Ok(false),
            _ if token.ends_line() => break,
            _ => {}
        }
    }
    let Line::Title(title) = line::next(&mut tokens, false)? else {
        return Ok(false);
    };
    if words == 2 && title.first.is_one_of(&END_NAMES) {
        return Err(Fault::EndsBeforeStarts.at(&title.first));
    }
    tokens.next_in_code();
    Ok(title.could_be_row_of != Some(2) || tokens.next().class == Class::Arrow)
}

fn names_a_chute(word: &Token) -> bool {
    word.is_one_of(&["chute", "chutes", "ladder", "ladders", "snake", "snakes"])
}

/// The two tiles of `4-14`, which the tokenizer takes as one misspelt number.
fn dashed_pair<'a>(token: &Token<'a>) -> Option<[Token<'a>; 2]> {
    let (from, to) = token.text.split_once(['-', '–'])?;
    let tile = |text: &'a str, start| {
        let class = Class::Number(text.parse::<u32>().ok()?.into());
        Some(Token { class, text, start })
    };
    Some([tile(from, token.start)?, tile(to, token.end() - to.len())?])
}

/// Passes the `, "to":` between the two tiles of a record, if that is what comes next.
fn skip_end_key(tokens: &mut Tokens) -> bool {
    let mut ahead = *tokens;
    let mut next = || loop {
        let token = ahead.next_in_code();
        if !matches!(
            token.class,
            Class::Delimiter(',') | Class::Symbol('"' | '\'')
        ) {
            return token;
        }
    };
    let is_key = next().is_one_of(&END_NAMES) && matches!(next().class, Class::Symbol(':' | '='));
    if is_key {
        *tokens = ahead;
    }
    is_key
}

/// Reads the chute that starts at `from`. Without an arrow its two tiles must be all that their
/// line or their brackets hold, or `4, 14, 9, 31` could be paired wrongly.
fn read_chute(
    tokens: &mut Tokens,
    previous: Class,
    from: &Token,
    dash_joins: bool,
    cases: &mut Cases,
) -> Result<(), Problem> {
    let joiner = tokens.peek();
    let is_dash = dash_joins && matches!(joiner.class, Class::Symbol('-' | '>'));
    let is_keyed = skip_end_key(tokens);
    let is_arrow = is_keyed
        || is_dash
        || matches!(joiner.class, Class::Arrow | Class::Symbol(':'))
        || joiner.is_one_of(&["to"]);
    if !is_keyed && (is_arrow || matches!(joiner.class, Class::Delimiter(_))) {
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
    if names_a_chute(&next) {
        next = ahead.next();
    }
    let is_chain = next.class == Class::Arrow
        || is_dash && next.class == joiner.class && ahead.peek().is_numeric();
    let is_enclosed = matches!(previous, Class::Newline | Class::Rule | Class::Open(_))
        && (next.ends_line() || matches!(next.class, Class::Close(_)));
    if !to.is_numeric() || !is_arrow && !is_enclosed || is_chain {
        return Err(Fault::NotAChute.at(from));
    }
    cases.push_tile(from)?;
    cases.push_tile(&to)
}
