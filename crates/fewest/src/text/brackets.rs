//! Which brackets open a list, and which belong to a type, an index or a call.

use super::token::{Class, Token, Tokens};

/// Stands for a whole `[3]` that has been passed, as opposed to the end of a list.
pub(super) const END_OF_SUBSCRIPT: Class = Class::Close(']');
/// The deepest nesting that is read: a grid inside two wrappers.
pub(super) const MAX_DEPTH: usize = 4;
/// The most tokens that stand before a row's bracket, as in `new ArrayList<Integer>`.
const LONGEST_PREFIX: usize = 12;
/// Functions whose arguments are the elements of a list, and whether one argument is too.
const CONSTRUCTORS: [(&str, bool); 10] = [
    ("Of", true),
    (".of", true),
    ("asList", true),
    ("Seq", true),
    ("qw", true),
    ("List", false),
    ("Array", false),
    ("array", false),
    ("Vector", false),
    ("c", false),
];

/// Whether `[` starts the brackets of `a[3]`, `int[][]` or Go's `[3]int`, and so no literal.
pub(super) fn is_subscript(previous: &Token, bracket: &Token, mut after: Tokens) -> bool {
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
pub(super) fn declares(mut after: Tokens) -> bool {
    match after.next().class {
        Class::Symbol('=') | Class::Open('{') => true,
        Class::Word => after.peek().class == Class::Open('{'),
        _ => false,
    }
}

/// Whether `bracket` opens a list of numbers or of rows. Recursion ends at [`MAX_DEPTH`].
pub(super) fn opens_list(
    previous: &Token,
    bracket: &Token,
    mut after: Tokens,
    depth: usize,
) -> bool {
    let first = after.peek_in_code();
    let mut second = after;
    second.next_in_code();
    let second = second.next_in_code();
    if bracket.class == Class::Open('(') {
        let is_single =
            first.is_numeric() && !matches!(second.class, Class::Delimiter(_) | Class::Number(_));
        let is_call = previous.class == Class::Word && previous.touches(bracket);
        let constructor = CONSTRUCTORS.iter().find(|(name, _)| {
            previous.text == *name || name.len() > 1 && previous.text.ends_with(name)
        });
        let takes_one = is_call && constructor.is_some_and(|&(_, takes_one)| takes_one);
        let wraps = matches!(first.class, Class::Open('[' | '{'));
        if is_call && (constructor.is_none() || wraps) || is_single && !takes_one {
            return false;
        }
    }
    match first.class {
        Class::Number(_) | Class::Misspelt(_) | Class::Ellipsis => true,
        Class::Close(_) => bracket.class != Class::Open('(') && previous.class != Class::Close('('),
        Class::Word if second.class == Class::Delimiter(',') => {
            after.next_in_code();
            after.next_in_code();
            after.peek_in_code().is_numeric()
        }
        // The body of a function.
        Class::Word
            if previous.class == Class::Close('(')
                && depth == 1
                && bracket.class == Class::Open('{') =>
        {
            false
        }
        _ if depth > MAX_DEPTH => true,
        _ => row_bracket(&mut after)
            .is_some_and(|(before, inner)| opens_list(&before, &inner, after, depth + 1)),
    }
}

/// Moves past what names a row, such as `vec!` or `new int[]`, and past the row's bracket.
/// Returns the bracket and the token before it.
pub(super) fn row_bracket<'a>(tokens: &mut Tokens<'a>) -> Option<(Token<'a>, Token<'a>)> {
    let mut previous = tokens.stand_in(Class::Newline);
    for _ in 0..LONGEST_PREFIX {
        let token = tokens.next_in_code();
        match token.class {
            Class::Open('[') if is_subscript(&previous, &token, *tokens) => {
                while tokens.next().class != Class::Close('[') {}
            }
            Class::Open(_) => return Some((previous, token)),
            Class::Word | Class::Symbol('<' | '>' | '&' | '@') => {}
            // The `::` of a path, and not the colon of a key.
            Class::Symbol(':') if tokens.peek().class == token.class => drop(tokens.next()),
            _ => return None,
        }
        previous = token;
    }
    None
}
