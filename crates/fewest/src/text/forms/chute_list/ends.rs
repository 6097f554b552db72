//! Which of two tiles a chute starts on, and whether it goes the way that its name says.

use crate::text::tokens::names::{self, CHUTE, DOWN, UP};
use crate::text::tokens::{Class::Number, Token};
use crate::text::{Cases, Fault, Outcome};

/// Whether `name` is that of the start (0) or the end (1) of a chute.
pub fn end_named(name: &str) -> Option<usize> {
    let (is_start, is_end) = (names::FROM.has_part_of(name), names::TO.has_part_of(name));
    (is_start != is_end).then_some(usize::from(is_end))
}

pub fn is_way(word: &str) -> bool {
    UP.has_part_of(word) || DOWN.has_part_of(word) || CHUTE.has_part_of(word)
}

pub fn is_plural(way: &str) -> bool {
    let is_short = |part| matches!(part, "lad" | "sn" | "up" | "down");
    names::parts(way).any(|part| is_way(part) && part.ends_with(['s', 'S']) || is_short(part))
}

/// Refuses a ladder that goes down, and a snake that goes up.
pub fn check_way(way: &str, [start, end]: [Token; 2]) -> Outcome {
    let (Number(from), Number(to)) = (start.class, end.class) else {
        return Ok(());
    };
    match (UP.has_part_of(way), DOWN.has_part_of(way)) {
        (true, false) if from > to => Err(Fault::WrongWay("ladder", from, to).at(&start)),
        (false, true) if from < to => Err(Fault::WrongWay("snake", from, to).at(&start)),
        _ => Ok(()),
    }
}

/// Adds a chute that goes the `way` that a word names, and whose end is called `end_name`.
pub fn push_named(way: &str, mut ends: [Token; 2], end_name: &str, cases: &mut Cases) {
    let is_named = |word| names::parts(end_name).any(|part| part.eq_ignore_ascii_case(word));
    let comes_first = ends[1].start < ends[0].start;
    // A snake starts at its top, and an edge of a graph at its tail.
    if is_named("top") && DOWN.has_part_of(way) {
        ends.reverse();
    } else if (is_named("top") || is_named("tail")) && way.is_empty() && comes_first {
        cases.spoil(Fault::UnknownOrder.at(&ends[1]));
    }
    cases.push_chute(ends);
    check_way(way, ends).unwrap_or_else(|fault| cases.spoil(fault));
}

/// The two tiles of `4-14`, which the tokenizer takes as one misspelt number.
pub fn dashed_pair<'a>(token: &Token<'a>) -> Option<[Token<'a>; 2]> {
    let (from, to) = token.text.split_once(['-', '–'])?;
    let tile = |text: &'a str, start| {
        let class = Number(text.parse::<u32>().ok()?.into());
        Some(Token { class, text, start })
    };
    Some([tile(from, token.start)?, tile(to, token.end() - to.len())?])
}
