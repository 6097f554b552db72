//! The code and prose before a literal: names, types, constructors and labels.
//!
//! None of it is run, so only what is known to keep a list as it is may touch one. A later use of
//! a list's name is held to the same rules. A number out here must be plainly no part of the data.

use std::collections::HashMap;

use super::brackets::{self, END_OF_SUBSCRIPT, is_subscript};
use super::{calls::Enclosure, statement::Statement};
use crate::text::tokens::{Class::*, Token, Tokens, names};
use crate::text::{Cases, Error, Fault, Outcome};

/// Where a literal starts.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub bracket: Token<'a>,
    /// Whether it is a flat list where a board is wanted.
    pub is_row: bool,
}

/// What is remembered from one literal to the next.
#[derive(Default)]
pub struct Code<'a> {
    after_literal: bool,
    pub previous: Token<'a>,
    earlier: Token<'a>,
    pub open: Vec<Enclosure<'a>>,
    pub statement: Statement<'a>,
    /// The length that the code announces, as in `int a[3] =` or `n = 3`.
    pub declared: Token<'a>,
    /// A number alone on its line, which must be the length of a literal below it.
    count: Option<Token<'a>>,
    /// The case that each name was last given.
    pub cases_by_name: HashMap<&'a str, usize>,
    /// The earlier case that a fault is about.
    pub changed: Option<usize>,
}

