//! What may follow a list: conversions that keep it as it is, and nothing that works on it.

use super::brackets;
use crate::text::errors::{Fault, Outcome};
use crate::text::{
    cases::Cases,
    tokens::{Class, Token, Tokens, names},
};

/// What a bracket does to the list inside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Call {
    None,
    /// Gives the same numbers in the same order, as `np.array(` does.
    Wrapper,
    /// Solves, shows or tests it, as `minJumps(` and `print(` do.
    Consumer,
    Unknown,
}

impl Call {
    pub fn of(callee: &Token, bracket: &Token) -> Self {
        if bracket.class != Class::Open('(')
            || callee.class != Class::Word
            || !callee.touches(bracket)
        {
            Self::None
        } else if names::WRAPPER.has_all_of(callee.text) || names::KEYWORD.has(callee.text) {
            Self::Wrapper
        } else if is_consumer(callee.text) {
            Self::Consumer
        } else {
            Self::Unknown
        }
    }
}

pub fn is_consumer(function: &str) -> bool {
    let method = function.rsplit('.').next().unwrap_or(function);
    let is_known = |part| names::CONSUMER.has(part) || names::CONSUMER_PART.has(part);
    names::CONSUMER.has_part_of(method) && names::parts(method).all(is_known)
}

/// Whether `=`, `[] =` or `<-` comes next.
pub fn assigns(after: Tokens) -> bool {
    let rest = after
        .rest()
        .trim_start_matches([' ', '\t'])
        .trim_start_matches("[]")
        .trim_start_matches(' ');
    rest.starts_with('=') && !rest.starts_with("==")
        || rest.starts_with(":=")
        || rest.starts_with("<-")
}

/// Checks what follows the list or the name that ends with `last`, inside these `calls`.
pub fn check(
    last: &Token,
    mut after: Tokens,
    mut calls: impl DoubleEndedIterator<Item = Call>,
    is_code: bool,
    cases: &mut Cases,
) -> Outcome {
    let (mut end, mut inside) = (last.end(), calls.next_back());
    loop {
        let (token, next) = (after.next(), after.peek());
        let touches = token.start == end;
        let is_harmless = match token.class {
            Class::Close(_) if inside.is_none_or(|call| call == Call::Consumer) => return Ok(()),
            Class::Close(_) => {
                inside = calls.next_back();
                true
            }
            Class::Newline if inside.is_some_and(|call| call != Call::None) => true,
            Class::Newline
                if next.text == "." || after.rest().trim_start_matches(' ').starts_with("|>") =>
            {
                true
            }
            Class::Symbol('.') if next.class == Class::Word && token.touches(&next) => {
                if names::MEASURE.has(after.next().text) && !assigns(after) {
                    return Ok(());
                }
                names::WRAPPER.has_all_of(next.text)
                    && (!after.rest().starts_with(['(', ':']) || skip_arguments(&mut after, 0))
            }
            Class::Delimiter(',') if inside == Some(Call::Wrapper) && next.class == Class::Word => {
                inside = calls.next_back();
                skip_arguments(&mut after, 1)
            }
            // MATLAB's transpose, unless it closes a quote.
            Class::Symbol('\'') => {
                !cases.is_board()
                    || after.at(0).rest()[..end]
                        .rsplit(['\n', '\r'])
                        .next()
                        .is_some_and(|line| line.contains('\''))
            }
            Class::Symbol('"') | Class::Delimiter('\t') => true,
            Class::Delimiter('|') if is_code && next.class == Class::Word || next.text == ">" => {
                false
            }
            Class::Open('[') if touches && brackets::levels(last, &token, after, 1) == 0 => false,
            Class::Word if next.is_numeric() && token.is_one_of(&["x", "times"]) => false,
            Class::Word if token.is_one_of(&["as"]) || assigns(after) || next.text == ":" => {
                return Ok(());
            }
            Class::Word if is_code && token.text.starts_with(char::is_lowercase) => false,
            Class::Word if token.text.starts_with(char::is_lowercase) => {
                cases.note(Fault::TakenAsProse.at(&token));
                return Ok(());
            }
            // Markdown's `**`, an HTML tag, an arrow to a remark, and a dash before one.
            Class::Symbol('*') if next.text == "*" && !after.at(next.end()).peek().is_numeric() => {
                return Ok(());
            }
            Class::Symbol('<') if matches!(next.text, "/" | "-") => return Ok(()),
            Class::Symbol('-') if next.class == Class::Word && !is_code => return Ok(()),
            Class::Symbol('+' | '-' | '*' | '/' | '%' | '^' | '&' | '@' | '<' | '\\' | '×') => {
                false
            }
            _ => return Ok(()),
        };
        if !is_harmless {
            return Err(
                Fault::Expression.across(&token, if next.ends_line() { &token } else { &next })
            );
        }
        end = after.offset();
    }
}

/// Passes the arguments of a conversion, from `depth` brackets inside them. False unless they only
/// name types, as `dtype=np.int32` and `::<Vec<_>>()` do.
fn skip_arguments(tokens: &mut Tokens, mut depth: usize) -> bool {
    let mut previous = tokens.stand_in(Class::Newline);
    loop {
        let (before, token) = (*tokens, tokens.next());
        match token.class {
            // Another list, which is checked in its turn.
            Class::Open('[' | '{') if !matches!(tokens.peek().class, Class::Close(_)) => {
                *tokens = before.at(before.offset() + before.rest().len());
                return true;
            }
            Class::Open(_) => depth += 1,
            Class::Close(_) | Class::End if depth <= 1 || token.ends_line() => return true,
            Class::Close(_) => depth -= 1,
            Class::Word if names::WRAPPER.has_all_of(token.text) || token.text == "new" => {}
            Class::Word if assigns(*tokens) || previous.is_quote() => {}
            Class::Number(_) if matches!(previous.text, "=" | ":") => {}
            Class::Word | Class::Number(_) | Class::Arrow => return false,
            _ => {}
        }
        previous = token;
    }
}
