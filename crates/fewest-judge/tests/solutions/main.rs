//! Judges solutions with the real toolchains, one test for each.
//!
//! - `model`, `starter` and `slow`: every exercise in every language.
//! - `lesson`: each block of Python in a lesson, which has to be accepted.
//! - `mistake`: the files in each exercise's `mistakes/`. One that is named for a known mistake
//!   must get that diagnosis, and any other must get none.
//! - `edited`: a model with one or two bugs, whose pattern and mistakes are in `edited.rs`.
//! - The folders here are named for the verdict that their files must get. A file's name starts
//!   with its exercise, and what it imports is in `../neighbours`.
//!
//! In a file, `<- here` marks the line that the report must point at, `expect: TEXT` gives text
//! that it must hold, and `not: TEXT` text that it must not. No file but a `mistake` may get a
//! diagnosis that it does not expect.
//!
//! A plain run takes a quick sample. A filter chooses among them all, and `FEWEST_SOLUTIONS=rest`
//! runs those that the sample leaves out, or with a number in `FEWEST_THIRD`, one third of those.

mod edited;
mod evidence;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, Exercise, Judge, Language, Machine, Report, Submission};
use libtest_mimic::{Arguments, Trial};

fn judge() -> Judge {
    Judge::new(Machine::new())
}

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut trials = Vec::new();
    for exercise in Exercise::built_in() {
        for language in Language::all() {
            let code = |role: &str, source: String, verdict| {
                let name = format!("{role}/{exercise}.{}", language.extension());
                trial(name, exercise, language, source, move |report, _| {
                    assert_eq!(report.verdict.name(), verdict);
                })
            };
            let model = language.source(exercise, "model");
            trials.extend(model.map(|model| code("model", model.into(), "accepted")));
            trials.push(code(
                "starter",
                language.worksheet(exercise, &exercise.name),
                "wrong-answer",
            ));
            trials.extend(
                language
                    .source(exercise, "slow")
                    .map(|slow| code("slow", slow.into(), "too-slow")),
            );
        }
        for (block, number) in exercise.lesson().split("```python\n").skip(1).zip(1..) {
            let source = block.split("```").next().unwrap().to_owned();
            let name = format!("lesson/{exercise}.{number}.py");
            trials.push(trial(
                name,
                exercise,
                "python".parse().unwrap(),
                source,
                |report, _| {
                    assert_eq!(report.verdict.name(), "accepted");
                },
            ));
        }
        for file in files(&root.join(format!("../fewest-exercises/exercises/{exercise}/mistakes")))
        {
            let mistake = first_part(&file);
            trials.push(file_trial(
                &format!("mistake/{exercise}"),
                exercise,
                &file,
                move |report, _| {
                    assert!(!["accepted", "compile-error"].contains(&report.verdict.name()));
                    let known = exercise
                        .code
                        .known_mistakes()
                        .find(|&known| known == mistake);
                    // Without wrong solvers, the files themselves name wrong answers.
                    let names_itself = exercise.code.mistakes.is_empty()
                        && report.verdict.name() == "wrong-answer";
                    let known = known.or(names_itself.then_some(&mistake));
                    assert_eq!(report.verdict.mistake(), known);
                    assert_eq!(report.mistakes, known.as_slice());
                },
            ));
        }
    }
    for edited in edited::ALL {
        let (name, python) = (
            format!("edited/{}.py", edited.name),
            "python".parse().unwrap(),
        );
        trials.push(trial(
            name,
            &edited.exercise(),
            python,
            edited.source(),
            |report, _| {
                assert_eq!(report.pattern.as_deref(), edited.pattern);
                let mut mistakes = report.mistakes.clone();
                mistakes.sort();
                assert_eq!(mistakes, edited.mistakes);
            },
        ));
    }
    for folder in files(&root.join("tests/solutions")).filter(|path| path.is_dir()) {
        for file in files(&folder) {
            let (wanted, exercise) = (first_part(&folder), first_part(&file).parse().unwrap());
            trials.push(file_trial(
                &first_part(&folder),
                &exercise,
                &file,
                move |report, source| {
                    assert_eq!(report.verdict.name(), wanted);
                    evidence::assert_as_marked(report, source);
                },
            ));
        }
    }
    for language in Language::all().filter(|&language| !judge().is_available(language)) {
        eprintln!(
            "SKIPPED, unless CI=true: every {language} test; {}",
            language.install_advice()
        );
    }
    let arguments = Arguments::from_args();
    if arguments.filter.is_none() {
        let wants_the_rest = env::var("FEWEST_SOLUTIONS").is_ok_and(|it| it == "rest");
        trials.retain(|trial| is_in_the_sample(trial.name()) != wants_the_rest);
        let third = env::var("FEWEST_THIRD")
            .ok()
            .and_then(|it| it.parse::<usize>().ok());
        if let Some(third) = third.filter(|_| wants_the_rest) {
            trials = trials.into_iter().skip(third % 3).step_by(3).collect();
        }
    }
    libtest_mimic::run(&arguments, trials).exit();
}

/// Every language once, and the files that need no compiler and wait for no limit.
fn is_in_the_sample(name: &str) -> bool {
    let (group, file) = name.split_once('/').unwrap();
    match group {
        "model" | "starter" => file.starts_with("equal-jumps"),
        "accepted" | "compile-error" | "crashed" => file.ends_with(".py") || file.ends_with(".js"),
        "mistake" => file.starts_with("chutes") && file.ends_with(".py"),
        "edited" => file.starts_with("range-jumps.no-route"),
        _ => false,
    }
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    files.sort();
    files.into_iter()
}

fn first_part(path: &Path) -> String {
    path.file_name()
        .unwrap()
        .to_str()
        .unwrap()
        .split('.')
        .next()
        .unwrap()
        .to_owned()
}

fn file_trial(
    group: &str,
    exercise: &Exercise,
    file: &Path,
    assert: impl FnOnce(&Report, &str) + Send + 'static,
) -> Trial {
    let name = format!("{group}/{}", file.file_name().unwrap().display());
    let language = file.extension().unwrap().to_str().unwrap().parse().unwrap();
    trial(
        name,
        exercise,
        language,
        fs::read_to_string(file).unwrap(),
        assert,
    )
}

fn trial(
    name: String,
    exercise: &Exercise,
    language: Language,
    source: String,
    assert: impl FnOnce(&Report, &str) + Send + 'static,
) -> Trial {
    let skipped = !judge().is_available(language) && !env::var("CI").is_ok_and(|ci| ci == "true");
    let exercise = exercise.clone();
    let test = move || {
        let neighbours = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/neighbours");
        let submission = Submission::new(&exercise, language, &source).beside(&neighbours);
        let report = judge().check(&submission, &Cancel::new(), |_| {})?;
        let checks = std::panic::AssertUnwindSafe(|| {
            assert(&report, &source);
            evidence::assert_sound(&submission, &report);
        });
        std::panic::catch_unwind(checks).map_err(|_| {
            let mut json = serde_json::to_value(&report).unwrap();
            json["input"] = format!("{:.200}", json["input"].to_string()).into();
            json.into()
        })
    };
    Trial::test(name, test).with_ignored_flag(skipped)
}
