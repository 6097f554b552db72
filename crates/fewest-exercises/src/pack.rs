//! An exercise as learners get it: its statement, hints and cases, and nothing that solves it.

use std::{path::PathBuf, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    Definition, Error, Exercise, Lesson,
    definition::{Files, MANIFEST},
    manifest::MOST_SECONDS,
    stored::{self, Kind, Stored, StoredCase},
    suite::{Case, Suite},
};

/// It says what the pack is.
pub const LABEL: &str = "pack.toml";

const VERSION: u32 = 1;

/// One in so many of the untimed cases is kept back for grading.
const KEPT_BACK: usize = 3;

/// None of this many smallest is, so that a learner is shown a small input.
const SMALLEST: usize = 100;

/// What only its author is to see.
const PRIVATE_KEYS: [&str; 2] = ["cases", "brute_force"];

#[derive(Serialize, Deserialize)]
struct Label {
    version: u32,
    #[serde(default)]
    name: String,
}

/// The files of the exercise's pack.
pub fn write(exercise: &Exercise, suite: &Suite, time_limit: Duration) -> Files {
    let label = Label {
        version: VERSION,
        name: exercise.name.clone(),
    };
    // Written anew, it loses its author's comments too.
    let manifest = exercise.file(MANIFEST).unwrap_or_default();
    let mut manifest: toml::Table = toml::from_str(manifest).expect("it has been read");
    manifest.retain(|key, _| !PRIVATE_KEYS.contains(&key));
    manifest.insert(
        "seconds".to_owned(),
        time_limit.as_secs_f64().min(MOST_SECONDS).into(),
    );
    let checkers = exercise
        .files
        .iter()
        .filter(|(name, _)| name.starts_with("checker."));
    let mut files: Files = checkers
        .map(|(name, text)| (name.clone(), text.clone()))
        .collect();
    let texts = [
        (LABEL, toml::to_string(&label).expect("it is a table")),
        (MANIFEST, toml::to_string(&manifest).expect("it is a table")),
        ("statement.md", exercise.statement().to_owned()),
        ("lesson.md", Lesson::only_hints(exercise.lesson())),
        (stored::FILE, handed_out(exercise, suite).write()),
    ];
    files.extend(texts.map(|(name, text)| (name.to_owned(), text.into())));
    files
}

fn handed_out(exercise: &Exercise, suite: &Suite) -> Stored {
    let examples = exercise.examples().len();
    let is_kept_back = |kind, nth: usize, case: &Case| match kind {
        Kind::Small if nth < examples => false,
        _ if exercise.states(&case.input) => true,
        Kind::Small if nth < SMALLEST.min(suite.small.len() / 2) => false,
        // A learner cannot be too slow on a kind of input that they were never given.
        Kind::Timed => false,
        Kind::Small | Kind::Large => nth % KEPT_BACK == KEPT_BACK - 1,
    };
    let mut cases = Vec::new();
    for (kind, list) in [
        (Kind::Small, &suite.small),
        (Kind::Timed, &suite.timed),
        (Kind::Large, &suite.large),
    ] {
        let shared = list
            .iter()
            .enumerate()
            .filter(|(nth, case)| !is_kept_back(kind, *nth, case));
        cases.extend(shared.map(|(_, case)| {
            StoredCase {
                input: case.input.clone(),
                answer: case.answer.clone(),
                kind,
                shape: case
                    .shape
                    .filter(|_| kind == Kind::Timed)
                    .map(|shape| shape.name.to_owned()),
            }
        }));
    }
    Stored(cases)
}

/// Reads the files of the pack at `path`.
pub fn read(path: PathBuf, files: Files) -> Result<Definition, Error> {
    let bad = |message: String| Error::BadFile {
        file: path.clone(),
        line: None,
        message,
    };
    let label = files.get(LABEL).and_then(|text| toml::from_str(text).ok());
    let name = match label {
        Some(Label {
            version: VERSION,
            name,
        }) if !name.is_empty() && !name.contains('/') => name,
        Some(Label { version, .. }) if version > VERSION => {
            return Err(bad(format!(
                "this pack has version {version}, which needs a newer release of fewest"
            )));
        }
        _ => {
            return Err(bad(
                "this is no pack; `fewest exercise pack` makes one".to_owned()
            ));
        }
    };
    let mut definition = Exercise::define(&name, path, files)?;
    let text = definition.file(stored::FILE).unwrap_or_default();
    let stored = Stored::read(text, &definition.signature)
        .map_err(|(line, cause)| definition.blame(stored::FILE, Some(line), cause))?;
    definition.stored = Some(Arc::new(stored));
    Ok(definition)
}
