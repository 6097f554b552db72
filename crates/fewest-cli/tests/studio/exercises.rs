//! The catalog, and a teacher's exercises in it.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use fewest_judge::Exercise;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    checks::{NOTES_ITS_PROCESS, eventually, is_running, noted_processes},
    server::{Server, studio},
};

/// Its parameters are not in alphabetical order, and it returns a string.
const REPEAT: &str = r#"version = 1
title = "Repeat"
function = "repeat"
returns = "string"
random_cases = 20
next = ["four sides", "45", "not served"]
examples = [{ arguments = ["ab", 2] }]

[[parameters]]
name = "word"
type = "string"
length = [1, 4]
alphabet = "ab"

[[parameters]]
name = "times"
type = "int"
values = [1, 3]
"#;
const MODEL: &str = "def repeat(word, times): return word * times";
const FOUR_SIDES: &str = "version = 1\ntitle = 'Four'\npuzzle = { name = 'chutes', die = 4 }";

struct Course(TempDir);

impl Course {
    /// `None` where the binary was built without the page.
    fn new() -> Option<Self> {
        Server::start().map(|_| Self(TempDir::new().unwrap()))
    }

    fn add(&self, name: &str, manifest: &str, model: Option<&str>) -> PathBuf {
        let folder = self.0.path().join(name);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("exercise.toml"), manifest).unwrap();
        fs::write(folder.join("statement.md"), "Do it.").unwrap();
        if let Some(model) = model {
            fs::write(folder.join("model.py"), model).unwrap();
        }
        folder
    }

    fn studio(&self, folder: impl AsRef<Path>) -> Command {
        let mut command = studio(0, &self.0.path().join("data"));
        command.arg("--exercises").arg(self.0.path().join(folder));
        command
    }

    fn refusal(&self, folder: &str) -> String {
        let output = self.studio(folder).output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(2), &[][..]));
        String::from_utf8(output.stderr).unwrap()
    }
}

fn catalog(server: &Server) -> Vec<Value> {
    let catalog = server.ask("GET /api/catalog", &[], "").json();
    catalog["exercises"].as_array().unwrap().clone()
}

fn post(server: &Server, call: &str, body: Value) -> Value {
    let line = format!("POST /api/{call}");
    server.ask(&line, &[], &body.to_string()).json()
}

#[test]
fn the_catalog_is_the_track_and_only_puzzles_have_rules() {
    let Some(server) = Server::start() else {
        return;
    };
    let listed = catalog(&server);
    assert_eq!(listed.len(), Exercise::built_in().len());
    for (listed, exercise) in listed.iter().zip(Exercise::built_in()) {
        assert_eq!(listed["name"], exercise.name);
        let puzzle = exercise.puzzle_rules().map(|it| it.kind().name());
        assert_eq!(listed["rules"]["puzzle"].as_str(), puzzle);
    }
}

#[test]
fn numbers_in_the_names_of_exercises_sort_by_their_value() {
    let Some(course) = Course::new() else { return };
    let names = ["week 1", "week 2", "week 10"];
    for name in names {
        course.add(name, FOUR_SIDES, None);
    }
    let listed = catalog(&Server::spawn(&mut course.studio("")).unwrap());
    assert_eq!([0, 1, 2].map(|at| listed[at]["name"].clone()), names);
}

