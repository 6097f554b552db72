//! One of several files that are checked together, and the files beside it that it imports.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use fewest_check::Submission;
use fewest_languages::identify::defines_entry_point;
use tempfile::TempDir;

use crate::{confinement::neighbours, folder::holds_exercise};

/// A submission that is to be judged as if the other solutions in its folder were not there.
pub struct HandIn {
    submission: Submission,
    /// The files that it imports and is given, by their paths within its folder.
    pub neighbours: Vec<PathBuf>,
    /// Those that it imports in vain, because they are solutions of their own.
    pub withheld: Vec<PathBuf>,
    /// Stands in for its folder, if anything is withheld.
    _copies: Option<TempDir>,
}

impl HandIn {
    /// `is_handed_in` says whether a file beside the submission's own `file` is being checked too.
    ///
    /// # Errors
    ///
    /// If the files that it is given have to be copied, and cannot be.
    pub fn new(
        submission: Submission,
        file: &Path,
        is_handed_in: impl Fn(&Path) -> bool,
    ) -> io::Result<Self> {
        let own = Path::new(".").join(file);
        let folder = own.parent().unwrap_or(&own).to_owned();
        let is_rival = |file: &Path| {
            file != own
                && is_handed_in(file)
                && defines_entry_point(submission.exercise(), &neighbours::start_of(file))
        };
        let imports = &submission.language().toolchain().needs.imports;
        let names = |code: &str| imports.named_in(code);
        let imported = |is_closed: &dyn Fn(&Path) -> bool| -> Vec<PathBuf> {
            let code = submission.code();
            let files = neighbours::named(&folder, code, imports.extensions, names, is_closed);
            let within = |file: &PathBuf| Some(file.strip_prefix(&folder).ok()?.to_owned());
            files.iter().filter_map(within).collect()
        };
        let mut neighbours = imported(&|path| holds_exercise(path) || is_rival(path));
        let mut withheld = imported(&holds_exercise);
        withheld.retain(|file| is_rival(&folder.join(file)));

        let copies = (!withheld.is_empty()).then(|| copy(&folder, &neighbours));
        let copies = copies.transpose()?;
        neighbours.retain(|file| folder.join(file) != own);
        Ok(Self {
            submission: submission.beside(copies.as_ref().map_or(&folder, TempDir::path)),
            neighbours,
            withheld,
            _copies: copies,
        })
    }

    /// What to check. It can be built for as long as this is kept.
    pub fn submission(&self) -> &Submission {
        &self.submission
    }
}

fn copy(folder: &Path, files: &[PathBuf]) -> io::Result<TempDir> {
    let copies = TempDir::with_prefix("fewest-")?;
    for file in files {
        let copy = copies.path().join(file);
        copy.parent().map(fs::create_dir_all).transpose()?;
        fs::copy(folder.join(file), copy)?;
    }
    Ok(copies)
}
