//! A teacher's own exercise, in a folder on this machine.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use fewest_check::{Cancel, Error, Judge};
use fewest_exercises::{
    Error::BadFile,
    Exercise,
    definition::{Files, MANIFEST, MISTAKES},
    limits::SOURCE_BYTES,
};
use fewest_languages::identify::{Header, Unidentified, read_header};

use crate::pack;

/// The stems of the files that an exercise may have, beside its mistakes.
const STEMS: [&str; 10] = [
    "exercise",
    "statement",
    "lesson",
    "model",
    "brute",
    "slow",
    "generator",
    "valid",
    "checker",
    "grown",
];

/// Reads the exercise in a folder, and runs its model on the examples. Its name is the folder's.
/// An error in one of its files names the file and the line. The path may also be a [`pack`]'s.
///
/// ```
/// use fewest_judge::{Cancel, Judge, Machine, folder};
///
/// let place = tempfile::tempdir()?;
/// std::fs::write(place.path().join("statement.md"), "Return the fewest turns.")?;
/// std::fs::write(
///     place.path().join("exercise.toml"),
///     "version = 1\ntitle = 'Four sides'\npuzzle = { name = 'chutes', die = 4 }",
/// )?;
/// let exercise = folder::load(&Judge::new(Machine::new()), place.path(), &Cancel::new())?;
/// assert_eq!(exercise.title, "Four sides");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn load(judge: &Judge, folder: &Path, cancel: &Cancel) -> Result<Exercise, Error> {
    if folder.is_file() {
        return pack::load(judge, folder, cancel);
    }
    if !holds_exercise(folder) {
        let remedy = "there is no such file; `fewest exercise new` starts an exercise";
        return Err(bad_file(folder.join(MANIFEST), remedy));
    }
    let whole = folder.canonicalize()?;
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    judge.load(
        Exercise::define(&name, folder.to_owned(), read_files(folder)?)?,
        cancel,
    )
}

/// Whether the path is a folder with an `exercise.toml`.
pub fn holds_exercise(path: &Path) -> bool {
    path.join(MANIFEST).is_file()
}

/// The built-in exercise of this name, number or title, or else the one in the folder of this
/// path. `./chutes` is a folder, and `chutes` is built in.
pub fn find(judge: &Judge, name_or_path: &str, cancel: &Cancel) -> Result<Exercise, Error> {
    let path = Path::new(name_or_path);
    match name_or_path.parse() {
        Err(_) if path.exists() || path.components().count() > 1 => load(judge, path, cancel),
        built_in => Ok(built_in?),
    }
}

/// The folder to [`load`], if the source's header names one. Its path is taken from `beside`,
/// which is the folder that the source is in, or else from the working folder.
pub fn in_header(source: &str, beside: &Path) -> Result<Option<PathBuf>, Unidentified> {
    let Some(Header::Folder(path)) = read_header(source)? else {
        return Ok(None);
    };
    let places = [
        beside.join(path).components().collect(),
        PathBuf::from(path),
    ];
    let found = places
        .iter()
        .find(|place| holds_exercise(place) || pack::is_one(place));
    Ok(found.or(places.first()).cloned())
}

/// What the header of a file in the folder `from` calls the exercise: its name if it is built in,
/// and otherwise the way to it, starting with a dot, and with slashes on every system.
pub fn reference(exercise: &Exercise, from: &Path) -> String {
    let Some(to) = exercise.folder() else {
        return exercise.name.clone();
    };
    let [from, to] =
        [from, to].map(|path| dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned()));
    let way = pathdiff::diff_paths(&to, from).unwrap_or(to);
    let dot = if way.starts_with("..") || way.has_root() {
        ""
    } else {
        "./"
    };
    format!("{dot}{}", way.display()).replace(MAIN_SEPARATOR, "/")
}

fn bad_file(file: PathBuf, message: impl ToString) -> Error {
    let message = message.to_string();
    BadFile {
        file,
        line: None,
        message,
    }
    .into()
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
                let text = read_text(&path).map_err(|error| bad_file(path.clone(), error))?;
                files.insert(format!("{prefix}{name}"), text.into());
            }
        }
    }
    Ok(files)
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(SOURCE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > SOURCE_BYTES {
        return Err(io::Error::other(
            "it is larger than 1 MiB; check that it is the right file",
        ));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}
