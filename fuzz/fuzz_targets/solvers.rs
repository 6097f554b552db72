//! The tuned solvers, with each kernel, against the plain methods.

#![no_main]

use std::sync::atomic::Ordering;

use fewest::chutes::{self, Board};
use fewest::range_jumps::Reaches;
use fewest::value_jumps::{self, Link, Values};
use fewest::{Method, Puzzle, Route};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [which, knob, bytes @ ..] = data else {
        return;
    };
    if bytes.len() < 2 {
        return;
    }
    let pairs = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_le_bytes(pair));
    match which % 3 {
        0 => reaches(*knob, bytes),
        1 => values(*knob, pairs),
        _ => board(*knob, pairs.collect()),
    }
});

/// `legal` says whether the move of this number may lead from the one place to the other.
fn compare(puzzle: &dyn Puzzle, plain: Method, legal: impl Fn(&Route, usize, u32, u32) -> bool) {
    let expected = puzzle.route_by(plain).unwrap();
    let outline = |route: &Route| (route.path()[0], route.moves(), route.path().last().copied());
    for portable in [false, true] {
        fewest::FORCE_PORTABLE.store(portable, Ordering::Relaxed);
        assert_eq!(puzzle.fewest_moves(), expected.as_ref().map(Route::moves));
        for route in [puzzle.shortest_route(), puzzle.routes().next()] {
            assert_eq!(route.as_ref().map(outline), expected.as_ref().map(outline));
            if let Some(route) = &route {
                let mut hops = route.path().windows(2).enumerate();
                assert!(hops.all(|(turn, hop)| legal(route, turn, hop[0], hop[1])));
            }
        }
    }
}

fn reaches(knob: u8, bytes: &[u8]) {
    // The knob sets the usual spread, and the top bytes stand for reaches far outside it.
    let reach = |&byte: &u8| match byte {
        255 => u32::MAX >> (knob % 32),
        248.. => u32::from(byte) - 124,
        _ => u32::from(byte) % (u32::from(knob) + 1) + u32::from(byte > 3),
    };
    let reaches: Vec<u32> = bytes.iter().map(reach).collect();
    compare(
        &Reaches::new(reaches.clone()).unwrap(),
        Method::BackwardDp,
        |_, _, from, to| from < to && to - from <= reaches[from as usize],
    );
}

fn values(knob: u8, pairs: impl Iterator<Item = u16>) {
    let values: Vec<i32> = pairs
        .map(|pair| i32::from(pair.cast_signed() >> (knob % 16)) << (knob & 16))
        .collect();
    let link = if knob >= 224 {
        Link::Multiple
    } else {
        Link::Equal
    };
    let puzzle = Values::new(
        values.clone(),
        value_jumps::Rules::default().with_link(link),
    )
    .unwrap();
    compare(&puzzle, Method::Bfs, |_, _, from, to| {
        let (here, there) = (values[from as usize], values[to as usize]);
        from.abs_diff(to) == 1
            || here == there
            || (link == Link::Multiple && here != 0 && i64::from(there) % i64::from(here) == 0)
    });
}

fn board(knob: u8, pairs: Vec<u16>) {
    let side = pairs.len().isqrt() as u32;
    let tiles = side * side;
    let chutes = (2..tiles)
        .zip(pairs)
        .filter(|&(_, pair)| pair as u8 <= knob)
        .map(|(tile, pair)| {
            let end = if knob.is_multiple_of(2) {
                u32::from(pair)
            } else {
                (tile + u32::from(pair >> 12)).max(9) - 9
            };
            (tile, end % tiles + 1)
        });
    let board = Board::from_chutes(tiles, chutes, chutes::Rules::default()).unwrap();
    compare(&board, Method::Bfs, |route, turn, from, to| {
        let roll = route.rolls().unwrap()[turn];
        (1..=6).contains(&roll) && board.chute(from + roll).unwrap_or(from + roll) == to
    });
    for portable in [false, true] {
        fewest::FORCE_PORTABLE.store(portable, Ordering::Relaxed);
        assert_eq!(
            chutes::fewest_rolls(&board.to_grid().unwrap()),
            Ok(board.fewest_moves())
        );
    }
}
