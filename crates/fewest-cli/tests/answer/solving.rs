//! `solve`, `gen`, and the help.

use fewest::Kind;

use crate::{BOXED_GAME, answer, answer_to, assert_refused};

#[test]
fn known_answers_by_every_method() {
    for (kind, input, moves) in [
        (Kind::Chutes, "[[-1,-1],[-1,-1]]", 1),
        (Kind::Chutes, "[[-1,-1,-1],[-1,-1,-1],[-1,-1,9]]", 1),
        (Kind::Chutes, "[[2,2,-1],[2,2,2],[-1,-1,2]]", -1),
        (Kind::ValueJumps, "[100,-23,-23,404,100,23,23,23,3,404]", 3),
        (Kind::ValueJumps, "[7]", 0),
        (Kind::ValueJumps, "[7,6,9,6,9,6,9,7]", 1),
        (Kind::RangeJumps, "[2,1,1]", 1),
        (Kind::RangeJumps, "[2,3,2,4,4]", 2),
        (Kind::RangeJumps, "[1,3,6,1,0,9]", 3),
        (Kind::RangeJumps, "[1,2,0,0,0]", -1),
    ] {
        let expected = format!("{moves}\n");
        for method in kind.methods() {
            assert_eq!(
                answer(&["solve", kind.name(), input, "--method", method.name()]),
                expected
            );
        }
        for alias in kind.aliases() {
            assert_eq!(answer(&["solve", alias, input]), expected);
        }
    }
}

#[test]
fn json_is_one_object_a_case() {
    assert_eq!(
        answer(&[
            "solve",
            "value-jumps",
            "[100,-23,-23,404,100,23,23,23,3,404]",
            "--json"
        ]),
        "{\"moves\":3,\"path\":[0,4,3,9]}\n"
    );
    assert_eq!(
        answer(&["solve", "range-jumps", "[0,1] [5]", "--json"]),
        "{\"moves\":-1,\"path\":null}\n{\"moves\":0,\"path\":[0]}\n"
    );
    assert_eq!(
        answer(&["solve", "chutes", "3 -> 14", "--tiles", "20", "--json"]),
        "{\"moves\":2,\"path\":[1,14,20],\"rolls\":[2,6]}\n"
    );
}

#[test]
fn a_small_array_is_drawn() {
    let expected = "\
2
0 → 1 → 4

index  0   1   2   3   4
reach [2] [3]  1   1  [4]
move   0   1           2
";
    assert_eq!(
        answer(&["solve", "range-jumps", "[2,3,1,1,4]", "--path"]),
        expected
    );
}

#[test]
fn a_small_board_is_drawn() {
    let expected = "\
2
1 → 2⇒8 → 9
rolls: 1, 1

  7    [8] [9]
  6     5   4
 [1] (2→8)  3
";
    let board = "[[-1,-1,-1],[-1,-1,-1],[-1,8,-1]]";
    assert_eq!(
        answer(&["solve", "chutes", board, "--die", "1", "--path"]),
        expected
    );
}

#[test]
fn a_large_puzzle_gets_its_route_and_no_picture() {
    let input = "1 ".repeat(500);
    let output = answer(&["solve", "range-jumps", &input, "--path"]);
    let route: Vec<String> = (0..500).map(|index| index.to_string()).collect();
    assert_eq!(output, format!("499\n{}\n", route.join(" → ")));
}

#[test]
fn rule_options_change_the_answer() {
    let values =
        |options: &[&str]| answer(&[&["solve", "value-jumps", "[3,5,7,-6]"], options].concat());
    assert_eq!(values(&[]), "3\n");
    assert_eq!(values(&["--link", "multiple"]), "1\n");
    assert_eq!(values(&["--no-steps"]), "-1\n");
    assert_eq!(
        values(&["--no-steps", "--link", "multiple", "--method", "bfs"]),
        "1\n"
    );

    let track =
        |options: &[&str]| answer(&[&["solve", "chutes", "[]", "--tiles", "13"], options].concat());
    assert_eq!(track(&[]), "2\n");
    assert_eq!(track(&["--off-board"]), "3\n");
    assert_eq!(track(&["--die", "1"]), "12\n");
    assert_eq!(track(&["--die", "4294967295"]), "1\n");
    assert_eq!(
        answer(&[
            "solve",
            "chutes",
            BOXED_GAME,
            "--tiles",
            "100",
            "--off-board"
        ]),
        "7\n"
    );
}

#[test]
fn options_that_cannot_apply_say_why() {
    assert_refused(&["solve", "chutes", "--die", "0"], "at least one face");
    assert_refused(&["solve", "chutes", "--die", "-2"], "at least one face");
    assert_refused(&["solve", "chutes", "--tiles", "0"], "at least one tile");
    assert_refused(&["count", "chutes", "--modulo", "0"], "divided by it");
    assert_refused(
        &["solve", "range-jumps", "--die", "6"],
        "--die is a rule of chutes",
    );
    assert_refused(
        &["count", "value-jumps", "--off-board"],
        "--off-board is a rule of chutes",
    );
    assert_refused(
        &["paths", "chutes", "--link", "equal"],
        "--link is a rule of value-jumps",
    );
    assert_refused(
        &["solve", "range-jumps", "--no-steps"],
        "--no-steps is a rule of value-jumps",
    );
    assert_refused(&["solve", "chutes", "--method", "greedy"], "bfs");
    assert_refused(
        &["solve", "range-jumps", "[1]", "--tiles", "9"],
        "leave out --tiles",
    );
    assert_refused(
        &["solve", "chutes", BOXED_GAME, "--tiles", "100"],
        "--off-board",
    );
    assert_refused(&["solve", "range-jumps", "--pth"], "--path");
}

#[test]
fn what_gen_makes_is_solved_alike_in_every_layout() {
    for kind in Kind::ALL {
        for shape in kind.shapes() {
            let expected = shape
                .generate(12, 5)
                .unwrap()
                .fewest_moves()
                .map_or(-1, i64::from);
            for format in ["literal", "table", "counted"] {
                let args = [
                    "gen",
                    kind.name(),
                    "--shape",
                    shape.name(),
                    "--size",
                    "12",
                    "--seed",
                    "5",
                ];
                let text = answer(&[&args[..], &["--format", format]].concat());
                assert_eq!(
                    answer_to(&["solve", kind.name()], text.as_bytes()),
                    format!("{expected}\n")
                );
            }
        }
    }
}

#[test]
fn gen_follows_its_seed_and_its_limits() {
    let made = |seed| answer(&["gen", "range-jumps", "--shape", "long", "--seed", seed]);
    assert_eq!(made("1"), made("1"));
    assert_ne!(made("1"), made("2"));
    assert_refused(&["gen", "chutes", "--shape", "long"], "classic");
    assert_refused(
        &["gen", "chutes", "--shape", "empty", "--size", "10001"],
        "limit",
    );
    assert_refused(
        &["gen", "chutes", "--shape", "empty", "--size", "0"],
        "at least one",
    );
}

#[test]
fn help_names_the_aliases_and_shapes() {
    let (top, generate) = (answer(&["--help"]), answer(&["gen", "--help"]));
    for kind in Kind::ALL {
        assert!(kind.aliases().iter().all(|alias| top.contains(alias)));
        assert!(
            kind.shapes()
                .iter()
                .all(|shape| generate.contains(shape.name()))
        );
    }
    for command in ["solve", "count", "paths", "gen"] {
        assert!(answer(&[command, "--help"]).contains(&format!("Examples:\n  fewest {command} ")));
    }
    assert!(answer(&["completions", "bash"]).contains("--off-board"));
}
