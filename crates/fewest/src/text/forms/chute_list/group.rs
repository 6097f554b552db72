//! The chutes in a line or in a pair of brackets, which are read alike, as a group.
//!
//! What a group holds says what it is: two numbers or a record are a chute, and brackets round
//! chutes are a board.

use std::mem::take;

use super::Reader;
use super::ends::{check_way, dashed_pair, end_named, is_plural, is_way, push_named};
use crate::text::errors::{Fault, Outcome};
use crate::text::forms::literal::{
    brackets::{self, MAX_DEPTH},
    suffix::is_consumer,
};
use crate::text::tokens::{
    Class, Token,
    names::{self, BOARD, CHUTE, DOWN, UP},
};

#[derive(PartialEq)]
pub enum Held {
    Nothing,
    /// The offsets of numbers whose meaning depends on the name before the brackets.
    Numbers(Vec<u32>),
    Chute,
    Board,
}

#[derive(Default)]
pub struct Group<'a> {
    /// The word, such as `ladder`, for the chutes that follow.
    way: &'a str,
    /// Whether the numbers that follow are starts (0) or ends (1), and the word that says so.
    key: Option<(usize, Token<'a>)>,
    numbers: Vec<u32>,
    /// The last chute, if no word has yet said which way it goes.
    unnamed: Option<[Token<'a>; 2]>,
    chutes: usize,
    has_record: bool,
    /// Whether its keys name whole lists of tiles.
    has_columns: bool,
    /// A word that is neither understood nor a label, and a number under such a label.
    unknown: Option<Token<'a>>,
    foreign: Option<Token<'a>>,
}

impl<'a> Group<'a> {
    pub fn going(way: &'a str) -> Self {
        Self {
            way,
            ..Self::default()
        }
    }
}

impl<'a> Reader<'a, '_, '_> {
    /// Reads up to the bracket that closes `open`, or without one to the end of the line.
    pub fn group(
        &mut self,
        open: Option<Token<'a>>,
        mut group: Group<'a>,
        depth: usize,
    ) -> Outcome<Held> {
        let (is_column, mut boards) = (group.key.is_some(), 0);
        let mut previous = self.tokens.stand_in(Class::Newline);
        let (
            mut name,
            Token {
                text: first, start, ..
            },
        ) = (previous, self.tokens.peek());
        loop {
            let token = self.tokens.next();
            let next =
                { self.tokens }.next_past(|class| matches!(class, Class::Symbol('"' | '\'')));
            match (token.class, open) {
                (Class::Close(closed), Some(open)) if open.class == Class::Open(closed) => break,
                (Class::End, Some(open)) => return Err(Fault::Unclosed.at(&open)),
                // A YAML record goes on in the indented lines below its dash.
                (Class::Newline, None)
                    if first == "-" && next.start > token.end() && next.class == Class::Word => {}
                (Class::Newline, None) if previous.text == "=" => {}
                (Class::Newline | Class::End, None) => break,
                (Class::Number(_) | Class::Misspelt(_), _) => {
                    self.number(&previous, &name, token, open.is_none(), &mut group)?
                }
                (Class::Symbol('"' | '\''), Some(_))
                    if previous.text == ":"
                        && let Some(text) = self.tokens.skip_text(&token) =>
                {
                    if !names::REMARK.has(name.text)
                        && !text.text.contains(' ')
                        && is_way(text.text)
                    {
                        self.word(text, &token, &mut group)?;
                    }
                    previous = text;
                }
                (Class::Word, _) => {
                    self.word(token, &next, &mut group)?;
                    name = token;
                }
                (Class::Open('['), _)
                    if brackets::is_subscript(&previous, &token, self.tokens)
                        && !self.tokens.peek().is_numeric() =>
                {
                    brackets::skip_subscript(&mut self.tokens);
                    previous = self.tokens.stand_in(brackets::END_OF_SUBSCRIPT);
                    continue;
                }
                (Class::Open(_), _) if depth > MAX_DEPTH => return Err(Fault::TooDeep.at(&token)),
                // `(ladder)`
                (Class::Open('('), _)
                    if is_way(next.text) && self.tokens.at(next.end()).peek().text == ")" =>
                {
                    self.word(next, &token, &mut group)?;
                    self.tokens = self.tokens.at(next.end());
                    self.tokens.next();
                }
                (Class::Open(_), _) => {
                    let is_aside = names::ASIDE.has(name.text)
                        && previous.text == ":"
                        && name.text != "columns";
                    if is_aside {
                        self.tokens = self.tokens.rewound_to(&token);
                        brackets::skip_list(&mut self.tokens);
                    } else {
                        boards += usize::from(self.child(
                            token,
                            open,
                            matches!(previous.text, ":" | "="),
                            &mut group,
                            depth,
                        )?);
                    }
                    if boards == 2
                        && open.is_some_and(|open| open.text == "{")
                        && previous.text == ":"
                    {
                        self.cases.note(Fault::TakenAsCases.at(&token));
                    }
                }
                (Class::Newline | Class::Delimiter(_) | Class::Rule, _) => {}
                (Class::Symbol(c), _) if !group.numbers.is_empty() && !".\"'".contains(c) => {
                    return Err(Fault::NotAChute.at(&self.token(group.numbers[0])));
                }
                (
                    Class::Symbol(':' | '=' | '"' | '\'' | '-' | '*' | '•' | '<' | '>' | '.' | '&'),
                    _,
                ) => {}
                _ => return Err(Fault::unexpected(&token)),
            }
            previous = if token.is_quote() { previous } else { token };
        }
        match group.unknown.filter(|_| group.way.is_empty()) {
            // `L 4 14`
            Some(word)
                if open.is_none()
                    && word.start == start
                    && group.numbers.len() + 2 * group.chutes == 2 =>
            {
                self.cases.note(Fault::TakenAsLabel.at(&word))
            }
            Some(word) => return Err(Fault::unexpected(&word)),
            None => {}
        }
        if is_column {
            return Ok(Held::Nothing);
        }
        let records = self.pair(&mut group, open.is_some())?;
        match (group.foreign, &group.numbers[..]) {
            (Some(number), _) if !group.has_record => Err(Fault::UnknownOrder.at(&number)),
            (_, &[first, ..]) if group.chutes > 0 => Err(Fault::NotAChute.at(&self.token(first))),
            (_, &[from, to])
                if open.is_none() || !group.way.is_empty() && !is_plural(group.way) =>
            {
                let ends = [from, to].map(|end| self.token(end));
                self.push(ends, &mut group);
                Ok(Held::Chute)
            }
            (_, &[count])
                if open.is_none()
                    && self.cases.len() == 0
                    && self.size.is_none()
                    && name.class != Class::Word =>
            {
                self.size = Some(self.token(count));
                Ok(Held::Nothing)
            }
            (_, &[first, ..]) if open.is_none() => Err(Fault::NotAChute.at(&self.token(first))),
            (_, [_, ..]) => Ok(Held::Numbers(group.numbers)),
            _ if group.chutes == 1
                && (records == 1 && !group.has_columns
                    || open.is_none_or(|open| open.text == "(")) =>
            {
                Ok(Held::Chute)
            }
            _ if group.chutes > 0 => Ok(Held::Board),
            _ if open.is_some_and(|open| open.text != "(")
                && (previous.text.is_empty() || !self.parts.is_empty()) =>
            {
                Ok(Held::Board)
            }
            _ => Ok(Held::Nothing),
        }
    }

    /// Reads the group that `open` starts inside `parent`. True if that finishes a board.
    fn child(
        &mut self,
        open: Token<'a>,
        outer: Option<Token>,
        is_named: bool,
        parent: &mut Group<'a>,
        depth: usize,
    ) -> Outcome<bool> {
        let (way, key, before) = (parent.way, parent.key.take(), self.cases.len());
        parent.has_columns |= key.is_some();
        let is_part = is_plural(way) && self.parts.last() == Some(&way);
        match self.group(
            Some(open),
            Group {
                way,
                key,
                ..Group::default()
            },
            depth + 1,
        )? {
            Held::Numbers(numbers) => {
                // Only a count, or the way that each must go, can show that a flat list pairs up.
                let is_counted = self
                    .size
                    .is_some_and(|size| size.class == Class::Number(numbers.len() as i64 / 2));
                let (pairs, odd) = numbers.as_chunks();
                if !odd.is_empty()
                    || pairs.len() > 1
                        && !is_counted
                        && !UP.has_part_of(way)
                        && !DOWN.has_part_of(way)
                {
                    return Err(Fault::NotAChute.at(&self.token(numbers[0])));
                }
                // Two numbers under an unknown name may be a column, as `"from": [4, 17]` is.
                if is_named && way.is_empty() && !is_counted && open.text == "[" {
                    return Err(Fault::UnknownOrder.at(&open));
                }
                pairs
                    .iter()
                    .for_each(|pair| self.push(pair.map(|end| self.token(end)), parent));
            }
            Held::Chute => parent.chutes += 1,
            Held::Board if is_part => parent.chutes += (self.cases.len() - before) / 2,
            // `[{4: 14}, {17: 7}]` may be either.
            Held::Board
                if open.text == "{"
                    && outer.is_some_and(|outer| outer.text == "[")
                    && self.cases.len() == before + 2
                    && self.parts.is_empty() =>
            {
                if before > 0 {
                    self.cases.note(Fault::TakenAsOneBoard.at(&open));
                }
                parent.chutes += 1;
            }
            Held::Board if self.has_begun() || outer.is_none_or(|outer| outer.text != "{") => {
                parent.chutes = 0;
                return self.finish().map(|()| true);
            }
            Held::Board | Held::Nothing => {}
        }
        Ok(false)
    }

    fn word(&mut self, word: Token<'a>, next: &Token, group: &mut Group<'a>) -> Outcome {
        let is_label = matches!(next.class, Class::Symbol(':' | '=') | Class::Open('['));
        let method = word.text.rsplit('.').next().unwrap_or(word.text);
        let is_known = |part| {
            [
                names::WRAPPER,
                names::MAPPING,
                names::KEYWORD,
                names::TILE,
                BOARD,
                UP,
                DOWN,
                CHUTE,
            ]
            .iter()
            .any(|names| names.has(part))
        };
        if next.text == "("
            && word.touches(next)
            && !names::parts(method).all(is_known)
            && !is_consumer(method)
            && method != "from"
        {
            return Err(Fault::Expression.at(&word));
        }
        let names_type =
            word.text.starts_with(char::is_uppercase) && !next.is_numeric() && !is_label
                || word.text.contains('.')
                || next.text == "(" && word.touches(next);
        let end = end_named(word.text).filter(|_| !is_way(word.text) && !names_type);
        if group.key.is_some_and(|(end, _)| end == 1)
            && self.ends.iter().all(Vec::is_empty)
            && end == Some(0)
            && group.chutes == 0
        {
            return Err(Fault::UnknownOrder.at(&word));
        }
        if let Some(end) = end {
            if self.ends.iter().all(|numbers| !numbers.is_empty()) {
                self.pair(group, true)?;
            }
            self.end_name = if end == 1 { word.text } else { self.end_name };
        }
        group.key = end
            .map(|end| (end, word))
            .or(group.key.filter(|_| names::TILE.has(word.text)));
        if is_way(word.text) {
            match group.unnamed.take().filter(|_| !is_label) {
                Some(ends) => {
                    check_way(word.text, ends).unwrap_or_else(|fault| self.cases.spoil(fault))
                }
                None => group.way = word.text,
            }
            group.unknown = None;
            if is_label && is_plural(word.text) {
                let opens = self
                    .tokens
                    .line()
                    .take(8)
                    .any(|token| matches!(token.class, Class::Open('[' | '{')));
                self.begin_part(word.text, opens)?;
            }
        } else if is_label {
            group.unknown = None;
        } else if word.text.contains(|c: char| c.is_ascii_digit())
            && end.is_none()
            && !names::WRAPPER.has_all_of(word.text)
        {
            return Err(Fault::unexpected(&word));
        } else if end.is_none() && !names::parts(word.text).all(is_known) && next.text != "(" {
            group.unknown.get_or_insert(word);
        }
        Ok(())
    }

    fn number(
        &mut self,
        previous: &Token,
        name: &Token,
        token: Token<'a>,
        is_loose: bool,
        group: &mut Group<'a>,
    ) -> Outcome {
        let mut ahead = self.tokens;
        let (joiner, to) = (
            ahead.next(),
            ahead.next_past(|class| class == Class::Newline && !is_loose),
        );
        let is_joined = joiner.joins_tiles() || matches!(joiner.class, Class::Symbol('-' | '>'));
        let is_labelled =
            matches!(previous.text, ":" | "=") && group.key.is_none() && !is_way(name.text);
        let after_word =
            previous.class == Class::Word && group.way.is_empty() && group.key.is_none();
        let ends = match (dashed_pair(&token), group.key) {
            (Some(ends), _) if !after_word => ends,
            _ if !matches!(token.class, Class::Number(_)) && !is_labelled => {
                return Err(Fault::unexpected(&token));
            }
            // The number of an item or of a board: `1. 4 -> 14`, `Board 2: ...`.
            _ if is_loose
                && (previous.text.is_empty()
                    && token.text.ends_with('.')
                    && !joiner.text.ends_with('.')
                    && !is_joined
                    || previous.class == Class::Word && joiner.text == ":") =>
            {
                return Ok(());
            }
            // pandas writes a column as `{"0": 4, "1": 17}`.
            (_, Some((end, _)))
                if joiner.text == ":"
                    && token.class == Class::Number(self.ends[end].len() as i64) =>
            {
                return Ok(());
            }
            (_, Some((1, key))) if is_joined && joiner.text != "to" && to.is_numeric() => {
                return Err(Fault::UnknownOrder.at(&key));
            }
            _ if is_joined
                && (to.is_numeric() || group.key.is_none())
                && (group.key.is_none() || joiner.class != Class::Word) =>
            {
                let is_chain = ahead.peek().class == joiner.class && !ahead.peek().is_quote();
                if matches!(to.class, Class::Misspelt(_)) {
                    return Err(Fault::unexpected(&to));
                } else if !to.is_numeric() || is_chain {
                    return Err(Fault::NotAChute.at(&token));
                }
                self.tokens = ahead;
                [token, to]
            }
            _ => return self.keep(token, is_labelled.then_some(name.text), group),
        };
        self.push(ends, group);
        Ok(())
    }

    /// Keeps a number that is no part of an arrow, by the key or the `label` before it.
    fn keep(&mut self, number: Token<'a>, label: Option<&str>, group: &mut Group<'a>) -> Outcome {
        match (group.key, label) {
            _ if group.numbers.len() > crate::MAX_POSITIONS => {
                return Err(Fault::TooManyPositions.at(&number));
            }
            (Some((end, _)), _) => self.ends[end].push(number.start as u32),
            (_, Some(label)) if names::LENGTH.has(label) && label != "length" => {
                self.size = Some(number)
            }
            (_, Some(label)) if names::INDEX.has(label) => {}
            (_, Some(_)) => group.foreign = group.foreign.or(Some(number)),
            _ => group.numbers.push(number.start as u32),
        }
        Ok(())
    }

    fn push(&mut self, ends: [Token<'a>; 2], group: &mut Group<'a>) {
        push_named(group.way, ends, "", self.cases);
        (group.unnamed, group.key) = (Some(ends).filter(|_| group.way.is_empty()), None);
        group.chutes += 1;
    }

    /// Makes chutes of the starts and the ends that keys have named, and returns how many.
    pub fn pair(&mut self, group: &mut Group<'a>, must: bool) -> Outcome<usize> {
        let [starts, ends] = &self.ends;
        if starts.len() != ends.len() {
            let unpaired = starts.get(ends.len()).or(ends.get(starts.len()));
            group.has_record = true;
            return unpaired
                .filter(|_| must)
                .map_or(Ok(0), |&tile| Err(Fault::NotAChute.at(&self.token(tile))));
        }
        let [starts, ends] = take(&mut self.ends);
        for (&from, &to) in starts.iter().zip(&ends) {
            let chute = [self.token(from), self.token(to)];
            push_named(group.way, chute, self.end_name, self.cases);
        }
        group.has_record |= !starts.is_empty();
        group.chutes += starts.len();
        Ok(starts.len())
    }

    fn token(&self, offset: u32) -> Token<'a> {
        self.tokens.at(offset as usize).peek()
    }
}
