//! Each kernel against the plain search, at every length around the vector and word sizes.

use super::*;
use crate::chutes::Rules;
use crate::kernel::Portable;
use crate::{Method, Puzzle, random::Random};

/// The answer of the portable kernel, which the best one must share.
fn answer(grid: &[Vec<i32>]) -> Result<Option<u32>, Invalid> {
    let portable = solve_grid(Portable, grid);
    assert_eq!(fewest_moves_in_grid(grid), portable, "{grid:?}");
    portable
}

fn random_board(tiles: u32, share: u32, span: u32, rules: Rules, random: &mut Random) -> Board {
    let first = if rules.starts_off_board() { 1 } else { 2 };
    let chutes = (first..tiles).filter_map(|tile| {
        let end = random.between(tile.saturating_sub(span).max(1), tiles.min(tile + span / 2));
        random.percent(share).then_some((tile, end))
    });
    Board::from_chutes(tiles, chutes, rules).unwrap()
}

fn plain(board: &Board) -> Result<Option<u32>, Invalid> {
    Ok(board
        .route_by(Method::Bfs)
        .unwrap()
        .map(|route| route.moves()))
}

const MIXES: [(u32, u32); 8] = [
    (0, 0),
    (3, 9000),
    (20, 9000),
    (70, 9000),
    (30, 1),
    (30, 12),
    (60, 7),
    (90, 30),
];

#[test]
fn tracks_of_every_length() {
    let mut random = Random::new(2);
    for tiles in (1..=260).chain(570..=710) {
        for rules in [Rules::default(), Rules::default().off_board()] {
            for (share, span) in MIXES {
                let board = random_board(tiles, share, span, rules, &mut random);
                let portable =
                    solve::<false>(Portable, &&board.cells[..], board.start(), &mut Vec::new());
                assert_eq!(portable, plain(&board), "{board:?}");
                assert_eq!(Ok(fewest_moves(&board)), portable, "{board:?}");
            }
        }
    }
}

#[test]
fn grids_of_every_side() {
    let mut random = Random::new(3);
    for side in (1..=74).chain(126..=130) {
        for (share, span) in MIXES {
            let board = random_board(side * side, share, span, Rules::default(), &mut random);
            let grid = board.to_grid().unwrap();
            assert_eq!(answer(&grid), plain(&board), "{grid:?}");
        }
    }
}

/// The landings have to be a game of that many turns, whichever kernel found them.
fn check_route(board: &Board) {
    let mut landings = Vec::new();
    let turns = solve::<true>(Portable, &&board.cells[..], board.start(), &mut landings);
    assert_eq!(turns, plain(board), "{board:?}");
    let Ok(Some(turns)) = turns else { return };
    assert_eq!(shortest_landings(board).as_ref(), Some(&landings));
    let end = landings.iter().fold(board.start(), |tile, &landing| {
        assert!((tile + 1..=tile + DIE).contains(&landing), "{board:?}");
        board.chute(landing).unwrap_or(landing)
    });
    assert_eq!((end, landings.len() as u32), (board.tiles(), turns));
}

#[test]
fn routes_on_every_shape_and_past_the_size_of_a_stretch() {
    let mut random = Random::new(4);
    for side in (1..=40).chain([129, 300]) {
        for shape in crate::Kind::Chutes.shapes() {
            let Ok(crate::AnyPuzzle::Chutes(board)) = shape.generate(side as usize, 1) else {
                panic!("{} {side}", shape.name())
            };
            check_route(&board);
            assert_eq!(answer(&board.to_grid().unwrap()), plain(&board));
        }
        for (share, span) in MIXES {
            let rules = Rules::default().off_board();
            check_route(&random_board(
                side * side + 3,
                share,
                span,
                rules,
                &mut random,
            ));
        }
    }
}

/// These keep a search narrow, or fill it with repeats, so the vector gives way at all depths.
#[test]
fn boards_that_repeat_a_pattern() {
    let mut random = Random::new(5);
    for side in (8..=24_u32).chain([40, 57, 58, 90]).cycle().take(1500) {
        let (tiles, share_back) = (side * side, random.between(0, 80));
        let reach = [8, 16, 40, 250][random.between(0, 3) as usize];
        let pattern: Vec<_> = (0..random.between(1, 16))
            .map(|_| match random.percent(share_back) {
                true => Some(i32::MIN),
                false => random
                    .percent(75)
                    .then(|| random.between(0, reach).cast_signed() - 4),
            })
            .collect();
        let chutes = (2..tiles).zip(pattern.iter().cycle());
        let chutes = chutes.filter_map(|(tile, &by)| {
            Some((tile, tile.saturating_add_signed(by?).clamp(1, tiles)))
        });
        let rules = if random.percent(25) {
            Rules::default().off_board()
        } else {
            Rules::default()
        };
        let board = Board::from_chutes(tiles, chutes, rules).unwrap();
        check_route(&board);
        assert_eq!(Ok(fewest_moves(&board)), plain(&board), "{board:?}");
        if !rules.starts_off_board() {
            assert_eq!(
                answer(&board.to_grid().unwrap()),
                plain(&board),
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_bad_cell_in_every_column() {
    for side in (2..=26).chain(55..=74) {
        for column in 0..side {
            for bad in [0, -2, (side * side + 1) as i32, i32::MIN, i32::MAX] {
                let mut grid = vec![vec![-1; side]; side];
                grid[side / 2][column] = bad;
                assert_eq!(answer(&grid), Err(Invalid), "{side} {column} {bad}");
                // Below a ladder, cells get the quicker scan.
                grid[0][side / 2] = (side * side) as i32;
                assert_eq!(answer(&grid), Err(Invalid), "{side} {column} {bad}");
            }
        }
    }
}
