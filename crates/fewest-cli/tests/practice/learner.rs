//! From a starter to a verdict.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use fewest_judge::{Exercise, Language};
use serde_json::{Value, json};

use crate::folder::{Folder, cases, model, signal};

#[test]
fn a_learner_gets_from_new_to_accepted() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let (status, text) = folder.fewest(&["new", "range-jumps", "--lang", "python"]);
    assert!(
        status == 0 && text.contains("fewest check range-jumps.py"),
        "{text}"
    );
    let starter = folder.read("range-jumps.py");
    assert!(starter.contains("# Example: [2,4,1,0,1,3] gives 2."));

    let (status, text) = folder.fewest(&["check", "range-jumps.py"]);
    assert!(
        status == 1 && text.starts_with("wrong answer  range-jumps · Python"),
        "{text}"
    );
    assert!(
        text.contains("Replay: fewest explain range-jumps '["),
        "{text}"
    );

    folder.save("range-jumps.py", starter + &model("range-jumps"));
    let (status, text) = folder.fewest(&["check", "range-jumps.py"]);
    assert!(status == 0 && text.starts_with("accepted"), "{text}");
}

#[test]
fn new_never_overwrites() {
    let folder = Folder::new();
    folder.save("chutes.rs", "my work");
    let (status, text) = folder.fewest(&["new", "909", "--lang", "rust"]);
    assert!(
        status == 2 && text.contains("chutes.rs already exists"),
        "{text}"
    );
    assert_eq!(folder.read("chutes.rs"), "my work");

    assert_eq!(folder.fewest(&["new", "chutes", "second try.cc"]).0, 0);
    assert!(
        folder
            .read("second try.cc")
            .contains("vector<vector<int>>& board")
    );
}

#[test]
fn a_wrong_answer_is_shrunk_drawn_and_named() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let chained = "track[landing]\n                end = end if track[end] == -1 else track[end]\n";
    folder.save(
        "board.py",
        model("chutes").replace("track[landing]\n", chained),
    );

    let report: Value =
        serde_json::from_str(&folder.fewest(&["check", "board.py", "--json"]).1).unwrap();
    assert_eq!(
        (&report["verdict"], &report["mistake"]),
        (&json!("wrong-answer"), &json!("second-chute"))
    );
    assert!(
        report["diagnosis"]
            .as_str()
            .unwrap()
            .contains("takes the next chute too")
    );
    assert_eq!(report["input"].as_array().unwrap().len(), 3);
    let solved = folder
        .fewest(&["solve", "chutes", &report["input"].to_string()])
        .1;
    assert_eq!(solved.trim(), report["expected"].to_string());
    assert_ne!(report["actual"], report["expected"]);

    let text = folder.fewest(&["check", "board.py"]).1;
    assert!(
        text.contains(&format!("returned {}", report["actual"])) && text.contains('→'),
        "{text}"
    );

    let pattern = "every failure has a chute that ends where another begins";
    assert_eq!(
        (&report["pattern"], &report["mistakes"]),
        (&json!(pattern), &json!(["second-chute"]))
    );
    assert!(
        text.replace('\n', " ")
            .contains(&format!(" cases; {pattern}.")),
        "{text}"
    );
}

#[test]
fn the_replay_command_works_for_every_exercise() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let python: Language = "python".parse().unwrap();
    let is_puzzle = |exercise: &&Exercise| exercise.puzzle_rules().is_some();
    for exercise in Exercise::built_in().iter().filter(is_puzzle) {
        folder.save("starter.py", python.starter(exercise, &exercise.name));
        let text = folder.fewest(&["check", "starter.py"]).1;
        let replay = text
            .lines()
            .find_map(|line| line.strip_prefix("Replay: fewest "))
            .unwrap()
            .replace('\'', "");
        assert_eq!(
            folder
                .fewest(&replay.split_whitespace().collect::<Vec<_>>())
                .0,
            0,
            "{replay}"
        );
    }
}

#[test]
fn odd_names_and_encodings_work() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let source =
        "\u{feff}# é\r\ndef jump(nums):\r\n    print('\\x1b[2J')\r\n    return nums[9]\r\n";
    let utf16: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("it's \"my\" $(file) 1.py", source.as_bytes()),
        ("Ünï 16.PY", &utf16),
    ] {
        folder.save(name, bytes);
        let (status, text) = folder.fewest(&["check", name]);
        assert!(
            status == 1 && text.contains(&format!("at {name}:4 in jump")),
            "{text}"
        );
        assert!(
            text.contains("4 | return nums[9]") && !text.contains('\x1b'),
            "{text}"
        );
    }
}

#[test]
fn what_cannot_be_judged_exits_2_with_the_remedy() {
    let folder = Folder::new();
    folder.save("shared.py", "def minJumps(arr): ...");
    folder.save("notes.txt", "");
    folder.save("blank.py", "\n");
    folder.save("main.kt", "");
    folder.save("program.py", "print(len(input()))");
    folder.save("ruled.py", "# fewest v1: chutes --die 4");
    for (arguments, remedy) in [
        (&["check", "shared.py"][..], "--puzzle"),
        (&["check", "notes.txt"], "--lang"),
        (&["check", "notes.txt"], "`.txt` is not the extension"),
        (&["check", "blank.py"], "the file is empty"),
        (&["check", "absent.py"], "absent.py"),
        (&["check", "main.kt"], "Kotlin is not supported"),
        (
            &["check", "shared.py", "--lang", "python2"],
            "Python 2 is not supported",
        ),
        (&["check", "program.py"], "reads standard input"),
        (&["check", "ruled.py"], "`--die 4`"),
        (&["hint", "chutes", "99"], "numbered 1 to"),
        (&["check", "shared.py", "--puzzle", "chess"], "value-jumps"),
        (&["new", "chutes", "--lang", "cobol"], "javascript"),
    ] {
        let (status, text) = folder.fewest(arguments);
        assert!(status == 2 && text.contains(remedy), "{text}");
    }
}

