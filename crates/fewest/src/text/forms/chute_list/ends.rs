//! Which of two tiles a chute starts on, and whether it goes the way that its name says.

use crate::text::cases::Cases;
use crate::text::errors::{Fault, Outcome};
use crate::text::tokens::{
    Class, Token,
    names::{self, CHUTE, DOWN, UP},
};

/// Whether `name` is that of the start (0) or the end (1) of a chute.
pub fn end_named(name: &str) -> Option<usize> {
    match (names::FROM.has_part_of(name), names::TO.has_part_of(name)) {
        (true, false) => Some(0),
        (false, true) => Some(1),
        _ => None,
    }
}

pub fn is_way(word: &str) -> bool {
    [UP, DOWN, CHUTE]
        .iter()
        .any(|names| names.has_part_of(word))
}

pub fn is_plural(way: &str) -> bool {
    names::parts(way).any(|part| {
        is_way(part) && (part.ends_with(['s', 'S']) || matches!(part, "lad" | "sn" | "up" | "down"))
    })
}

/// Refuses a ladder that goes down, and a snake that goes up.
pub fn check_way(way: &str, [start, end]: [Token; 2]) -> Outcome {
    let (Class::Number(from), Class::Number(to)) = (start.class, end.class) else {
        return Ok(());
    };
    let what = match (UP.has_part_of(way), DOWN.has_part_of(way)) {
        (true, false) if from > to => "ladder",
        (false, true) if from < to => "snake",
        _ => return Ok(()),
    };
    Err(Fault::WrongWay(what, from, to).at(&start))
}

/// Adds a chute that goes the `way` that a word names, and whose end is called `end_name`.
pub fn push_named(way: &str, mut ends: [Token; 2], end_name: &str, cases: &mut Cases) {
    let is_named = |word| names::parts(end_name).any(|part| part.eq_ignore_ascii_case(word));
    // A snake starts at its top, and an edge of a graph at its tail.
    if is_named("top") && DOWN.has_part_of(way) {
        ends.reverse();
    } else if (is_named("top") || is_named("tail"))
        && way.is_empty()
        && ends[0].start > ends[1].start
    {
        cases.spoil(Fault::UnknownOrder.at(&ends[1]));
    }
    cases.push_chute(ends);
    check_way(way, ends).unwrap_or_else(|fault| cases.spoil(fault));
}

/// The two tiles of `4-14`, which the tokenizer takes as one misspelt number.
pub fn dashed_pair<'a>(token: &Token<'a>) -> Option<[Token<'a>; 2]> {
    let (from, to) = token.text.split_once(['-', '–'])?;
    let tile = |text: &'a str, start| {
        let class = Class::Number(text.parse::<u32>().ok()?.into());
        Some(Token { class, text, start })
    };
    Some([tile(from, token.start)?, tile(to, token.end() - to.len())?])
}
