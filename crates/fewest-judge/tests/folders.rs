//! A teacher's own exercise. The models are in Rust, whose compiler is there wherever cargo is.

use std::{env, fs};

use fewest_judge::{
    Answer, Cancel, Error, Exercise, Input, Judge, Language, Machine, Standing, Submission, Verdict,
};
use serde_json::json;
use tempfile::TempDir;

const WALK: &str = r#"version = 1
title = "Walk"
function = "reaches_zero"
returns = "bool"
random_cases = 300
examples = [{ arguments = [[1, 0], 0], answer = true }]

[[parameters]]
name = "arr"
type = "int[]"
length = [1, 500]
values = [0, "len(arr) - 1"]

[[parameters]]
name = "start"
type = "int"
values = [0, "len(arr) - 1"]
"#;

const WALK_MODEL: &str = "fn reaches_zero(arr: &[usize], start: usize) -> bool {
    arr[start..].contains(&0) }";

fn judge() -> Judge {
    Judge::new(Machine::new())
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mistakes")).unwrap();
    for (name, text) in [("statement.md", "Return it.")].iter().chain(files) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn load(files: &[(&str, &str)]) -> Result<Exercise, Error> {
    fewest_judge::folder::load(&judge(), folder(files).path(), &Cancel::new())
}

fn check(exercise: &Exercise, language: &str, source: &str) -> Verdict {
    let submission = Submission::new(exercise, language.parse().unwrap(), source);
    judge()
        .check(&submission, &Cancel::new(), |_| {})
        .unwrap()
        .verdict
}

#[test]
fn a_failure_with_two_parameters_is_shrunk_within_bounds_that_depend_on_each_other() {
    let exercise = load(&[("exercise.toml", WALK), ("model.rs", WALK_MODEL)]).unwrap();
    assert_eq!(
        exercise.limits(),
        [
            "arr has 1 to 500 elements.",
            "Each is from 0 to len(arr) - 1.",
            "start is from 0 to len(arr) - 1."
        ]
    );
    let wrong = "fn reaches_zero(arr: Vec<i32>, start: i32) -> bool { start < 5 && arr[start as usize..].contains(&0) }";
    let verdict = serde_json::to_value(check(&exercise, "rust", wrong)).unwrap();
    assert_eq!(
        verdict["input"],
        json!({"arr": [0, 0, 0, 0, 0, 0], "start": 5})
    );
    assert_eq!(
        (&verdict["expected"], &verdict["actual"]),
        (&json!(true), &json!(false))
    );

    let expected = Input::named([
        ("arr", Input::Array(vec![1, 0])),
        ("start", Input::Integer(1)),
    ]);
    for text in [
        "[1,0] 1",
        "[1, 0]\r\n1\r\n",
        "Example 1:\nInput: start = 1, arr = [1,0]\nOutput: true\nExplanation: 1 is 0.",
        r#"{"start": 1, "arr": [1, 0]}"#,
        "([1, 0], 1)",
        "[[1,0],1]",
    ] {
        assert_eq!(
            exercise.read_inputs(text).unwrap(),
            std::slice::from_ref(&expected),
            "{text}"
        );
    }
    for (text, cause) in [
        ("[1,0]", "`start` is missing"),
        ("[1,0] 2", "start is 2, but has to be from 0 to 1"),
        ("[1,0] 0.5", "0.5 is not a 32-bit integer"),
        ("arr = [1,0], end = 1", "no parameter `end`"),
        ("1 [1,0]", "`arr` has to be an array of integers"),
    ] {
        let error = exercise.read_inputs(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_failures_pattern_follows_from_the_signature() {
    let exercise = load(&[("exercise.toml", WALK), ("model.rs", WALK_MODEL)]).unwrap();
    for (is_wrong, property) in [
        ("start == 0", "has `start` = 0"),
        ("arr.len() > 6", "has at least 7 elements in `arr`"),
        (
            "!right && arr.contains(&0)",
            "expects false and has a 0 in `arr`",
        ),
    ] {
        let source = format!(
            "fn reaches_zero(arr: &[usize], start: usize) -> bool {{
                let right = arr[start..].contains(&0); right != ({is_wrong}) }}"
        );
        let submission = Submission::new(&exercise, "rust".parse().unwrap(), &source);
        let report = judge().check(&submission, &Cancel::new(), |_| {}).unwrap();
        let pattern = format!("every failure {property}, and every such case fails");
        assert_eq!(report.pattern, Some(pattern));
    }
}

/// Each language is given every type, and returns each one that has a form of its own.
#[test]
fn every_type_reaches_every_language_and_comes_back() {
    let parameters = r#"
        parameters = [
            { name = "long", type = "int", values = [-5, 5] },
            { name = "in", type = "bool" },
            { name = "text", type = "string", length = [0, 5], alphabet = "a\"\\ " },
            { name = "list", type = "int[]", length = [0, 5], values = [-9, 9] },
            { name = "words", type = "string[]", length = [0, 3], width = [0, 2] },
            { name = "grid", type = "int[][]", length = [1, 3], width = [1, 3], values = [0, 9] },
        ]"#;
    let arguments = "long = -3, in = true, text = \"a\\\"\\\\ \", list = [-9, 4], words = ['ab', ''], grid = [[1, 2], [3, 4]]";
    let in_ci = env::var("CI").is_ok_and(|ci| ci == "true");
    for (returns, name) in [
        ("string", "text"),
        ("string[]", "words"),
        ("int[][]", "grid"),
    ] {
        let manifest = format!(
            "version = 1\ntitle = 'Echo'\nfunction = 'echo'\nreturns = '{returns}'\n{parameters}"
        );
        let model = format!(
            "fn echo(_: i32, _: bool, text: &str, _: &[i32], words: Vec<String>, grid: Vec<Vec<i64>>) -> {} {{ {name}.to_owned() }}",
            match returns {
                "string" => "String",
                "string[]" => "Vec<String>",
                _ => "Vec<Vec<i64>>",
            }
        );
        let exercise = load(&[("exercise.toml", &manifest), ("model.rs", &model)]).unwrap();
        let inputs = exercise.read_inputs(arguments).unwrap();
        for language in Language::all().filter(|&language| in_ci || judge().is_available(language))
        {
            let starter = language.worksheet(&exercise, &exercise.name);
            let stand_in = starter
                .lines()
                .rfind(|line| line.contains("return ") || line.contains("::new()"));
            let body = match language.name() {
                "python" => {
                    format!("        return {name} if in_ and long + list[1] == 1 else None")
                }
                "rust" => format!("assert!(in_ && long + list[1] == 1); {name}"),
                "javascript" | "typescript" => {
                    format!("return in_ && long + list[1] === 1 ? {name} : null;")
                }
                "go" => format!("if !in || long+list[1] != 1 {{ panic(0) }}; return {name}"),
                "csharp" => format!("return in_ && long_ + list[1] == 1 ? {name} : null;"),
                "c" => {
                    let sizes = match name {
                        "words" => "*returnSize = wordsSize;",
                        "grid" => "*returnSize = gridSize; *returnColumnSizes = gridColSize;",
                        _ => "",
                    };
                    format!("assert(in && long_ + list[1] == 1); {sizes} return {name};")
                }
                _ => format!("if (!in || long_ + list[1] != 1) throw new Error(); return {name};")
                    .replace(
                        "new Error()",
                        if language.name() == "cpp" {
                            "1"
                        } else {
                            "new Error()"
                        },
                    ),
            };
            let source = starter.replace(stand_in.unwrap(), &body);
            let run = judge()
                .run(
                    &Submission::new(&exercise, language, &source),
                    &inputs,
                    &Cancel::new(),
                )
                .unwrap();
            assert!(
                run.calls.first().is_some_and(|call| call.passed),
                "{source}\n{run:?}"
            );
        }
    }
}

#[test]
fn a_puzzle_under_other_rules_needs_no_model() {
    let manifest = "version = 1\ntitle = 'Four'\n[puzzle]\nname = 'chutes'\ndie = 4";
    let exercise = load(&[("exercise.toml", manifest)]).unwrap();
    let chutes: Exercise = "chutes".parse().unwrap();
    let six_sided = chutes.file("model.rs").unwrap();
    let verdict = check(&exercise, "rust", six_sided);
    let Verdict::WrongAnswer {
        input,
        expected: Answer::Integer(3 | 2),
        mistake: None,
        ..
    } = &verdict
    else {
        panic!("{verdict:?}")
    };
    assert_eq!(input.positions(), 9);
    let four_sided = six_sided.replace("take(6)", "take(4)");
    assert_eq!(check(&exercise, "rust", &four_sided).name(), "accepted");
}

#[test]
fn a_generator_supplies_what_chance_would_miss() {
    let sly = WALK_MODEL.replace(
        "-> bool {",
        "-> bool { arr != [2, 7, 1, 8, 2, 8, 1, 8, 0] &&",
    );
    let generator =
        r#"fn generate(_: i32, _: i32) -> String { "[[2,7,1,8,2,8,1,8,0], 3]".into() }"#;
    let files = [
        ("exercise.toml", WALK),
        ("model.rs", WALK_MODEL),
        ("generator.rs", generator),
    ];
    assert_eq!(
        check(&load(&files[..2]).unwrap(), "rust", &sly).name(),
        "accepted"
    );
    assert_eq!(
        check(&load(&files).unwrap(), "rust", &sly).name(),
        "wrong-answer"
    );

    let outside = generator.replace("3]", "9]");
    let exercise = load(&[files[0], files[1], ("generator.rs", &outside)]).unwrap();
    let error = judge()
        .cases(&exercise, &Cancel::new())
        .map(drop)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("generator.rs: generate(0, 1)") && error.contains("start is 9"),
        "{error}"
    );
}

#[test]
fn verify_fails_on_each_kind_of_unsoundness() {
    let always = "fn reaches_zero(_: Vec<i32>, _: i32) -> bool { true }";
    let files = [
        ("exercise.toml", WALK),
        ("model.rs", WALK_MODEL),
        ("brute.rs", always),
        ("mistakes/caught.rs", always),
        ("mistakes/right.rs", WALK_MODEL),
        ("mistakes/unfinished.rs", "fn reaches_zero("),
    ];
    let mut failed = Vec::new();
    let sound = judge().verify(&load(&files).unwrap(), &Cancel::new(), |finding| {
        failed.extend((finding.standing == Standing::Fails).then(|| finding.claim.clone()));
    });
    assert!(!sound.unwrap());
    assert_eq!(
        failed,
        [
            "the brute force agrees",
            "mistakes/right.rs is caught",
            "mistakes/unfinished.rs is caught"
        ]
    );
}

#[test]
fn a_bad_folder_is_refused_with_its_file_line_and_remedy() {
    for (right, wrong, line, remedy) in [
        (
            "version = 1",
            "version = 2\nnovel = 1",
            1,
            "version 2 needs a newer release",
        ),
        ("version = 1", "", 1, "version = 1"),
        ("random_cases", "randomcases", 5, "`random_cases`"),
        ("\"bool\"", "\"float\"", 4, "`int[][]`"),
        ("\"reaches_zero\"", "\"f(); evil(\"", 3, "use letters"),
        ("[[1, 0], 0]", "[[1, 0], 2]", 6, "start is 2"),
        ("[[1, 0], 0]", "[1, 0, 0]", 6, "one item for each parameter"),
        (
            "answer = true",
            "answer = false",
            6,
            "worked out to be true",
        ),
        ("[1, 500]", "[500, 1]", 11, "put the least first"),
        ("[1, 500]", "[1, 5_000_000]", 11, "at most 1,000,000"),
        ("[1, 500]", "[1, \"start\"]", 11, "declare it above"),
        ("length = [1, 500]", "", 9, "length = [1, 100]"),
        (
            "type = \"int\"",
            "type = \"int\"\nalphabet = \"a\"",
            17,
            "has no `alphabet`",
        ),
        ("\"start\"", "\"arr\"", 15, "rename one"),
        ("title = \"Walk\"", "title = Walk", 2, "string"),
    ] {
        let files = [
            ("exercise.toml", &*WALK.replace(right, wrong)),
            ("model.rs", WALK_MODEL),
        ];
        let error = load(&files).unwrap_err().to_string();
        assert!(
            error.contains(&format!("exercise.toml:{line}: ")) && error.contains(remedy),
            "{error}"
        );
    }
    for (files, place) in [
        (
            &[("exercise.toml", WALK)][..],
            "model.py: there is no model",
        ),
        (
            &[("exercise.toml", WALK), ("model.rs", "\nfn oops(")],
            "model.rs:2: it fails",
        ),
        (
            &[("exercise.toml", WALK), ("statement.md", "")],
            "statement.md: it is missing",
        ),
        (&[], "exercise.toml: there is no such file"),
    ] {
        let error = load(files).unwrap_err().to_string();
        assert!(error.contains(place), "{error}");
    }
}

#[test]
fn files_as_windows_saves_them_load() {
    let manifest = format!("\u{feff}{}", WALK.replace('\n', "\r\n"));
    let exercise = load(&[("exercise.toml", &manifest), ("model.rs", WALK_MODEL)]).unwrap();
    assert_eq!(exercise.examples()[0].expected, Answer::Bool(true));
}

#[test]
fn an_authors_text_stays_inside_a_starters_comment() {
    let statement = "a \\u000a b\u{2028}c\r*/ d\n@lc code=start\nfewest v9: other\nends in \\";
    let manifest = "version = 1\ntitle = 'Odd \\'\npuzzle = { name = 'range-jumps' }";
    let exercise = load(&[("exercise.toml", manifest), ("statement.md", statement)]).unwrap();
    for language in Language::all().filter(|&language| judge().is_available(language)) {
        let starter = Submission::new(
            &exercise,
            language,
            &language.worksheet(&exercise, &exercise.name),
        );
        let run = judge()
            .run(&starter, &[Input::Array(vec![0])], &Cancel::new())
            .unwrap();
        assert!(run.calls.first().is_some_and(|call| call.passed), "{run:?}");
    }
}
