//! `count` and `paths`.

use std::{
    collections::HashSet,
    io::{BufRead, BufReader},
};

use crate::{BOXED_GAME, answer, command};

/// An array with ten to the power `levels` shortest routes: ten indices a level, each of which
/// reaches just to the end of the next.
fn tenfold(levels: usize) -> String {
    format!("10 {}0", "19 18 17 16 15 14 13 12 11 10 ".repeat(levels))
}

#[test]
fn known_counts() {
    assert_eq!(answer(&["count", "value-jumps", "[1,1]"]), "1\n");
    assert_eq!(
        answer(&["count", "range-jumps", &"3 ".repeat(3003)]),
        "1001\n"
    );
    assert_eq!(answer(&["count", "range-jumps", "[0,1] [5]"]), "0\n1\n");
    assert_eq!(
        answer(&["count", "range-jumps", &tenfold(100)]),
        format!("1{}\n", "0".repeat(100))
    );
    assert_eq!(
        answer(&["count", "range-jumps", &tenfold(100), "--modulo", "7"]),
        "4\n"
    );
    assert_eq!(
        answer(&["count", "range-jumps", "[5]", "--modulo", "1"]),
        "0\n"
    );
}

#[test]
fn the_boxed_game_has_438_best_games_of_seven_turns() {
    let game = ["chutes", BOXED_GAME, "--tiles", "100", "--off-board"];
    assert_eq!(answer(&[&["count"], &game[..]].concat()), "438\n");
    let listing = answer(&[&["paths"], &game[..]].concat());
    assert_eq!(listing.lines().count(), 438);
    assert_eq!(listing.lines().collect::<HashSet<_>>().len(), 438);
    assert!(listing.lines().all(|line| line.matches('→').count() == 7));
}

#[test]
fn listings_keep_their_cases_apart() {
    let cases = "[2,2,1,0] [0,1] [5]";
    assert_eq!(
        answer(&["paths", "range-jumps", cases]),
        "0 → 1 → 3\n0 → 2 → 3\n\n\n0\n"
    );
    assert_eq!(
        answer(&["paths", "range-jumps", cases, "--json", "--limit", "1"]),
        "{\"case\":1,\"moves\":2,\"path\":[0,1,3]}\n{\"case\":3,\"moves\":0,\"path\":[0]}\n"
    );
    assert_eq!(
        answer(&["paths", "value-jumps", "[1,1]", "--json"]),
        "{\"moves\":1,\"path\":[0,1]}\n"
    );
}

#[test]
fn the_first_of_endless_routes_come_and_a_closed_pipe_is_quiet() {
    let array = tenfold(100);
    assert_eq!(
        answer(&["paths", "range-jumps", &array, "--limit", "10"])
            .lines()
            .count(),
        10
    );

    let mut child = command(&["paths", "range-jumps", &array]).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.take(25).count(), 25);
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_twenty_routes_and_the_total() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut child = command(&["paths", "range-jumps", &tenfold(3)])
        .stdout(terminal.slave)
        .spawn()
        .unwrap();
    let screen = BufReader::new(std::fs::File::from(terminal.master));
    let lines: Vec<String> = screen.lines().map_while(Result::ok).collect();
    assert!(child.wait().unwrap().success());
    assert_eq!(lines.len(), 21);
    assert!(
        lines[20].starts_with("the first 20 of 1000 shortest routes"),
        "{lines:?}"
    );
}
