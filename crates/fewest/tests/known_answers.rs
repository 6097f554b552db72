//! Answers that are published, or that arithmetic gives, at sizes beyond enumeration.

use std::num::NonZeroU32;

use fewest::chutes::{self, Board, fewest_rolls};
use fewest::range_jumps::{self, Reaches};
use fewest::value_jumps::{self, Link, Values};
use fewest::{BigUint, Kind, Method, Puzzle, Route};

fn values(values: impl IntoIterator<Item = i32>, link: Link) -> Values {
    Values::new(
        values.into_iter().collect(),
        value_jumps::Rules::default().with_link(link),
    )
    .unwrap()
}

fn choose(n: u32, k: u32) -> BigUint {
    (1..=k).fold(BigUint::from(1u32), |product, i| product * (n - k + i) / i)
}

#[test]
fn the_three_entry_points() {
    assert_eq!(fewest_rolls(&[[-1]]), Ok(Some(0)));
    assert_eq!(fewest_rolls(&[[-1, -1], [-1, -1]]), Ok(Some(1)));
    assert_eq!(
        fewest_rolls(&[[-1, -1, -1], [-1, -1, -1], [-1, -1, 9]]),
        Ok(Some(1))
    );
    assert_eq!(
        fewest_rolls(&[[2, 2, -1], [2, 2, 2], [-1, -1, 2]]),
        Ok(None)
    );
    assert_eq!(
        value_jumps::min_jumps(&[100, -23, -23, 404, 100, 23, 23, 23, 3, 404]),
        Ok(Some(3))
    );
    assert_eq!(value_jumps::min_jumps(&[7]), Ok(Some(0)));
    assert_eq!(
        value_jumps::min_jumps(&[7, 6, 9, 6, 9, 6, 9, 7]),
        Ok(Some(1))
    );
    assert_eq!(range_jumps::min_jumps(&[2, 1, 1]), Ok(Some(1)));
    assert_eq!(range_jumps::min_jumps(&[2, 3, 2, 4, 4]), Ok(Some(2)));
    assert_eq!(range_jumps::min_jumps(&[1, 3, 6, 1, 0, 9]), Ok(Some(3)));
    assert_eq!(range_jumps::min_jumps(&[1, 2, 0, 0, 0]), Ok(None));
}

/// As the lesson on chutes says.
#[test]
fn six_chutes_in_a_row_are_a_wall_only_if_all_lead_back_before_it() {
    let moves = |chutes: &[(u32, u32)]| {
        let row = (5..=10).filter(|&tile| chutes.iter().all(|&(foot, _)| foot != tile));
        let all = row.map(|tile| (tile, 4)).chain(chutes.iter().copied());
        let board = Board::from_chutes(11, all, chutes::Rules::default());
        board.unwrap().fewest_moves()
    };
    assert_eq!(moves(&[]), None);
    assert_eq!(moves(&[(2, 5)]), Some(2));
    assert_eq!(moves(&[(6, 5)]), Some(2));
    assert_eq!(
        fewest_rolls(&[[2, 7, -1], [2, 2, 2], [-1, -1, 2]]),
        Ok(Some(3))
    );
}

#[test]
fn the_boxed_game_takes_seven_turns_in_438_ways() {
    let from = [
        1, 4, 9, 21, 28, 36, 51, 71, 80, 16, 48, 49, 56, 62, 64, 87, 93, 95, 98,
    ];
    let to = [
        38, 14, 31, 42, 84, 44, 67, 91, 100, 6, 26, 11, 53, 19, 60, 24, 73, 75, 78,
    ];
    let board = Board::from_chutes(
        100,
        from.into_iter().zip(to),
        chutes::Rules::default().off_board(),
    )
    .unwrap();
    assert_eq!(board.fewest_moves(), Some(7));
    assert_eq!(board.count_routes(), Ok(438u32.into()));
    assert_eq!(board.routes().count(), 438);
}

