//! `check --locate`.

use std::{env, fs, os::unix::fs::PermissionsExt};

use serde_json::{Value, json};

use crate::folder::{Folder, outcome};

const WRONG: &str = "def canJump(nums):
    far = 0
    for i, reach in enumerate(nums):
        if i >= far:
            return False
        far = max(far, i + reach)
    return True
";

fn check(folder: &Folder, arguments: &[&str]) -> (i32, String) {
    let mut command = folder.command(&["check"]);
    command.args(arguments).env("FEWEST_SEARCH_SECONDS", "600");
    let outcome = outcome(&command.output().unwrap());
    folder.assert_tidy();
    outcome
}

#[test]
fn the_line_is_shown_after_the_verdict_and_the_edit_only_when_asked() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("a.py", WRONG);

    let (_, verdict) = check(&folder, &["a.py"]);
    let (status, located) = check(&folder, &["a.py", "--locate"]);
    let finding = located
        .strip_prefix(verdict.split_once("\nNext, ").unwrap().0)
        .unwrap();
    assert!(
        status == 1 && finding.starts_with("\nThe fault is at line 4."),
        "{located}"
    );
    assert!(finding.contains("4 |         if i >= far:") && !finding.contains("i > far"));

    let (_, fixed) = check(&folder, &["a.py", "--show-fix"]);
    assert!(
        fixed.contains("4 -         if i >= far:\n       +         if i > far:"),
        "{fixed}"
    );
    assert_eq!(folder.read("a.py"), WRONG);
}

#[test]
fn rows_have_a_repair_or_the_reason_for_none() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let right = WRONG.replace(">=", ">");
    folder.save("a.py", WRONG);
    folder.save("b.py", format!("import os\nos.getcwd()\n{WRONG}"));
    folder.save("c.py", &right);

    let (status, text) = check(
        &folder,
        &["a.py", "b.py", "c.py", "--locate", "--json", "--unconfined"],
    );
    let rows: Vec<Value> = text
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    assert_eq!(status, 1);
    assert_eq!(rows[0]["repair"], json!({"lines": [4], "source": right}));
    assert_eq!(rows[1].get("repair"), Some(&Value::Null));
    assert!(rows[1]["no_repair"].as_str().unwrap().contains("`os`"));
    assert_eq!(rows[2].get("repair"), None);

    let (_, csv) = check(&folder, &["a.py", "--locate", "--csv"]);
    assert!(
        csv.contains(",error,faulty_lines\n") && csv.ends_with(",,4\n"),
        "{csv}"
    );
}

#[test]
fn a_search_that_breaks_loses_no_verdict() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("a.py", WRONG);
    let python = folder.0.path().join("bin/python3");
    // It does not say where Python is, and so goes on being used itself.
    let vanishes_in_a_search = format!(
        "#!/bin/sh
PATH='{}'
case $* in -E*) exit ;; *--search*) rm -f \"$0\"; exit 1 ;; esac
exec python3 \"$@\"",
        env::var("PATH").unwrap()
    );
    for (format, verdict) in [("--json", "\"wrong-answer\""), ("--csv", ",wrong-answer,")] {
        folder.save("bin/python3", &vanishes_in_a_search);
        fs::set_permissions(&python, PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = folder.command(&["check", "a.py", "--locate", format, "--unconfined"]);
        command.env("PATH", python.parent().unwrap());
        let (status, text) = outcome(&command.output().unwrap());
        assert!(
            status == 1 && text.contains(verdict) && !python.exists(),
            "{text}"
        );
        assert!(
            format == "--csv" || text.contains("was skipped: "),
            "{text}"
        );
    }
}

#[test]
fn a_recursion_that_repeats_itself_is_told_so_and_given_a_memo() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save(
        "a.py",
        "def ways(n):\n    if n < 2:\n        return 1\n    return ways(n - 1) + ways(n - 2)\n",
    );
    folder.save(
        "right.py",
        "def ways(n):\n    a = b = 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a\n",
    );
    let page = "Input: n = 2\nInput: n = 3\nConstraints:\n1 <= n <= 45";
    let against = ["--against", "right.py", "--examples", page];
    let (_, row) = check(
        &folder,
        &[&["a.py", "--locate", "--json"], &against[..]].concat(),
    );
    let row: Value = serde_json::from_str(&row).unwrap();
    assert_eq!(row["verdict"], "too-slow", "{row}");
    assert_eq!(row["findings"][0]["kind"], "revisits", "{row}");
    assert_eq!(row["findings"][0]["lines"], json!([1]));
    assert!(
        row["repair"]["source"].as_str().unwrap().contains("memo"),
        "{row}"
    );
    assert_eq!(row["next_step"], "mend");
}
