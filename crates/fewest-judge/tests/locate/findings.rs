//! What is observed of a run, with the real toolchains.
//!
//! Each file of `findings/` is named `EXERCISE.KIND.EXT`, and gets that finding and no other.
//! `<- here` marks its lines, and `expect: TEXT` gives some of its words.

use std::{ffi::OsStr, fs};

use fewest_judge::{Cancel, Clue};

use crate::{can_run, expected_texts, folder, judge, marked_lines, submission};

fn findings(exercise: &str, language: &str, source: &str) -> Vec<Clue> {
    let (submission, cancel) = (submission(exercise, language, source), Cancel::new());
    let report = judge().check(&submission, &cancel, |_| {}).unwrap();
    let Some(failed) = report.failed_case else {
        panic!("{source}\n{:?}", report.verdict)
    };
    let observed = judge().explain(&submission, &failed, &cancel).unwrap();
    [report.findings, observed].concat()
}

fn assert_found(languages: &[&str]) {
    let mut faults = Vec::new();
    for entry in fs::read_dir(folder("findings")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().and_then(OsStr::to_str).unwrap();
        let [exercise, kind, language] = name.split('.').collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        if !languages.contains(&language) || !can_run(language) {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let found = findings(exercise, language, &source);
        let is_it = |clue: &Clue| {
            serde_json::to_value(clue.kind).unwrap() == kind
                && clue.lines == marked_lines(&source)
                && expected_texts(&source).all(|text| clue.message.contains(text))
        };
        if !matches!(&found[..], [only] if is_it(only)) {
            faults.push(format!("{name}: {found:#?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_is_found_at_its_line() {
    assert_found(&["py", "js"]);
}

#[test]
#[ignore = "slow"]
fn every_other_language_is_observed() {
    assert_found(&["ts", "java", "c", "cpp", "cs", "go", "rs"]);
}

#[test]
fn a_trap_that_the_run_does_not_go_through_is_not_named() {
    let source = "def canJump(nums):
    if len(nums) > 100000:
        return lenght(nums) is 0
    return nums[0] > 0
";
    if can_run("py") {
        assert_eq!(findings("can-finish", "py", source), []);
    }
}
