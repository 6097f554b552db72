//! Which brackets open a list, and which belong to a type, an index or a call.

use crate::text::tokens::{Class, Token, Tokens, names};

/// Stands for a whole `[3]` that has been passed, as opposed to the end of a list.
pub const END_OF_SUBSCRIPT: Class = Class::Close(']');
/// The deepest nesting that is read: a grid inside two wrappers.
pub const MAX_DEPTH: usize = 4;
/// The most tokens that stand before a row's bracket, as in `new ArrayList<Integer>`.
const LONGEST_PREFIX: usize = 12;

/// Whether `[` starts the brackets of `a[3]`, `int[][]` or Go's `[3]int`, and so no literal.
pub fn is_subscript(previous: &Token, bracket: &Token, mut after: Tokens) -> bool {
    let mut close = after.next();
    if matches!(
        close.class,
        Class::Number(_) | Class::Word | Class::Ellipsis
    ) {
        close = after.next();
    }
    if close.class != Class::Close('[') {
        return false;
    }
    // A notebook's `In [3]:`.
    if previous.class == Class::Word && after.peek().class == Class::Symbol(':') {
        return true;
    }
    let follows_name = match previous.class {
        Class::Word => !previous.text.ends_with('!'),
        END_OF_SUBSCRIPT | Class::Symbol('>') => true,
        _ => false,
    };
    // Go: more brackets of the same kind, then the element type.
    for _ in 0..3 * MAX_DEPTH {
        let next = after.next();
        if !close.touches(&next) || next.class != Class::Close('[') && !is_size(&next) {
            let is_type = close.touches(&next) && next.class == Class::Word;
            return follows_name && previous.touches(bracket)
                || is_type && after.peek().class == Class::Open('{');
        }
        close = next;
    }
    false
}

fn is_size(token: &Token) -> bool {
    matches!(token.class, Class::Open('[') | Class::Number(_))
}

/// Whether the brackets before `after` are part of a declaration, and no index in prose.
pub fn declares(mut after: Tokens) -> bool {
    match after.next().class {
        Class::Symbol('=') | Class::Open('{') => true,
        Class::Word => after.peek().class == Class::Open('{'),
        _ => false,
    }
}

/// How many lists open at `bracket`: 0 if it opens none, 1 for numbers, 2 for rows of numbers.
pub fn levels(previous: &Token, bracket: &Token, mut after: Tokens, depth: usize) -> usize {
    let mut ahead = after;
    let [first, second, third] = [(); 3].map(|()| ahead.next_in_code());
    if bracket.class == Class::Open('(') {
        let is_single =
            first.is_numeric() && !matches!(second.class, Class::Delimiter(_) | Class::Number(_));
        let is_call = previous.class == Class::Word && previous.touches(bracket);
        let last = names::parts(previous.text).last().unwrap_or("");
        let constructs =
            is_call && names::WRAPPER.has_all_of(previous.text) && names::CONSTRUCTOR.has(last);
        // `Array(5)` is five empty places, and `vector<int>(5, 1)` five ones.
        let takes_one = constructs
            && (["of", "Of", "Seq", "qw"].contains(&last) || previous.text.ends_with("asList"));
        let fills = previous.text == ">" && previous.touches(bracket) && first.is_numeric();
        let wraps = matches!(first.class, Class::Open('[' | '{'));
        if is_call && (!constructs || wraps) || is_single && !takes_one || fills {
            return 0;
        }
    }
    let is_list = match first.class {
        Class::Number(_) | Class::Misspelt(_) | Class::Ellipsis => true,
        Class::Close(_) => bracket.class != Class::Open('(') && previous.class != Class::Close('('),
        Class::Word if second.class == Class::Delimiter(',') => third.is_numeric(),
        // The body of a function.
        Class::Word
            if previous.class == Class::Close('(')
                && depth == 1
                && bracket.class == Class::Open('{') =>
        {
            false
        }
        _ if depth > MAX_DEPTH => true,
        _ => {
            let inner = row_bracket(&mut after).map_or(0, |(before, inner)| {
                levels(&before, &inner, after, depth + 1)
            });
            return inner + usize::from(inner > 0);
        }
    };
    usize::from(is_list)
}

/// Moves past what names a row, such as `vec!` or `new int[]`, and past the row's bracket.
/// Returns the bracket and the token before it.
pub fn row_bracket<'a>(tokens: &mut Tokens<'a>) -> Option<(Token<'a>, Token<'a>)> {
    let mut previous = tokens.stand_in(Class::Newline);
    for _ in 0..LONGEST_PREFIX {
        let token = tokens.next_in_code();
        match token.class {
            Class::Open('[') if is_subscript(&previous, &token, *tokens) => skip_subscript(tokens),
            Class::Open(_) => return Some((previous, token)),
            Class::Word if token.text == "new" || names::WRAPPER.has_all_of(token.text) => {}
            Class::Symbol('<' | '>' | '&' | '@') => {}
            // The `::` of a path, and not the colon of a key.
            Class::Symbol(':') if tokens.peek().class == token.class => drop(tokens.next()),
            _ => return None,
        }
        previous = token;
    }
    None
}

pub fn skip_subscript(tokens: &mut Tokens) {
    tokens.next_past(|class| !matches!(class, Class::Close('[') | Class::End));
}

/// Moves past the bracket that closes the one at `tokens`. If that is missing, it stops at a line
/// that opens as many brackets as this one does, and so is taken for the next case.
pub fn skip_list(tokens: &mut Tokens) {
    let opens = |line: Tokens| {
        let marks = line
            .stream()
            .filter(|token| token.class != Class::Newline)
            .take(MAX_DEPTH);
        marks
            .take_while(|token| matches!(token.class, Class::Open(_)))
            .count()
    };
    let (own, mut depth) = (opens(*tokens), 0);
    loop {
        match tokens.next().class {
            Class::Open(_) => depth += 1,
            Class::Close(_) if depth > 1 => depth -= 1,
            Class::Newline if !tokens.rest().starts_with(['[', '{']) || opens(*tokens) < own => {}
            Class::Close(_) | Class::End | Class::Newline => return,
            _ => {}
        }
    }
}
