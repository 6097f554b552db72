//! A teacher's own exercise. The models are in Rust, whose compiler is there wherever cargo is.

use std::{env, fs};

use fewest_judge::{
    Answer, Cancel, Definition, Error, Exercise, Input, Judge, Language, Machine, Standing,
    Submission, Verdict,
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

const NOT_GROWN: (&str, &str) = ("grown.jsonl", "");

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
        ("[1,0] 0.5", "0.5 is not an integer"),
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

const LETTERS: &str = r#"alphabet = "a-c\"\\ '""#;
const LONGS: &str = "values = [-9007199254740991, 9007199254740991]";
const LIST: &str = "length = [0, 5]";
const ROWS: &str = "length = [0, 3], width = [0, 3], ragged = true";

#[test]
fn each_form_of_value_reaches_every_language_and_comes_back() {
    echo("long", &[LONGS], "-9007199254740991");
    echo("int[][]", &[ROWS, "values = [-9, 9]"], "[[1,-2],[],[3]]");
    echo("char[][]", &[ROWS, LETTERS], r#"[["'","\""],["\\","c"]]"#);
    echo(
        "string[][]",
        &[ROWS, "characters = [0, 3]", LETTERS],
        r#"[["b\"\\",""],[],["' "]]"#,
    );
}

#[test]
#[ignore = "scripts/test-full runs it"]
fn the_other_types_reach_every_language_and_come_back() {
    echo("string", &[LIST, LETTERS], r#""b\"\\ '""#);
    echo("string[]", &[ROWS], r#"["ab",""]"#);
    echo("char", &[LETTERS], r#""'""#);
    echo("char[]", &[LIST, LETTERS], r#"["a","\\"]"#);
    echo("bool[]", &[LIST], "[true,false,true]");
    echo("bool[][]", &[ROWS], "[[true],[false,true]]");
    echo("int[]", &[LIST, "values = [-9, 9]"], "[-1,4]");
    echo("long[]", &[LIST, LONGS], "[-1,4294967295,-4294967297]");
    echo(
        "long[][]",
        &[ROWS, LONGS],
        "[[-1],[4294967295,-4294967297]]",
    );
}

/// Has each language's starter return the value, which it is given between other arguments.
fn echo(kind: &str, limits: &[&str], value: &str) {
    let (limits, in_ci) = (
        limits.join(", "),
        env::var("CI").is_ok_and(|ci| ci == "true"),
    );
    let manifest = format!(
        "version = 1\ntitle = 'Echo'\nfunction = 'echo'\nreturns = '{kind}'\nparameters = [
                {{ name = 'long', type = 'long', {LONGS} }},
                {{ name = 'value', type = '{kind}', {limits} }},
                {{ name = 'in', type = 'bool' }},
                {{ name = 'list', type = 'int[]', length = [0, 5], values = [-9, 9] }},
            ]"
    );
    let solution = |language: Language, exercise: &Definition| {
        let starter = language.stub(exercise);
        let is_stand_in = |line: &&str| line.contains("return ") || line.contains("        ");
        let stand_in = starter.lines().rfind(is_stand_in).unwrap();
        let guard = "in_ && long_ / 100000 + list[1] == 50004";
        let body = match language.name() {
            "python" => {
                "        return value if in_ and long + list[1] == 5000000004 else None".into()
            }
            "rust" => format!(
                "assert!({}); value",
                guard.replace("list[1]", "list[1] as i64")
            ),
            "javascript" | "typescript" => format!("return {guard} ? value : null;"),
            "go" => {
                "if !in || long/100000+int64(list[1]) != 50004 { panic(0) }; return value".into()
            }
            "c" => {
                let sizes = [
                    "*returnSize = valueSize;",
                    "*returnColumnSizes = valueColSize;",
                ];
                let sizes = sizes[..kind.matches("[]").count()].concat();
                format!(
                    "assert({}); {sizes} return value;",
                    guard.replace("in_", "in")
                )
            }
            "csharp" => format!("if (!({guard})) throw null; return value;"),
            "java" => format!(
                "if (!({})) throw null; return value;",
                guard.replace("in_", "in")
            ),
            _ => format!(
                "if (!({})) throw 1; return value;",
                guard.replace("in_", "in")
            ),
        };
        let keeps_long = ["rust", "javascript", "typescript"].contains(&language.name());
        let body = if keeps_long {
            body.replace("long_", "long")
        } else {
            body
        };
        starter.replace(stand_in, &body)
    };
    let files = [("exercise.toml".to_owned(), manifest.clone().into())];
    let definition = Exercise::define("echo", "echo".into(), files.into()).unwrap();
    let model = solution("rust".parse().unwrap(), &definition);
    let exercise = load(&[("exercise.toml", &manifest), ("model.rs", &model)]).unwrap();
    let inputs = exercise
        .read_inputs(&format!("5000000000, {value}, true, [-9, 4]"))
        .unwrap();
    for language in Language::all().filter(|&language| in_ci || judge().is_available(language)) {
        let source = solution(language, &exercise);
        let submission = Submission::new(&exercise, language, &source);
        let run = judge().run(&submission, &inputs, &Cancel::new()).unwrap();
        let actual = run.calls.first().and_then(|call| call.actual.as_ref());
        assert_eq!(
            actual.map(Answer::to_string).as_deref(),
            Some(value),
            "{source}\n{run:?}"
        );
        assert!(run.passed());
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

/// Any two places whose values differ by `gap`, of which `valid` promises there are some.
const PAIR: &str = r#"version = 1
title = "Pair"
function = "pair"
returns = "int[]"
random_cases = 300
examples = [{ arguments = [[1, 3, 1], 2], answer = [2, 1] }]
parameters = [
    { name = "nums", type = "int[]", length = [2, 30], values = [0, 9] },
    { name = "gap", type = "int", values = [1, 9] },
]"#;

const PAIR_VALID: &str = "fn valid(nums: &[i32], gap: i32) -> bool {
    nums.iter().any(|low| nums.contains(&(low + gap))) }";

const PAIR_CHECKER: &str =
    "fn check(nums: &[i32], gap: i32, _: &[usize], actual: &[usize]) -> bool {
    actual.len() == 2 && nums[actual[0]] + gap == nums[actual[1]] }";

const PAIR_MODEL: &str = "fn pair(nums: &[i32], gap: i32) -> Vec<usize> {
    for low in 0..nums.len() {
        for high in 0..nums.len() {
            if nums[low] + gap == nums[high] {
                return vec![low, high];
            }
        }
    }
    panic!()
}";

#[test]
fn valid_chooses_the_inputs_and_a_checker_the_answers() {
    let files = [
        ("exercise.toml", PAIR),
        ("model.rs", PAIR_MODEL),
        ("valid.rs", PAIR_VALID),
        ("checker.rs", PAIR_CHECKER),
    ];
    let (exercise, cancel) = (load(&files).unwrap(), Cancel::new());
    let last_pair = PAIR_MODEL.replace("low in 0..nums.len()", "low in (0..nums.len()).rev()");
    assert_eq!(check(&exercise, "rust", &last_pair).name(), "accepted");
    let submission = Submission::new(&exercise, "rust".parse().unwrap(), &last_pair);
    let run = |text| judge().run(&submission, &exercise.read_inputs(text).unwrap(), &cancel);
    let call = &run("[1,3,1] 2").unwrap().calls[0];
    assert!(call.passed && call.actual.as_ref() != Some(&call.expected));
    let refusal = run("[1,1] 2").unwrap_err().to_string();
    assert!(refusal.contains("breaks a condition"), "{refusal}");

    // The model crashes on any input that shrinking tries without asking `valid`.
    let forward = last_pair.replace("== nums[high]", "== nums[high] && low < high");
    let forward = forward.replace("panic!()", "vec![99, 99]");
    let verdict = serde_json::to_value(check(&exercise, "rust", &forward)).unwrap();
    assert_eq!(verdict["input"], json!({"nums": [1, 0], "gap": 1}));
    assert_eq!(verdict["actual"], json!([99, 99]));

    let refuses_all = PAIR_CHECKER.replace("== 2", "== 3");
    let unanswered = PAIR.replace(", answer = [2, 1]", "");
    let outside = PAIR.replace("1], 2]", "1], 5]");
    for (changed, fault) in [
        (
            &[("exercise.toml", &*outside)][..],
            "exercise.toml:6: `valid` does not allow",
        ),
        (
            &[("exercise.toml", &unanswered), ("checker.rs", &refuses_all)],
            "checker.rs: on nums",
        ),
    ] {
        let error = load(&[&files, changed].concat()).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn an_answer_in_any_order_still_needs_each_element_as_often() {
    let manifest = WALK.replace("\"bool\"", "\"int[]\"\nany_order = true");
    let manifest = manifest.replace("answer = true", "answer = [0, 1]");
    let model = "fn reaches_zero(mut arr: Vec<i32>, _: i32) -> Vec<i32> { arr }";
    let exercise = load(&[("exercise.toml", &manifest), ("model.rs", model), NOT_GROWN]).unwrap();
    let with = |line| check(&exercise, "rust", &model.replace("{ arr", line));
    assert_eq!(with("{ arr.sort(); arr").name(), "accepted");
    let verdict = serde_json::to_value(with("{ arr.sort(); arr.dedup(); arr")).unwrap();
    assert_eq!(verdict["input"]["arr"], json!([0, 0]));
}

#[test]
fn verify_fails_answers_that_overflow_and_limits_out_of_reach() {
    let manifest = "version = 1\ntitle = 'Sum'\nfunction = 'sum'\nreturns = 'int'\nrandom_cases = 50
        parameters = [{ name = 'a', type = 'int[]', length = [1, 100], values = [999_999_990, 999_999_999], distinct = true }]";
    let model = "fn sum(a: &[i64]) -> i64 { a.iter().sum() }";
    let exercise = load(&[("exercise.toml", manifest), ("model.rs", model), NOT_GROWN]).unwrap();
    let (cancel, mut failed) = (Cancel::new(), Vec::new());
    let _ = judge().verify(&exercise, &cancel, |finding| {
        failed.extend((finding.standing == Standing::Fails).then(|| finding.detail.clone()));
        // The starters take long, and other tests try them.
        if finding.claim.contains("model") {
            cancel.cancel();
        }
    });
    let failed = failed.join("\n");
    assert!(
        failed.contains("100 distinct elements, because only 10 exist"),
        "{failed}"
    );
    assert!(failed.contains("returns = \"long\""), "{failed}");
}

/// The answer is 1 only at the end of a climb that nothing but the model's work shows.
#[test]
fn each_language_tells_its_work_and_so_grows_a_case_that_chance_would_miss() {
    let manifest = "version = 1\ntitle = 'T'\nfunction = 'f'\nreturns = 'int'\nrandom_cases = 1000
        parameters = [{ name = 'a', type = 'int[]', length = [9, 9], values = [0, 3] }]";
    let braced = "int i = 0, s = 0; for (; i < 9 && a[i] == i * i * 7 % 11 % 4; i++) \
                  for (int j = 0; j < 1 << i; j++) s++; return i / 9;";
    let in_ci = env::var("CI").is_ok_and(|ci| ci == "true");
    for (file, model) in [
        ("model.c", format!("int f(int* a, int aSize) {{ {braced} }}")),
        ("model.cpp", format!("int f(vector<int>& a) {{ {braced} }}")),
        ("model.java", format!("class Solution {{ int f(int[] a) {{ {braced} }} }}")),
        ("model.js", format!("function f(a) {{ {} }}", braced.replace("int ", "let ").replace("i / 9", "+(i == 9)"))),
        ("model.py", "def f(a):\n i = 0\n while i < 9 and a[i] == i * i * 7 % 11 % 4:\n  [j for j in range(1 << i)]\n  i += 1\n return i // 9".into()),
        ("model.rs", "fn f(a: Vec<usize>) -> usize { let mut i = 0; while i < 9 && a[i] == i * i * 7 % 11 % 4 { for _ in 0..1 << i {} i += 1; } i / 9 }".into()),
    ] {
        if in_ci || judge().is_available(file[6..].parse().unwrap()) {
            let exercise = load(&[("exercise.toml", manifest), (file, &model)]).unwrap();
            let cases = judge().cases(&exercise, &Cancel::new()).unwrap();
            assert!(cases.iter().any(|case| case.answer == Answer::Integer(1)), "{file}");
        }
    }
}

#[test]
fn a_file_in_mistakes_names_only_a_solution_that_answers_as_it_does() {
    let from = |start: &str| WALK_MODEL.replace("[start..]", &format!("[{start}..]"));
    let late = format!("// The search starts one late\n{}", from("start + 1"));
    let files = [
        ("exercise.toml", WALK),
        ("model.rs", WALK_MODEL),
        NOT_GROWN,
        ("mistakes/one-late.rs", &late),
        ("mistakes/whole-array.plain.rs", &from("0 * start")),
    ];
    let exercise = load(&files).unwrap();
    let named = |start| check(&exercise, "rust", &from(start));
    let verdict = named("1 + start");
    assert_eq!(verdict.mistake(), Some("one-late"));
    let diagnosis = verdict.diagnosis().unwrap();
    assert!(diagnosis.starts_with("Likely mistake: the search starts one late. The"));
    assert_eq!(named("start - start").mistake(), Some("whole-array"));
    // The same shrunk failure as the first, but right on longer arrays.
    let verdict = named("start + usize::from(arr.len() < 9)");
    assert_eq!((verdict.name(), verdict.mistake()), ("wrong-answer", None));
}
