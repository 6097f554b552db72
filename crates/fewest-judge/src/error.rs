//! Why the judge could not reach a verdict.

use std::path::PathBuf;

use crate::{
    Exercise, Language, Trace, limits::grouped, submission::MAX_SOURCE_BYTES,
    trace::gdb::UNFIT_SYSTEM,
};

/// Why the judge could not reach a verdict. A fault in the solution is a
/// [`Verdict`](crate::Verdict), never an error. Each message gives the cause and the remedy.
///
/// ```
/// let error = "cobol".parse::<fewest_judge::Language>().unwrap_err();
/// assert!(error.to_string().contains("python, java, javascript, cpp, rust"));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No exercise has this name.
    #[error("there is no exercise `{0}`; choose from {all}, or give the path of an exercise's folder", all = list(Exercise::track()))]
    UnknownExercise(String),
    /// No language has this name.
    #[error("{}; choose from {all}", no_language(.0), all = list(Language::all()))]
    UnknownLanguage(String),
    /// The source has no header and defines no entry point that the judge knows.
    #[error("there is no starter's header and no entry point, such as `minJumps`")]
    Unidentified,
    /// The source has no header, and several exercises share its entry point.
    #[error("`{entry}` is the entry point of several exercises: {}", list(exercises.iter()))]
    #[non_exhaustive]
    Ambiguous {
        /// The entry point's name.
        entry: String,
        /// The exercises that use it.
        exercises: Vec<Exercise>,
    },
    /// The source's header has this version, which a later release wrote.
    #[error("the header has version {0}, which needs a newer release of fewest")]
    NewerHeader(String),
    /// The language's compiler or runtime is not on the `PATH`.
    #[error("{} cannot run here, because {missing} is not on the PATH; {}", language.title(), language.install_advice())]
    #[non_exhaustive]
    MissingToolchain {
        /// The language.
        language: Language,
        /// The program that was looked for.
        missing: String,
    },
    /// The language's toolchain is there, but fails on code that is known to be right.
    #[error("the {} toolchain fails on code that is known to be right, so the fault is not in your solution:\n\n{message}\n\nMend that, or {}", language.title(), language.install_advice())]
    #[non_exhaustive]
    BrokenToolchain {
        /// The language.
        language: Language,
        /// What went wrong.
        message: String,
    },
    /// The source is larger than any solution needs to be.
    #[error("the source is larger than {} KiB; check that it is the right file", MAX_SOURCE_BYTES / 1024)]
    SourceTooLarge,
    /// An input is not one that the exercise promises. The text says why.
    #[error("the input is outside the exercise's limits: {0}")]
    OutsideLimits(String),
    /// The [`Cancel`](crate::Cancel) handle was used.
    #[error("cancelled")]
    Cancelled,
    /// A temporary file or a process could not be made.
    #[error("cannot run the solution: {0}")]
    Io(#[from] std::io::Error),
    /// The source has no entry point, and reads standard input.
    #[error(
        "this is a program that reads standard input, but the judge calls a function, such as `minJumps`; `fewest new` shows its form"
    )]
    WholeProgram,
    /// The source's header goes on with this text, which looks like a change of rules.
    #[error(
        "the header cannot change an exercise's rules, and has `{0}`; remove that. Other rules go in the `[puzzle]` table of an exercise's folder"
    )]
    RuleInHeader(String),
    /// Something in an exercise's folder is wrong.
    #[error("{}{}: {message}", file.display(), line.map_or(String::new(), |line| format!(":{line}")))]
    #[non_exhaustive]
    BadExercise {
        /// The file at fault.
        file: PathBuf,
        /// Its line, from 1, where one is to blame.
        line: Option<usize>,
        /// What is wrong, and the remedy.
        message: String,
    },
    /// A text does not hold the function's arguments. The text says why.
    #[error("cannot read the input: {0}")]
    UnreadableInput(String),
    /// The exercise is not one of the library's puzzles.
    #[error("{0} is not one of the library's puzzles")]
    NoPuzzle(Exercise),
    /// An input has this many [positions](crate::Input::positions), more than a trace may have.
    #[error("the input has {} elements, and a trace takes at most {}; use a smaller one", grouped(.0), Trace::MAX_POSITIONS)]
    TooLargeToTrace(usize),
    /// The language runs here, but what steps through it is missing or does not work.
    #[error("{} cannot be stepped through here: {cause}\n\nTo mend that, {}", language.title(), language.0.tracer.map_or("", |it| it.install_advice))]
    #[non_exhaustive]
    MissingDebugger {
        /// The language.
        language: Language,
        /// What went wrong.
        cause: String,
    },
    /// The judge has no tracer for this language on this system.
    #[error("{} cannot be stepped through{system}; these can: {all}", .0.title(), system = UNFIT_SYSTEM.map_or(String::new(), |it| format!(" on {it}")), all = list(Language::all().filter(|it| it.has_tracer()).map(Language::title)))]
    NoTracer(Language),
}

fn no_language(name: &str) -> String {
    match Language::unsupported(name) {
        Some(title) => format!("{title} is not supported"),
        None => format!("there is no language `{name}`"),
    }
}

fn list(names: impl Iterator<Item = impl ToString>) -> String {
    names
        .map(|name| name.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
