//! The code and prose around a literal: names, types, constructors and labels.
//!
//! None of it is run. A number out here must be plainly no part of the data, and an operation on
//! the literal is refused, since the literal would not be what its author meant.

use super::{
    fault::{Fault, Problem},
    page::{self, Label},
    token::{Class, Token, Tokens},
};

/// The deepest nesting that is read: a grid inside two wrappers.
pub(super) const MAX_DEPTH: usize = 4;
/// The most tokens that stand before a row's bracket, as in `new ArrayList<Integer>`.
const LONGEST_PREFIX: usize = 12;
/// Functions whose arguments are the elements of a list, and whether one argument is too.
const CONSTRUCTORS: [(&str, bool); 9] = [
    ("Of", true),
    (".of", true),
    ("asList", true),
    ("Seq", true),
    ("List", false),
    ("Array", false),
    ("array", false),
    ("Vector", false),
    ("c", false),
];
const REORDERINGS: [&str; 4] = ["sorted", "reversed", "np.flip", "np.sort"];

/// Where a literal starts.
pub(super) struct Opening<'a> {
    pub bracket: Token<'a>,
    /// The length that the code before it announces, as in `int a[3] =` or `n = 3`.
    pub declared: Option<(i64, Token<'a>)>,
}

/// Moves past the bracket that opens the next literal. `after_case` says that one came before.
pub(super) fn next_literal<'a>(
    tokens: &mut Tokens<'a>,
    after_case: bool,
) -> Result<Option<Opening<'a>>, Problem> {
    let line_start = Token {
        class: if after_case {
            Class::Close(' ')
        } else {
            Class::Newline
        },
        text: "",
        start: usize::MAX,
    };
    let (mut earlier, mut previous) = (line_start, line_start);
    let (mut declared, mut count) = (None, None::<Token>);
    let mut names_next_case = !after_case;
    loop {
        let token = tokens.next();
        match token.class {
            Class::End => return count.map_or(Ok(None), |stray| Err(Fault::Stray.at(&stray))),
            Class::Control | Class::UnclosedComment => return Err(Fault::unexpected(&token)),
            Class::Word if after_case && page::starts_commentary(&token, *tokens) => {
                *tokens = tokens.rewound_to(&token);
                page::skip_commentary(tokens)?;
            }
            Class::Word if token.is_one_of(&REORDERINGS) && token.touches(&tokens.peek()) => {
                if tokens.peek().class == Class::Open('(') {
                    return Err(Fault::Expression.at(&token));
                }
            }
            Class::Word => names_next_case |= page::label(&token, *tokens) == Some(Label::Input),
            Class::Delimiter(';') if !tokens.peek().is_numeric() && !earlier.is_one_of(&["n"]) => {
                declared = declared.filter(|_| previous.is_numeric());
            }
            Class::Open('[') if is_subscript(&previous, &token, *tokens) => {
                let size = tokens.peek();
                while tokens.next().class != Class::Close('[') {}
                if let (Class::Number(length), true) = (size.class, declares(*tokens)) {
                    declared = Some((length, size));
                }
                let close = Class::Close(']');
                let start = tokens.offset();
                (earlier, previous) = (
                    previous,
                    Token {
                        class: close,
                        text: "",
                        start,
                    },
                );
                continue;
            }
            Class::Open(_) if opens_list(&previous, &token, *tokens, 1) => {
                let bracket = token;
                return Ok(Some(Opening { bracket, declared }));
            }
            Class::Number(_) | Class::Misspelt(_) => {
                let role = role(&earlier, &previous, &token, *tokens)?;
                match (role, token.class) {
                    (Role::Count, _) if count.is_some() => return Err(Fault::Stray.at(&token)),
                    (Role::Count, Class::Number(length)) => {
                        (declared, count) = (Some((length, token)), Some(token));
                    }
                    (Role::Count, _) => return Err(Fault::Stray.at(&token)),
                    (Role::TypeSize, Class::Number(length)) => declared = Some((length, token)),
                    (Role::Length, Class::Number(length)) if names_next_case => {
                        declared = Some((length, token));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        if !matches!(
            token.class,
            Class::Symbol('"' | '\'') | Class::Delimiter('\t')
        ) {
            (earlier, previous) = (previous, token);
        }
    }
}

/// What a number outside any literal is there for.
enum Role {
    /// Alone on its line.
    Count,
    /// `n = 3`.
    Length,
    /// `[i32; 3]` or `array<int, 3>`.
    TypeSize,
    /// `Example 1`, `"id": 7` and the like.
    Prose,
}

fn role(
    earlier: &Token,
    previous: &Token,
    number: &Token,
    mut after: Tokens,
) -> Result<Role, Problem> {
    let next = after.next();
    let starts_run = next.is_numeric()
        || matches!(next.class, Class::Delimiter(',' | '\t' | '|')) && after.peek().is_numeric();
    let numbers_an_item = matches!(
        next.class,
        Class::Word | Class::Close('(') | Class::Symbol(':')
    ) || number.text.ends_with('.');
    Ok(match (previous.class, next.class) {
        (_, Class::Symbol('*')) if after.peek().class == Class::Open('[') => {
            return Err(Fault::Expression.across(number, &next));
        }
        _ if starts_run => return Err(Fault::Stray.at(number)),
        (Class::Newline, Class::Newline | Class::End) => Role::Count,
        (Class::Newline | Class::Symbol('*'), _) if numbers_an_item => Role::Prose,
        (Class::Symbol('=' | ':'), _) if earlier.is_one_of(&["n"]) => Role::Length,
        (Class::Symbol('='), _) if earlier.class == Class::Close(']') => {
            return Err(Fault::Expression.across(previous, number));
        }
        (Class::Delimiter(';'), Class::Close('['))
        | (Class::Delimiter(','), Class::Symbol('>')) => Role::TypeSize,
        (Class::Open('('), Class::Close('(')) if !earlier.touches(previous) => Role::Prose,
        (Class::Word | Class::Symbol('=' | ':' | '#' | '/'), _) => Role::Prose,
        _ => return Err(Fault::Stray.at(number)),
    })
}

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
    let follows_name = match previous.class {
        Class::Word => !previous.text.ends_with('!'),
        Class::Close(']') | Class::Symbol('>') => true,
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
fn declares(mut after: Tokens) -> bool {
    match after.next().class {
        Class::Symbol('=') | Class::Open('{') => true,
        Class::Word => after.peek().class == Class::Open('{'),
        _ => false,
    }
}

/// Whether `bracket` opens a list of numbers or of rows. Recursion ends at [`MAX_DEPTH`].
fn opens_list(previous: &Token, bracket: &Token, mut after: Tokens, depth: usize) -> bool {
    let first = after.peek_in_code();
    let mut second = after;
    second.next_in_code();
    let second = second.next_in_code();
    if bracket.class == Class::Open('(') {
        let is_single = first.is_numeric() && !matches!(second.class, Class::Delimiter(_));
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
        _ if depth > MAX_DEPTH => true,
        _ => row_bracket(&mut after)
            .is_some_and(|(before, inner)| opens_list(&before, &inner, after, depth + 1)),
    }
}

/// Moves past what names a row, such as `vec!` or `new int[]`, and past the row's bracket.
/// Returns the bracket and the token before it.
pub(super) fn row_bracket<'a>(tokens: &mut Tokens<'a>) -> Option<(Token<'a>, Token<'a>)> {
    let mut previous = Token {
        class: Class::Newline,
        ..tokens.peek()
    };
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

/// Refuses `* 5`, `+ [2]`, `[::-1]` or `.reverse()` after a literal that ends with `close`.
pub(super) fn check_no_operation(close: &Token, mut after: Tokens) -> Result<(), Problem> {
    let mut last = *close;
    let mut next = after.next();
    while next.class == Class::Close('(') {
        (last, next) = (next, after.next());
    }
    let operand = after.peek();
    let is_conversion = ["to", "into", "as", "copy", "clone"]
        .iter()
        .any(|start| operand.text.starts_with(start) && !operand.text.contains("ed"));
    let operates = match next.class {
        Class::Symbol('*' | '+' | '/' | '-') => {
            matches!(operand.class, Class::Number(_) | Class::Open(_))
                || operand.class == Class::Word && next.class != Class::Symbol('-')
        }
        Class::Symbol('.') => {
            operand.class == Class::Word && next.touches(&operand) && !is_conversion
        }
        Class::Open('[') => last.touches(&next) && operand.class == Class::Symbol(':'),
        _ => false,
    };
    if operates {
        return Err(Fault::Expression.across(&next, &operand));
    }
    Ok(())
}
