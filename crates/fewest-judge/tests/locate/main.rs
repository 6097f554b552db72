//! The search for the faulty line, with the real toolchains.
//!
//! In each file of `faults/`, `<- here` marks the lines that the repair must change, and
//! `expect: TEXT` gives text that it must add. The slow tests are ignored unless asked for.

mod findings;

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::Duration,
};

use fewest_judge::{
    Cancel, Confinement, Error, Judge, Language, Machine, Repair, Search, Submission,
};

/// So that no test is a race against the usual limit.
const AMPLE: Duration = Duration::from_secs(600);

fn judge() -> Judge {
    Judge::new(Machine::new())
}

fn unconfined() -> Judge {
    Judge::new(Machine::with(Confinement::Off))
}

fn submission(exercise: &str, language: &str, source: &str) -> Submission {
    Submission::new(
        &exercise.parse().unwrap(),
        language.parse().unwrap(),
        source,
    )
}

fn can_run(language: &str) -> bool {
    judge().is_available(language.parse::<Language>().unwrap())
        || env::var("CI").is_ok_and(|it| it == "true")
}

fn repair(submission: &Submission) -> Repair {
    match judge()
        .locate_within(submission, AMPLE, &Cancel::new())
        .unwrap()
    {
        Search::Found(repair) => repair,
        other => panic!("{other:?}"),
    }
}

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/locate")
        .join(name)
}

fn marked_lines(source: &str) -> Vec<usize> {
    let marked = source
        .lines()
        .zip(1..)
        .filter(|(line, _)| line.ends_with("<- here"));
    marked.map(|(_, number)| number).collect()
}

fn expected_texts(source: &str) -> impl Iterator<Item = &str> {
    source
        .lines()
        .filter_map(|line| Some(line.split_once("expect: ")?.1))
}

fn assert_located(name: &str, finding: &str) {
    let (exercise, language) = (
        name.split('.').next().unwrap(),
        name.rsplit('.').next().unwrap(),
    );
    if !can_run(language) {
        return;
    }
    let source = fs::read_to_string(folder("faults").join(name)).unwrap();
    let repair = repair(&submission(exercise, language, &source));

    assert_eq!(repair.lines, marked_lines(&source), "{}", repair.source);
    assert_eq!(repair.finding().to_string(), finding);
    let added: String = repair
        .changes()
        .iter()
        .flat_map(|it| it.added.clone())
        .collect();
    for text in expected_texts(&source) {
        assert!(added.contains(text), "{added}");
    }
    let report = judge()
        .check(
            &submission(exercise, language, &repair.source),
            &Cancel::new(),
            |_| {},
        )
        .unwrap();
    assert_eq!(report.verdict.name(), "accepted");
}

#[test]
fn a_missing_guard_is_put_in() {
    assert_located(
        "range-jumps.dead-end.py",
        "Something is missing after line 8.",
    );
}

#[test]
fn an_endless_loop_is_mended() {
    assert_located("find-zero.endless.js", "The fault is at line 9.");
}

#[test]
#[ignore = "slow"]
fn types_are_searched_past() {
    assert_located("find-zero.typed.ts", "The fault is at line 13.");
}

#[test]
#[ignore = "slow"]
fn a_comparison_in_c_is_mended() {
    assert_located("can-finish.one-short.c", "The fault is at line 5.");
}

#[test]
#[ignore = "slow"]
fn go_and_c_sharp_are_searched() {
    assert_located("can-finish.one-short.go", "The fault is at line 5.");
    assert_located("can-finish.one-short.cs", "The fault is at line 6.");
}

/// In each, some other edit in the same build could spoil the one that mends it.
#[test]
#[ignore = "slow"]
fn no_edit_spoils_the_others_in_its_build() {
    for (name, line) in [
        ("third/flip-grid.02.cpp", 8),
        ("second/find-zero.01.cpp", 17),
        ("third/find-zero.02.rs", 12),
        ("third/friends-videos.04.cs", 19),
        ("third/flip-grid.03.go", 29),
        ("fourth/friends-videos.04.cs", 8),
        ("seventh/way-home.02.cpp", 24),
        ("seventh/binary-hops.02.java", 4),
        ("sixth/open-lock.02.cs", 3),
        ("fifth/string-swaps.04.rs", 25),
    ] {
        let source = fs::read_to_string(folder("../../benches/locate").join(name)).unwrap();
        let [_, exercise, _, language] = name.split(['/', '.']).collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        if can_run(language) {
            let repair = repair(&submission(exercise, language, &source));
            assert_eq!(repair.lines, [line], "{}", repair.source);
        }
    }
}

#[test]
fn a_visited_set_is_put_in() {
    if can_run("js") {
        let source = fs::read_to_string(folder("findings").join("find-zero.revisits.js")).unwrap();
        let repair = repair(&submission("find-zero", "js", &source));
        assert!(repair.source.contains("new Set("), "{}", repair.source);
    }
}

