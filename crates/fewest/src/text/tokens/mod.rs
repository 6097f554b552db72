//! The one tokenizer behind every input form.

mod characters;
mod comment;
mod label;
pub mod names;
mod number;
mod run;
mod scan;

use std::ops::Range;

pub use characters::{fold, is_invisible};
pub use label::Label;
pub use run::Limits;

use self::Class::*;
use super::Fault;

/// The most bytes of quoted text that are passed as one.
const LONGEST_TEXT: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    Number(i64),
    /// Something that stands where a number would, and why it is none.
    Misspelt(&'static Fault),
    Word,
    /// `[`, `{` or `(`.
    Open(char),
    /// A closing bracket, holding the opening one that it matches.
    Close(char),
    /// A comma, semicolon, bar or tab.
    Delimiter(char),
    Arrow,
    Ellipsis,
    /// A drawn line, such as `---`.
    Rule,
    Symbol(char),
    /// What is refused wherever it stands: a control character, or a comment without an end.
    NoText(&'static Fault),
    /// Spaces and comments, which no reader sees.
    #[default]
    Blank,
    Newline,
    /// The end of the text, or a label such as `Output:`, which only [`Tokens::pass_label`] passes.
    End,
}

/// The default, which has no text, stands for no token.
#[derive(Clone, Copy, Debug, Default)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn touches(&self, next: &Token) -> bool {
        self.end() == next.start
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.class, Number(_) | Misspelt(_))
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.class, Newline | End)
    }

    pub fn is_quote(&self) -> bool {
        matches!(self.class, Symbol('"' | '\''))
    }

    pub fn is_lowercase(&self) -> bool {
        self.text.starts_with(char::is_lowercase)
    }

    /// Whether it is a word with no space before `next`, as a function is before its bracket.
    pub fn is_word_at(&self, next: &Token) -> bool {
        self.class == Word && self.touches(next)
    }

    pub fn joins_tiles(&self) -> bool {
        matches!(self.class, Arrow | Symbol(':')) || self.is_one_of(&["to"])
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        self.class == Word && words.iter().any(|w| w.eq_ignore_ascii_case(self.text))
    }
}

/// A place in the text. Copying it is how a reader looks a few tokens ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub fn at(&self, at: usize) -> Self {
        Self { at, ..*self }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn token(&self, class: Class, bytes: Range<usize>) -> Token<'a> {
        let (start, text) = (bytes.start, &self.text[bytes]);
        Token { class, text, start }
    }

    /// A token of no text, here.
    pub fn stand_in(&self, class: Class) -> Token<'a> {
        self.token(class, self.at..self.at)
    }

    /// The next token, past spaces and comments.
    pub fn next(&mut self) -> Token<'a> {
        loop {
            while self.text.as_bytes().get(self.at) == Some(&b' ') {
                self.at += 1;
            }
            let (before, rest) = self.text.split_at(self.at);
            let (class, length) = number::plain(rest).unwrap_or_else(|| scan::scan(before, rest));
            self.at += length;
            if !matches!(class, Blank) {
                return self.token(class, before.len()..self.at);
            }
        }
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    pub fn next_past(&mut self, is_skipped: impl Fn(Class) -> bool) -> Token<'a> {
        loop {
            let token = self.next();
            if !is_skipped(token.class) {
                return token;
            }
        }
    }

    pub fn next_past_delimiters(&mut self) -> Token<'a> {
        self.next_past(|class| matches!(class, Delimiter(_)))
    }

    /// The next token other than a line break or a tab, which mean nothing in code.
    pub fn next_in_code(&mut self) -> Token<'a> {
        self.next_past(|class| matches!(class, Newline | Delimiter('\t')))
    }

    pub fn peek_in_code(mut self) -> Token<'a> {
        self.next_in_code()
    }

    /// Whether there was a line break to pass before the end.
    pub fn skip_line(&mut self) -> bool {
        let end = self.next_past(|class| !matches!(class, Newline | End));
        end.class == Newline
    }

    /// The tokens from here to the end.
    pub fn stream(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::from_fn(move || Some(self.next()).filter(|token| token.class != End))
    }

    pub fn line(self) -> impl Iterator<Item = Token<'a>> {
        self.stream().take_while(|token| !token.ends_line())
    }

    /// Passes the quoted text that `quote` opens, unless it is a key or holds a list.
    pub fn skip_text(&mut self, quote: &Token) -> Option<Token<'a>> {
        let rest = &self.rest()[..self.rest().floor_char_boundary(LONGEST_TEXT)];
        let (text, after) = rest.split_once(quote.text)?;
        let starts_number = |c: char| c.is_ascii_digit() || c == '-';
        let is_list = |part: &str| part.trim_start().starts_with(starts_number);
        let is_key = after.trim_start().starts_with([':', '=']);
        if is_key || text.split(['[', '{']).any(is_list) || text.contains(['\n', '\r']) {
            return None;
        }
        let token = self.token(Word, self.at..self.at + text.len());
        self.at = token.end() + quote.text.len();
        Some(token)
    }

    /// Appends the plain integers that follow, for as long as each comes after exactly `gap`.
    /// Returns the last of them.
    pub fn run(&mut self, gap: &str, limits: Limits, values: &mut Vec<i32>) -> Option<Token<'a>> {
        let length = run::read(self.rest().as_bytes(), gap, limits, values);
        let passed = &self.rest()[..length];
        let before_last = passed.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
        self.at += before_last.len();
        (length > 0).then(|| self.next())
    }

    /// Passes the label that comes next, if one does.
    pub fn pass_label(&mut self) -> Option<(Label, Token<'a>)> {
        let start = Some(self.peek()).filter(|token| token.class == End)?.start;
        let (label, length) = label::scan(&self.text[..start], &self.text[start..])?;
        self.at = start + length;
        Some((label, self.token(End, start..self.at)))
    }
}
