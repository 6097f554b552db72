//! Reading on past a bad case.

use fewest::{
    Kind::{Chutes, RangeJumps},
    Rules,
    text::{self, Format, Options},
};

use crate::all_give;

fn going() -> Options {
    Options::default().keep_going()
}

#[test]
fn a_bad_array_keeps_its_place() {
    let bad_lines = [
        "[1,x]",
        "[1,-2]",
        "[1,,2]",
        "[]",
        "[1,2",
        "1,2]",
        "[1,2}",
        "null",
        "[[1],[2]]",
        "[1.5]",
        "sorted([2,1])",
        "[1]*3",
        "[1,2].reverse()",
        "a = [1]\na += [2]",
        "a = [1]\na = a[::-1]",
        "a = [1]\na = b",
        "{\"arr\": [1, null]}",
    ];
    for bad in bad_lines {
        all_give(
            RangeJumps,
            &going(),
            "[2,1]![5]",
            &[&format!("[2,1]\n{bad}\n[5]\n")],
        );
        all_give(RangeJumps, &going(), "![5]", &[&format!("{bad}\n[5]\n")]);
        all_give(
            RangeJumps,
            &going(),
            "[2,1]!",
            &[&format!("[2,1]\n{bad}\n")],
        );
    }
    let others = [
        "[2,1] [1,x] [5]",
        "[{\"arr\":[2,1]}, {\"arr\":[-1]}, {\"arr\":[5]}]",
        "2\n2 1\n2\n1 x\n1\n5",
        "2\n2 1\n2\n1 1 1\n1\n5",
        "2\n2 1\nx\n1 1\n1\n5",
        "Input: 2 1\nOutput: 1\nInput: 1 -1\nOutput: 1\nInput: 5",
    ];
    all_give(RangeJumps, &going(), "[2,1]![5]", &others);
    all_give(RangeJumps, &going(), "![5,5]", &["3\n1 1\n2\n5 5"]);
    let judges = ["3\n2\n2 1\n2\n1 -1\n1\n5", "3\n2 1\n1 x\n5"];
    all_give(
        RangeJumps,
        &going().with_format(Format::Gfg),
        "[2,1]![5]",
        &judges,
    );
}

#[test]
fn a_bad_board_keeps_its_place() {
    let grids = [
        "[[-1]]\n[[-1,-1],[-1]]\n[[-1,-1],[-1,3]]",
        "[[[-1]], [[-1,-1],[-1,9]], [[-1,-1],[-1,3]]]",
        "1\n-1\n2\n-1 -1\n-1 x\n2\n-1 -1\n-1 3",
    ];
    all_give(Chutes, &going(), "[]![(2,3)]", &grids);
    let lists = [
        "{}\n{4: 99}\n{2: 3}",
        "[]\n[[4, x]]\n[[2, 3]]",
        "[]\n{\"ladders\": [[9, 4]]}\n[[2, 3]]",
        "[]\n{4: 14, 5}\n{2: 3}",
    ];
    all_give(Chutes, &going().with_tiles(30), "[]![(2,3)]", &lists);
    let judge = [
        "3\n0\n0\n1\n4 101\n0\n1\n2 3\n0",
        "3\n0\n0\n1\n4 x\n0\n1\n2 3\n0",
    ];
    all_give(
        Chutes,
        &going().with_format(Format::HackerRank),
        "[]![(2,3)]",
        &judge,
    );
}

#[test]
fn where_cases_cannot_be_told_apart_a_note_says_so() {
    all_give(
        Chutes,
        &going(),
        "!?",
        &["[-1,x]\n[-1,-1]\n[-1,-1]\n[-1,3]"],
    );
    all_give(
        Chutes,
        &going().with_format(Format::HackerRank),
        "!?",
        &["2\n2\n4 14\n0\n1\n2 3\n0"],
    );
}

#[test]
fn each_of_many_bad_cases_has_its_number_and_place() {
    let input = "[1,-1] ".repeat(20_000) + "\r\n[x,1]";
    let reading = text::read_cases(&input, Rules::standard(RangeJumps), &going());
    assert_eq!(reading.cases.len(), 20_001);
    for (index, case) in reading.cases.iter().enumerate() {
        let error = case.as_ref().unwrap_err();
        let place = if index < 20_000 {
            (1, 7 * index + 4)
        } else {
            (2, 2)
        };
        assert_eq!(
            (error.case(), error.line_and_column()),
            (Some(index + 1), Some(place))
        );
    }
}
