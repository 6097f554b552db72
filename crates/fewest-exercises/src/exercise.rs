//! An exercise that is ready for use, and the built-in ones.

use std::{
    fmt,
    ops::Deref,
    path::PathBuf,
    str::FromStr,
    sync::{Arc, LazyLock, OnceLock},
};

use fewest::Kind;
use include_dir::{Dir, include_dir};
use serde::{Serialize, Serializer};

use crate::{
    Answer, Definition, Error, Input, built_in,
    code::Code,
    definition::{Author, Files, Inferred, MANIFEST, MISTAKES, Origin, Original, Stated},
    grown, manifest,
    suite::Suite,
};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

static BUILT_IN: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let exercise = |&(path, code): &(&str, &Code)| {
        let name = path.trim_end_matches("/exercise.rs");
        embedded(name, embedded_files(name), *code)
    };
    built_in::ALL.iter().map(exercise).collect()
});

static GENERATOR: LazyLock<Exercise> = LazyLock::new(|| {
    let files = [(MANIFEST.to_owned(), include_str!("generator.toml").into())];
    embedded("a generator", files.into(), Code::NONE)
});

/// A [`Definition`] whose examples have their answers. It is cheap to clone, and displays and
/// serialises as its name. A built-in one parses from its name, its number or its usual title.
///
/// ```
/// let exercise: fewest_exercises::Exercise = "Jump Game II".parse()?;
/// assert_eq!(exercise.name, "range-jumps");
/// assert_eq!(exercise.examples()[0].expected.to_string(), "2");
/// # Ok::<(), fewest_exercises::Error>(())
/// ```
#[derive(Clone)]
pub struct Exercise(Arc<Parts>);

struct Parts {
    definition: Arc<Definition>,
    examples: Vec<Example>,
    grown: OnceLock<String>,
    suite: OnceLock<Suite>,
}

/// A worked example from an exercise's statement.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// The arguments.
    pub input: Input,
    /// The right answer.
    pub expected: Answer,
    /// Why, in a sentence of plain text.
    pub explanation: String,
}

impl Exercise {
    /// Reads a teacher's files, of which a variation of a puzzle may leave much to a built-in exercise.
    pub fn define(name: &str, folder: PathBuf, files: Files) -> Result<Definition, Error> {
        let bases: Vec<_> = BUILT_IN.iter().map(Deref::deref).collect();
        manifest::parse(name, Origin::Folder(folder), files, Code::NONE, &bases)
    }

    /// Reads the files that were inferred for a right solution.
    pub fn inferred(name: &str, inferred: Inferred, files: Files) -> Result<Definition, Error> {
        manifest::parse(name, Origin::Inferred(inferred), files, Code::NONE, &[])
    }

    /// Works out the examples' answers, which have to be the ones that the manifest states.
    pub fn new<A: Author>(definition: Arc<Definition>, author: &A) -> Result<Self, A::Error> {
        let stated = &definition.stated_examples;
        let example = |(stated, expected): (&Stated, Answer)| Example {
            input: stated.input.clone(),
            expected,
            explanation: stated.explanation.clone(),
        };
        let answers = definition.confirm(stated, author)?;
        let examples = stated.iter().zip(answers).map(example).collect();
        Ok(Self(Arc::new(Parts {
            definition,
            examples,
            grown: OnceLock::new(),
            suite: OnceLock::new(),
        })))
    }

    /// Every built-in exercise, in the order to practise them in.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// What a teacher's `generator` has to define. Its starter also serves to try a toolchain.
    pub fn generator() -> &'static Self {
        &GENERATOR
    }

    /// The paths and texts of a small, sound exercise for an author to start from.
    pub fn template() -> Vec<(PathBuf, String)> {
        let files = embedded_files("_template").into_iter();
        files
            .map(|(path, text)| (path.into(), text.into_owned()))
            .collect()
    }

    /// The worked examples.
    pub fn examples(&self) -> &[Example] {
        &self.0.examples
    }

    /// The example to step through. One with a route comes first, since some entry points are
    /// given no other.
    pub fn example_to_trace(&self) -> Option<&Input> {
        let small = self
            .examples()
            .iter()
            .filter(|example| example.input.is_small());
        let first = small.min_by_key(|example| example.expected.is_no_route());
        first.map(|example| &example.input)
    }

    /// Its [grown inputs](crate::grown): those in its folder, or else those that `grow` gives on first use.
    pub fn grown<E>(&self, grow: impl FnOnce() -> Result<String, E>) -> Result<&str, E> {
        match self
            .file(grown::FILE)
            .or(self.0.grown.get().map(|text| &**text))
        {
            Some(text) => Ok(text),
            None => grow().map(|text| &**self.0.grown.get_or_init(|| text)),
        }
    }

    /// Its cases, which `make` gives on first use. No lock is held meanwhile, since that may run
    /// a teacher's code.
    pub fn suite<E>(&self, make: impl FnOnce() -> Result<Suite, E>) -> Result<&Suite, E> {
        match self.0.suite.get() {
            Some(suite) => Ok(suite),
            None => make().map(|suite| self.0.suite.get_or_init(|| suite)),
        }
    }
}

fn embedded(name: &str, files: Files, code: Code) -> Exercise {
    manifest::parse(name, Origin::BuiltIn, files, code, &[])
        .map(Arc::new)
        .and_then(|definition| Exercise::new(definition.clone(), &*definition))
        .unwrap_or_else(|error| panic!("{error}"))
}

fn embedded_files(name: &str) -> Files {
    let folders = [name.to_owned(), format!("{name}/{MISTAKES}")];
    let folders = folders.iter().filter_map(|folder| EMBEDDED.get_dir(folder));
    let entry = |file: &'static include_dir::File| {
        let path = file
            .path()
            .to_str()?
            .get(name.len() + 1..)?
            .replace('\\', "/");
        Some((path, file.contents_utf8()?.into()))
    };
    folders.flat_map(Dir::files).filter_map(entry).collect()
}

impl Deref for Exercise {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.0.definition
    }
}

impl FromStr for Exercise {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "-");
        let wanted = plain(name.parse().map_or(name, |kind: Kind| kind.name()));
        let goes_by = |exercise: &&Self| {
            let Original { title, number, .. } = &exercise.about.original;
            let others = [
                title.as_deref().map(plain),
                number.map(|number| number.to_string()),
            ];
            exercise.name == wanted || others.into_iter().flatten().any(|other| other == wanted)
        };
        let found = BUILT_IN.iter().find(goes_by).cloned();
        found.ok_or_else(|| Error::Unknown {
            name: name.to_owned(),
            known: BUILT_IN.iter().map(Self::to_string).collect(),
        })
    }
}

impl PartialEq for Exercise {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl fmt::Debug for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl Serialize for Exercise {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
