//! Seeded arrays and grids, written in every form, read back the same.

use fewest::{
    AnyPuzzle, Kind, Rules,
    chutes::Board,
    text::{self, Format, Layout, Options},
};

use crate::{numbers_of, read};

/// Every shape of `kind` at a spread of sizes.
fn puzzles(kind: Kind, sizes: &[usize]) -> Vec<AnyPuzzle> {
    let sized = |shape: &'static fewest::Shape| {
        let seeded = sizes.iter().zip(1..);
        seeded.map(move |(&size, seed)| shape.generate(size, seed).unwrap())
    };
    kind.shapes().iter().flat_map(sized).collect()
}

const SPELLINGS: [fn(i64) -> String; 5] = [
    |n| n.to_string(),
    |n| format!("\"{n}\""),
    |n| format!("{n}.0"),
    |n| n.to_string().replace('-', "−"),
    |n| format!("{n:>11}"),
];

fn assert_reads_back(puzzle: &AnyPuzzle, text: &str, options: &Options) {
    match read(puzzle.rules().kind(), text, options) {
        Ok(cases) => assert!(cases == [puzzle.clone()], "{text:?}"),
        Err(error) => panic!("{text:?}\n{error}"),
    }
}

#[test]
fn arrays() {
    let (guess, table) = (
        Options::default(),
        Options::default().with_format(Format::Table),
    );
    let counted = Options::default().with_format(Format::Counted);
    let sizes = [1, 2, 3, 9, 40, 333];
    for puzzle in [Kind::ValueJumps, Kind::RangeJumps]
        .iter()
        .flat_map(|&kind| puzzles(kind, &sizes))
    {
        let n = puzzle.positions();
        for spell in SPELLINGS {
            let words: Vec<String> = numbers_of(&puzzle).into_iter().map(spell).collect();
            let forms = [
                ("[".into(), ",", "]", &guess),
                ("Input: nums = [".into(), ", ", "]\nOutput: 12\n", &guess),
                (format!("int a[{n}] = {{"), ", ", "};", &guess),
                ("vec![\n    ".into(), ",\n    ", ",\n]", &guess),
                ("[".into(), " ", "]", &guess),
                (String::new(), " ", "", &guess),
                ("Row 1 of the data\r\n".into(), ";", ";\r\n", &guess),
                (String::new(), "\t", "\n", &guess),
                ("Value\r\n".into(), "\r\n", "\r\n\r\n", &table),
                (format!("{n}\n"), " ", "\n", &counted),
                (format!("{n}\n"), "\n", "\n", &counted),
            ];
            for (head, gap, foot, options) in forms {
                assert_reads_back(
                    &puzzle,
                    &format!("{head}{}{foot}", words.join(gap)),
                    options,
                );
            }
        }
    }
}

#[test]
fn grids() {
    for puzzle in puzzles(Kind::Chutes, &[1, 2, 3, 6, 11, 40]) {
        let side = puzzle.positions().isqrt();
        for spell in SPELLINGS {
            let words: Vec<String> = numbers_of(&puzzle).into_iter().map(spell).collect();
            let forms = [
                ("[[".into(), ",", "],[", "]]"),
                ("new int[][]{\n  {".into(), ", ", "},\n  {", "}\n};"),
                ("vec![vec![".into(), ", ", "], vec![", "],]"),
                ("[[".into(), " ", "]\n [", "]]"),
                ("[".into(), ", ", "]\n[", "]\n"),
                (String::new(), " ", "\n", ""),
                ("My board\r\n,,\r\n".into(), ",", "\r\n", "\r\n"),
                (String::new(), "\t", "\n\n", "\n"),
                (format!("{side}\n"), " ", "\n", "\n"),
            ];
            for (head, gap, row_gap, foot) in forms {
                let rows: Vec<String> = words.chunks(side).map(|row| row.join(gap)).collect();
                assert_reads_back(
                    &puzzle,
                    &format!("{head}{}{foot}", rows.join(row_gap)),
                    &Options::default(),
                );
            }
        }
    }
}

#[test]
fn boards_as_lists_of_chutes() {
    for puzzle in puzzles(Kind::Chutes, &[2, 5, 10]) {
        let AnyPuzzle::Chutes(board) = &puzzle else {
            unreachable!()
        };
        let chutes = |joiner: &str, gap: &str| {
            let chutes = board
                .chutes()
                .map(|(from, to)| format!("{from}{joiner}{to}"));
            chutes.collect::<Vec<_>>().join(gap)
        };
        let list = Options::default().with_tiles(board.tiles());
        for (joiner, gap) in [(" -> ", "\n"), ("->", ","), (",", "\r\n"), (": ", ", ")] {
            assert_reads_back(&puzzle, &chutes(joiner, gap), &list);
        }
        if board.tiles() == 100 {
            let hackerrank = Options::default().with_format(Format::HackerRank);
            let [ladders, snakes] = [true, false].map(|goes_up| {
                let chutes = board.chutes().filter(|(from, to)| (from < to) == goes_up);
                Vec::from_iter(chutes.map(|(from, to)| format!("{from},{to}")))
            });
            let (up, down) = (ladders.len(), snakes.len());
            let newer = format!(
                "1\n{up}\n{}\n{down}\n{}\n",
                ladders.join("\n"),
                snakes.join("\n")
            );
            assert_reads_back(&puzzle, &newer.replace(',', " "), &hackerrank);
            let older = format!(
                "1\n{up},{down}\n{}\n{}\n",
                ladders.join(" "),
                snakes.join(" ")
            );
            assert_reads_back(&puzzle, &older, &hackerrank);
        }
    }
}

#[test]
fn what_write_writes() {
    for puzzle in Kind::ALL
        .iter()
        .flat_map(|&kind| puzzles(kind, &[2, 3, 25]))
    {
        for layout in [Layout::Literal, Layout::Table, Layout::Counted] {
            assert_reads_back(
                &puzzle,
                &text::write(&puzzle, layout).to_string(),
                &Options::default(),
            );
        }
    }
    let track = AnyPuzzle::Chutes(Board::from_chutes(30, [(4, 14)], Default::default()).unwrap());
    let written = text::write(&track, Layout::Literal).to_string();
    assert_reads_back(&track, &written, &Options::default().with_tiles(30));
}

#[test]
fn the_rules_are_kept() {
    let rules = Rules::standard(Kind::Chutes).off_board().unwrap();
    let cases = text::read("-1 -1\n3 -1", rules, &Options::default()).unwrap();
    assert_eq!(cases[0].rules(), rules);
}
