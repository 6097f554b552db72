//! A language's recipe for building a solution on a machine, and the folder that it is given.

use std::{
    ffi::OsStr,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    io,
    path::{Path, PathBuf},
};

use fewest_exercises::signature::Signature;
use include_dir::{Dir, DirEntry};

use crate::needs::Needs;

pub struct Toolchain {
    /// The programs that it needs. Any one name in a group will do.
    pub tools: &'static [&'static [&'static str]],
    pub needs: Needs,
    pub install_advice: &'static str,
    /// The runtime caps its own heap, and needs room for itself beyond that.
    pub has_heap_flag: bool,
    /// It has an optimiser, which [`Mode::Unoptimised`] turns off.
    pub optimises: bool,
    /// It has a [`Mode::Checked`], and this is what a report says where that fails to build.
    pub unchecked_note: Option<&'static str>,
    pub build: fn(&dyn Workspace) -> Result<Built, Fault>,
    /// Finds the place of a crash that came with none.
    pub locate_crash: Option<LocateCrash>,
}

/// Its closure replays the crash under a given command.
pub type LocateCrash = fn(&dyn Workspace, Replay) -> Result<Option<String>, Fault>;
pub type Replay<'a> = &'a dyn Fn(&[&str]) -> Result<(), Fault>;

/// What to build.
#[derive(Clone)]
pub struct Order {
    pub mode: Mode,
    pub code: String,
    /// What the code is called in its working folder.
    pub source_file: String,
    /// The names of the entry points that the harness may be asked for.
    pub entries: Vec<String>,
    pub signature: Signature,
    /// The folder that the code's file is in, whose source files it may import.
    pub beside: Option<PathBuf>,
    /// The folder of a teacher's exercise, or a right solution's file, unless the code is from there.
    pub withheld: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Optimised,
    Unoptimised,
    /// Slow, but it crashes, with the cause and the line, where the language lets a fault pass.
    /// Any fuel that it is given is for all its calls together.
    Checked,
    /// With what the edits of a search for the faulty line need, and with every error.
    Search,
    /// With what the steps of a trace need, and with every error.
    Traced,
}

impl Mode {
    /// How many lines of a compiler's errors to keep, where a learner is shown so many.
    pub fn errors_wanted(self, shown: usize) -> usize {
        match self {
            Self::Search | Self::Traced => usize::MAX,
            _ => shown,
        }
    }
}

pub enum Built {
    /// The command that starts the harness.
    Ready(&'static [&'static str]),
    /// The compiler's errors.
    Failed(String),
}

/// Why a recipe could not go on. None is the solution's doing.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    BrokenToolchain(String),
    #[error("cancelled")]
    Cancelled,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A compiler's errors, if it failed.
pub type Compiled = Result<Option<String>, Fault>;

/// What every solution shares, built once and kept.
pub struct Prebuilt<'a> {
    pub folder: &'a Path,
    /// Their paths within the folder.
    pub files: &'a [PathBuf],
}

/// A folder to build in. It is a recipe's only way to files and processes.
pub trait Workspace {
    fn order(&self) -> &Order;

    /// The first of these programs that is installed.
    fn installed(&self, names: &[&'static str]) -> Option<&'static str>;

    fn write_bytes(&self, name: &Path, contents: &[u8]) -> Result<(), Fault>;

    /// The text of a file that a process has left in the folder.
    fn read(&self, name: &Path) -> Option<String>;

    /// The paths of the folder's files.
    fn files(&self) -> Vec<PathBuf>;

    /// The text of a source file beside the solution.
    fn neighbour(&self, name: &str) -> Option<String>;

    fn copy_in(&self, parts: &Prebuilt, file: &Path) -> Result<(), Fault>;

    /// Runs a tool, and gives what it printed, whether it succeeded or failed. `words` is split
    /// at its spaces, and each of `more` is one argument.
    fn run(&self, words: &str, more: &[&OsStr]) -> Result<Result<String, String>, Fault>;

    /// Calls `compile` with the parts that `make` has left in a folder of their own, or with none
    /// if it has to build them itself. `key` stands for all that they depend on, besides the tools.
    fn compile_with_prebuilt(
        &self,
        key: u64,
        make: &dyn Fn(&dyn Workspace) -> Result<bool, Fault>,
        compile: &dyn Fn(Option<&Prebuilt>) -> Compiled,
    ) -> Compiled;
}

impl dyn Workspace + '_ {
    pub fn code(&self) -> &str {
        &self.order().code
    }

    pub fn mode(&self) -> Mode {
        self.order().mode
    }

    pub fn entries(&self) -> impl Iterator<Item = &str> {
        self.order().entries.iter().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.files().iter().any(|file| file == name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Fault> {
        self.write_bytes(name.as_ref(), contents.as_ref())
    }

    /// Writes an embedded folder's files, at their own paths.
    pub fn write_all(&self, folder: &Dir) -> Result<(), Fault> {
        folder.entries().iter().try_for_each(|entry| match entry {
            DirEntry::Dir(inner) => self.write_all(inner),
            DirEntry::File(file) => self.write(file.path(), file.contents()),
        })
    }

    pub fn compile(&self, words: &str, more: &[&OsStr]) -> Compiled {
        Ok(self.run(words, more)?.err())
    }
}

/// The same in every run of this program.
pub fn key(contents: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(contents)
}

/// "install WHAT (HOW)", with the way that suits this system.
macro_rules! install {
    ($what:literal, linux: $linux:literal, macos: $macos:literal, windows: $windows:literal) => {
        if cfg!(windows) {
            concat!("install ", $what, " (", $windows, ")")
        } else if cfg!(target_os = "macos") {
            concat!("install ", $what, " (", $macos, ")")
        } else {
            concat!("install ", $what, " (", $linux, ")")
        }
    };
}
pub(crate) use install;
