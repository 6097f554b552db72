//! The temporary folder in which one solution is built and run.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::ExitStatus,
    time::Duration,
};

use include_dir::{Dir, DirEntry};
use tempfile::TempDir;

use crate::{
    Cancel, Error, Language, Submission,
    cache::files_in,
    process::{Prints, Process, TICK, effort::Effort, strays, watchdog::Waits},
    session::{Load, Session},
    signature::Signature,
    source::{pattern, without_comment_lines},
};

const COMPILE_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Optimised,
    /// Only ever asked for after an optimised build in the same folder.
    Unoptimised,
    /// With what the edits of a search for the faulty line need, in place of an optimised build.
    Search,
    /// With what a debugger needs, in place of an optimised build.
    Traced,
}

pub enum Build {
    /// The command that starts the harness.
    Ready(&'static [&'static str]),
    /// The compiler's errors.
    Failed(String),
}

pub struct BuildDir {
    pub(super) submission: Submission,
    /// The entry points that the source mentions, each with its promise of a route.
    pub(super) candidates: Vec<(String, bool)>,
    pub(super) keeps_every_error: bool,
    pub(super) cancel: Cancel,
    /// Without symbolic links, as the system reports a process's working folder.
    folder: PathBuf,
    _removed_on_drop: TempDir,
}

impl BuildDir {
    pub(super) fn new(submission: &Submission, cancel: &Cancel) -> Result<Self, Error> {
        submission.admit()?;
        let code = without_comment_lines(&submission.code);
        let entries = &submission.exercise.0.entries;
        let mut candidates: Vec<_> = entries
            .iter()
            .flat_map(|entry| {
                entry
                    .spellings(submission.language.0.cases)
                    .into_iter()
                    .map(|n| (n, entry.reachable_only))
            })
            .filter(|(name, _)| pattern(&format!(r"\b{name}\s*[(<=:,;}}]")).is_match(&code))
            .collect();
        // A file with no entry point is still loaded, since a syntax error is the better news.
        if candidates.is_empty() {
            candidates.push((entries[0].name.clone(), false));
        }
        let temporary = TempDir::with_prefix("fewest-")?;
        Ok(Self {
            submission: submission.clone(),
            candidates,
            keeps_every_error: false,
            cancel: cancel.clone(),
            folder: dunce::canonicalize(temporary.path())?,
            _removed_on_drop: temporary,
        })
    }

    pub fn code(&self) -> &str {
        &self.submission.code
    }

    pub fn language(&self) -> Language {
        self.submission.language
    }

    pub fn entries(&self) -> impl Iterator<Item = &str> {
        self.candidates.iter().map(|(name, _)| name.as_str())
    }

    pub fn signature(&self) -> &Signature {
        &self.submission.exercise.0.signature
    }

    /// The absolute path of the folder that the learner's file is in.
    pub fn beside(&self) -> Option<&Path> {
        self.submission.beside.as_deref()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(fs::write(path, contents)?)
    }

    /// Copies in another folder's files, but not a runtime's named pipes, which would never end.
    pub(super) fn copy_in(&self, from: &Path) -> Result<(), Error> {
        for file in files_in(from)?.iter().filter(|it| from.join(it).is_file()) {
            let path = self.folder.join(file);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::copy(from.join(file), path)?;
        }
        Ok(())
    }

    /// Writes an embedded folder's files, at their own paths.
    pub fn write_all(&self, folder: &Dir) -> Result<(), Error> {
        folder.entries().iter().try_for_each(|entry| match entry {
            DirEntry::Dir(inner) => self.write_all(inner),
            DirEntry::File(file) => self.write(file.path(), file.contents()),
        })
    }

    /// Runs a compiler, and returns its errors if it fails. `words` is split at its spaces, and
    /// each of `more` is one argument.
    pub fn compile(&self, words: &str, more: &[&OsStr]) -> Result<Option<String>, Error> {
        Ok(self.run(words, more)?.err())
    }

    /// Runs a tool as [`compile`](Self::compile) does, and gives what it printed either way.
    pub fn run(&self, words: &str, more: &[&OsStr]) -> Result<Result<String, String>, Error> {
        let mut command: Vec<_> = words.split_whitespace().map(OsStr::new).collect();
        command.extend(more);
        let mut compiler = Process::spawn(&command, &self.folder, &[], None)?;
        compiler.prints.keeps_all = self.keeps_every_error;
        Ok(match self.wait(&mut compiler, |_| false)? {
            Some(status) if status.success() => Ok(compiler.prints.take()),
            Some(_) => Err(compiler.prints.take()),
            None => Err(format!(
                "{} was stopped after {COMPILE_TIME:?}",
                command[0].display()
            )),
        })
    }

    /// Starts a tool that goes on beside the harness. Gives it, with the first thing that it prints
    /// after `announcement` on a line, or else all that it printed before it ended.
    pub fn start_companion(
        &self,
        words: &str,
        announcement: &str,
    ) -> Result<Result<(Process, String), String>, Error> {
        let command: Vec<_> = words.split_whitespace().collect();
        let mut companion = Process::spawn(&command, &self.folder, &[], None)?;
        let (wanted, mut said) = (pattern(&format!(r"{announcement} (\S+)\s")), String::new());
        let ended = self.wait(&mut companion, |prints| {
            said += &prints.take();
            wanted.is_match(&said)
        })?;
        Ok(match wanted.captures(&said).filter(|_| ended.is_none()) {
            Some(found) => Ok((companion, found[1].to_owned())),
            None => Err(said + &companion.prints.take()),
        })
    }

    /// How a tool ended, unless it is ready for use or out of time before that.
    fn wait(
        &self,
        tool: &mut Process,
        mut is_ready: impl FnMut(&mut Prints) -> bool,
    ) -> Result<Option<ExitStatus>, Error> {
        let mut effort = Effort::new();
        while effort.taken(&self.folder) < COMPILE_TIME && !is_ready(&mut tool.prints) {
            self.cancel.checkpoint()?;
            tool.exchange(TICK)?;
            if let Some(status) = tool.exit_status()? {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }

    pub(super) fn build(&self, mode: Mode) -> Result<Build, Error> {
        (self.submission.language.0.build)(self, mode)
    }

    pub(super) fn start(&self, command: &[&str], entry: &str) -> Result<(Session, Load), Error> {
        self.start_with(Waits::Counted, command, entry)
    }

    pub(super) fn start_with(
        &self,
        waits: Waits,
        command: &[&str],
        entry: &str,
    ) -> Result<(Session, Load), Error> {
        let (folder, submission) = (&self.folder, &self.submission);
        Session::start(command, folder, entry, submission, waits, &self.cancel)
    }
}

impl Drop for BuildDir {
    fn drop(&mut self) {
        strays::end(&self.folder, &[], 0);
        // There a read-only file, as Java's archives are, would keep the folder from being removed.
        #[cfg(windows)]
        for file in files_in(&self.folder).unwrap_or_default() {
            let path = self.folder.join(file);
            if let Ok(mut permissions) = fs::symlink_metadata(&path).map(|it| it.permissions())
                && permissions.readonly()
            {
                #[allow(clippy::permissions_set_readonly_false)]
                permissions.set_readonly(false);
                fs::set_permissions(path, permissions).ok();
            }
        }
    }
}
