//! The languages, each with a runner that builds a solution into a program that serves calls.

use std::{fs, hash::Hash, str::FromStr};

use crate::{
    Cancel, Error, Exercise, Submission,
    exercise::{Stub, snake_case},
    languages,
    locate::grammar::Grammar,
    program::{Build, BuildDir, Mode, Program},
    trace::tracer::Tracer,
};

/// Languages that learners bring and the judge does not run, each with what it goes by.
const UNSUPPORTED: [(&str, &str); 10] = [
    ("Python 2", "python2 py2"),
    ("Kotlin", "kotlin kt kts"),
    ("Swift", "swift"),
    ("Ruby", "ruby rb"),
    ("PHP", "php"),
    ("Scala", "scala"),
    ("Dart", "dart"),
    ("Elixir", "elixir ex exs"),
    ("Erlang", "erlang erl"),
    ("Racket", "racket rkt"),
];

pub(crate) struct Runner {
    pub name: &'static str,
    pub title: &'static str,
    /// The usual one first. Each also serves as a name.
    pub extensions: &'static [&'static str],
    pub comment: &'static str,
    /// The programs that it needs. Any one name in a group will do.
    pub tools: &'static [&'static [&'static str]],
    pub install_advice: &'static str,
    /// The runtime caps its own heap, and needs room for itself beyond that.
    pub has_heap_flag: bool,
    /// It has an optimiser, which [`Mode::Unoptimised`] turns off.
    pub optimises: bool,
    /// The case of a starter's function, then the others that an entry point may have.
    pub cases: &'static [Case],
    /// The words that a starter cannot use as names, with spaces between.
    pub keywords: &'static str,
    /// Writes the function of a starter.
    pub stub: fn(&Stub) -> String,
    pub build: fn(&BuildDir, Mode) -> Result<Build, Error>,
    /// The cause behind an error, given the code and the toolchain's message, if it is a usual one.
    pub advise: fn(&str, &str) -> Option<String>,
    /// Why the harness cannot call a function, given the code that defines it and its name.
    pub why_not_callable: fn(&str, &str) -> Option<String>,
    /// Finds the place of a crash that came with none, by calling the closure, which replays
    /// the crash under a given command.
    pub locate_crash: Option<Locate>,
    pub grammar: Option<&'static Grammar>,
    pub tracer: Option<&'static Tracer>,
}

/// How the words of a name are joined.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Case {
    Camel,
    Snake,
    Pascal,
}

impl Case {
    pub const USUAL: &[Self] = &[Self::Camel, Self::Snake];

    /// Respells a name as an exercise declares it.
    pub fn of(self, name: &str) -> String {
        match self {
            Self::Camel => name.to_owned(),
            Self::Snake => snake_case(name),
            Self::Pascal => {
                let mut letters = name.chars();
                let first = letters.next().map(|it| it.to_ascii_uppercase());
                first.into_iter().chain(letters).collect()
            }
        }
    }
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

pub(crate) type Locate =
    fn(&BuildDir, &dyn Fn(&[&str]) -> Result<(), Error>) -> Result<Option<String>, Error>;

/// A language that solutions can be written in. It parses from its name, title or a file
/// extension, and displays and serialises as its name.
///
/// ```
/// let language: fewest_judge::Language = "c++".parse()?;
/// assert_eq!((language.name(), language.title()), ("cpp", "C++"));
/// if !language.is_available() {
///     println!("{}", language.install_advice());
/// }
/// # Ok::<(), fewest_judge::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Language(pub(crate) &'static Runner);

impl Language {
    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> {
        languages::ALL.iter().copied().map(Self)
    }

    /// The title of the language with this name or extension, if it is a well-known one that the
    /// judge does not run.
    pub fn unsupported(name: &str) -> Option<&'static str> {
        let is_it =
            |(_, names): &(_, &str)| names.split(' ').any(|it| it.eq_ignore_ascii_case(name));
        UNSUPPORTED.into_iter().find(is_it).map(|(title, _)| title)
    }

