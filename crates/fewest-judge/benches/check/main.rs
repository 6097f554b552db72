//! What checking a right solution costs, against compiling it and running the same cases in a
//! bare loop. Arguments filter by exercise or language.
//!
//! Each check is a new process, so it pays for generating the suite, as `fewest check` does.
//! The best round counts, which has the cache filled.
//! The bare loop reads cases that were written beforehand, times nothing, and prints one sum.

use std::{env, fs, path::Path, process::Command, time::Instant};

use fewest_judge::{Cancel, Exercise, Input, Judge, Language, Machine, Submission};

const ROUNDS: usize = 3;
/// Those that have a bare loop.
const LANGUAGES: [&str; 5] = ["python", "java", "javascript", "cpp", "rust"];

fn judge() -> Judge {
    Judge::new(Machine::new())
}

/// The loop that is appended to the model solution, and the commands that build and run both.
fn bare_loop(language: Language) -> (&'static str, &'static str) {
    match language.name() {
        "python" => (include_str!("bare/loop.py.in"), "python3 Bare.py"),
        "javascript" => (include_str!("bare/loop.js.in"), "node Bare.js"),
        "java" => (
            include_str!("bare/loop.java.in"),
            "javac Bare.java && java -cp . Bare",
        ),
        "cpp" => (
            include_str!("bare/loop.cpp.in"),
            "c++ -std=c++2b -O2 Bare.cpp && ./a.out",
        ),
        _ => (
            include_str!("bare/loop.rs.in"),
            "rustc --edition 2024 -C opt-level=2 Bare.rs && ./Bare",
        ),
    }
}

fn main() {
    let arguments: Vec<_> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if let [mode, exercise, language] = &arguments[..]
        && mode == "--check"
    {
        let (exercise, language): (Exercise, _) =
            (exercise.parse().unwrap(), language.parse().unwrap());
        let model = Submission::new(
            &exercise,
            language,
            language.source(&exercise, "model").unwrap(),
        );
        print!(
            "{}",
            judge()
                .check(&model, &Cancel::new(), |_| {})
                .unwrap()
                .verdict
                .name()
        );
        return;
    }

    println!(
        "{:<15} {:<11} {:>7} {:>7} {:>6}",
        "exercise", "language", "bare", "check", "ratio"
    );
    let mut worst: f64 = 0.0;
    for exercise in Exercise::built_in()
        .iter()
        .filter(|exercise| exercise.puzzle.is_some())
    {
        for language in Language::all().filter(|it| LANGUAGES.contains(&it.name())) {
            if arguments
                .iter()
                .any(|word| word != exercise.name.as_str() && word != language.name())
            {
                continue;
            }
            if !judge().is_available(language) {
                println!(
                    "{exercise:<15} {language:<11} SKIPPED: {}",
                    language.install_advice()
                );
                continue;
            }
            let (bare, check) = race(exercise, language);
            worst = worst.max(check / bare);
            println!(
                "{exercise:<15} {language:<11} {bare:>5.2} s {check:>5.2} s {:>5.1}×",
                check / bare
            );
        }
    }
    println!("The worst ratio is {worst:.1}×.");
}

/// The best times of the bare loop and the check, taken in turns, with both results verified.
fn race(exercise: &Exercise, language: Language) -> (f64, f64) {
    let folder = tempfile::tempdir().unwrap();
    write_bare_loop(exercise, language, folder.path());
    let cases = judge().cases(exercise, &Cancel::new()).unwrap();
    let sum: i64 = cases.iter().map(|case| case.answer.as_integer()).sum();

    let mut bare = Command::new("sh");
    bare.args(["-c", bare_loop(language).1])
        .current_dir(&folder);
    let mut check = Command::new(env::current_exe().unwrap());
    check.args(["--check", exercise.name.as_str(), language.name()]);
    (0..ROUNDS).fold((f64::MAX, f64::MAX), |best, _| {
        let bare = seconds(&mut bare, &sum.to_string());
        (
            best.0.min(bare),
            best.1.min(seconds(&mut check, "accepted")),
        )
    })
}

fn write_bare_loop(exercise: &Exercise, language: Language, folder: &Path) {
    let mut integers = Vec::new();
    for input in inputs(exercise) {
        let (size, cells) = match input {
            Input::Array(array) => (array.len(), array.clone()),
            Input::Grid(rows) => (rows.len(), rows.concat()),
            _ => unreachable!(),
        };
        integers.extend([size as i32, cells.len() as i32].into_iter().chain(cells));
    }
    let bytes: Vec<_> = integers.into_iter().flat_map(i32::to_le_bytes).collect();
    fs::write(folder.join("cases"), bytes).unwrap();

    // The entry point is the word before the starter's first bracket.
    let starter = language.starter(exercise, &exercise.name);
    let entry = starter
        .split('(')
        .next()
        .unwrap()
        .rsplit(' ')
        .next()
        .unwrap();
    let is_grid = matches!(inputs(exercise).next(), Some(Input::Grid(_)));
    let argument = if is_grid {
        "rows(cells, size)"
    } else {
        "cells"
    };
    let bare = bare_loop(language)
        .0
        .replace("ENTRY", entry)
        .replace("ARGUMENT", argument);
    let file = folder.join(format!("Bare.{}", language.extension()));
    fs::write(
        file,
        format!("{}\n{bare}", language.source(exercise, "model").unwrap()),
    )
    .unwrap();
}

fn seconds(command: &mut Command, expected: &str) -> f64 {
    let started = Instant::now();
    let output = command.output().unwrap();
    let seconds = started.elapsed().as_secs_f64();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).trim(),
        expected,
        "{errors}"
    );
    seconds
}

fn inputs(exercise: &Exercise) -> impl Iterator<Item = &Input> {
    let cases = judge().cases(exercise, &Cancel::new()).unwrap();
    cases.into_iter().map(|case| &case.input)
}
