//! The code and prose before a literal: names, types, constructors and labels.
//!
//! None of it is run, so only what is known to keep a list as it is may touch one. A later use of
//! a list's name is held to the same rules. A number out here must be plainly no part of the data.

use std::collections::HashMap;

use super::brackets::{self, END_OF_SUBSCRIPT, declares, is_subscript};
use super::role::{Role, role};
use super::suffix::{self, Call};
use crate::text::errors::{Fault, Outcome, Problem};
use crate::text::{
    cases::Cases,
    tokens::{Class, Token, Tokens, names},
};

/// The most brackets that may be open round a literal.
const DEEPEST: usize = 32;

/// Where a literal starts.
pub struct Opening<'a> {
    pub bracket: Token<'a>,
    pub is_flat: bool,
    /// The length that the code before it announces, as in `int a[3] =` or `n = 3`.
    pub declared: Option<(i64, Token<'a>)>,
}

/// A bracket that is open round the literals, as a call's or a JSON object's is.
struct Enclosure<'a> {
    bracket: Token<'a>,
    before: Token<'a>,
    call: Call,
    /// The lists inside it, and whether its key says that it should be one.
    lists: usize,
    is_data: bool,
}

#[derive(Default)]
struct Statement<'a> {
    /// The last word that could be a variable or a key, and the one that was assigned to.
    word: Option<Token<'a>>,
    name: Option<&'a str>,
    /// A name of an earlier list, which may be assigned a new one but nothing else.
    reused: Option<Token<'a>>,
    /// The first word or operator that is not understood, since the last `=`, `:` or comma.
    unknown: Option<Token<'a>>,
    has_type: bool,
    /// Past an `=` or an operator, nothing is prose.
    is_code: bool,
    length: usize,
}

/// What is remembered from one literal to the next.
#[derive(Default)]
pub struct Code<'a> {
    after_literal: bool,
    open: Vec<Enclosure<'a>>,
    statement: Statement<'a>,
    /// The case that each name was last given.
    cases_by_name: HashMap<&'a str, usize>,
    /// The earlier case that a fault is about.
    changed: Option<usize>,
}