#[test]
fn watch_checks_again_on_each_save() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("try.py", "def jump(nums) return 0");
    let mut command = folder.command(&["check", "try.py", "--watch", "--json", "--unconfined"]);
    let mut watch = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<Value>(&reports.next().unwrap().unwrap()).unwrap()["verdict"].take()
    };

    assert_eq!(verdict(), "compile-error");
    folder.save("try.py", "def jump(nums): return 0");
    assert_eq!(verdict(), "wrong-answer");
    let right = model("range-jumps").replace("minJumps", "jump");
    let wrong_when_long = right.replace("return jumps", "return jumps + (len(arr) > 30)");
    folder.save("try.py", &wrong_when_long);
    assert_eq!(verdict(), "wrong-answer");
    folder.save("try.py", "def jump(");
    assert_eq!(verdict(), "compile-error");

    let log = "print(len(arr), file=LOG, flush=True); jumps = 0";
    let opening = "import os\nLOG = open(os.environ['FEWEST_BESIDE'] + '/calls', 'a')\n";
    folder.save(
        "try.py",
        opening.to_owned() + &right.replace("jumps = 0", log),
    );
    assert_eq!(verdict(), "accepted");
    let calls = folder.read("calls");
    let first: usize = calls.lines().next().unwrap().parse().unwrap();
    assert!(first > 30, "the case that failed last did not come first");
    signal(&watch, "INT");
    assert_eq!(watch.wait().unwrap().code(), Some(130));
    folder.assert_tidy();
}

#[test]
fn a_verdict_keeps_its_exit_status_when_nobody_reads_it() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("wrong.py", "def jump(nums): return 0");
    for arguments in [
        &["check", "wrong.py"][..],
        &["check", "wrong.py", "--csv"],
        &["run", "wrong.py"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = folder.command(arguments).stdout(writer).status().unwrap();
        assert_eq!(status.code(), Some(1), "{arguments:?}");
    }
}

#[test]
fn run_shows_what_was_printed_returned_and_expected() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save(
        "try.py",
        "print('top')\ndef jump(nums):\n    print(nums, end='!')\n    return 2",
    );
    folder.save("case.csv", "1;1;1\r\n");
    let (status, text) = folder.fewest(&["run", "try.py"]);
    assert!(
        status == 1 && text.contains("Right on 1 of 2 examples.") && text.contains("top"),
        "{text}"
    );
    for input in ["nums = [1,1,1]", "case.csv"] {
        let (status, text) = folder.fewest(&["run", "try.py", input]);
        let shown = ["[1, 1, 1]!", "returned 2", "expected 2"];
        assert!(
            status == 0 && shown.iter().all(|part| text.contains(part)),
            "{text}"
        );
    }
    let (status, text) = folder.fewest(&["run", "try.py", "2\n4\n5"]);
    assert!(
        status == 2 && text.contains("brackets round the values"),
        "{text}"
    );
    let (status, text) = folder.fewest(&["run", "try.py", "[1,2000]"]);
    assert!(status == 2 && text.contains("arr[1] is 2,000"), "{text}");
}

#[test]
fn every_exercise_has_its_hints_and_lesson_in_the_terminal() {
    let folder = Folder::new();
    for exercise in Exercise::built_in().iter().map(|exercise| &*exercise.name) {
        let (status, hint) = folder.fewest(&["hint", exercise, "2"]);
        assert!(
            status == 0 && hint.starts_with("Hint 2 of ") && hint.lines().count() > 3,
            "{hint}"
        );
        let (status, lesson) = folder.fewest(&["lesson", exercise]);
        assert!(
            status == 0 && lesson.contains("\nPitfalls\n") && !lesson.contains("Hints"),
            "{lesson}"
        );
    }
    let shown = folder.fewest(&["exercise", "show", "1345"]).1;
    let cases = cases("value-jumps").len();
    for part in [
        "1345. Jump Game IV",
        "hard",
        "https://",
        "To do next",
        &format!("runs {},{:03} cases", cases / 1000, cases % 1000),
    ] {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn an_input_with_two_readings_is_refused_unless_they_agree() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("mine.py", "def minJumps(arr):\n    return -1\n");
    for command in ["run", "trace"] {
        let with = |input| folder.fewest(&[command, "mine.py", input, "-p", "45"]).1;
        let refusal = with("0\n5\n3");
        assert!(refusal.starts_with("error: "), "{refusal}");
        assert!(refusal.contains("without its first line if it is a header, or brackets round"));
        assert!(with("0\n0\n3").contains("note: line 1, column 1: `0` may be the first value"));
        assert!(!with("[0,5,3]").contains("note:"));
    }
}

#[test]
fn the_help_lists_every_language() {
    for command in ["new", "run", "check", "trace"] {
        let help = Folder::new().fewest(&[command, "--help"]).1;
        let words: Vec<_> = help.split([' ', ',', '\n']).collect();
        for language in Language::all() {
            assert!(words.contains(&language.name()), "{language}: {help}");
        }
    }
}
