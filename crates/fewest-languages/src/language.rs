//! The handle that stands for a language.

use std::{fmt, str::FromStr};

use fewest_exercises::Definition;
use serde::{Serialize, Serializer};

use crate::{
    dialect::Dialect, grammar::Grammar, instrument::steps::Stepping, languages,
    toolchain::Toolchain,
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

/// A language that solutions can be written in. It parses from its name, title or a file
/// extension, and displays and serialises as its name.
///
/// ```
/// let language: fewest_languages::Language = "c++".parse()?;
/// assert_eq!((language.name(), language.title()), ("cpp", "C++"));
/// # Ok::<(), fewest_languages::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// No language has this name.
#[derive(Debug, thiserror::Error)]
#[error("{}; choose from {}", no_language(.0), Language::all().map(Language::name).collect::<Vec<_>>().join(", "))]
pub struct UnknownLanguage(pub String);

fn no_language(name: &str) -> String {
    match Language::unsupported(name) {
        Some(title) => format!("{title} is not supported"),
        None => format!("there is no language `{name}`"),
    }
}

impl Language {
    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..languages::ALL.len()).map(Self)
    }

    pub fn dialect(self) -> &'static Dialect {
        languages::ALL[self.0].0
    }

    pub fn toolchain(self) -> &'static Toolchain {
        languages::ALL[self.0].1
    }

    pub fn grammar(self) -> &'static Grammar {
        languages::ALL[self.0].2
    }

    /// Python needs none, since its interpreter tells of each line.
    pub fn stepping(self) -> Option<&'static Stepping> {
        languages::ALL[self.0].3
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
        self.dialect().name
    }

    /// The name as people write it.
    pub fn title(self) -> &'static str {
        self.dialect().title
    }

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.dialect().extensions[0]
    }

    /// What to install to make the language available, as a clause that starts "install".
    pub fn install_advice(self) -> &'static str {
        self.toolchain().install_advice
    }

    /// What the solution is called in its working folder.
    pub fn source_file(self) -> String {
        format!("solution.{}", self.extension())
    }

    /// The exercise's file of this stem, such as `model` or `slow`, if it has one in this language.
    pub fn source<'a>(self, exercise: &'a Definition, stem: &str) -> Option<&'a str> {
        let mut extensions = self.dialect().extensions.iter();
        extensions.find_map(|extension| exercise.file(&format!("{stem}.{extension}")))
    }

    /// The exercise's files of this stem, in every language that it has one in.
    pub fn sources<'a>(
        exercise: &'a Definition,
        stem: &str,
    ) -> impl Iterator<Item = (Self, &'a str)> {
        Self::all().filter_map(move |language| Some((language, language.source(exercise, stem)?)))
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(name: &str) -> Result<Self, UnknownLanguage> {
        let goes_by = |language: &Self| {
            let dialect = language.dialect();
            let mut names = [&dialect.name, &dialect.title]
                .into_iter()
                .chain(dialect.extensions);
            names.any(|own| own.eq_ignore_ascii_case(name))
        };
        Self::all()
            .find(goes_by)
            .ok_or_else(|| UnknownLanguage(name.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
