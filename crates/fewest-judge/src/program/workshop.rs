//! The temporary folder in which one solution is built and run.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{
    Cancel, Error, Submission,
    identify::{pattern, without_comment_lines},
    process::{Process, strays},
    session::{Load, Session},
};

const COMPILE_TIME: Duration = Duration::from_secs(120);

pub enum Build {
    /// The command that starts the harness.
    Ready(&'static [&'static str]),
    /// The compiler's errors.
    Failed(String),
}

pub struct Workshop {
    pub(super) submission: Submission,
    /// The entry points that the source mentions, each with its promise of a route.
    pub(super) candidates: Vec<(String, bool)>,
    cancel: Cancel,
    /// Without symbolic links, as the system reports a process's working folder.
    folder: PathBuf,
    _removed_on_drop: TempDir,
}

impl Workshop {
    pub(super) fn new(submission: &Submission, cancel: &Cancel) -> Result<Self, Error> {
        submission.admit()?;
        let code = without_comment_lines(&submission.source);
        let entries = submission.exercise.0.entries;
        let mut candidates: Vec<_> = entries
            .iter()
            .flat_map(|entry| {
                entry
                    .spellings()
                    .into_iter()
                    .map(|n| (n, entry.reachable_only))
            })
            .filter(|(name, _)| pattern(&format!(r"\b{name}\s*[(<=:,;}}]")).is_match(&code))
            .collect();
        // A file with no entry point is still loaded, since a syntax error is the better news.
        if candidates.is_empty() {
            candidates.push((entries[0].name.to_owned(), false));
        }
        let temporary = TempDir::with_prefix("fewest-")?;
        Ok(Self {
            submission: submission.clone(),
            candidates,
            cancel: cancel.clone(),
            folder: temporary.path().canonicalize()?,
            _removed_on_drop: temporary,
        })
    }

    pub fn source(&self) -> &str {
        &self.submission.source
    }

    pub fn entries(&self) -> impl Iterator<Item = &str> {
        self.candidates.iter().map(|(name, _)| name.as_str())
    }

    pub fn takes_grid(&self) -> bool {
        self.submission.exercise.0.limits.is_grid()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(fs::write(path, text)?)
    }

    /// Runs a compiler, given as words between spaces, and returns its errors if it fails.
    pub fn compile(&self, command: &str) -> Result<Option<String>, Error> {
        let words: Vec<_> = command.split_whitespace().collect();
        let mut compiler = Process::spawn(&words, &self.folder, "")?;
        let started = Instant::now();
        while started.elapsed() < COMPILE_TIME {
            self.cancel.checkpoint()?;
            compiler.exchange()?;
            if let Some(status) = compiler.exit_status()? {
                return Ok((!status.success()).then(|| compiler.prints.take()));
            }
        }
        Ok(Some(format!(
            "{} was stopped after {COMPILE_TIME:?}",
            words[0]
        )))
    }

    pub(super) fn start(&self, command: &[&str], entry: &str) -> Result<(Session, Load), Error> {
        Session::start(
            command,
            &self.folder,
            entry,
            self.submission.language,
            &self.cancel,
        )
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        strays::end(&self.folder, &[], 0);
    }
}
