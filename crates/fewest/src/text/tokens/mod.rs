//! The one tokenizer behind every input form.

mod characters;
mod comment;
mod label;
pub mod names;
mod number;
mod run;
mod spacing;

use std::ops::Range;

pub use characters::{fold, is_invisible};
pub use label::Label;
pub use number::Flaw;
pub use run::Limits;
pub use spacing::{Spacing, inside_quotes};

/// The most bytes of quoted text that are passed as one.
const LONGEST_TEXT: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Number(i64),
    /// Something that stands where a number would, and is none.
    Misspelt(Flaw),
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
    /// A character that no text file holds.
    Control,
    UnclosedComment,
    Newline,
    /// The end of the text, or a label such as `Output:`, which only [`Tokens::pass_label`] passes.
    End,
}

#[derive(Clone, Copy, Debug)]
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
        matches!(self.class, Class::Number(_) | Class::Misspelt(_))
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.class, Class::Newline | Class::End)
    }

    pub fn is_no_text(&self) -> bool {
        matches!(self.class, Class::Control | Class::UnclosedComment)
    }

    pub fn is_quote(&self) -> bool {
        matches!(self.class, Class::Symbol('"' | '\''))
    }

    pub fn joins_tiles(&self) -> bool {
        matches!(self.class, Class::Arrow | Class::Symbol(':')) || self.is_one_of(&["to"])
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        self.class == Class::Word && words.iter().any(|w| w.eq_ignore_ascii_case(self.text))
    }
}

/// A place in the text. Copying it is how a reader looks a few tokens ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// A cursor whose next token is `token`.
    pub fn rewound_to(&self, token: &Token) -> Self {
        self.at(token.start)
    }

    pub fn at(&self, at: usize) -> Self {
        Self { at, ..*self }
    }

    /// A token of no text, here.
    pub fn stand_in(&self, class: Class) -> Token<'a> {
        Token {
            class,
            text: "",
            start: self.at,
        }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn between(&self, before: &Token, after: &Token) -> &'a str {
        &self.text[before.end()..after.start]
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
        self.next_past(|class| matches!(class, Class::Delimiter(_)))
    }

    /// The next token other than a line break or a tab, which mean nothing in code.
    pub fn next_in_code(&mut self) -> Token<'a> {
        self.next_past(|class| matches!(class, Class::Newline | Class::Delimiter('\t')))
    }

    /// Whether there was a line break to pass before the end.
    pub fn skip_line(&mut self) -> bool {
        self.next_past(|class| !matches!(class, Class::Newline | Class::End))
            .class
            == Class::Newline
    }

    /// The tokens from here to the end.
    pub fn stream(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::from_fn(move || Some(self.next()).filter(|token| token.class != Class::End))
    }

    pub fn line(self) -> impl Iterator<Item = Token<'a>> {
        self.stream().take_while(|token| !token.ends_line())
    }

    /// Passes the quoted text that `quote` opens, unless it is a key or holds a list.
    pub fn skip_text(&mut self, quote: &Token) -> Option<Token<'a>> {
        let rest = &self.rest()[..self.rest().floor_char_boundary(LONGEST_TEXT)];
        let (text, after) = rest.split_once(quote.text)?;
        let opens_list = |part: &str| {
            part.trim_start()
                .starts_with(|c: char| c.is_ascii_digit() || c == '-')
        };
        let is_data = opens_list(text) || text.split(['[', '{']).any(opens_list);
        if is_data || text.contains(['\n', '\r']) || after.trim_start().starts_with([':', '=']) {
            return None;
        }
        let (class, start) = (Class::Word, self.at);
        self.at += text.len() + quote.text.len();
        Some(Token { class, text, start })
    }

    /// These bytes as one token: the number that they are, or else a word.
    pub fn cell(&self, bytes: Range<usize>) -> Token<'a> {
        let text = self.text[bytes.clone()].trim_start();
        let (start, text) = (bytes.end - text.len(), text.trim_end());
        let mut inside = Self::new(&self.text[..bytes.end]).at(start);
        match inside.next() {
            number if number.is_numeric() && text != "\"\"" && inside.next().text.is_empty() => {
                number
            }
            _ => Token {
                class: Class::Word,
                text,
                start,
            },
        }
    }

    pub fn peek_in_code(mut self) -> Token<'a> {
        self.next_in_code()
    }

    /// The next token, past spaces and comments.
    pub fn next(&mut self) -> Token<'a> {
        loop {
            while self.text.as_bytes().get(self.at) == Some(&b' ') {
                self.at += 1;
            }
            let start = self.at;
            let (class, length) = match number::plain(&self.text[start..]) {
                Some((class, length)) => (Some(class), length),
                None => self.scan(),
            };
            self.at += length;
            if let Some(class) = class {
                let text = &self.text[start..self.at];
                return Token { class, text, start };
            }
        }
    }

    /// Appends the plain integers that follow, for as long as each comes after exactly `gap`.
    /// Returns the last of them.
    pub fn run(&mut self, gap: &str, limits: Limits, values: &mut Vec<i32>) -> Option<Token<'a>> {
        let length = run::read(&self.text.as_bytes()[self.at..], gap, limits, values);
        if length == 0 {
            return None;
        }
        self.at += length;
        self.at = self.text[..self.at]
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '-')
            .len();
        Some(self.next())
    }

    /// The class and length of what comes next. Spaces and comments have no class.
    fn scan(&self) -> (Option<Class>, usize) {
        let rest = &self.text[self.at..];
        let Some(first) = rest.chars().next() else {
            return (Some(Class::End), 0);
        };
        let single = |class| (Some(class), first.len_utf8());
        match fold(first) {
            ' ' => (None, first.len_utf8()),
            _ if self.label().is_some() => (Some(Class::End), 0),
            '\r' if rest.starts_with("\r\n") => (Some(Class::Newline), 2),
            '\r' | '\n' => single(Class::Newline),
            c @ (',' | ';' | '|' | '\t') => single(Class::Delimiter(c)),
            c @ ('[' | '{' | '(') => single(Class::Open(c)),
            ']' => single(Class::Close('[')),
            '}' => single(Class::Close('{')),
            ')' => single(Class::Close('(')),
            '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '↦' => single(Class::Arrow),
            '…' | '⋯' | '⋮' => single(Class::Ellipsis),
            // Markdown and LaTeX escape their brackets.
            '\\' if rest[first.len_utf8()..].starts_with(['[', ']', '{', '}']) => {
                (None, first.len_utf8())
            }
            '`' => (None, fence(rest).max(first.len_utf8())),
            '/' if rest.starts_with("/*") => match rest[2..].find("*/") {
                Some(length) => (None, length + 4),
                None => (Some(Class::UnclosedComment), rest.len()),
            },
            '/' if rest.starts_with("//") && !self.text[..self.at].ends_with(':') => {
                (None, rest.find(['\n', '\r']).unwrap_or(rest.len()))
            }
            // Not the one in `C#`.
            '#' if first == '#' && !self.text[..self.at].ends_with(char::is_alphabetic) => {
                comment::scan(&self.text[..self.at], rest)
            }
            _ if is_invisible(first) => (None, first.len_utf8()),
            _ if first.is_control() => single(Class::Control),
            c => number::scan(rest)
                .or_else(|| word(rest))
                .or_else(|| drawing(rest))
                .map_or(single(Class::Symbol(c)), |(class, length)| {
                    (Some(class), length)
                }),
        }
    }

    fn label(&self) -> Option<(Label, usize)> {
        let (before, rest) = self.text.split_at(self.at);
        let may_start = |c: char| c.is_alphabetic() || "*->[【".contains(c);
        (rest.starts_with(may_start) || rest.starts_with("##"))
            .then(|| label::scan(before, rest))?
    }

    /// Passes the label that comes next, if one does.
    pub fn pass_label(&mut self) -> Option<(Label, Token<'a>)> {
        let mut ahead = *self;
        let end = Some(ahead.next()).filter(|token| token.class == Class::End)?;
        let (label, length) = ahead.label()?;
        self.at = ahead.at + length;
        Some((
            label,
            Token {
                text: &ahead.rest()[..length],
                ..end
            },
        ))
    }
}