#[test]
fn two_bugs_are_both_found() {
    assert_located("can-finish.two-bugs.py", "The fault is at lines 4 and 6.");
}

#[test]
#[ignore = "slow"]
fn shared_rows_are_found() {
    assert_located("flip-grid.shared-rows.py", "The fault is at line 6.");
}

#[test]
#[ignore = "slow"]
fn a_closure_over_a_borrowed_argument_is_searched() {
    assert_located("can-finish.closure.rs", "The fault is at line 10.");
}

#[test]
#[ignore = "slow"]
fn boxed_equality_is_found() {
    assert_located(
        "value-jumps.boxed-equality.java",
        "The fault is at line 15.",
    );
}

#[test]
#[ignore = "slow"]
fn a_size_that_changes_while_it_is_read_is_found() {
    assert_located("value-jumps.changing-size.cpp", "The fault is at line 13.");
}

#[test]
#[ignore = "slow"]
fn a_misplaced_statement_is_moved() {
    assert_located(
        "can-finish.misplaced.rs",
        "The code at line 5 is in the wrong place.",
    );
}

const OFF_BY_ONE: &str = "def canJump(nums):
    far = 0
    for i, reach in enumerate(nums):
        if i >= far:  # ünïcode
            return False
        far = max(far, i + reach)
    return True
";

#[test]
fn a_repair_keeps_the_whole_file_and_its_line_numbers() {
    if can_run("python") {
        let source =
            format!("é = open\n# @lc code=start\n{OFF_BY_ONE}# @lc code=end\nnot python\n");
        let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        let repair = repair(&submission("can-finish", "python", &saved));
        assert_eq!(repair.lines, [6]);
        assert_eq!(repair.source, saved.replace(">=", ">"));
    }
}

#[test]
fn nothing_is_guessed_for_a_wrong_idea_or_a_right_file() {
    if can_run("python") {
        let search = |source: &str| {
            judge()
                .locate_within(
                    &submission("can-finish", "python", source),
                    AMPLE,
                    &Cancel::new(),
                )
                .unwrap()
        };
        assert!(matches!(
            search("def canJump(nums):\n    return 0 not in nums"),
            Search::NotFound { .. }
        ));
        assert!(
            search(&OFF_BY_ONE.replace(">=", ">"))
                .reason()
                .unwrap()
                .contains("accepted as it is")
        );
    }
}

#[test]
fn a_file_that_reaches_outside_is_never_run_unconfined() {
    for (language, source, name) in [
        ("python", "import os\nos.remove('notes')", "os"),
        (
            "python",
            "import math, subprocess as s\ns.run('ls')",
            "subprocess",
        ),
        ("python", "from pathlib import Path", "pathlib"),
        ("python", "log = open('log', 'w')", "open"),
        ("javascript", "const fs = require('node:fs');", "node:fs"),
        (
            "javascript",
            "import { exec } from 'child_process';",
            "child_process",
        ),
        (
            "java",
            "class A { Object log = new FileWriter(\"log\"); }",
            "FileWriter",
        ),
        (
            "java",
            "class A { Object run = Runtime.getRuntime(); }",
            "Runtime",
        ),
        (
            "cpp",
            "void f() { freopen(\"out\", \"w\", stdout); }",
            "freopen",
        ),
        ("cpp", "#include <sys/socket.h>\n", "sys/socket.h"),
        ("rust", "use std::fs::write;", "fs"),
        ("rust", "use std::process::Command;", "Command"),
    ] {
        if can_run(language) {
            let search = unconfined()
                .locate(&submission("can-finish", language, source), &Cancel::new())
                .unwrap();
            let Search::Skipped { reason, .. } = search else {
                panic!("{source}")
            };
            assert!(reason.contains(&format!("`{name}`")), "{reason}");
        }
    }
}

#[test]
fn an_unused_import_or_a_comment_does_not_stop_the_search() {
    if can_run("python") {
        let source = format!("import os, sys  # open(file)\n{OFF_BY_ONE}");
        let submission = submission("can-finish", "python", &source);
        let search = unconfined().locate_within(&submission, AMPLE, &Cancel::new());
        assert!(matches!(search, Ok(Search::Found(repair)) if repair.lines == [5]));
    }
}

#[test]
fn a_search_ends_when_it_is_cancelled_or_has_no_time() {
    let submission = submission(
        "can-finish",
        "rust",
        "fn can_jump(_: Vec<i32>) -> bool { true }",
    );
    let search = judge()
        .locate_within(&submission, Duration::ZERO, &Cancel::new())
        .unwrap();
    let reason = search.reason().unwrap();
    assert!(reason.contains("tried in 0 s") && reason.contains("FEWEST_SEARCH_SECONDS"));
    assert!(!reason.contains("method"), "{reason}");

    let cancel = Cancel::new();
    cancel.cancel();
    assert!(matches!(
        judge().locate(&submission, &cancel),
        Err(Error::Cancelled)
    ));
}