impl<'a> Code<'a> {
    /// Moves past the bracket that opens the next literal.
    pub fn next_literal(
        &mut self,
        tokens: &mut Tokens<'a>,
        cases: &mut Cases,
    ) -> Outcome<Option<Opening<'a>>> {
        let origin = tokens.stand_in(if self.after_literal {
            Close('[')
        } else {
            Newline
        });
        (self.earlier, self.previous) = (origin, origin);
        (self.declared, self.count) = Default::default();
        loop {
            let (previous, mut token) = (self.previous, tokens.next());
            let is_value =
                |marks: [&str; 2]| !self.open.is_empty() && marks.contains(&previous.text);
            match token.class {
                End => return self.finish().map(|()| None),
                NoText(_) => return Err(Fault::unexpected(&token)),
                Symbol('"' | '\'') if is_value([":", "("]) => match tokens.skip_text(&token) {
                    Some(text) => token = text,
                    None => continue,
                },
                Symbol('"' | '\'') | Delimiter('\t') => continue,
                Word => self.word(token, *tokens, cases)?,
                Open('[') if is_subscript(&previous, &token, *tokens) => {
                    let size = tokens.peek();
                    token = brackets::skip_subscript(tokens);
                    if matches!(size.class, Number(_)) && declares(*tokens) {
                        self.declared = size;
                    }
                }
                Open(_) => match brackets::levels(&previous, &token, *tokens, 1) {
                    // On a board, a third level is a list of boards.
                    levels if levels == 0 || levels > 2 && cases.is_board() => {
                        self.enclose(token)?
                    }
                    _ if is_value([":", "="]) && names::ASIDE.has(self.earlier.text) => {
                        brackets::skip_list(&token, tokens)
                    }
                    levels => {
                        self.begin_literal(&token, cases)?;
                        let (bracket, is_row) = (token, levels == 1 && cases.is_board());
                        return Ok(Some(Opening { bracket, is_row }));
                    }
                },
                Close(_) => self.close(&token, cases)?,
                Number(_) | Misspelt(_) => self.number(token, *tokens)?,
                _ => self.punctuate(token, *tokens, cases)?,
            }
            self.statement.length += usize::from(token.class != Newline);
            (self.earlier, self.previous) = (previous, token);
        }
    }

    /// A number outside any literal is a length or is prose, as in `Example 1`, or is refused.
    fn number(&mut self, number: Token<'a>, mut after: Tokens) -> Outcome {
        let (earlier, previous, is_whole) = (
            self.earlier,
            self.previous,
            matches!(number.class, Number(_)),
        );
        let (next, beyond) = (after.next(), after.next());
        let starts_run = next.is_numeric()
            || matches!(next.class, Delimiter(',' | '\t' | '|')) && beyond.is_numeric();
        let numbers_an_item =
            matches!(next.class, Word | Close('(') | Symbol(':')) || number.text.ends_with('.');
        let is_length = match (previous.class, next.class) {
            (_, Symbol('*')) if beyond.class == Open('[') => {
                return Err(Fault::Expression.across(&number, &next));
            }
            _ if starts_run => return Err(Fault::Stray.at(&number)),
            (Newline, Newline | End) if is_whole && self.count.replace(number).is_none() => true,
            (Newline, Newline | End) => return Err(Fault::Stray.at(&number)),
            (Newline | Symbol('*'), _) if numbers_an_item => false,
            // An `n = 3` after a literal may belong to that one.
            (Symbol('=' | ':'), _) if earlier.is_one_of(&["n"]) => !self.after_literal,
            (Symbol('='), _) if earlier.class == END_OF_SUBSCRIPT => {
                return Err(Fault::Expression.across(&previous, &number));
            }
            // `[i32; 3]`, `array<int, 3>`, and a JavaScript console's `Array(3) [`.
            (Delimiter(';'), Close('[')) | (Delimiter(','), Symbol('>')) => true,
            (Open('('), Close('('))
                if earlier.text.ends_with("Array") && beyond.class == Open('[') =>
            {
                true
            }
            (Open('('), Close('(') | Word) if !earlier.is_word_at(&previous) => false,
            // A debugger prints `$1 =`.
            (Word | Symbol('=' | ':' | '#' | '/'), _) | (Symbol('$'), Symbol('=')) => false,
            _ => return Err(Fault::Stray.at(&number)),
        };
        if is_length && is_whole {
            self.declared = number;
        }
        Ok(())
    }

    fn begin_literal(&mut self, bracket: &Token, cases: &mut Cases) -> Outcome {
        let (statement, previous, inside) = (self.statement, self.previous, self.inside());
        // `reverse [1, 2]` is Haskell, and `Reverse[1, 2]` or `List.rev [1; 2]` is no prose either.
        let is_applied = statement.unknown.is_some_and(|word| {
            let is_last = word.start == previous.start;
            word.text.contains('.')
                || is_last && word.touches(bracket)
                || word.is_lowercase()
                    && (is_last && statement.length == 1 || previous.is_numeric())
        });
        let is_argument = !matches!(inside.bracket.text, "" | "{");
        self.check_before(statement.is_code || is_applied || is_argument)?;
        if let Some(word) = self.statement.unknown.take() {
            cases.note(Fault::TakenAsProse.at(&word));
        }
        if inside.has_list
            && inside.bracket.text == "{"
            && previous.text == ":"
            && !cases.has_begun()
        {
            cases.refuse_with_the_last(Fault::CasesOrParts, &inside.bracket);
        }
        self.open.iter_mut().for_each(|open| open.has_list = true);
        let is_declared = statement.has_type && self.open.len() < 2;
        if let Some(name) = statement.name.or(statement.word.filter(|_| is_declared)) {
            self.cases_by_name.insert(name, cases.outcomes.len());
        }
        (self.after_literal, self.changed, self.statement.reused) = (true, None, None);
        Ok(())
    }

    /// Refuses the case that a fault in the code is about, and passes the rest of its line.
    pub fn recover(&mut self, problem: Error, tokens: &mut Tokens<'a>, cases: &mut Cases) {
        // A statement that is refused as it ends has had its line break passed.
        if self.statement.length > 0 || problem.bytes().is_some_and(|at| at.end >= tokens.at) {
            while let token = tokens.next()
                && !token.ends_line()
            {
                if let Open('[' | '{') = token.class {
                    brackets::skip_list(&token, tokens);
                }
            }
        }
        match self.changed.take() {
            Some(case) if case < cases.outcomes.len() => cases.withdraw(case, problem),
            _ => cases.reject(problem),
        }
        (self.open, self.statement, self.after_literal) = Default::default();
    }

    /// At the end of the text, no count may await its literal and no bracket its partner.
    fn finish(&mut self) -> Outcome {
        self.end_statement()?;
        let unclosed = self.open.iter().find(|open| open.bracket.text != "(");
        match (self.count, unclosed) {
            (Some(count), _) => Err(Fault::Stray.at(&count)),
            (_, Some(open)) => Err(Fault::Unclosed.at(&open.bracket)),
            _ => Ok(()),
        }
    }
}

/// Whether the brackets before `after` are part of a declaration, and no index in prose.
fn declares(mut after: Tokens) -> bool {
    let next = [after.next().class, after.next().class];
    matches!(next, [Symbol('=') | Open('{'), _] | [Word, Open('{')])
}