impl<'a> Code<'a> {
    /// Moves past the bracket that opens the next literal.
    pub fn next_literal(
        &mut self,
        tokens: &mut Tokens<'a>,
        cases: &mut Cases,
    ) -> Outcome<Option<Opening<'a>>> {
        let origin = if self.after_literal {
            Class::Close('[')
        } else {
            Class::Newline
        };
        let (mut earlier, mut previous) = (tokens.stand_in(origin), tokens.stand_in(origin));
        let (mut declared, mut count) = (None, None);
        loop {
            let mut token = tokens.next();
            match token.class {
                Class::End => return self.finish(count).map(|()| None),
                _ if token.is_no_text() => return Err(Fault::unexpected(&token)),
                _ if token.is_quote()
                    && matches!(previous.text, ":" | "(")
                    && !self.open.is_empty()
                    && let Some(text) = tokens.skip_text(&token) =>
                {
                    token = text
                }
                _ if token.is_quote() || token.class == Class::Delimiter('\t') => continue,
                Class::Word => self.word(&previous, token, *tokens, cases)?,
                Class::Open('[') if is_subscript(&previous, &token, *tokens) => {
                    let size = tokens.peek();
                    brackets::skip_subscript(tokens);
                    if let (Class::Number(length), true) = (size.class, declares(*tokens)) {
                        declared = Some((length, size));
                    }
                    token = tokens.stand_in(END_OF_SUBSCRIPT);
                }
                Class::Open(_) => match brackets::levels(&previous, &token, *tokens, 1) {
                    // On a board, a third level is a list of boards.
                    levels if levels == 0 || levels > 2 && cases.is_board() => {
                        self.enclose(previous, token)?
                    }
                    _ if self.is_aside(&earlier, &previous) => {
                        *tokens = tokens.rewound_to(&token);
                        brackets::skip_list(tokens);
                    }
                    levels => {
                        self.begin_literal(&previous, &token, cases)?;
                        return Ok(Some(Opening {
                            bracket: token,
                            is_flat: levels == 1,
                            declared,
                        }));
                    }
                },
                Class::Close(_) => self.close(&previous, &token, cases)?,
                Class::Number(_) | Class::Misspelt(_) => {
                    match (role(&earlier, &previous, &token, *tokens)?, token.class) {
                        (Role::Count, Class::Number(length)) if count.is_none() => {
                            (declared, count) = (Some((length, token)), Some(token))
                        }
                        (Role::Count, _) => return Err(Fault::Stray.at(&token)),
                        (Role::TypeSize, Class::Number(length)) => declared = Some((length, token)),
                        // An `n = 3` after a literal may belong to that one.
                        (Role::Length, Class::Number(length)) if !self.after_literal => {
                            declared = Some((length, token))
                        }
                        _ => {}
                    }
                }
                _ => self.punctuate(&previous, token, &tokens.peek(), cases)?,
            }
            self.statement.length += usize::from(token.class != Class::Newline);
            (earlier, previous) = (previous, token);
        }
    }

    fn word(
        &mut self,
        previous: &Token,
        word: Token<'a>,
        after: Tokens<'a>,
        cases: &mut Cases,
    ) -> Outcome {
        let (next, in_call) = (
            after.peek(),
            self.open.last().is_some_and(|open| open.call != Call::None),
        );
        let is_type = names::WRAPPER.has_all_of(word.text);
        let statement = &self.statement;
        let is_declared = !statement.is_code
            && !in_call
            && statement.unknown.is_none()
            && (statement.has_type && previous.class != Class::Open('(')
                || previous.text == "for" && statement.length == 1);
        let mut prefixes = word
            .text
            .match_indices('.')
            .map(|(at, _)| &word.text[..at])
            .take(4)
            .chain([word.text]);
        if let Some((name, case)) =
            prefixes.find_map(|name| Some((name, *self.cases_by_name.get(name)?)))
        {
            let is_prose = matches!(
                next.class,
                Class::Word | Class::Number(_) | Class::Symbol(':')
            ) && name == word.text
                || !statement.is_code
                    && !in_call
                    && statement.unknown.is_some_and(|first| {
                        first.text.starts_with(char::is_uppercase)
                            && !next.text.starts_with(['[', '=', '+'])
                    });
            self.changed = Some(case);
            if suffix::assigns(after) && name == word.text && !in_call {
                self.statement.reused = Some(word);
            } else if !is_declared
                && (!is_prose || statement.is_code && next.class != Class::Symbol(':'))
                && !next.is_quote()
            {
                self.check_use(Token { text: name, ..word }, after, cases)?;
                self.changed = None;
                self.cases_by_name.extend(
                    self.statement
                        .name
                        .map(|alias| (alias, case))
                        .filter(|_| !in_call && name == word.text),
                );
                return Ok(());
            } else {
                self.changed = None;
            }
        }
        let statement = &mut self.statement;
        let is_keyword = names::KEYWORD.has(word.text);
        if !is_type && !is_keyword
            || statement.word.is_none()
            || is_declared && matches!(next.class, Class::Open(_))
            || next.text == "=" && previous.text != ":" && previous.class != END_OF_SUBSCRIPT
        {
            statement.word = Some(word);
        }
        statement.has_type |= is_type;
        // `Set<Integer> s = ...` does not keep a list as it is, whatever follows.
        statement.is_code |=
            !is_type && next.text == "<" && word.touches(&next) && !after.rest().starts_with("<-");
        let is_name = !statement.is_code
            && names::DATA.has_all_of(word.text)
            && next.class != Class::Open('(');
        let is_keyword = is_keyword
            || !statement.is_code && !word.touches(&next) && suffix::is_consumer(word.text);
        if !(is_type || is_keyword || is_declared || is_name) {
            statement.unknown.get_or_insert(word);
        }
        Ok(())
    }

    /// Refuses a use of a list's `name` that may change the list, or give another.
    fn check_use(&self, name: Token<'a>, after: Tokens<'a>, cases: &mut Cases) -> Outcome {
        let (whole, mut after) = (after, after.at(name.end()));
        let is_measured = self
            .open
            .last()
            .is_some_and(|open| names::MEASURE.has(open.before.text))
            || after.rest().starts_with('.')
                && names::MEASURE.has(after.at(name.end() + 1).peek().text)
                && !suffix::assigns(whole);
        if is_measured {
            return Ok(());
        }
        if after.rest().starts_with(['[', '(']) {
            return Err(Fault::Expression.across(&name, &after.next()));
        }
        self.check_before(true)?;
        suffix::check(
            &name,
            after,
            self.open.iter().map(|open| open.call),
            true,
            cases,
        )
    }

    fn punctuate(
        &mut self,
        previous: &Token<'a>,
        token: Token<'a>,
        next: &Token,
        cases: &mut Cases,
    ) -> Outcome {
        let is_operator = |token: &Token| {
            matches!(
                token.class,
                Class::Symbol('+' | '-' | '*' | '/' | '%' | '^' | '~' | '?' | '×' | '!')
            )
        };
        let (statement, in_list) = (
            &mut self.statement,
            self.open
                .last()
                .is_some_and(|open| open.bracket.text == "["),
        );
        match token.class {
            Class::Symbol('=') if is_operator(previous) && previous.touches(&token) => {
                (statement.is_code, statement.unknown) = (true, Some(*previous))
            }
            Class::Symbol('=') | Class::Symbol('-')
                if token.text != "-" || previous.text == "<" =>
            {
                // An unknown generic type has made this code already.
                statement.unknown = statement
                    .unknown
                    .filter(|_| statement.is_code && statement.name.is_none());
                (statement.name, statement.is_code) = (statement.word.map(|word| word.text), true);
            }
            Class::Symbol(':') if previous.text != ":" && next.text != ":" => {
                statement.unknown = None;
                statement.has_type = false;
            }
            _ if is_operator(&token) => {
                let is_binary = matches!(previous.class, Class::Word | Class::Close(_))
                    && "*+/".contains(token.text);
                let is_unary = "-~!".contains(token.text) && token.touches(next);
                if statement.is_code
                    || !self.open.is_empty()
                    || (is_binary || is_unary) && matches!(next.class, Class::Open(_))
                {
                    (statement.is_code, statement.unknown) =
                        (true, statement.unknown.or(Some(token)));
                }
            }
            Class::Delimiter(',') => {
                if let Some(word) = statement.unknown.take().filter(|_| {
                    in_list && previous.class == Class::Word && previous.touches(&token)
                }) {
                    cases.note(Fault::TakenAsProse.at(&word));
                }
            }
            Class::Newline
                if previous.text == "="
                    || in_list
                    || self
                        .open
                        .last()
                        .is_some_and(|open| open.call != Call::None || open.before.text == "=") => {
            }
            Class::Newline | Class::Delimiter(';') if !in_list => self.end_statement()?,
            _ => {}
        }
        Ok(())
    }

    fn end_statement(&mut self) -> Outcome {
        // Prose leaves round brackets open.
        while self
            .open
            .pop_if(|open| open.bracket.text == "(" && open.call == Call::None)
            .is_some()
        {}
        let reused = std::mem::take(&mut self.statement).reused;
        reused.map_or(Ok(()), |name| Err(Fault::Expression.at(&name)))
    }

    fn enclose(&mut self, before: Token<'a>, bracket: Token<'a>) -> Outcome {
        if self.open.len() == DEEPEST {
            return Err(Fault::TooDeep.at(&bracket));
        }
        let is_declared = self.statement.has_type && self.statement.unknown.is_none();
        let call = match Call::of(&before, &bracket) {
            Call::Unknown if is_declared => Call::Wrapper,
            call => call,
        };
        if call == Call::Consumer || bracket.text == "{" && before.class == Class::Close('(') {
            (self.statement.unknown, self.statement.has_type) = (None, false);
        }
        self.open.push(Enclosure {
            bracket,
            before,
            call,
            lists: 0,
            is_data: self
                .statement
                .word
                .is_some_and(|key| names::DATA.has(key.text)),
        });
        Ok(())
    }

    fn close(&mut self, previous: &Token, bracket: &Token, cases: &mut Cases) -> Outcome {
        let is_round = |open: &mut Enclosure| open.bracket.class == Class::Open('(');
        if bracket.class == Class::Close('(') {
            self.open.pop_if(is_round);
            return Ok(());
        }
        while self.open.pop_if(is_round).is_some() {}
        let open = self
            .open
            .pop()
            .ok_or_else(|| Fault::Mismatched.at(bracket))?;
        let could_be_list = open.bracket.text == "[" || open.before.text == "=";
        // The text in a JSON object, as in `"tags": ["easy"]`, is no list that went wrong.
        let is_text = !self.open.is_empty() && previous.end() < bracket.start && !open.is_data;
        if could_be_list
            && !is_text
            && (open.lists == 0 || previous.class == Class::Word && previous.touches(bracket))
        {
            cases.note(Fault::TakenAsProse.across(&open.bracket, bracket));
        }
        Ok(())
    }

    /// Whether the list after these two tokens has a key such as `"index":`.
    fn is_aside(&self, key: &Token, previous: &Token) -> bool {
        !self.open.is_empty() && matches!(previous.text, ":" | "=") && names::ASIDE.has(key.text)
    }

    /// Refuses a call or an operator that a list goes into, up to one that only uses it.
    fn check_before(&self, is_code: bool) -> Outcome {
        let mut calls = self
            .open
            .iter()
            .rev()
            .take_while(|open| open.call != Call::Consumer);
        let callee = calls
            .find(|open| open.call == Call::Unknown)
            .map(|open| open.before);
        let culprit = callee.or(self.statement.unknown.filter(|_| is_code));
        culprit.map_or(Ok(()), |culprit| Err(Fault::Expression.at(&culprit)))
    }

    fn begin_literal(&mut self, previous: &Token, bracket: &Token, cases: &mut Cases) -> Outcome {
        let Statement {
            unknown,
            is_code,
            word,
            name,
            ..
        } = self.statement;
        // `reverse [1, 2]` is Haskell, and `Reverse[1, 2]` or `List.rev [1; 2]` is no prose either.
        let is_applied = unknown.is_some_and(|word| {
            word.text.contains('.')
                || word.start == previous.start
                    && (word.touches(bracket)
                        || word.text.starts_with(char::is_lowercase) && self.statement.length == 1)
                || word.text.starts_with(char::is_lowercase) && previous.is_numeric()
        });
        self.check_before(
            is_code
                || is_applied
                || self
                    .open
                    .last()
                    .is_some_and(|open| open.bracket.text != "{"),
        )?;
        if let Some(word) = unknown {
            cases.note(Fault::TakenAsProse.at(&word));
        }
        if let Some(object) = self
            .open
            .last()
            .filter(|open| open.lists > 0 && open.bracket.text == "{" && previous.text == ":")
        {
            cases.note(Fault::TakenAsCases.at(&object.bracket));
        }
        self.open.iter_mut().for_each(|open| open.lists += 1);
        let declared = word
            .filter(|_| self.statement.has_type && self.open.len() < 2)
            .map(|word| word.text);
        self.cases_by_name
            .extend(name.or(declared).map(|name| (name, cases.outcomes.len())));
        (
            self.after_literal,
            self.changed,
            self.statement.reused,
            self.statement.unknown,
        ) = (true, None, None, None);
        Ok(())
    }

    /// Checks what follows the literal that `close` ends.
    pub fn check_after(&self, close: &Token, after: Tokens, cases: &mut Cases) -> Outcome {
        suffix::check(
            close,
            after,
            self.open.iter().map(|open| open.call),
            self.statement.is_code,
            cases,
        )
    }

    /// Refuses the case that a fault in the code is about, and passes the rest of its line.
    pub fn recover(&mut self, problem: Problem, tokens: &mut Tokens<'a>, cases: &mut Cases) {
        let end = problem.bytes.as_ref().map_or(0, |bytes| bytes.end);
        match self.changed.take() {
            Some(case) if case < cases.outcomes.len() => cases.withdraw(case, problem),
            _ => cases.reject(problem),
        }
        // A statement that is refused as it ends has had its line break passed.
        if self.statement.length > 0 || end >= tokens.offset() {
            while let token = tokens.next()
                && !token.ends_line()
            {
                if let Class::Open('[' | '{') = token.class {
                    *tokens = tokens.rewound_to(&token);
                    brackets::skip_list(tokens);
                }
            }
        }
        (self.open, self.statement) = Default::default();
        self.after_literal = false;
    }

    /// At the end of the text, no count may await its literal and no bracket its partner.
    fn finish(&mut self, count: Option<Token>) -> Outcome {
        self.end_statement()?;
        match (
            count,
            self.open.iter().find(|open| open.bracket.text != "("),
        ) {
            (Some(count), _) => Err(Fault::Stray.at(&count)),
            (_, Some(open)) => Err(Fault::Unclosed.at(&open.bracket)),
            _ => Ok(()),
        }
    }
}
