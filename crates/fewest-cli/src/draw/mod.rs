//! Small puzzles and routes as text for people. Brackets mark the route, so colour only adds to it.

mod array;
mod board;

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use fewest::{AnyPuzzle, Route};

/// The puzzle with the route marked, in coloured text that ends in a line break, or `None` when it
/// is too large to take in.
pub fn picture(puzzle: &AnyPuzzle, route: Option<&Route>) -> Option<String> {
    match puzzle {
        AnyPuzzle::Chutes(board) => board::draw(board, route),
        AnyPuzzle::ValueJumps(values) => array::draw("value", values.as_slice(), route),
        AnyPuzzle::RangeJumps(reaches) => array::draw("reach", reaches.as_slice(), route),
        _ => None,
    }
}

/// `0 → 4 → 3 → 9`, or on a board `1 → 2⇒8 → 9`, where `2⇒8` is a chute taken.
/// It is produced as it is displayed, since a route may have a hundred million moves.
pub fn route_steps(route: &Route) -> impl Display {
    fmt::from_fn(|f| {
        let path = route.path();
        write!(f, "{}", path[0])?;
        landings(route)
            .zip(&path[1..])
            .try_for_each(|(landing, &end)| match landing == end {
                true => write!(f, " → {end}"),
                false => write!(f, " → {landing}⇒{end}"),
            })
    })
}

/// Where each move lands, before any chute.
fn landings(route: &Route) -> impl Iterator<Item = u32> {
    let moves = route.path().windows(2).enumerate();
    moves.map(|(turn, ends)| route.rolls().map_or(ends[1], |rolls| ends[0] + rolls[turn]))
}

/// How the route touches a position.
#[derive(Clone, Copy)]
enum Mark {
    None,
    /// The route starts here, or a move ends here.
    Stop,
    /// A roll lands here, and the chute is taken.
    Chute,
}

impl Mark {
    /// `text` between its brackets, right-aligned in `width` columns with them.
    fn cell(self, text: &str, width: usize) -> String {
        let (open, close, style) = match self {
            Self::None => (' ', ' ', Style::new()),
            Self::Stop => ('[', ']', AnsiColor::Green.on_default().bold()),
            Self::Chute => ('(', ')', AnsiColor::Yellow.on_default()),
        };
        let padding = " ".repeat(width - text.chars().count() - 2);
        format!("{padding}{style}{open}{text}{close}{style:#}")
    }
}
