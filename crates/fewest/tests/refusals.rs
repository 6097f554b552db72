//! What the library refuses, and that it says why.

use fewest::chutes::{self, Board, fewest_rolls};
use fewest::range_jumps::{self, Reaches};
use fewest::value_jumps;
use fewest::{Error, Kind, MAX_POSITIONS, Method, Puzzle, Rules};

#[test]
fn nothing_to_solve() {
    assert_eq!(fewest_rolls(&[[0; 0]; 0]), Err(Error::Empty));
    assert_eq!(value_jumps::min_jumps(&[]), Err(Error::Empty));
    assert_eq!(range_jumps::min_jumps(&[]), Err(Error::Empty));
}

#[test]
fn too_much_to_solve() {
    let positions = MAX_POSITIONS + 1;
    assert_eq!(
        range_jumps::min_jumps(&vec![0; positions]),
        Err(Error::TooLarge { positions })
    );
    assert_eq!(
        value_jumps::min_jumps(&vec![0; positions]),
        Err(Error::TooLarge { positions })
    );
    let row = vec![-1; 10_001];
    assert_eq!(
        fewest_rolls(&vec![&row; 10_001]),
        Err(Error::TooLarge {
            positions: 10_001 * 10_001
        })
    );
    for &kind in Kind::ALL {
        for shape in kind.shapes() {
            assert_eq!(shape.generate(0, 1), Err(Error::Empty));
            assert!(matches!(
                shape.generate(usize::MAX, 1),
                Err(Error::TooLarge { .. })
            ));
            assert!(
                (1..40).all(|size| shape.generate(size, 1).is_ok()),
                "{}",
                shape.name()
            );
        }
    }
}

#[test]
fn grids_that_are_not_boards() {
    let ragged = [vec![-1; 3], vec![-1; 2], vec![-1; 3]];
    assert_eq!(
        fewest_rolls(&ragged),
        Err(Error::NotSquare {
            row: 2,
            cells: 2,
            rows: 3
        })
    );
    assert_eq!(
        fewest_rolls(&[[-1; 3]; 2]),
        Err(Error::NotSquare {
            row: 1,
            cells: 3,
            rows: 2
        })
    );
    for value in [0, -2, 5, i32::MIN] {
        assert_eq!(
            fewest_rolls(&[[-1, value], [-1, -1]]),
            Err(Error::BadCell {
                row: 1,
                cell: 2,
                value,
                tiles: 4
            })
        );
    }
    assert_eq!(
        fewest_rolls(&[[-1, -1], [3, -1]]),
        Err(Error::ChuteOnFirstTile { to: 3 })
    );
    assert_eq!(
        fewest_rolls(&[[2, -1], [-1, -1]]),
        Err(Error::ChuteOnLastTile { from: 4, to: 2 })
    );
    let short = Board::from_cells(2, vec![-1; 3], chutes::Rules::default());
    assert_eq!(short, Err(Error::WrongCellCount { side: 2, cells: 3 }));
}

#[test]
fn lists_that_are_not_boards() {
    let board =
        |chutes: &[(u32, u32)]| Board::from_chutes(10, chutes.to_vec(), chutes::Rules::default());
    for (from, to) in [(0, 3), (11, 3), (3, 0), (3, 11)] {
        assert_eq!(
            board(&[(from, to)]),
            Err(Error::ChuteOffBoard {
                from,
                to,
                tiles: 10
            })
        );
    }
    assert_eq!(
        board(&[(3, 5), (3, 6)]),
        Err(Error::TwoChutes {
            from: 3,
            first: 5,
            second: 6
        })
    );
    assert_eq!(board(&[(3, 5), (3, 5)]), board(&[(3, 5)]));
}

#[test]
fn options_and_methods_of_another_puzzle() {
    let refusal = Rules::standard(Kind::RangeJumps)
        .off_board()
        .unwrap_err()
        .to_string();
    assert_eq!(
        refusal,
        "the off-board start is a rule of chutes, and means nothing for range-jumps; leave it out"
    );
    for &kind in Kind::ALL {
        let puzzle = kind.shapes()[0].generate(3, 1).unwrap();
        for &method in Method::ALL {
            let expected = (!kind.methods().contains(&method))
                .then_some(Error::MethodDoesNotApply { method, kind });
            assert_eq!(puzzle.route_by(method).err(), expected);
        }
    }
}

#[test]
fn slow_methods_name_one_that_can_do_it() {
    let reaches = Reaches::new(vec![u32::MAX; 100_000]).unwrap();
    for method in [Method::BruteForce, Method::ForwardDp, Method::BackwardDp] {
        let refusal = reaches.route_by(method).unwrap_err();
        assert_eq!(refusal, Error::TooSlow { method });
        assert!(refusal.to_string().contains("the method fast"));
    }
    let rules = chutes::Rules::default().with_die(50_000.try_into().unwrap());
    let board = Board::from_chutes(100_000, [], rules).unwrap();
    assert_eq!(
        board.route_by(Method::Relaxation),
        Err(Error::TooSlow {
            method: Method::Relaxation
        })
    );
}

#[test]
fn brute_force_takes_a_long_input_with_few_routes() {
    let route = Reaches::new(vec![1; 200_000])
        .unwrap()
        .route_by(Method::BruteForce);
    assert_eq!(route.unwrap().unwrap().moves(), 199_999);
}
