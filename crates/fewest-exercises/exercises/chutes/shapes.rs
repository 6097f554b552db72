//! The boards of the suite.

use fastrand::Rng;

use crate::{
    Input,
    flat_board::FlatBoard,
    shape::{Shape, between},
};

pub const RANDOM: &[Shape] = &[
    Shape::new("a board with few chutes", |rng, tiles| {
        scattered(rng, tiles, 4)
    }),
    Shape::new("a board crowded with chutes", |rng, tiles| {
        scattered(rng, tiles, 60)
    }),
    Shape::new("a board with a chute on nearly every tile", |rng, tiles| {
        scattered(rng, tiles, 92)
    }),
    Shape::new("a board with short chutes", |rng, tiles| {
        laid(rng, tiles, 45, |rng, tile, _| {
            (tile + between(rng, 0, 20)).saturating_sub(12)
        })
    }),
    Shape::new("a board with only chutes downward", |rng, tiles| {
        laid(rng, tiles, 65, |rng, tile, _| between(rng, 1, tile))
    }),
    Shape::new("a board with only chutes upward", |rng, tiles| {
        laid(rng, tiles, 12, |rng, tile, last| {
            between(rng, tile + 1, last)
        })
    }),
    Shape::new("a board whose chutes end on chutes", chained),
    Shape::new("a board with walls of chutes", walled),
    Shape::new("a board that needs a chute downward", pockets),
    Shape::new("a board whose chutes lead to its ends", |rng, tiles| {
        laid(rng, tiles, 30, |rng, tile, last| match rng.u8(..12) {
            0 if tile > last / 2 => last,
            1 => last - 1,
            2 => tile,
            _ => 1,
        })
    }),
];

pub const TIMED: &[Shape] = &[
    Shape::new("a board without chutes", |rng, tiles| {
        scattered(rng, tiles, 0)
    }),
    Shape::new("an ordinary board", |rng, tiles| scattered(rng, tiles, 20)),
    Shape::new("a board that takes a turn for each tile", |rng, tiles| {
        laid(rng, tiles, 100, |_, tile, _| tile.saturating_sub(5))
    }),
    Shape::new("a board that takes very many turns", |rng, tiles| {
        laid(rng, tiles, 95, |rng, tile, _| {
            tile.saturating_sub(between(rng, 3, 5))
        })
    }),
    Shape::new("a board with no way to the end", |rng, tiles| {
        let mut board = plain(tiles);
        let wall = board.last().saturating_sub(6);
        (wall..board.last()).for_each(|tile| board.lay(tile, between(rng, 1, wall)));
        board.fold()
    }),
];

/// As slow a way down as the timed boards have a way up.
pub const TURNED: &[Shape] = &[Shape::new(
    "a board that goes down a tile in each turn",
    |_, tiles| {
        let mut board = plain(tiles);
        // The highest tile from which no roll reaches the last.
        let top = board.last() - 7;
        for tile in 2..board.last() {
            let end = match tile {
                ..8 => top,
                8 => board.last(),
                _ => top.min(tile - 2),
            };
            board.lay(tile, end);
        }
        board.fold()
    },
)];

/// Every 2×2 and 3×3 board with up to two chutes, and every 4×4 board with one.
pub fn tiny() -> Vec<Input> {
    let with_one_more = |board: &FlatBoard| {
        let first_free = board.laid().last().map_or(2, |(start, _)| start + 1);
        let mut boards = Vec::new();
        for start in first_free..board.last() {
            for end in 1..=board.last() {
                let mut more = board.clone();
                more.lay(start, end);
                boards.push(more);
            }
        }
        boards
    };
    let mut boards = Vec::new();
    for (side, chutes) in [(2, 2), (3, 2), (4, 1)] {
        let mut latest = vec![FlatBoard::plain(side)];
        for _ in 0..chutes {
            boards.extend(latest.iter().map(FlatBoard::fold));
            latest = latest.iter().flat_map(with_one_more).collect();
        }
        boards.extend(latest.iter().map(FlatBoard::fold));
    }
    boards
}

fn plain(tiles: usize) -> FlatBoard {
    FlatBoard::plain(((tiles as f64).sqrt().round() as usize).max(3))
}

/// Gives `percent` of the tiles a chute to `end(rng, tile, last tile)`.
fn laid(
    rng: &mut Rng,
    tiles: usize,
    percent: u8,
    end: fn(&mut Rng, usize, usize) -> usize,
) -> Input {
    let mut board = plain(tiles);
    for tile in 2..board.last() {
        if rng.u8(..100) < percent {
            board.lay(tile, end(rng, tile, board.last()));
        }
    }
    board.fold()
}

fn scattered(rng: &mut Rng, tiles: usize, percent: u8) -> Input {
    laid(rng, tiles, percent, |rng, _, last| between(rng, 1, last))
}

fn chained(rng: &mut Rng, tiles: usize) -> Input {
    let mut board = plain(tiles);
    for _ in 0..between(rng, 1, board.side / 2) {
        let mut tile = between(rng, 2, board.last() / 2);
        for _ in 0..between(rng, 2, 4) {
            let end = between(rng, 2, board.last());
            board.lay(tile, end);
            tile = end;
        }
    }
    board.fold()
}

/// Five chutes in a row can be cleared by exactly one roll, and six by none.
fn walled(rng: &mut Rng, tiles: usize) -> Input {
    let mut board = plain(tiles);
    for _ in 0..between(rng, 1, board.side / 2) {
        let start = between(rng, 2, board.last());
        for tile in start..start + between(rng, 5, 6) {
            board.lay(tile, between(rng, 1, start));
        }
        // Sometimes a chute leads into the wall or over it.
        if rng.bool() {
            board.lay(between(rng, 2, start), start + between(rng, 0, 8));
        }
    }
    board.fold()
}

/// Walled-off stretches, each with one way out, which have to be visited in a shuffled order.
fn pockets(rng: &mut Rng, tiles: usize) -> Input {
    let mut board = plain(tiles);
    let width = between(rng, 7, 7 + board.side / 2);
    let mut starts: Vec<_> = (1..board.last().saturating_sub(width))
        .step_by(width)
        .collect();
    for at in 2..starts.len() {
        starts.swap(at, between(rng, 1, at));
    }
    starts.push(board.last() - between(rng, 0, 1));
    for pair in starts.windows(2) {
        let wall = pair[0] + width - 6;
        (wall..wall + 6).for_each(|tile| board.lay(tile, pair[0]));
        board.lay(wall + between(rng, 0, 5), pair[1]);
    }
    board.fold()
}
