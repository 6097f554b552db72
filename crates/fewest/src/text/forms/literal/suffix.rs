//! What may follow a list: conversions that keep it as it is, and nothing that works on it.

use super::{brackets, calls::Call, code::Code};
use crate::text::tokens::{Class::*, Token, Tokens, names};
use crate::text::{Cases, Fault, Outcome};

/// Whether `=`, `[] =` or `<-` comes next.
pub fn assigns(after: Tokens) -> bool {
    let rest = after.rest().trim_start_matches([' ', '\t']);
    let rest = rest.trim_start_matches("[]").trim_start_matches(' ');
    ["=", ":=", "<-"].iter().any(|sign| rest.starts_with(sign)) && !rest.starts_with("==")
}

impl Code<'_> {
    /// Checks what follows the list or the name that ends with `last`.
    pub fn check_after(
        &self,
        last: &Token,
        mut after: Tokens,
        is_code: bool,
        cases: &mut Cases,
    ) -> Outcome {
        let mut calls = self.open.iter().rev().map(|open| open.call);
        let mut inside = calls.next();
        loop {
            let (end, token, next) = (after.at, after.next(), after.peek());
            let is_harmless = match token.class {
                Close(_) if matches!(inside, None | Some(Call::Consumer)) => break,
                Close(_) => {
                    inside = calls.next();
                    true
                }
                Newline if inside.is_some_and(|call| call != Call::None) => true,
                Newline if next.text == "." || after.at(next.start).rest().starts_with("|>") => {
                    true
                }
                Symbol('.') if next.class == Word && token.touches(&next) => {
                    if names::MEASURE.has(after.next().text) && !assigns(after) {
                        break;
                    }
                    names::WRAPPER.has_all_of(next.text)
                        && (!after.rest().starts_with(['(', ':']) || skip_arguments(&mut after, 0))
                }
                Delimiter(',') if inside == Some(Call::Wrapper) && next.class == Word => {
                    inside = calls.next();
                    skip_arguments(&mut after, 1)
                }
                // MATLAB's transpose, unless it closes a quote.
                Symbol('\'') if cases.is_board() => {
                    let before = after.text[..end].trim_end_matches(|c| !"'\n\r".contains(c));
                    before.ends_with('\'')
                }
                Symbol('"' | '\'') | Delimiter('\t') => true,
                Delimiter('|') if is_code && next.class == Word || next.text == ">" => false,
                Open('[')
                    if token.start == end && brackets::levels(last, &token, after, 1) == 0 =>
                {
                    false
                }
                Word if next.is_numeric() && token.is_one_of(&["x", "times"]) => false,
                Word if token.is_one_of(&["as"]) || assigns(after) || next.text == ":" => break,
                Word if token.is_lowercase() && is_code => false,
                Word if token.is_lowercase() => break cases.note(Fault::TakenAsProse.at(&token)),
                // Markdown's `**`, an HTML tag, an arrow to a remark, and a dash before one.
                Symbol('*') if next.text == "*" && !after.at(next.end()).peek().is_numeric() => {
                    break;
                }
                Symbol('<') if matches!(next.text, "/" | "-") => break,
                Symbol('-') if next.class == Word && !is_code => break,
                Symbol(sign) if "+-*/%^&@<\\×".contains(sign) => false,
                _ => break,
            };
            if !is_harmless {
                let last = if next.ends_line() { token } else { next };
                return Err(Fault::Expression.across(&token, &last));
            }
        }
        Ok(())
    }
}

/// Passes the arguments of a conversion, from `depth` brackets inside them. False unless they only
/// name types, as `dtype=np.int32` and `::<Vec<_>>()` do.
fn skip_arguments(tokens: &mut Tokens, mut depth: usize) -> bool {
    let mut previous = Token::default();
    loop {
        let token = tokens.next();
        match token.class {
            // Another list, which is checked in its turn.
            Open('[' | '{') if !matches!(tokens.peek().class, Close(_)) => {
                tokens.at = tokens.text.len()
            }
            Open(_) => depth += 1,
            Close(_) if depth > 1 => depth -= 1,
            Close(_) | End => return true,
            Word if names::WRAPPER.has_all_of(token.text) || token.text == "new" => {}
            Word if assigns(*tokens) || previous.is_quote() => {}
            Number(_) if matches!(previous.text, "=" | ":") => {}
            Word | Number(_) | Arrow => return false,
            _ => {}
        }
        previous = token;
    }
}
