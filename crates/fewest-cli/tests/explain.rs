//! `fewest explain`, run as a user would. The browser tests play the page that it writes.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

fn run_in(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.current_dir(folder).env_remove("CLICOLOR_FORCE");
    command.arg("explain").args(arguments.split(' '));
    command.output().unwrap()
}

fn explain(arguments: &str) -> String {
    let output = run_in(Path::new("."), arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The lines between the heading and the answer.
fn outline(arguments: &str) -> Vec<String> {
    let text = explain(arguments);
    let body = text.split("\n\n").nth(1).unwrap();
    body.lines().map(str::to_owned).collect()
}

fn refusal(output: Output) -> String {
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(2), &[][..])
    );
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_board_is_searched_level_by_level() {
    let text = explain("chutes 3->12,13->2 --tiles 16");
    let expected = "\
chutes by bfs · 16 tiles, 2 chutes, a die of 6

level 0  start    1
level 1  from 1   2 3⇒12 4–7
level 2  from 2   8
         from 12  14–16
         from 4   9 10
         from 5   11

The goal is in this level and in no earlier one, so the answer is 2 rolls.
1 → 3⇒12 → 16
";
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn each_method_has_its_own_outline() {
    for (arguments, expected) in [
        (
            "value-jumps [4,9,2,4,5]",
            &[
                "level 0  start   0",
                "level 1  from 0  1 3  (drops the group of 4)",
                "level 2  from 1  2",
                "         from 3  4",
            ][..],
        ),
        (
            "value-jumps [2,3,4] --link multiple --no-steps --method relaxation",
            &["sweep 1  from 0  cost 1: 2", "sweep 2          nothing new"],
        ),
        (
            "range-jumps [2,3,0,1,4]",
            &[
                "level 0  start   0",
                "level 1  from 0  1–2",
                "level 2  from 1  3–4",
            ],
        ),
        (
            "range-jumps [2,3,0,1,4] --method forward-dp",
            &["from 0  cost 1: 1 2", "from 1  cost 2: 3 4"],
        ),
        (
            "range-jumps [2,0,1,4] --method backward-dp",
            &[
                "index 3  the goal",
                "index 2  1 to go, by way of 3",
                "index 1  no way to the goal",
                "index 0  2 to go, by way of 2",
            ],
        ),
        (
            "range-jumps [2,1,1] --method brute-force",
            &[
                "call 3  best 2: 0 → 1 → 2",
                "call 4  best 1: 0 → 2",
                "        4 calls in all",
            ],
        ),
    ] {
        assert_eq!(outline(arguments), expected, "{arguments}");
    }
}

#[test]
fn steps_name_their_lines_of_the_pseudocode() {
    let text = explain("range-jumps [1,0,1] --steps");
    assert!(
        text.contains("\n 6      if farthest is i: return -1\n"),
        "{text}"
    );
    assert!(
        text.contains("\nline  2  Visit index 1, a dead end"),
        "{text}"
    );
    assert!(text.contains("\nline  6  No jump gets past"), "{text}");
}

#[test]
fn several_cases_are_numbered_and_one_can_be_chosen() {
    let both = explain("range-jumps [1,0] [1,1,0]");
    assert!(
        both.starts_with("case 1: ") && both.contains("\n\ncase 2: "),
        "{both}"
    );
    assert_eq!(
        explain("range-jumps [1,0] [1,1,0] --case 2"),
        explain("range-jumps [1,1,0]")
    );
}

#[test]
fn a_refusal_names_its_remedy_and_prints_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let long = format!("[{}]", ["3"; 60].join(","));
    for (arguments, remedy) in [
        ("range-jumps [1,0] --method fast", "use one of: greedy"),
        ("chutes 2->3 --tiles 2501", "the limit is 2500"),
        ("range-jumps [1,0] --case 2", "from 1 to 1"),
        ("range-jumps [1,0] [0] --html page.html", "--case"),
        (
            &format!("45 [0] {long} --method brute-force"),
            "case 2: brute-force takes too long",
        ),
        (
            &format!("45 {long} --method brute-force --html page.html"),
            "the method greedy",
        ),
    ] {
        let message = refusal(run_in(folder.path(), arguments));
        assert!(message.contains(remedy), "{arguments}: {message}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_page_never_replaces_a_file_that_is_not_one() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("reaches.csv");
    fs::write(&input, "2,1,1\n").unwrap();
    let message = refusal(run_in(folder.path(), "45 reaches.csv --html reaches.csv"));
    assert!(message.contains("choose another name"), "{message}");
    assert_eq!(fs::read_to_string(input).unwrap(), "2,1,1\n");
}
