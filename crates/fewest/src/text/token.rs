//! The one tokenizer behind every input form.

use super::{
    characters::{fold, is_invisible},
    number::{self, Flaw},
    run::{self, Limits},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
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
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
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

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        self.class == Class::Word && words.iter().any(|w| w.eq_ignore_ascii_case(self.text))
    }
}

/// A place in the text. Copying it is how a reader looks a few tokens ahead.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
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

    pub fn bytes_left(&self) -> usize {
        self.text.len() - self.at
    }

    pub fn between(&self, before: &Token, after: &Token) -> &'a str {
        &self.text[before.end()..after.start]
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    /// The next token other than a line break or a tab, which mean nothing in code.
    pub fn next_in_code(&mut self) -> Token<'a> {
        loop {
            let token = self.next();
            if !matches!(token.class, Class::Newline | Class::Delimiter('\t')) {
                return token;
            }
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
            _ if self.at_line_comment() => (None, rest.find(['\n', '\r']).unwrap_or(rest.len())),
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

    /// `//` and `#` start comments, but not in `https://`, `C#`, `Case #1` or `#N/A`.
    fn at_line_comment(&self) -> bool {
        let (before, rest) = self.text.split_at(self.at);
        match rest.strip_prefix('#') {
            Some(after) => {
                !before.ends_with(char::is_alphabetic)
                    && !after.starts_with(|c: char| c.is_ascii_digit())
                    && number::placeholder(rest).is_none()
            }
            None => rest.starts_with("//") && !before.ends_with(':'),
        }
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
