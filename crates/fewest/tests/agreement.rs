//! Every method, count and listing against brute-force enumeration, under every rule: on all small
//! inputs, and on seeded random ones.

mod referee;

use std::num::{NonZeroU32, NonZeroU64};

use fewest::chutes::{self, Board};
use fewest::range_jumps::{self, Reaches};
use fewest::value_jumps::{self, Link, Values};
use fewest::{BigUint, Error, Method, Puzzle, Route};
use referee::Game;

/// Listings are compared where there are no more routes than this.
const MOST_LISTED: u32 = 2000;

fn agree(puzzle: &dyn Puzzle, game: &Game) -> Option<u32> {
    let (moves, count) = game.count_shortest();
    assert_eq!(puzzle.fewest_moves(), moves, "{game:?}");
    for &method in puzzle.rules().kind().methods() {
        if method == Method::BruteForce && puzzle.positions() > 16 {
            continue;
        }
        let route = puzzle.route_by(method).unwrap();
        assert_eq!(
            route.as_ref().map(Route::moves),
            moves,
            "{method} on {game:?}"
        );
        assert!(
            route.is_none_or(|route| game.replays(&route)),
            "{method} on {game:?}"
        );
    }

    assert_eq!(puzzle.count_routes().as_ref(), Ok(&count), "{game:?}");
    for modulus in [1, 2, 7, u64::MAX] {
        let remainder = puzzle.count_routes_modulo(NonZeroU64::new(modulus).unwrap());
        assert_eq!(
            BigUint::from(remainder),
            &count % modulus,
            "modulo {modulus} on {game:?}"
        );
    }

    if puzzle.positions() <= 16 && count <= MOST_LISTED.into() {
        let listed: Vec<_> = puzzle.routes().map(|route| Game::choices(&route)).collect();
        assert_eq!(
            listed,
            moves.map_or(vec![], |moves| game.enumerate(moves)),
            "{game:?}"
        );
    }
    let listed: Vec<_> = puzzle.routes().take(MOST_LISTED as usize).collect();
    assert_eq!(
        BigUint::from(listed.len()),
        count.min(MOST_LISTED.into()),
        "{game:?}"
    );
    assert!(
        listed.is_sorted_by(|one, other| Game::choices(one) < Game::choices(other)),
        "{game:?}"
    );
    assert!(
        listed
            .iter()
            .all(|route| Some(route.moves()) == moves && game.replays(route)),
        "{game:?}"
    );
    moves
}

fn agree_on_reaches(reaches: Vec<u32>) {
    let moves = agree(
        &Reaches::new(reaches.clone()).unwrap(),
        &Game::Reaches(reaches.clone()),
    );
    assert_eq!(range_jumps::min_jumps(&reaches), Ok(moves));
}

fn agree_on_values(values: Vec<i32>) {
    for (multiples, steps) in [(false, true), (false, false), (true, true), (true, false)] {
        let rules = value_jumps::Rules::default().with_link(if multiples {
            Link::Multiple
        } else {
            Link::Equal
        });
        let rules = if steps { rules } else { rules.without_steps() };
        let game = Game::Values {
            values: values.clone(),
            multiples,
            steps,
        };
        let moves = agree(&Values::new(values.clone(), rules).unwrap(), &game);
        if steps && !multiples {
            assert_eq!(value_jumps::min_jumps(&values), Ok(moves));
        }
    }
}

/// `ends[t - 1]` is where the chute on tile t leads, or 0.
fn agree_on_board(ends: Vec<u32>, die: u32, off_board: bool) {
    let rules = chutes::Rules::default().with_die(NonZeroU32::new(die).unwrap());
    let rules = if off_board { rules.off_board() } else { rules };
    let listed = (1..).zip(ends.iter().copied()).filter(|&(_, end)| end != 0);
    let board = Board::from_chutes(ends.len() as u32, listed, rules);
    if !off_board && ends[0] != 0 {
        return assert_eq!(board, Err(Error::ChuteOnFirstTile { to: ends[0] }));
    }
    let grid = referee::grid_of(&ends);
    let moves = agree(
        board.as_ref().unwrap(),
        &Game::Board {
            ends,
            die,
            off_board,
        },
    );
    if let Some(grid) = grid {
        assert_eq!(Board::from_grid(&grid, rules), board);
        if rules == chutes::Rules::default() {
            assert_eq!(chutes::fewest_rolls(&grid), Ok(moves));
        }
    }
}

/// Every sequence of this length over the symbols.
fn every<T: Copy>(symbols: &[T], length: u32) -> impl Iterator<Item = Vec<T>> {
    let base = symbols.len();
    (0..base.pow(length)).map(move |code| {
        (0..length)
            .map(|place| symbols[code / base.pow(place) % base])
            .collect()
    })
}

