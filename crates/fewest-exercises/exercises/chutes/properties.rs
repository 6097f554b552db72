//! What a board may have that a wrong solution trips on.

use crate::{
    Input,
    flat_board::FlatBoard,
    property::{Property, is_needed},
};

pub const PROPERTIES: &[Property] = &[
    Property {
        clause: "has a chute",
        holds: |input, _| any_chute(input, |_, _, _| true),
    },
    Property {
        clause: "has a chute downward",
        holds: |input, _| any_chute(input, |_, start, end| end < start),
    },
    Property {
        clause: "has a chute that ends where another begins",
        holds: |input, _| {
            any_chute(input, |board, start, end| {
                end != start && board.chutes[end].is_some()
            })
        },
    },
    Property {
        clause: "has a chute to the last tile",
        holds: |input, _| any_chute(input, |board, _, end| end == board.last()),
    },
    Property {
        clause: "has a chute to the first tile",
        holds: |input, _| any_chute(input, |_, _, end| end == 1),
    },
    Property {
        clause: "has a chute to its own tile",
        holds: |input, _| any_chute(input, |_, start, end| end == start),
    },
    Property {
        clause: "needs a chute",
        holds: |input, turns| needs(input, turns, |_, landing, end| end != landing),
    },
    Property {
        clause: "needs a chute downward",
        holds: |input, turns| needs(input, turns, |_, landing, end| end < landing),
    },
    Property {
        clause: "needs a roll of 6",
        holds: |input, turns| needs(input, turns, |roll, _, _| roll == 6),
    },
    Property {
        clause: "needs a roll of 1",
        holds: |input, turns| needs(input, turns, |roll, _, _| roll == 1),
    },
];

fn any_chute(input: &Input, is_such: fn(&FlatBoard, usize, usize) -> bool) -> bool {
    let board = FlatBoard::unfold(input.rows());
    board.laid().any(|(start, end)| is_such(&board, start, end))
}

/// Whether every shortest route has a turn that `is_such(roll, landing, end)`.
fn needs(input: &Input, expected: i64, is_such: fn(usize, usize, usize) -> bool) -> bool {
    is_needed(expected, || {
        let board = FlatBoard::unfold(input.rows());
        super::search(&board, board.last(), 6, |tile, landing| {
            Some(board.end(landing)).filter(|&end| !is_such(landing - tile, landing, end))
        })
    })
}
