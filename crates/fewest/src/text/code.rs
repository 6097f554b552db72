//! The code and prose around a literal: names, types, constructors and labels.
//!
//! None of it is run. A number out here must be plainly no part of the data, and an operation on
//! the literal is refused, since the literal would not be what its author meant.

use super::{
    brackets::{END_OF_SUBSCRIPT, declares, is_subscript, opens_list},
    fault::{Fault, Problem},
    page::{self, Label},
    token::{Class, Token, Tokens},
};

/// Functions that would change the order of the literal inside them.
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
    let origin = Token {
        class: if after_case {
            Class::Close('[')
        } else {
            Class::Newline
        },
        text: "",
        start: tokens.offset(),
    };
    let (mut earlier, mut previous) = (origin, origin);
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
            Class::Word
                if token.is_one_of(&REORDERINGS)
                    && tokens.peek().class == Class::Open('(')
                    && token.touches(&tokens.peek()) =>
            {
                return Err(Fault::Expression.at(&token));
            }
            Class::Word => names_next_case |= page::label(&token, *tokens) == Some(Label::Input),

            Class::Open('[') if is_subscript(&previous, &token, *tokens) => {
                let size = tokens.peek();
                while tokens.next().class != Class::Close('[') {}
                if let (Class::Number(length), true) = (size.class, declares(*tokens)) {
                    declared = Some((length, size));
                }
                let start = tokens.offset();
                (earlier, previous) = (
                    previous,
                    Token {
                        class: END_OF_SUBSCRIPT,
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
        (Class::Symbol('='), _) if earlier.class == END_OF_SUBSCRIPT => {
            return Err(Fault::Expression.across(previous, number));
        }
        (Class::Delimiter(';'), Class::Close('['))
        | (Class::Delimiter(','), Class::Symbol('>')) => Role::TypeSize,
        (Class::Open('('), Class::Close('('))
            if earlier.class != Class::Word || !earlier.touches(previous) =>
        {
            Role::Prose
        }
        (Class::Word | Class::Symbol('=' | ':' | '#' | '/'), _) => Role::Prose,
        _ => return Err(Fault::Stray.at(number)),
    })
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