    /// `python`, `java`, `javascript`, `cpp`, `rust`, `typescript`, `go`, `c` or `csharp`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The name as people write it.
    pub fn title(self) -> &'static str {
        self.0.title
    }

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.0.extensions[0]
    }

    /// Whether [`Submission::trace`] can step through it on this system, given the tools.
    pub fn has_tracer(self) -> bool {
        self.0.tracer.is_some()
    }

    /// Whether the programs that the language needs are on the `PATH`. None of them is run:
    /// [`try_toolchain`](Self::try_toolchain) does that.
    pub fn is_available(self) -> bool {
        self.require_toolchain().is_ok()
    }

    /// Builds and loads a tiny program that is known to be right, which takes up to a second or two.
    ///
    /// # Errors
    ///
    /// [`Error::MissingToolchain`], or [`Error::BrokenToolchain`] with what the toolchain said.
    pub fn try_toolchain(self, cancel: &Cancel) -> Result<(), Error> {
        let exercise = Exercise::generator();
        self.build_proven(exercise, &exercise.stub(self), cancel)
            .map(drop)
    }

    /// Builds code that is known to be right, so that any failure is the toolchain's.
    pub(crate) fn build_proven(
        self,
        exercise: Exercise,
        source: &str,
        cancel: &Cancel,
    ) -> Result<Program, Error> {
        let built = Program::build(&Submission::new(exercise, self, source), cancel, &mut || {})?;
        built.map_err(|refusal| Error::BrokenToolchain {
            language: self,
            message: refusal.verdict.summary(),
        })
    }

    /// What to install to make the language available, as a clause that starts "install".
    pub fn install_advice(self) -> &'static str {
        self.0.install_advice
    }

    pub(crate) fn require_toolchain(self) -> Result<(), Error> {
        match self.0.tools.iter().find(|names| on_path(names).is_none()) {
            Some(names) => Err(Error::MissingToolchain {
                language: self,
                missing: names.join(" or "),
            }),
            None => Ok(()),
        }
    }

    /// The name that one of its tools has on this machine. Any other program keeps its own.
    pub(crate) fn tool(self, name: &str) -> &str {
        let names = self.0.tools.iter().find(|names| names.contains(&name));
        names.and_then(|names| on_path(names)).unwrap_or(name)
    }

    /// It changes when one of its tools is replaced.
    pub(crate) fn fingerprint(self) -> impl Hash {
        let look = |names: &&[&'static str]| {
            let path = fs::canonicalize(which::which(on_path(names)?).ok()?).ok()?;
            let file = fs::metadata(&path).ok()?;
            // Version managers write their little scripts anew all the time.
            Some((
                path,
                file.len(),
                file.modified().ok().filter(|_| file.len() > 4096),
            ))
        };
        self.0.tools.iter().map(look).collect::<Vec<_>>()
    }

    pub(crate) fn tracer(self) -> Result<&'static Tracer, Error> {
        self.0.tracer.ok_or(Error::NoTracer(self))
    }

    pub(crate) fn missing_debugger(self, cause: &str) -> Error {
        Error::MissingDebugger {
            language: self,
            cause: cause.trim_end().to_owned(),
        }
    }

    /// What the solution is called in its working folder.
    pub(crate) fn source_file(self) -> String {
        format!("solution.{}", self.extension())
    }
}

pub(crate) fn on_path(names: &[&'static str]) -> Option<&'static str> {
    names
        .iter()
        .copied()
        .find(|name| which::which(name).is_ok())
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let goes_by = |Self(runner): &Self| {
            let mut names = [&runner.name, &runner.title]
                .into_iter()
                .chain(runner.extensions);
            names.any(|own| own.eq_ignore_ascii_case(name))
        };
        Self::all()
            .find(goes_by)
            .ok_or_else(|| Error::UnknownLanguage(name.to_owned()))
    }
}
