//! The class and the length of what a text starts with.

use super::Class::{self, *};
use super::characters::{fold, is_invisible, is_letter, length_while};
use super::{comment, label, number};
use crate::text::Fault;

pub fn scan(before: &str, rest: &str) -> (Class, usize) {
    let Some(first) = rest.chars().next() else {
        return (End, 0);
    };
    let single = |class| (class, first.len_utf8());
    match fold(first) {
        ' ' => single(Blank),
        c @ (',' | ';' | '|' | '\t') => single(Delimiter(c)),
        '\r' if rest.starts_with("\r\n") => (Newline, 2),
        '\r' | '\n' => single(Newline),
        _ if label::scan(before, rest).is_some() => (End, 0),
        c @ ('[' | '{' | '(') => single(Open(c)),
        ']' => single(Close('[')),
        '}' => single(Close('{')),
        ')' => single(Close('(')),
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '↦' => single(Arrow),
        '…' | '⋯' | '⋮' => single(Ellipsis),
        // Markdown and LaTeX escape their brackets.
        '\\' if rest[first.len_utf8()..].starts_with(['[', ']', '{', '}']) => single(Blank),
        '`' => (Blank, fence(rest).max(first.len_utf8())),
        '/' if rest.starts_with("/*") => match rest[2..].find("*/") {
            Some(length) => (Blank, length + 4),
            None => (NoText(&Fault::UnclosedComment), rest.len()),
        },
        '/' if rest.starts_with("//") && !before.ends_with(':') => {
            (Blank, rest.find(['\n', '\r']).unwrap_or(rest.len()))
        }
        // Not the one in `C#`.
        _ if first == '#' && !before.ends_with(char::is_alphabetic) => comment::scan(before, rest),
        _ if is_invisible(first) => single(Blank),
        _ if first.is_control() => single(NoText(&Fault::Control)),
        c => number::scan(rest)
            .or_else(|| word(rest))
            .or_else(|| drawing(rest))
            .unwrap_or(single(Symbol(c))),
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
    let length = length_while(rest, |before, c, after| {
        let joins = matches!(c, '.' | '-') && after.starts_with(is_letter);
        is_letter(c) || !before.is_empty() && (joins || c == '!')
    });
    let looks_like_digit = |c: char| c.is_ascii_digit() || "OolI".contains(c);
    match &rest[..length] {
        "" => None,
        text if text == "I" || !text.chars().all(looks_like_digit) => Some((Word, length)),
        _ => Some((Misspelt(&Fault::NotANumber), length)),
    }
}

/// An arrow, an ellipsis or a drawn line.
fn drawing(rest: &str) -> Option<(Class, usize)> {
    let run = |marks: &str| length_while(rest, |_, c, _| marks.contains(c));
    let strokes = length_while(rest, |_, c, _| matches!(fold(c), '-' | '='));
    Some(match rest[strokes..].chars().next() {
        Some(tip) if strokes > 0 && fold(tip) == '>' => (Arrow, strokes + tip.len_utf8()),
        _ if rest[..strokes].chars().count() >= 3 => (Rule, strokes),
        _ if rest.starts_with("***") || rest.starts_with("~~~") => (Rule, run("*~")),
        _ if rest.starts_with("+--") => (Rule, run("+-")),
        _ if rest.starts_with("...") => (Ellipsis, 3),
        _ => return None,
    })
}

/// A piece of no length would be scanned for ever.
#[test]
fn every_character_is_scanned_past() {
    for character in '\0'..=char::MAX {
        let text = character.to_string();
        assert_eq!(scan("", &text).1, text.len(), "{character:?}");
    }
}
