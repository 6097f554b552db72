//! A solution, ready to be judged.

use std::path::{Path, PathBuf};

use fewest_exercises::{Definition, Exercise};
use fewest_languages::{Language, source::between_markers};

use crate::FailedCase;

/// Source text for one exercise in one language, for a [`Judge`](crate::Judge) to check or run.
#[derive(Clone, Debug)]
pub struct Submission {
    pub(crate) exercise: Exercise,
    pub(crate) file: SourceFile,
    pub(crate) first_case: Option<FailedCase>,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    pub language: Language,
    /// With its own line endings and any byte-order mark.
    pub saved: String,
    /// The same, with plain line endings and no mark.
    pub source: String,
    /// The part of the source that is run, on its own line numbers.
    pub code: String,
    pub name: Option<String>,
    pub beside: Option<PathBuf>,
    /// A teacher's folder or a right solution, which a learner's code may not read.
    pub withheld: Option<PathBuf>,
}

impl Submission {
    /// Takes the source as it was saved: a byte-order mark and any line ending are fine. If it
    /// has an editor's markers, such as `@lc code=start`, only what lies between them is run.
    /// Nothing is compiled yet. Source past 1 MiB is refused when it is checked or run.
    pub fn new(exercise: &Exercise, language: Language, source: &str) -> Self {
        let file = SourceFile {
            withheld: exercise.withheld().map(Path::to_owned),
            ..SourceFile::new(language, source)
        };
        Self::of(exercise, file)
    }

    pub(crate) fn of(exercise: &Exercise, file: SourceFile) -> Self {
        Self {
            exercise: exercise.clone(),
            file,
            first_case: None,
        }
    }

    /// Lets the solution use the headers, modules and classes in the folder that its file is in.
    /// Nothing is written there.
    #[must_use]
    pub fn beside(mut self, folder: &Path) -> Self {
        self.file.beside = Some(folder.to_owned());
        self
    }

    /// Sets what messages call the file, in place of `solution.py` and the like. The name is
    /// only ever shown: it reaches no command and no file system.
    #[must_use]
    pub fn named(mut self, file_name: &str) -> Self {
        self.file.name = Some(file_name.to_owned());
        self
    }

    /// Has a check begin with the [case that an earlier draft failed](crate::Report::failed_case).
    /// While that still fails, the verdict comes sooner, and shows the same input if it can.
    /// Whether the solution is accepted does not change.
    #[must_use]
    pub fn trying_first(self, first_case: Option<FailedCase>) -> Self {
        Self { first_case, ..self }
    }

    /// The exercise that it is for.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The language that it is in.
    pub fn language(&self) -> Language {
        self.file.language
    }

    /// The part of the source that is run.
    pub fn code(&self) -> &str {
        &self.file.code
    }

    /// The same submission, with other code to run.
    pub(crate) fn with_code(&self, code: &str) -> Self {
        let mut edited = self.clone();
        code.clone_into(&mut edited.file.code);
        edited
    }
}

impl SourceFile {
    pub fn new(language: Language, saved: &str) -> Self {
        let source = saved
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        Self {
            language,
            code: (language.dialect().tidy)(&between_markers(&source)),
            saved: saved.to_owned(),
            source,
            name: None,
            beside: None,
            withheld: None,
        }
    }

    /// One of an exercise's own files, which may use the others.
    pub fn of_author(exercise: &Definition, name: &str, language: Language, source: &str) -> Self {
        Self {
            name: Some(name.to_owned()),
            beside: exercise.folder().map(Path::to_owned),
            ..Self::new(language, source)
        }
    }

    /// A toolchain's message with the learner's own file name, and the first line of that file
    /// that it points at.
    pub fn localise(&self, message: &str) -> (String, Option<usize>) {
        let working_name = self.language.source_file();
        let line = message
            .split(&format!("{working_name}:"))
            .skip(1)
            .find_map(|rest| {
                let line = rest
                    .split(|c: char| !c.is_ascii_digit())
                    .next()?
                    .parse()
                    .ok()?;
                (1..=self.source.lines().count())
                    .contains(&line)
                    .then_some(line)
            });
        let name = self.name.as_ref().unwrap_or(&working_name);
        let message = message
            .trim()
            .replace(&format!("./{working_name}"), &working_name);
        (message.replace(&working_name, name), line)
    }
}