#[test]
fn a_neighbour_with_an_equal_value_is_one_move() {
    assert_eq!(values([1, 1], Link::Equal).count_routes(), Ok(1u32.into()));
}

#[test]
fn equal_reaches_share_out_their_slack() {
    assert_eq!(
        Reaches::new(vec![3; 3003]).unwrap().count_routes(),
        Ok(1001u32.into())
    );
    // 201 jumps of up to 1,000 overshoot by 999, which can be taken off them in this many ways.
    let reaches = Reaches::new(vec![1000; 200_002]).unwrap();
    assert_eq!(reaches.count_routes(), Ok(choose(999 + 200, 200)));
    let modulus = u64::MAX - 58;
    assert_eq!(
        BigUint::from(reaches.count_routes_modulo(modulus.try_into().unwrap())),
        choose(1199, 200) % modulus
    );
    assert_eq!(
        reaches
            .routes()
            .take(10)
            .filter(|route| route.moves() == 201)
            .count(),
        10
    );
}

#[test]
fn a_long_chain_of_forks_doubles_each_time_and_needs_no_deep_stack() {
    let reaches = Reaches::new([[2, 2, 1].repeat(100_000), vec![0]].concat()).unwrap();
    // From 3k, both 3k + 1 and 3k + 2 lead on to 3k + 3 and no further.
    assert_eq!(reaches.count_routes(), Ok(BigUint::from(2u32).pow(100_000)));
    assert_eq!(reaches.routes().nth(3).unwrap().moves(), 200_000);
}

#[test]
fn two_huge_groups_that_touch_everywhere() {
    // A step, a jump, a step across, a jump and a step: each of the inner pairs gives one route.
    let inner = [1, 2].repeat(100_000);
    let puzzle = values([vec![8, 1, 5], inner, vec![6, 2, 9]].concat(), Link::Equal);
    assert_eq!(
        (puzzle.fewest_moves(), puzzle.count_routes()),
        (Some(5), Ok(199_999u32.into()))
    );
}

#[test]
fn a_die_as_large_as_the_board() {
    for (faces, turns, routes) in [(1, 999_999, 1u32), (500_000, 2, 2), (u32::MAX, 1, 1)] {
        let rules = chutes::Rules::default().with_die(NonZeroU32::new(faces).unwrap());
        let board = Board::from_chutes(1_000_000, [], rules).unwrap();
        assert_eq!(
            (board.fewest_moves(), board.count_routes()),
            (Some(turns), Ok(routes.into()))
        );
    }
}

#[test]
fn multiples_are_found_among_thousands_of_values() {
    let mut random = fastrand::Rng::with_seed(6);
    for (low, high) in [
        (30, 20_000),
        (300, 200_000),
        (2000, 3_000_000),
        (100_000, 200_000),
    ] {
        for _ in 0..3 {
            let puzzle = values((0..3000).map(|_| random.i32(low..high)), Link::Multiple);
            let plain = puzzle.route_by(Method::Bfs).unwrap();
            assert_eq!(puzzle.fewest_moves(), plain.as_ref().map(Route::moves));
            assert_eq!(
                puzzle.routes().next().map(|route| route.moves()),
                puzzle.fewest_moves()
            );
        }
    }
}

#[test]
fn every_shape_agrees_with_the_plain_method_at_a_large_size() {
    for &kind in Kind::ALL {
        for shape in kind.shapes() {
            let puzzle = shape
                .generate(if kind == Kind::Chutes { 400 } else { 150_000 }, 11)
                .unwrap();
            let plain = puzzle
                .route_by(kind.methods()[1])
                .unwrap()
                .map(|route| route.moves());
            assert_eq!(puzzle.fewest_moves(), plain, "{kind} {}", shape.name());
            assert_eq!(
                puzzle.shortest_route().map(|route| route.moves()),
                plain,
                "{kind} {}",
                shape.name()
            );
        }
    }
}
