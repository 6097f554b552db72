//! Judges solutions with the real toolchains, one test for each.
//!
//! - `model` and `starter`: every exercise in every language.
//! - `mistake`: the files in each exercise's `mistakes/`, named for the diagnosis they must get.
//! - The folders here are named for the verdict that their files must get, but for `uncatalogued`,
//!   whose files must be refused in some way. A file's name starts with its exercise.
//!
//! In a file, `<- here` marks the line that the report must point at, and `expect: TEXT` gives
//! text that it must hold. No file but a `mistake` may get a diagnosis that it does not expect.

mod evidence;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, Exercise, Language, Report, Submission};
use libtest_mimic::{Arguments, Trial};

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut trials = Vec::new();
    for exercise in Exercise::all() {
        for language in Language::all() {
            let code = |role: &str, source: String, verdict| {
                let name = format!("{role}/{exercise}.{}", language.extension());
                trial(name, exercise, language, source, move |report, _| {
                    assert_eq!(report.verdict.name(), verdict);
                })
            };
            trials.push(code(
                "model",
                exercise.model(language).to_owned(),
                "accepted",
            ));
            trials.push(code(
                "starter",
                exercise.worksheet(language),
                "wrong-answer",
            ));
            trials.extend(
                exercise
                    .slow_solution(language)
                    .map(|slow| code("slow", slow.into(), "too-slow")),
            );
        }
        for file in files(&root.join(format!("exercises/{exercise}/mistakes"))) {
            let mistake = first_part(&file);
            trials.push(file_trial(
                &format!("mistake/{exercise}"),
                exercise,
                &file,
                move |report, _| {
                    assert_eq!(evidence::mistake(report), Some(mistake.as_str()));
                },
            ));
        }
    }
    for folder in files(&root.join("tests/solutions")).filter(|path| path.is_dir()) {
        for file in files(&folder) {
            let (wanted, exercise) = (first_part(&folder), first_part(&file).parse().unwrap());
            trials.push(file_trial(
                &first_part(&folder),
                exercise,
                &file,
                move |report, source| {
                    match wanted.as_str() {
                        "uncatalogued" => assert_ne!(report.verdict.name(), "accepted"),
                        verdict => assert_eq!(report.verdict.name(), verdict),
                    }
                    evidence::assert_as_marked(report, source);
                },
            ));
        }
    }
    for language in Language::all().filter(|language| !language.is_available()) {
        eprintln!(
            "SKIPPED, unless CI=true: every {language} test; {}",
            language.install_advice()
        );
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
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
    exercise: Exercise,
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
    exercise: Exercise,
    language: Language,
    source: String,
    assert: impl FnOnce(&Report, &str) + Send + 'static,
) -> Trial {
    let skipped = !language.is_available() && !env::var("CI").is_ok_and(|ci| ci == "true");
    let test = move || {
        let submission = Submission::new(exercise, language, &source);
        let report = submission.check(&Cancel::new(), |_| {})?;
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
