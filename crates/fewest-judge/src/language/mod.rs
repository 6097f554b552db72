//! The languages, each with a runner that builds a solution into a program that serves calls.

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::str::FromStr;

use crate::{
    Error,
    program::{Build, Workshop},
};

static ALL: [&Runner; 5] = [
    &python::RUNNER,
    &java::RUNNER,
    &javascript::RUNNER,
    &cpp::RUNNER,
    &rust::RUNNER,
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
    pub build: fn(&Workshop) -> Result<Build, Error>,
    /// Finds the place of a crash that came with none, by calling the closure, which replays
    /// the crash under a given command.
    pub locate_crash: Option<Locate>,
}

pub(crate) type Locate =
    fn(&Workshop, &dyn Fn(&[&str]) -> Result<(), Error>) -> Result<Option<String>, Error>;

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
        ALL.into_iter().map(Self)
    }

    /// `python`, `java`, `javascript`, `cpp` or `rust`.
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

    /// Whether the programs that the language needs are on the `PATH`. None of them is run.
    pub fn is_available(self) -> bool {
        self.require_toolchain().is_ok()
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

    /// What the solution is called in its working folder.
    pub(crate) fn source_file(self) -> String {
        format!("solution.{}", self.extension())
    }
}

fn on_path(names: &[&'static str]) -> Option<&'static str> {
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