/// The length of a run of backticks, with the language that a Markdown fence names.
fn fence(rest: &str) -> usize {
    let after = rest.trim_start_matches('`');
    let beyond = after.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "+#".contains(c));
    let is_fence = rest.starts_with("```") && beyond.starts_with(['\n', '\r']);
    rest.len() - if is_fence { beyond.len() } else { after.len() }
}

/// A name or a word of prose, such as `arr`, `np.array`, `vec!` or `column-1`.
fn word(rest: &str) -> Option<(Class, usize)> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let length = rest
        .char_indices()
        .find(|&(at, c)| {
            let after = &rest[at + c.len_utf8()..];
            let joins = matches!(c, '.' | '-') && after.starts_with(is_letter);
            !(is_letter(c) || at > 0 && (joins || c == '!'))
        })
        .map_or(rest.len(), |(at, _)| at);
    let looks_like_digits = |c: char| c.is_ascii_digit() || "OolI".contains(c);
    match &rest[..length] {
        "" => None,
        text if text.chars().all(looks_like_digits) && text != "I" => {
            Some((Class::Misspelt(Flaw::NotANumber), length))
        }
        _ => Some((Class::Word, length)),
    }
}

/// An arrow, an ellipsis or a drawn line.
fn drawing(rest: &str) -> Option<(Class, usize)> {
    let is_stroke = |c| matches!(fold(c), '-' | '=');
    let after = rest.trim_start_matches(is_stroke);
    let length = rest.len() - after.len();
    match after.chars().next() {
        Some(tip) if length > 0 && fold(tip) == '>' => {
            Some((Class::Arrow, length + tip.len_utf8()))
        }
        _ if rest[..length].chars().count() >= 3 => Some((Class::Rule, length)),
        _ if rest.starts_with("***") || rest.starts_with("~~~") => Some((
            Class::Rule,
            rest.len() - rest.trim_start_matches(['*', '~']).len(),
        )),
        _ if rest.starts_with("+--") => Some((
            Class::Rule,
            rest.len() - rest.trim_start_matches(['+', '-']).len(),
        )),
        _ if rest.starts_with("...") => Some((Class::Ellipsis, 3)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A piece of no length would be scanned for ever.
    #[test]
    fn every_character_is_scanned_past() {
        for character in '\0'..=char::MAX {
            let text = character.to_string();
            assert_eq!(Tokens::new(&text).scan().1, text.len(), "{character:?}");
        }
    }
}
