//! Families of boards.

use super::{Board, Rules, grid};
use crate::{AnyPuzzle, Error, Shape, random::Random};

pub(super) const ALL: &[Shape] = &[
    Shape {
        name: "empty",
        about: "no chutes",
        build: |side, random| anywhere(side, random, 0),
    },
    Shape {
        name: "sparse",
        about: "2% of tiles have a chute to anywhere",
        build: |side, random| anywhere(side, random, 2),
    },
    Shape {
        name: "classic",
        about: "20% of tiles have a chute to anywhere",
        build: |side, random| anywhere(side, random, 20),
    },
    Shape {
        name: "dense",
        about: "60% of tiles have a chute to anywhere",
        build: |side, random| anywhere(side, random, 60),
    },
    Shape {
        name: "downhill",
        about: "half the tiles have a chute down, but never six in a row",
        build: |side, random| {
            lay(side, |tile, _| {
                (tile % 6 != 0 && random.percent(60)).then(|| random.between(1, tile))
            })
        },
    },
    Shape {
        name: "hops",
        about: "30% of tiles have a chute to within ten tiles",
        build: |side, random| {
            lay(side, |tile, tiles| {
                random
                    .percent(30)
                    .then(|| random.between(tile.max(11) - 10, tiles.min(tile + 10)))
            })
        },
    },
    Shape {
        name: "crawl",
        about: "every chute leads five tiles back, so a turn gains one tile",
        build: |side, _| lay(side, |tile, _| (tile > 5).then(|| tile - 5)),
    },
    Shape {
        name: "slog",
        about: "like crawl, with a short ladder to the goal, so that no part can be walked greedily",
        build: |side, _| {
            lay(side, |tile, tiles| {
                (tile > 5).then(|| if tile + 1 == tiles { tiles } else { tile - 5 })
            })
        },
    },
    Shape {
        name: "walled",
        about: "like classic, but six chutes to tile 1 guard the goal, and none leads to it",
        build: |side, random| {
            lay(side, |tile, tiles| match tiles - tile {
                ..=6 => Some(1),
                _ => random.percent(20).then(|| random.between(1, tiles - 7)),
            })
        },
    },
    Shape {
        name: "lost",
        about: "30% of tiles have a chute to a lower row, and the third row cannot be passed",
        build: |side, random| {
            lay(side, |tile, _| {
                let below = (tile - 1) / side * side;
                let is_wall = (2 * side..2 * side + 6).contains(&(tile - 1));
                (below > 0 && (random.percent(30) || is_wall)).then(|| random.between(1, below))
            })
        },
    },
    Shape {
        name: "stairs",
        about: "every twelfth tile has a short ladder, and the rest chutes to tile 1, so the search is one tile wide",
        build: |side, _| {
            lay(side, |tile, tiles| {
                Some(if tile % 12 == 2 {
                    tiles.min(tile + 11)
                } else {
                    1
                })
            })
        },
    },
];

fn anywhere(side: u32, random: &mut Random, share: u32) -> Result<AnyPuzzle, Error> {
    lay(side, |_, tiles| {
        random.percent(share).then(|| random.between(1, tiles))
    })
}

/// Asks for the chute of each tile but the first and last, given the tile and the number of tiles.
fn lay(side: u32, mut chute: impl FnMut(u32, u32) -> Option<u32>) -> Result<AnyPuzzle, Error> {
    let tiles = grid::tiles_of(side as usize)?;
    let chutes = (2..tiles).filter_map(|tile| Some((tile, chute(tile, tiles)?)));
    Board::from_chutes(tiles, chutes, Rules::default()).map(AnyPuzzle::Chutes)
}
