//! The words and signs of one statement: what it names, and what in it is not understood.

use super::brackets::END_OF_SUBSCRIPT;
use super::calls::{Call, is_consumer};
use super::{code::Code, suffix::assigns};
use crate::text::tokens::{Class::*, Token, Tokens, names};
use crate::text::{Cases, Fault, Outcome};

#[derive(Clone, Copy, Default)]
pub struct Statement<'a> {
    /// The last word that could be a variable or a key, and the one that was assigned to.
    pub word: Option<&'a str>,
    pub name: Option<&'a str>,
    /// A name of an earlier list, which may be assigned a new one but nothing else.
    pub reused: Option<Token<'a>>,
    /// The first word or operator that is not understood, since the last `=`, `:` or comma.
    pub unknown: Option<Token<'a>>,
    pub has_type: bool,
    /// Past an `=` or an operator, nothing is prose.
    pub is_code: bool,
    pub length: usize,
}

impl<'a> Code<'a> {
    pub fn word(&mut self, word: Token<'a>, after: Tokens<'a>, cases: &mut Cases) -> Outcome {
        let (previous, next, statement) = (self.previous, after.peek(), self.statement);
        let in_call = self.inside().call != Call::None;
        let may_be_prose = !statement.is_code && !in_call;
        let follows_type = statement.has_type && previous.class != Open('(')
            || previous.text == "for" && statement.length == 1;
        let is_declared = may_be_prose && statement.unknown.is_none() && follows_type;
        if let Some((name, case)) = self.list_named(word) {
            let is_whole = name.text == word.text;
            let in_sentence = statement
                .unknown
                .is_some_and(|first| first.text.starts_with(char::is_uppercase));
            let is_prose = is_whole && next.class == Symbol(':')
                || is_whole && !statement.is_code && matches!(next.class, Word | Number(_))
                || may_be_prose && in_sentence && !next.text.starts_with(['[', '=', '+']);
            self.changed = None;
            if assigns(after) && is_whole && !in_call {
                (self.changed, self.statement.reused) = (Some(case), Some(word));
            } else if !is_declared && !is_prose && !next.is_quote() {
                let checked = self.check_use(name, after, cases);
                checked.inspect_err(|_| self.changed = Some(case))?;
                let alias = statement.name.filter(|_| !in_call && is_whole);
                self.cases_by_name.extend(alias.map(|alias| (alias, case)));
                return Ok(());
            }
        }
        let (statement, text) = (&mut self.statement, word.text);
        let (is_type, is_keyword) = (names::WRAPPER.has_all_of(text), names::KEYWORD.has(text));
        if !is_type && !is_keyword
            || statement.word.is_none()
            || is_declared && matches!(next.class, Open(_))
            || next.text == "=" && previous.text != ":" && previous.class != END_OF_SUBSCRIPT
        {
            statement.word = Some(text);
        }
        statement.has_type |= is_type;
        // `Set<Integer> s = ...` does not keep a list as it is, whatever follows.
        statement.is_code |= !is_type && after.rest().starts_with('<') && !assigns(after);
        let is_label = || {
            next.class != Open('(') && names::DATA.has_all_of(text)
                || !word.touches(&next) && is_consumer(text)
        };
        if !(is_type || is_keyword || is_declared || !statement.is_code && is_label()) {
            statement.unknown.get_or_insert(word);
        }
        Ok(())
    }

    /// The earlier list that `word` starts with, as `a.sort` does with `a`: its name and its case.
    fn list_named(&self, word: Token<'a>) -> Option<(Token<'a>, usize)> {
        let dots = word.text.match_indices('.').take(4);
        let mut starts = dots.map(|(at, _)| &word.text[..at]).chain([word.text]);
        starts.find_map(|text| Some((Token { text, ..word }, *self.cases_by_name.get(text)?)))
    }

    /// Refuses a use of a list's `name` that may change the list, or give another.
    fn check_use(&self, name: Token<'a>, after_word: Tokens<'a>, cases: &mut Cases) -> Outcome {
        let after = after_word.at(name.end());
        let is_measure = |at| names::MEASURE.has(after.at(at).peek().text) && !assigns(after_word);
        if names::MEASURE.has(self.inside().before.text)
            || after.rest().starts_with('.') && is_measure(name.end() + 1)
        {
            return Ok(());
        } else if after.rest().starts_with(['[', '(']) {
            return Err(Fault::Expression.across(&name, &after.peek()));
        }
        self.check_before(true)?;
        self.check_after(&name, after, true, cases)
    }

    pub fn punctuate(&mut self, sign: Token<'a>, after: Tokens, cases: &mut Cases) -> Outcome {
        let is_operator =
            |token: Token| matches!(token.class, Symbol(c) if "+-*/%^~?×!".contains(c));
        let (previous, inside) = (self.previous, self.inside());
        let (statement, in_list) = (&mut self.statement, inside.bracket.text == "[");
        match sign.class {
            Symbol('=') if is_operator(previous) && previous.touches(&sign) => {
                (statement.is_code, statement.unknown) = (true, Some(previous))
            }
            Symbol('=' | '-') if sign.text != "-" || previous.text == "<" => {
                // An unknown generic type has made this code already.
                if !statement.is_code || statement.name.is_some() {
                    statement.unknown = None;
                }
                (statement.name, statement.is_code) = (statement.word, true);
            }
            Symbol(':') if previous.text != ":" && after.peek().text != ":" => {
                (statement.unknown, statement.has_type) = (None, false)
            }
            _ if is_operator(sign) => {
                let next = after.peek();
                let is_binary =
                    matches!(previous.class, Word | Close(_)) && "*+/".contains(sign.text);
                let is_unary = "-~!".contains(sign.text) && sign.touches(&next);
                let is_applied = (is_binary || is_unary) && matches!(next.class, Open(_));
                if statement.is_code || !self.open.is_empty() || is_applied {
                    (statement.is_code, statement.unknown) =
                        (true, statement.unknown.or(Some(sign)));
                }
            }
            Delimiter(',') => match statement.unknown.take() {
                Some(word) if in_list && previous.is_word_at(&sign) => {
                    cases.note(Fault::TakenAsProse.at(&word))
                }
                _ => {}
            },
            Newline if previous.text == "=" || inside.before.text == "=" => {}
            Newline if inside.call != Call::None => {}
            Newline | Delimiter(';') if !in_list => self.end_statement()?,
            _ => {}
        }
        Ok(())
    }

    pub fn end_statement(&mut self) -> Outcome {
        // Prose leaves round brackets open.
        while self.inside().bracket.text == "(" && self.inside().call == Call::None {
            self.open.pop();
        }
        let reused = std::mem::take(&mut self.statement).reused;
        reused.map_or(Ok(()), |name| Err(Fault::Expression.at(&name)))
    }
}
