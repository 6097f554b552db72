//! The chutes in a line or in a pair of brackets, which are read alike, as a group.
//!
//! What a group holds says what it is: two numbers or a record are a chute, and brackets round
//! chutes are a board.

use super::Reader;
use super::ends::{is_plural, is_way};
use crate::text::forms::literal::brackets::{self, MAX_DEPTH, is_subscript};
use crate::text::tokens::{Class::*, Token, names};
use crate::text::{Error, Fault, Outcome};

pub enum Held {
    Nothing,
    /// The offsets of numbers whose meaning depends on the name before the brackets.
    Numbers(Vec<u32>),
    Chute,
    Board,
}

#[derive(Default)]
pub struct Group<'a> {
    /// Its opening bracket, which has no text if the group is a line, and how many are round that.
    open: Token<'a>,
    pub depth: usize,
    /// The last token other than a quote, and the last word.
    pub previous: Token<'a>,
    pub name: &'a str,
    /// The word, such as `ladder`, for the chutes that follow.
    pub way: &'a str,
    /// Whether the numbers that follow are starts (0) or ends (1), and the word that says so.
    pub key: Option<(usize, Token<'a>)>,
    pub numbers: Vec<u32>,
    /// The last chute, if no word has yet said which way it goes.
    pub unnamed: Option<[Token<'a>; 2]>,
    pub chutes: usize,
    boards: usize,
    pub has_record: bool,
    /// Whether its keys name whole lists of tiles.
    has_columns: bool,
    /// A word that is neither understood nor a label, and a number under such a label.
    pub unknown: Option<Token<'a>>,
    pub foreign: Option<Token<'a>>,
}

impl<'a> Group<'a> {
    pub fn line(way: &'a str) -> Self {
        Self {
            way,
            ..Self::default()
        }
    }
}

impl<'a> Reader<'a, '_, '_> {
    /// Reads up to the bracket that closes the group, or without one to the end of the line.
    pub fn group(&mut self, mut group: Group<'a>) -> Outcome<Held> {
        let (is_line, is_column) = (group.depth == 0, group.key.is_some());
        let first = self.tokens.peek();
        loop {
            let (previous, mut token) = (group.previous, self.tokens.next());
            let mut ahead = *self.tokens;
            let next = ahead.next_past(|class| matches!(class, Symbol('"' | '\'')));
            match token.class {
                Close(shape) if group.open.class == Open(shape) => break,
                End if !is_line => return Err(Fault::Unclosed.at(&group.open)),
                // A YAML record goes on in the indented lines below its dash.
                Newline if first.text == "-" && next.start > token.end() && next.class == Word => {}
                Newline if !is_line || previous.text == "=" => {}
                Newline | End => break,
                Number(_) | Misspelt(_) => self.number(token, &mut group)?,
                Symbol('"' | '\'')
                    if !is_line
                        && previous.text == ":"
                        && let Some(text) = self.tokens.skip_text(&token) =>
                {
                    if !names::REMARK.has(group.name)
                        && !text.text.contains(' ')
                        && is_way(text.text)
                    {
                        self.word(text, &token, &mut group)?;
                    }
                    token = text;
                }
                Word => {
                    self.word(token, &next, &mut group)?;
                    group.name = token.text;
                }
                Open('[')
                    if !next.is_numeric() && is_subscript(&previous, &token, *self.tokens) =>
                {
                    token = brackets::skip_subscript(self.tokens)
                }
                Open(_) if group.depth > MAX_DEPTH => return Err(Fault::TooDeep.at(&token)),
                // `(ladder)`
                Open('(') if is_way(next.text) && ahead.next().text == ")" => {
                    self.word(next, &token, &mut group)?;
                    *self.tokens = ahead;
                }
                Open(_)
                    if previous.text == ":"
                        && names::ASIDE.has(group.name)
                        && group.name != "columns" =>
                {
                    brackets::skip_list(&token, self.tokens)
                }
                Open(_) => self.child(token, &mut group)?,
                Delimiter(_) | Rule | Symbol('.' | '"' | '\'') => {}
                Symbol(_) if !group.numbers.is_empty() => {
                    return Err(self.no_chute(group.numbers[0]));
                }
                Symbol(':' | '=' | '-' | '*' | '•' | '<' | '>' | '&') => {}
                _ => return Err(Fault::unexpected(&token)),
            }
            group.previous = if token.is_quote() { previous } else { token };
        }
        let is_one_chute = is_line && group.numbers.len() + 2 * group.chutes == 2;
        match group.unknown.filter(|_| group.way.is_empty()) {
            // `L 4 14`
            Some(word) if is_one_chute && word.start == first.start => {
                self.cases.note(Fault::TakenAsLabel.at(&word))
            }
            Some(word) => return Err(Fault::unexpected(&word)),
            None => {}
        }
        if is_column {
            Ok(Held::Nothing)
        } else {
            self.held(group)
        }
    }

    /// What a group turns out to be, once it has ended.
    fn held(&mut self, mut group: Group<'a>) -> Outcome<Held> {
        let (is_line, is_list) = (group.depth == 0, !matches!(group.open.text, "" | "("));
        let is_record = self.pair(&mut group, !is_line)? == 1 && !group.has_columns;
        let awaits_size = self.cases.len() == 0 && !self.board.size.is_numeric();
        let is_empty = group.previous.text.is_empty();
        Ok(match (group.foreign, &group.numbers[..]) {
            (Some(number), _) if !group.has_record => return Err(Fault::UnknownOrder.at(&number)),
            (_, &[first, ..]) if group.chutes > 0 => return Err(self.no_chute(first)),
            (_, &[from, to]) if is_line || !group.way.is_empty() && !is_plural(group.way) => {
                self.push([self.token(from), self.token(to)], &mut group);
                Held::Chute
            }
            (_, &[count]) if is_line && awaits_size && group.name.is_empty() => {
                self.board.size = self.token(count);
                Held::Nothing
            }
            (_, &[first, ..]) if is_line => return Err(self.no_chute(first)),
            (_, [_, ..]) => Held::Numbers(group.numbers),
            _ if group.chutes == 1 && (is_record || !is_list) => Held::Chute,
            _ if group.chutes > 0 || is_list && (is_empty || !self.board.parts.is_empty()) => {
                Held::Board
            }
            _ => Held::Nothing,
        })
    }

    /// Reads the group that `open` starts inside `parent`.
    fn child(&mut self, open: Token<'a>, parent: &mut Group<'a>) -> Outcome {
        let (way, before, mut group) = (parent.way, self.cases.len(), Group::line(parent.way));
        (group.open, group.depth, group.key) = (open, parent.depth + 1, parent.key.take());
        parent.has_columns |= group.key.is_some();
        let is_part = is_plural(way) && self.board.parts.last() == Some(&way);
        let held = self.group(group)?;
        let is_entry =
            open.text == "{" && parent.open.text == "[" && self.cases.len() == before + 2;
        match held {
            Held::Numbers(numbers) => {
                // Only a count, or the way that each must go, can show that a flat list pairs up.
                let (pairs, odd) = numbers.as_chunks();
                let is_counted = self.board.size.class == Number(pairs.len() as i64);
                let has_way = names::UP.has_part_of(way) || names::DOWN.has_part_of(way);
                if !odd.is_empty() || pairs.len() > 1 && !is_counted && !has_way {
                    return Err(self.no_chute(numbers[0]));
                }
                // Two numbers under an unknown name may be a column, as `"from": [4, 17]` is.
                let is_named = matches!(parent.previous.text, ":" | "=") && open.text == "[";
                if is_named && way.is_empty() && !is_counted {
                    return Err(Fault::UnknownOrder.at(&open));
                }
                for pair in pairs {
                    self.push(pair.map(|end| self.token(end)), parent);
                }
            }
            Held::Chute => parent.chutes += 1,
            Held::Board if is_part => parent.chutes += self.cases.len().saturating_sub(before) / 2,
            // `[{4: 14}, {17: 7}]` may be either.
            Held::Board if is_entry && self.board.parts.is_empty() => {
                if before > 0 {
                    self.cases.spoil(Fault::OneBoardOrSeveral.at(&open));
                }
                parent.chutes += 1;
            }
            Held::Board if self.has_begun() || parent.open.text != "{" => {
                (parent.chutes, parent.boards) = (0, parent.boards + 1);
                if parent.boards > 1 && parent.open.text == "{" && parent.previous.text == ":" {
                    self.cases
                        .refuse_with_the_last(Fault::CasesOrParts, &parent.open);
                }
                self.finish()?;
            }
            Held::Board | Held::Nothing => {}
        }
        Ok(())
    }

    pub fn token(&self, offset: u32) -> Token<'a> {
        self.tokens.at(offset as usize).peek()
    }

    pub fn no_chute(&self, offset: u32) -> Error {
        Fault::NotAChute.at(&self.token(offset))
    }
}
