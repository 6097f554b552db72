//! Writing an exercise, and grading a class.

use serde_json::{Value, json};

use crate::folder::{Folder, cases, model};

#[test]
fn a_new_exercise_is_sound_and_its_starter_finds_it_from_another_folder() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    assert_eq!(folder.fewest(&["exercise", "new", "week 1/höps"]).0, 0);
    let (status, text) = folder.fewest(&["exercise", "verify", "week 1/höps"]);
    assert!(
        status == 0 && text.contains("mistakes/always-hops.py is caught"),
        "{text}"
    );
    assert_eq!(folder.fewest(&["exercise", "new", "week 1/höps"]).0, 2);

    folder.save("mine/notes.md", "");
    assert_eq!(folder.fewest(&["new", "week 1/höps", "mine/try.rs"]).0, 0);
    assert!(
        folder
            .read("mine/try.rs")
            .starts_with("// fewest v1: ../week 1/höps\n")
    );
    let report: Value =
        serde_json::from_str(&folder.fewest(&["check", "mine/try.rs", "--json"]).1).unwrap();
    assert_eq!(report["input"], json!({"stones": [0, 0], "hop": 2}));

    assert_eq!(
        folder
            .fewest(&["exercise", "export", "week 1/höps", "out"])
            .0,
        0
    );
    let cases = folder.read("out/cases.jsonl");
    assert_eq!(json!(cases.lines().count()), report["cases"]);
    assert!(cases.starts_with(r#"{"input":{"stones":[0,1,0,0],"hop":2},"expected":2}"#));
    assert_eq!(
        [folder.read("out/00001.in"), folder.read("out/00001.out")],
        ["[0,1,0,0]\n2\n", "2\n"]
    );
}

#[test]
fn each_file_gets_one_row_even_if_it_cannot_be_judged() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("class/=ada.py", model("equal-jumps"));
    folder.save(
        "class/bo/answer.py",
        "def minJumps(arr): return 1 if arr[0] == arr[-1] else -1",
    );
    folder.save(
        "class/cy.py",
        "def minJumps(arr): return arr[1] * 0 + (1 if arr[0] == arr[-1] else -1)",
    );
    folder.save("class/di.py", [0xff, 0, 0x80]);
    folder.save("class/ed.docx", "");
    folder.save("class/README.md", "");
    folder.save("class/.DS_Store", "");
    let check = |format: &[&str]| {
        let mut command = folder.command(&[
            "check",
            "--puzzle",
            "equal-jumps",
            "absent.py",
            ".",
            "cy.py",
        ]);
        let output = command
            .args(format)
            .current_dir(folder.0.path().join("class"))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("README.md"));
        String::from_utf8(output.stdout).unwrap()
    };

    let rows: Vec<Value> = check(&["--json"])
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let verdicts: Vec<_> = rows
        .iter()
        .map(|row| (row["file"].as_str().unwrap(), row["verdict"].as_str()))
        .collect();
    assert_eq!(
        verdicts,
        [
            ("absent.py", None),
            ("./=ada.py", Some("accepted")),
            ("./bo/answer.py", Some("wrong-answer")),
            ("./cy.py", Some("crashed")),
            ("./di.py", Some("compile-error")),
            ("./ed.docx", None),
        ]
    );
    assert!(rows[0]["error"].is_string() && rows[5]["error"].is_string());
    let longer_than_one = cases("equal-jumps")
        .iter()
        .filter(|case| case.positions() > 1)
        .count();
    assert_eq!(
        [&rows[2]["passed"], &rows[3]["passed"]],
        [&json!(longer_than_one); 2]
    );

    assert!(!rows[4]["message"].as_str().unwrap().contains(":None"));

    let table = check(&[]);
    assert!(
        table.lines().count() == 9 && table.contains("1 accepted, 3 not accepted, 2 not judged"),
        "{table}"
    );
    folder.save("=ada.py", "def minJumps(arr): (");
    let csv = folder
        .fewest(&["check", "=ada.py", "--puzzle", "equal-jumps", "--csv"])
        .1;
    assert!(
        csv.contains("\n'=ada.py,equal-jumps,python,compile-error,0,") && !csv.contains(",="),
        "{csv}"
    );
}

#[test]
fn a_row_says_when_its_count_was_cut_short() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save(
        "hangs.py",
        "def minJumps(arr):\n    while len(arr) > 20: pass\n    return -7",
    );
    let check = |format| {
        folder
            .fewest(&["check", "hangs.py", "--puzzle", "equal-jumps", format])
            .1
    };
    let report: Value = serde_json::from_str(&check("--json")).unwrap();
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report["uncounted"].as_u64().unwrap() > 0);
    let csv = check("--csv");
    assert!(csv.contains("count cut short"), "{csv}");
    let text = check("--no-locate");
    assert!(text.contains(" cases tried"), "{text}");
}

#[test]
fn a_row_gives_the_line_of_a_syntax_error() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("typo.py", "def jump(nums):\n    return 1 +\n");
    folder.save("typo.js", "function jump(nums) {\n  return 1 +;\n}\n");
    for file in ["typo.py", "typo.js"] {
        let csv = folder.fewest(&["check", file, "--csv"]).1;
        assert!(csv.contains("line 2: SyntaxError: "), "{csv}");
    }
}

#[test]
fn hints_that_are_no_list_are_given_one_at_a_time() {
    let folder = Folder::new();
    folder.save(
        "own/exercise.toml",
        "version = 1\ntitle = 'Own'\npuzzle = { name = 'chutes' }",
    );
    folder.save("own/statement.md", "Return the fewest turns.");
    folder.save("own/lesson.md", "## Hints\nLook *up*.\n\nLook down.\n");
    let hint = folder.fewest(&["hint", "./own", "2"]);
    assert_eq!(hint, (0, "Hint 2 of 2\n\nLook down.\n".to_owned()));
}
