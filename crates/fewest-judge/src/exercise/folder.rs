//! Exercises from folders: the embedded ones, and a teacher's own on disk.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use include_dir::{Dir, include_dir};

use super::{
    Code,
    definition::{Definition, Files},
    manifest,
};
use crate::{Cancel, Error, Exercise, Language, exercises, submission::MAX_SOURCE_BYTES};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

pub static BUILT_IN: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    exercises::ALL
        .iter()
        .map(|&(path, code)| embedded(path.trim_end_matches("/exercise.rs"), *code))
        .collect()
});

/// What a `generator` has to define. Its starter also serves to try a toolchain.
static GENERATOR: LazyLock<Definition> = LazyLock::new(|| {
    let text = include_str!("generator.toml");
    let files = Files::from([(manifest::FILE.to_owned(), text.into())]);
    manifest::parse("a generator", None, files, Code::NONE).expect("the manifest is sound")
});

const TEMPLATE: &str = "_template";
pub const MISTAKES: &str = "mistakes";

/// The stems of the files that an exercise may have, beside its mistakes.
const STEMS: [&str; 7] = [
    "exercise",
    "statement",
    "lesson",
    "model",
    "brute",
    "slow",
    "generator",
];

fn embedded_files(name: &str) -> Files {
    let folders = [name.to_owned(), format!("{name}/{MISTAKES}")];
    let folders = folders.iter().filter_map(|folder| EMBEDDED.get_dir(folder));
    let entry = |file: &'static include_dir::File| {
        let path = file
            .path()
            .to_str()?
            .get(name.len() + 1..)?
            .replace('\\', "/");
        Some((path, file.contents_utf8()?.into()))
    };
    folders.flat_map(Dir::files).filter_map(entry).collect()
}

fn embedded(name: &str, code: Code) -> Definition {
    manifest::parse(name, None, embedded_files(name), code)
        .unwrap_or_else(|error| panic!("{error}"))
}

impl Exercise {
    pub(crate) fn generator() -> Self {
        Self(&GENERATOR)
    }

    /// Reads the exercise in a folder, and runs its model on the examples. Its name is the
    /// folder's. What is read stays in memory until the program ends.
    ///
    /// The model runs with the caller's rights, so load only a folder that you trust.
    ///
    /// # Errors
    ///
    /// [`Error::BadExercise`] with the file and line at fault, [`Error::MissingToolchain`] if no
    /// model can run here, or [`Error::Cancelled`].
    ///
    /// ```
    /// use fewest_judge::{Cancel, Exercise};
    ///
    /// let folder = tempfile::tempdir()?;
    /// std::fs::write(folder.path().join("statement.md"), "Return the fewest turns.")?;
    /// std::fs::write(
    ///     folder.path().join("exercise.toml"),
    ///     "version = 1\ntitle = 'Four sides'\npuzzle = { name = 'chutes', die = 4 }",
    /// )?;
    /// let exercise = Exercise::load(folder.path(), &Cancel::new())?;
    /// assert_eq!(exercise.expected(&serde_json::from_str("[[-1,-1],[-1,-1]]")?)?, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn load(folder: &Path, cancel: &Cancel) -> Result<Self, Error> {
        let bad = |file: &str, message: &str| Error::BadExercise {
            file: folder.join(file),
            line: None,
            message: message.to_owned(),
        };
        if !Self::is_folder(folder) {
            return Err(bad(
                manifest::FILE,
                "there is no such file; `fewest exercise new` starts an exercise",
            ));
        }
        let files = read_files(folder)?;
        let whole = folder.canonicalize()?;
        let name = whole.file_name().unwrap_or_default().to_string_lossy();
        let definition = manifest::parse(&name, Some(folder.to_owned()), files, Code::NONE)?;
        let exercise = Self(Box::leak(Box::new(definition)));
        if exercise.statement().trim().is_empty() {
            return Err(bad(
                "statement.md",
                "it is missing or empty; say there what is asked",
            ));
        }
        if exercise.0.puzzle.is_none() && exercise.sources("model").next().is_none() {
            let others: Vec<_> = Language::all().skip(1).map(Language::extension).collect();
            let remedy = format!(
                "there is no model; write a right solution there, or as .{}",
                others.join(", .")
            );
            return Err(bad("model.py", &remedy));
        }
        let examples = exercise.answer_examples(cancel)?;
        exercise.0.examples.get_or_init(|| examples);
        Ok(exercise)
    }

    /// Whether the path is a folder with an `exercise.toml`.
    pub fn is_folder(path: &Path) -> bool {
        path.join(manifest::FILE).is_file()
    }

    /// The built-in exercise of this name, number or title, or else the one in the folder of this
    /// path. `./chutes` is a folder, and `chutes` is built in.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownExercise`] if it is neither, and those of [`load`](Self::load).
    pub fn find(name_or_path: &str, cancel: &Cancel) -> Result<Self, Error> {
        let path = Path::new(name_or_path);
        match name_or_path.parse() {
            Err(_) if path.is_dir() || path.components().count() > 1 => Self::load(path, cancel),
            built_in => built_in,
        }
    }

    /// The paths and texts of a small, sound exercise for an author to start from.
    pub fn template() -> Vec<(PathBuf, String)> {
        let files = embedded_files(TEMPLATE).into_iter();
        files
            .map(|(path, text)| (path.into(), text.into_owned()))
            .collect()
    }
}

fn read_files(folder: &Path) -> Result<Files, Error> {
    let mut files = Files::new();
    for (inner, prefix) in [
        (folder.to_owned(), String::new()),
        (folder.join(MISTAKES), format!("{MISTAKES}/")),
    ] {
        if !inner.is_dir() {
            continue;
        }
        for entry in fs::read_dir(inner)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let stem = name.split('.').next().unwrap_or_default();
            let is_wanted = !stem.is_empty() && (!prefix.is_empty() || STEMS.contains(&stem));
            if is_wanted && path.is_file() {
                let text = read_text(&path).map_err(|error| Error::BadExercise {
                    file: path.clone(),
                    line: None,
                    message: error.to_string(),
                })?;
                files.insert(format!("{prefix}{name}"), text.into());
            }
        }
    }
    Ok(files)
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_SOURCE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(io::Error::other(
            "it is larger than 1 MiB; check that it is the right file",
        ));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}
