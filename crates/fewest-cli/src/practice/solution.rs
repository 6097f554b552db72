//! From a file to a submission: its text, its language and its exercise.

use std::{
    collections::HashMap,
    fmt::Display,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use fewest_judge::{
    Cancel, Error, Exercise, Judge, Language, Submission, Unidentified, folder, identify,
};

use super::text::{harmless, quoted};
use crate::failure::Failure;

/// More than the judge takes in any encoding, and all that is read of a wrong file.
const MOST_BYTES: u64 = 4 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Which exercise, by name or folder [default: by the starter's header, or the function's name]
    #[arg(long, short, visible_alias = "exercise", value_name = "EXERCISE")]
    puzzle: Option<String>,
    #[arg(long, short, value_name = "LANGUAGE", help = language_help())]
    lang: Option<Language>,
}

/// Makes submissions, and loads each exercise's folder once for all of them.
pub struct Intake {
    pub judge: Judge,
    /// The one that was named for all files.
    pub exercise: Option<Exercise>,
    language: Option<Language>,
    loaded: Mutex<HashMap<PathBuf, Exercise>>,
}

impl Options {
    /// As another command takes them, each after a space.
    pub fn as_typed(&self) -> String {
        let exercise = self
            .puzzle
            .iter()
            .map(|name| format!(" --exercise {}", quoted(name.as_ref())));
        exercise
            .chain(self.lang.map(|language| format!(" --lang {language}")))
            .collect()
    }

    pub fn intake(&self, judge: &Judge, cancel: &Cancel) -> Result<Intake, Failure> {
        Ok(Intake {
            judge: judge.clone(),
            exercise: self
                .puzzle
                .as_ref()
                .map(|name| super::find(name, judge, cancel))
                .transpose()?,
            language: self.lang,
            loaded: Mutex::default(),
        })
    }
}

impl Intake {
    pub fn language(&self, file: &Path) -> Result<Language, Failure> {
        language_of(self.language, Some(file))
    }

    pub fn submission(
        &self,
        file: &Path,
        source: &str,
        cancel: &Cancel,
    ) -> Result<(Exercise, Submission), Failure> {
        let language = self.language(file)?;
        let beside = file.parent().unwrap_or(Path::new(""));
        let exercise = self
            .exercise
            .clone()
            .map_or_else(|| self.identify(source, beside, cancel), Ok);
        let exercise = exercise.map_err(|error| match error {
            Error::Unidentified(Unidentified::RuleInHeader(_) | Unidentified::WholeProgram)
            | Error::MissingToolchain { .. } => super::refusal(error),
            _ if source.trim().is_empty() => Failure::refused("the file is empty"),
            _ => Failure::refused(format_args!(
                "{}\nhelp: say which exercise it is with --puzzle, or for any other problem give --against RIGHT --examples TEXT",
                super::refusal(error)
            )),
        })?;
        let name = harmless(&file.to_string_lossy());
        let submission = Submission::new(&exercise, language, source);
        Ok((exercise, submission.named(&name).beside(beside)))
    }

    fn identify(&self, source: &str, beside: &Path, cancel: &Cancel) -> Result<Exercise, Error> {
        let Some(path) = folder::in_header(source, beside)? else {
            return Ok(identify(source)?);
        };
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let key = path.canonicalize().unwrap_or_else(|_| path.clone());
        if !loaded.contains_key(&key) {
            loaded.insert(key.clone(), folder::load(&self.judge, &path, cancel)?);
        }
        Ok(loaded[&key].clone())
    }
}

pub fn read(file: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(Failure::refused)?;
    Ok(decoded(&bytes))
}

/// No character is lost, nor a byte-order mark, since a repair gives the whole file back.
pub fn decoded(bytes: &[u8]) -> String {
    let older = || encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned();
    str::from_utf8(bytes).map_or_else(|_| older(), str::to_owned)
}

pub fn blame(file: &Path, cause: impl Display) -> Failure {
    Failure::refused(format_args!("{}: {cause}", quoted(file)))
}

pub fn language_help() -> String {
    let names: Vec<_> = Language::all().map(Language::name).collect();
    format!(
        "One of {} [default: by the file's extension]",
        names.join(", ")
    )
}

/// The language that was asked for, or else the one that the file's extension stands for.
pub fn language_of(asked: Option<Language>, file: Option<&Path>) -> Result<Language, Failure> {
    let extension = file
        .and_then(|file| file.extension()?.to_str())
        .unwrap_or_default();
    asked.or_else(|| extension.parse().ok()).ok_or_else(|| {
        let choices: Vec<_> = Language::all()
            .map(|l| format!("{l} (.{})", l.extension()))
            .collect();
        let cause = match Language::unsupported(extension) {
            Some(title) => format!(
                "{title} is not supported\nhelp: write it in one of these, or name one with --lang"
            ),
            None if extension.is_empty() => {
                "no file extension tells the language\nhelp: choose one with --lang".to_owned()
            }
            None => format!(
                "`.{}` is not the extension of a known language\nhelp: choose one with --lang",
                harmless(extension)
            ),
        };
        Failure::refused(format_args!("{cause}: {}", choices.join(", ")))
    })
}
