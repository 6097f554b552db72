//! Traces solutions with the real runtimes, one test for each.
//!
//! - `marked`: the files in that folder, whose comments say what their traces must hold.
//! - `read`: solutions in learners' styles, whose comments also say what is drawn on the puzzle.
//! - `unchanged`: every model solution and accepted file gives the same answer and prints, traced or not,
//!   and none of their tables is said to depart from the true distances.
//! - `call`: refusals, cancelling and a teacher's exercise.
//!
//! A plain run takes a quick sample. A filter chooses among them all, and `FEWEST_SOLUTIONS=rest`
//! runs those that the sample leaves out.

mod calls;
mod marks;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use fewest_judge::{Answer, Cancel, Ending, Exercise, Judge, Language, Machine, Submission};
use libtest_mimic::{Arguments, Trial};

fn judge() -> Judge {
    Judge::new(Machine::new())
}

fn main() {
    let mut trials = Vec::new();
    for folder in ["marked", "read"] {
        for (name, exercise, language, source) in solutions(&format!("traces/{folder}")) {
            trials.push(trial(format!("{folder}/{name}"), language, move || {
                marks::assert_as_marked(exercise, language, &source);
            }));
        }
    }
    let models = Exercise::built_in().iter().flat_map(|exercise| {
        Language::all().map(move |language| {
            let name = format!("{exercise}.model.{}", language.extension());
            let model = language.source(exercise, "model").unwrap_or_default();
            (name, exercise.clone(), language, model.into())
        })
    });
    for (name, exercise, language, source) in solutions("solutions/accepted").chain(models) {
        if source.is_empty() {
            continue;
        }
        trials.push(trial(format!("unchanged/{name}"), language, move || {
            assert_unchanged(&name, exercise, language, &source);
        }));
    }
    for (name, language, test) in calls::ALL {
        let language = language.parse().unwrap();
        trials.push(trial(format!("call/{name}"), language, move || {
            test(language)
        }));
    }

    let arguments = Arguments::from_args();
    if arguments.filter.is_none() {
        let wants_the_rest = env::var("FEWEST_SOLUTIONS").is_ok_and(|it| it == "rest");
        trials.retain(|trial| is_in_the_sample(trial.name()) != wants_the_rest);
    }
    libtest_mimic::run(&arguments, trials).exit();
}

/// Every language once, and the short traces in Python.
fn is_in_the_sample(name: &str) -> bool {
    let is_quick = name.ends_with(".py") && !name.contains(".endless.");
    !name.starts_with("unchanged/") && (is_quick || name.contains(".search."))
}

fn trial(name: String, language: Language, test: impl FnOnce() + Send + 'static) -> Trial {
    let can_run = judge().is_available(language);
    let skipped = !can_run && !env::var("CI").is_ok_and(|ci| ci == "true");
    let test = || {
        test();
        Ok(())
    };
    Trial::test(name, test).with_ignored_flag(skipped)
}

fn tests_folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

/// Each file's name, exercise, language and text.
fn solutions(folder: &str) -> impl Iterator<Item = (String, Exercise, Language, String)> {
    let files = fs::read_dir(tests_folder(folder)).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    files.sort();
    files.into_iter().map(|file| {
        let name = file.file_name().unwrap().to_str().unwrap().to_owned();
        let exercise = name.split('.').next().unwrap().parse().unwrap();
        let language = name.rsplit('.').next().unwrap().parse().unwrap();
        (name, exercise, language, fs::read_to_string(file).unwrap())
    })
}

fn assert_unchanged(name: &str, exercise: Exercise, language: Language, source: &str) {
    let submission =
        Submission::new(&exercise, language, source).beside(&tests_folder("neighbours"));
    let example = exercise.examples()[0].clone();
    let mut trace = judge()
        .trace(&submission, &example.input, &Cancel::new())
        .unwrap();
    assert_eq!(trace.ending, Ending::Returned(example.expected));
    assert!(trace.steps[0].starts_call && trace.steps[0].depth == 0);
    // A note on anything but a cap would mean that the answer is not the traced call's.
    assert!(
        trace
            .notes
            .iter()
            .all(|note| note.contains("ran on") || note.contains("skipped")),
        "{:?}",
        trace.notes
    );
    for step in &trace.steps {
        let variables = serde_json::to_string(&step.variables).unwrap();
        // A solution may hold its own path, which here has the project's name in it.
        let variables = variables.replace(env!("CARGO_MANIFEST_DIR"), "");
        let is_foreign = variables.contains("fewest") && !source.contains("fewest");
        assert!(
            !is_foreign && !variables.contains("<unreadable>"),
            "{step:?}"
        );
    }
    // Anything else would be the printer's. Only then is an untraced call worth its compiling.
    if !trace.printed.is_empty()
        || ["print", "cout", "console."]
            .iter()
            .any(|it| source.contains(it))
    {
        let run = judge()
            .run(&submission, &[example.input], &Cancel::new())
            .unwrap();
        assert_eq!(trace.printed, run.printed + &run.calls[0].printed);
    }
    // A right answer alone rules a departure out, so the tables are also read beside a wrong one.
    assert_eq!(trace.reading(&exercise).departure, None);
    trace.ending = Ending::Returned(Answer::Integer(-2));
    let departure = trace.reading(&exercise).departure;
    // This one skips moves that cannot matter, so some of its cells really are too high.
    let prunes = name == "chutes.farthest-plain-tile-only.py";
    assert_eq!(departure.is_some(), prunes, "{departure:?}");
}