#[test]
fn all_small_reaches() {
    (1..=6)
        .flat_map(|length| every(&[0, 1, 2, 3, 4, u32::MAX], length))
        .for_each(agree_on_reaches);
    (7..=8)
        .flat_map(|length| every(&[0, 1, 2, 3], length))
        .for_each(agree_on_reaches);
}

#[test]
fn all_small_patterns_of_equal_values() {
    // Naming values in order of first use gives each pattern once.
    let mut patterns = vec![vec![0]];
    while let Some(pattern) = patterns.pop() {
        if pattern.len() < 9 {
            let unused = pattern.iter().max().unwrap() + 1;
            patterns.extend((0..=unused).map(|value| [&pattern[..], &[value]].concat()));
        }
        let game = Game::Values {
            values: pattern.clone(),
            multiples: false,
            steps: true,
        };
        agree(
            &Values::new(pattern, value_jumps::Rules::default()).unwrap(),
            &game,
        );
    }
}

#[test]
fn all_small_values_under_every_rule() {
    let awkward = [0, 1, -1, 2, -2, 3, 6, i32::MIN, i32::MAX];
    (1..=4)
        .flat_map(|length| every(&awkward, length))
        .for_each(agree_on_values);
    (5..=6)
        .flat_map(|length| every(&[2, -3, 4, 5, 6], length))
        .for_each(agree_on_values);
}

#[test]
fn all_small_boards_under_every_rule() {
    for tiles in 1..=6 {
        for ends in every(&(0..=tiles).collect::<Vec<_>>(), tiles - 1) {
            for (die, off_board) in [
                (1, false),
                (2, true),
                (2, false),
                (3, true),
                (6, true),
                (u32::MAX, false),
            ] {
                agree_on_board([&ends[..], &[0]].concat(), die, off_board);
            }
        }
    }
}

#[test]
fn all_three_by_three_grids() {
    // Tile 1 reaches tiles 2 to 7, so the answer can be stated outright.
    let mut grid = [[-1; 3]; 3];
    for cells in every(&[-1, 1, 2, 3, 4, 5, 6, 7, 8, 9], 6) {
        [
            grid[2][1], grid[2][2], grid[1][2], grid[1][1], grid[1][0], grid[0][0],
        ] = cells[..].try_into().unwrap();
        let ends = || {
            (2..)
                .zip(&cells)
                .map(|(tile, &cell)| if cell < 0 { tile } else { cell })
        };
        for eighth in [-1, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            grid[0][1] = eighth;
            let expected = match ends().max().unwrap() {
                9 => Some(1),
                3.. => Some(2),
                2 if eighth == 9 => Some(2),
                2 if !(1..=2).contains(&eighth) => Some(3),
                _ => None,
            };
            assert_eq!(chutes::fewest_rolls(&grid), Ok(expected), "{grid:?}");
        }
    }
}

#[test]
fn random_reaches() {
    let mut random = fastrand::Rng::with_seed(45);
    for _ in 0..2000 {
        let (low, high) = (random.u32(0..2), 1 << random.u32(1..8));
        let length = 1 << random.u32(3..9);
        agree_on_reaches(
            (0..random.u32(1..length))
                .map(|_| random.u32(low..=high))
                .collect(),
        );
    }
}

#[test]
fn random_values_under_every_rule() {
    let mut random = fastrand::Rng::with_seed(1345);
    for _ in 0..2000 {
        let (low, spread) = ([-20, 2, 50][random.usize(..3)], 1 << random.u32(1..12));
        let scale = [1, 1, 7, 1 << 19][random.usize(..4)];
        let length = 1 << random.u32(3..8);
        agree_on_values(
            (0..random.u32(1..length))
                .map(|_| random.i32(low..low + spread) * scale)
                .collect(),
        );
    }
}

#[test]
fn random_boards_under_every_rule() {
    let mut random = fastrand::Rng::with_seed(909);
    for _ in 0..3000 {
        let tiles = if random.bool() {
            random.u32(2..=15).pow(2)
        } else {
            random.u32(2..200)
        };
        let (share, span) = (random.u32(0..90), 1 << random.u32(1..9));
        let mut ends: Vec<u32> = (1..=tiles)
            .map(|tile| match random.u32(0..100) < share {
                true => random.u32(tile.saturating_sub(span).max(1)..=tiles.min(tile + span)),
                false => 0,
            })
            .collect();
        let off_board = random.u8(..3) == 0;
        ends[0] *= u32::from(off_board);
        ends[tiles as usize - 1] = 0;
        agree_on_board(
            ends,
            [6, 6, 6, 1, 2, 5, 7, 20, 70][random.usize(..9)],
            off_board,
        );
    }
}
