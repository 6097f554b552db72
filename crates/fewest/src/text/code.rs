//! The code and prose around a literal: names, types, constructors and labels.
//!
//! None of it is run. A number out here must be plainly no part of the data, and an operation on
//! the literal is refused, since the literal would not be what its author meant.

use super::{
    brackets::{END_OF_SUBSCRIPT, declares, is_subscript, opens_list},
    calculation::{calculates, check_no_operation_before},
    fault::{Fault, Problem},
    page::{self, Label},
    token::{Class, Token, Tokens},
};

/// Where a literal starts.
pub(super) struct Opening<'a> {
    pub bracket: Token<'a>,
    /// The length that the code before it announces, as in `int a[3] =` or `n = 3`.
    pub declared: Option<(i64, Token<'a>)>,
}

/// What is remembered from one literal to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Code<'a> {
    after_literal: bool,
    /// Square and curly brackets that are open round the literals, as a JSON object's are.
    depth: usize,
    outermost: Option<Token<'a>>,
}

impl<'a> Code<'a> {
    /// Moves past the bracket that opens the next literal.
    pub fn next_literal(
        &mut self,
        tokens: &mut Tokens<'a>,
    ) -> Result<Option<Opening<'a>>, Problem> {
        let origin = if self.after_literal {
            Class::Close('[')
        } else {
            Class::Newline
        };
        let (mut earlier, mut previous) = (tokens.stand_in(origin), tokens.stand_in(origin));
        let (mut declared, mut count, mut input_label) = (None, None, None);
        loop {
            let mut token = tokens.next();
            match token.class {
                _ if let Some(label) = input_label
                    && (token.class == Class::End || page::starts_commentary(&token, *tokens)) =>
                {
                    return Err(Fault::NoNumbers.at(&label));
                }
                Class::End => return self.finish(count).map(|()| None),
                Class::Control | Class::UnclosedComment => return Err(Fault::unexpected(&token)),
                Class::Symbol('"' | '\'') | Class::Delimiter('\t') => continue,
                Class::Word if self.after_literal && page::starts_commentary(&token, *tokens) => {
                    *tokens = tokens.rewound_to(&token);
                    page::skip_commentary(tokens)?;
                }
                Class::Word if calculates(&previous, &token, *tokens, self.after_literal) => {
                    return Err(Fault::Expression.at(&token));
                }
                Class::Word if page::label(&token, *tokens) == Some(Label::Input) => {
                    input_label = Some(token)
                }
                Class::Open('[') if is_subscript(&previous, &token, *tokens) => {
                    let size = tokens.peek();
                    while tokens.next().class != Class::Close('[') {}
                    if let (Class::Number(length), true) = (size.class, declares(*tokens)) {
                        declared = Some((length, size));
                    }
                    token = tokens.stand_in(END_OF_SUBSCRIPT);
                }
                Class::Open(_) if opens_list(&previous, &token, *tokens, 1) => {
                    check_no_operation_before(&earlier, &previous, &token)?;
                    self.after_literal = true;
                    let bracket = token;
                    return Ok(Some(Opening { bracket, declared }));
                }
                Class::Open('[' | '{') | Class::Close('[' | '{') => self.nest(token)?,
                Class::Number(_) | Class::Misspelt(_) => {
                    match (role(&earlier, &previous, &token, *tokens)?, token.class) {
                        (Role::Count, Class::Number(length)) if count.is_none() => {
                            (declared, count) = (Some((length, token)), Some(token));
                        }
                        (Role::Count, _) => return Err(Fault::Stray.at(&token)),
                        (Role::TypeSize, Class::Number(length)) => declared = Some((length, token)),
                        // An `n = 3` after a literal may belong to that one.
                        (Role::Length, Class::Number(length))
                            if !self.after_literal || input_label.is_some() =>
                        {
                            declared = Some((length, token))
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
            (earlier, previous) = (previous, token);
        }
    }

    fn nest(&mut self, bracket: Token<'a>) -> Result<(), Problem> {
        if matches!(bracket.class, Class::Open(_)) {
            self.depth += 1;
            self.outermost.get_or_insert(bracket);
        } else {
            self.depth = self
                .depth
                .checked_sub(1)
                .ok_or_else(|| Fault::Mismatched.at(&bracket))?;
            self.outermost = self.outermost.filter(|_| self.depth > 0);
        }
        Ok(())
    }

    /// At the end of the text, no count may await its literal and no bracket its partner.
    fn finish(&self, count: Option<Token>) -> Result<(), Problem> {
        match (count, self.outermost) {
            (Some(count), _) => Err(Fault::Stray.at(&count)),
            (_, Some(bracket)) => Err(Fault::Unclosed.at(&bracket)),
            _ => Ok(()),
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
