//! The exercises that a studio serves: the built-in track, and any from a teacher's folders.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, Exercise, ExerciseError, Judge, folder, pack};

use crate::problem::Problem;

/// Why a folder's exercises cannot be served. Each message says what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The folder cannot be listed.
    #[error("cannot read exercises from {0}: {1}\nGive --exercises a folder or a pack.")]
    Unreadable(PathBuf, #[source] io::Error),
    /// That folder is no exercise, and holds none.
    #[error(
        "there is no exercise.toml in {0}, or in a folder directly inside it\n\
         `fewest exercise new` starts an exercise."
    )]
    NoExercises(PathBuf),
    /// A file of an exercise is wrong. The judge names it, with the line and the remedy.
    #[error(transparent)]
    BadExercise(Box<fewest_judge::Error>),
    /// The model in this folder cannot run here, or loading was cancelled.
    #[error("cannot load the exercise in {0}: {1}")]
    NotLoaded(PathBuf, #[source] Box<fewest_judge::Error>),
    /// Two exercises have one name, which is what the page knows them by.
    #[error(
        "the name `{name}` of {folder} is taken by {}\nRename the folder.",
        holder.as_deref().map_or("a built-in exercise".into(), Path::to_string_lossy)
    )]
    #[non_exhaustive]
    NameTaken {
        /// The name.
        name: String,
        /// The folder that was being added.
        folder: PathBuf,
        /// The folder that has the name already, unless a built-in exercise has it.
        holder: Option<PathBuf>,
    },
}

pub(crate) struct Exercises {
    pub(crate) judge: Judge,
    loaded: Vec<Exercise>,
}

impl Exercises {
    pub(crate) fn new(judge: Judge) -> Self {
        let loaded = Vec::new();
        Self { judge, loaded }
    }

    /// A teacher's come first, since they are what the studio was started for.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Exercise> {
        self.loaded.iter().chain(Exercise::built_in())
    }

    /// The only way from a request to an exercise. It never looks at the disk.
    pub(crate) fn named(&self, name: &str) -> Result<Exercise, Problem> {
        self.find(name).ok_or_else(|| {
            Problem::refused(format!(
                "this studio has no exercise `{name}`; if it is from a folder, start the studio \
                 with --exercises"
            ))
        })
    }

    /// The names of those that the author suggests afterwards, as far as they are served here.
    pub(crate) fn after(&self, exercise: &Exercise) -> impl Iterator<Item = String> {
        let names = exercise.about.next.iter();
        names.filter_map(|name| Some(self.find(name).or_else(|| name.parse().ok())?.name.clone()))
    }

    /// Loads the exercise in `path`, or else those in the folders directly inside it.
    pub(crate) fn load(&mut self, path: &Path, cancel: &Cancel) -> Result<(), LoadError> {
        let folders =
            exercise_folders(path).map_err(|error| LoadError::Unreadable(path.into(), error))?;
        if folders.is_empty() {
            return Err(LoadError::NoExercises(path.into()));
        }
        for folder in folders {
            let exercise =
                folder::load(&self.judge, &folder, cancel).map_err(|error| match error {
                    fewest_judge::Error::Exercise(ExerciseError::BadFile { .. }) => {
                        LoadError::BadExercise(Box::new(error))
                    }
                    _ => LoadError::NotLoaded(folder.clone(), Box::new(error)),
                })?;
            if let Some(holder) = self.find(&exercise.name) {
                return Err(LoadError::NameTaken {
                    name: exercise.name.clone(),
                    folder,
                    holder: holder.folder().map(Path::to_owned),
                });
            }
            self.loaded.push(exercise);
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<Exercise> {
        self.iter().find(|exercise| exercise.name == name).cloned()
    }
}

/// In the order of their names, with "week 2" before "week 10".
fn exercise_folders(path: &Path) -> io::Result<Vec<PathBuf>> {
    // A statement alone shows that an exercise was meant, so the judge gets to say what it lacks.
    let is_meant = |path: &Path| {
        folder::holds_exercise(path) || path.join("statement.md").is_file() || pack::is_one(path)
    };
    if is_meant(path) {
        return Ok(vec![path.to_owned()]);
    }
    let mut folders = Vec::new();
    for entry in fs::read_dir(path)? {
        folders.push(entry?.path());
    }
    folders.retain(|folder| is_meant(folder));
    alphanumeric_sort::sort_path_slice(&mut folders);
    Ok(folders)
}
