//! The exercises that a studio serves: the built-in track, and any from a teacher's folders.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, Exercise};

use crate::{Error, problem::Problem};

#[derive(Default)]
pub(crate) struct Exercises {
    loaded: Vec<Exercise>,
}

impl Exercises {
    /// A teacher's come first, since they are what the studio was started for.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Exercise> {
        self.loaded.iter().copied().chain(Exercise::track())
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

    /// Those that the exercise's author suggests afterwards, as far as they are served here.
    pub(crate) fn after(&self, exercise: Exercise) -> impl Iterator<Item = Exercise> {
        let names = exercise.about().next.iter();
        names.filter_map(|name| self.find(name).or_else(|| name.parse().ok()))
    }

    /// Loads the exercise in `path`, or else those in the folders directly inside it.
    pub(crate) fn load(&mut self, path: &Path, cancel: &Cancel) -> Result<(), Error> {
        let folders =
            exercise_folders(path).map_err(|error| Error::ExercisesFolder(path.into(), error))?;
        if folders.is_empty() {
            return Err(Error::NoExercises(path.into()));
        }
        for folder in folders {
            let exercise = Exercise::load(&folder, cancel).map_err(|error| match error {
                fewest_judge::Error::BadExercise { .. } => Error::BadExercise(Box::new(error)),
                _ => Error::NotLoaded(folder.clone(), Box::new(error)),
            })?;
            if let Some(holder) = self.find(exercise.name()) {
                return Err(Error::NameTaken {
                    name: exercise.name(),
                    folder,
                    holder: holder.folder(),
                });
            }
            self.loaded.push(exercise);
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<Exercise> {
        self.iter().find(|it| it.name() == name)
    }
}

/// In the order of their names, with "week 2" before "week 10".
fn exercise_folders(path: &Path) -> io::Result<Vec<PathBuf>> {
    // A statement alone shows that an exercise was meant, so the judge gets to say what it lacks.
    let is_meant = |path: &Path| Exercise::is_folder(path) || path.join("statement.md").is_file();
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
