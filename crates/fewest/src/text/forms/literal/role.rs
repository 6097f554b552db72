//! What a number outside any literal is there for. One with no such reason is refused.

use super::brackets::END_OF_SUBSCRIPT;
use crate::text::errors::{Fault, Outcome};
use crate::text::tokens::{Class, Token, Tokens};

pub enum Role {
    /// Alone on its line.
    Count,
    /// `n = 3`.
    Length,
    /// `[i32; 3]` or `array<int, 3>`.
    TypeSize,
    /// `Example 1`, `"id": 7` and the like.
    Prose,
}

pub fn role(earlier: &Token, previous: &Token, number: &Token, mut after: Tokens) -> Outcome<Role> {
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
        // A JavaScript console's `Array(3) [`, and a debugger's `$1 =`.
        (Class::Open('('), Class::Close('('))
            if earlier.text.ends_with("Array") && after.peek().class == Class::Open('[') =>
        {
            Role::TypeSize
        }
        (Class::Symbol('$'), Class::Symbol('=')) => Role::Prose,
        (Class::Open('('), Class::Close('(') | Class::Word)
            if earlier.class != Class::Word || !earlier.touches(previous) =>
        {
            Role::Prose
        }
        (Class::Word | Class::Symbol('=' | ':' | '#' | '/'), _) => Role::Prose,
        _ => return Err(Fault::Stray.at(number)),
    })
}