#[test]
fn a_teachers_exercises_are_served_by_name_and_never_by_path() {
    let Some(course) = Course::new() else { return };
    let folder = course.add("Повтор слова", REPEAT, Some(MODEL));
    course.add("four sides", FOUR_SIDES, None);
    let server = Server::spawn(&mut course.studio("")).unwrap();

    let listed = catalog(&server);
    let (four, repeat) = (&listed[0], &listed[1]);
    assert_eq!(four["rules"]["die"], 4);
    assert_eq!(
        (&four["examples"], &four["solutions"]),
        (&json!([]), &json!({}))
    );
    assert_eq!(repeat["parameters"], json!(["word", "times"]));
    assert_eq!(repeat["rules"], Value::Null);
    assert_eq!(repeat["solutions"], json!({ "python": MODEL }));
    assert_eq!(repeat["next"], json!(["four sides", "range-jumps"]));
    assert_eq!(repeat["examples"][0]["expected"], r#""abab""#);

    let run = |exercise: Value, input: &str| {
        let source = "print('top')\ndef repeat(word, times): return None";
        let body =
            json!({"exercise": exercise, "language": "python", "source": source, "input": input});
        post(&server, "run", body)
    };
    let ran = &run(repeat["name"].clone(), r#"word = "b", times = 3"#)["outcome"];
    assert_eq!(ran["printed"], "top\n");
    assert_eq!(ran["calls"][0]["expected"], r#""bbb""#);
    assert_eq!(ran["calls"][0]["actual"], "None");
    for (exercise, input, cause) in [
        (json!(folder), "a 1", "no exercise"),
        (repeat["name"].clone(), "a 9", "limits"),
        (repeat["name"].clone(), &"a 1\n".repeat(21), "at most 20"),
        (
            four["name"].clone(),
            "4 -> 14",
            "write each case in brackets",
        ),
    ] {
        let error = run(exercise, input)["error"].to_string();
        assert!(error.contains(cause), "{error}");
    }

    // The figures come from running the teacher's model, so they need the token.
    let asked = json!({ "exercise": repeat["name"] });
    let no_token = [("Authorization", "")];
    let refused = server.ask("POST /api/assurance", &no_token, &asked.to_string());
    assert_eq!(refused.status, 401);
    let solution = json!({"exercise": repeat["name"], "language": "python", "source": MODEL});
    let report = &post(&server, "submit", solution)["outcome"]["report"];
    assert_eq!(report["verdict"], "accepted");
    let figures = post(&server, "assurance", asked);
    let cases = report["score"].as_str().unwrap().split(' ').nth(1).unwrap();
    let claim = format!("A check runs {cases} cases, the same each time.");
    assert_eq!(figures["outcome"], json!([claim]));
}

#[test]
fn what_cannot_be_served_is_refused_at_the_start() {
    let Some(course) = Course::new() else { return };
    course.add("typo/a", &REPEAT.replace("returns", "retruns"), Some(MODEL));
    course.add("newer", &REPEAT.replace("version = 1", "version = 9"), None);
    course.add("chutes", FOUR_SIDES, None);
    course.add("twice/four", FOUR_SIDES, None);
    let other = course.add("elsewhere/four", FOUR_SIDES, None);
    symlink(other, course.0.path().join("twice/link")).unwrap();
    let unfinished = course.add("unfinished/a", "", None);
    fs::remove_file(unfinished.join("exercise.toml")).unwrap();
    fs::create_dir(course.0.path().join("empty")).unwrap();

    for (folder, words) in [
        ("typo", ["a/exercise.toml:4", "retruns"]),
        ("newer", ["exercise.toml", "version"]),
        ("chutes", ["`chutes`", "a built-in exercise"]),
        ("twice", ["`four`", "twice/four\nRename"]),
        ("unfinished", ["a/exercise.toml", "no such file"]),
        ("empty", ["no exercise.toml", "fewest exercise new"]),
        ("absent", ["absent", "Give --exercises a folder"]),
    ] {
        let refusal = course.refusal(folder);
        assert!(words.iter().all(|it| refusal.contains(it)), "{refusal}");
    }
}

#[test]
fn ctrl_c_ends_a_model_that_is_loading() {
    let Some(course) = Course::new() else { return };
    let model = format!("{NOTES_ITS_PROCESS}{MODEL}");
    course.add("endless", REPEAT, Some(&model));
    let mut command = course.studio("endless");
    command.env("TMPDIR", course.0.path());
    let studio = command.stdout(Stdio::piped()).spawn().unwrap();
    let noted = || noted_processes(course.0.path()).pop();
    eventually("the model starts", 90, || noted().is_some());
    let process = noted().unwrap();

    let interrupt = ["-c", "kill -s INT $0", &studio.id().to_string()];
    assert!(
        Command::new("sh")
            .args(interrupt)
            .status()
            .unwrap()
            .success()
    );
    let output = studio.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty());
    assert!(!is_running(&process));
}

#[test]
fn a_pack_is_served_with_its_hints_and_no_solution() {
    let Some(course) = Course::new() else { return };
    let pack = include_bytes!("../grade/version-1.pack");
    fs::write(course.0.path().join("week 1.pack"), pack).unwrap();
    for path in ["", "week 1.pack"] {
        let server = Server::spawn(&mut course.studio(path)).unwrap();
        let hops = &catalog(&server)[0];
        assert_eq!(
            (&hops["name"], &hops["solutions"]),
            (&json!("hops"), &json!({}))
        );
        assert_eq!(hops["hints"].as_array().unwrap().len(), 2);
        let draft = json!({"exercise": "hops", "language": "python", "source": "def fewestHops(stones, hop): return 0"});
        let report = server.ask("POST /api/submit", &[], &draft.to_string());
        assert!(report.body.contains("wrong-answer"), "{}", report.body);
    }
}
