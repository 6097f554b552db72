//! Why the judge could not reach a verdict.

use fewest_exercises::{
    limits::{SMALL_POSITIONS, SOURCE_BYTES},
    text::grouped,
};
use fewest_languages::{Language, identify::Unidentified, toolchain::Fault};

/// Why the judge could not reach a verdict. A fault in the solution is a
/// [`Verdict`](crate::Verdict), never an error. Each message gives the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something is wrong with the exercise, or with an input for it.
    #[error(transparent)]
    Exercise(#[from] fewest_exercises::Error),
    /// The source's exercise is not known, or its header asks for what the judge would not do.
    #[error(transparent)]
    Unidentified(#[from] Unidentified),
    /// The language's compiler or runtime is not on the `PATH`.
    #[error("{} cannot run here, because {missing} is not on the PATH; {}", language.title(), language.install_advice())]
    MissingToolchain {
        /// The language.
        language: Language,
        /// The program that was looked for.
        missing: String,
    },
    /// The language's toolchain is there, but fails on code that is known to be right.
    #[error("the {} toolchain fails on code that is known to be right, so the fault is not in your solution:\n\n{message}\n\nMend that, or {}", language.title(), language.install_advice())]
    BrokenToolchain {
        /// The language.
        language: Language,
        /// What went wrong.
        message: String,
    },
    /// Code was to run only if confined, and it cannot be.
    #[error(
        "code cannot be confined here, because {cause}\n\nTo get confinement, {remedy}. To run code that you trust without it, add --unconfined"
    )]
    CannotConfine {
        /// What stands in the way.
        cause: String,
        /// A way round that.
        remedy: &'static str,
    },
    /// The source is larger than any solution needs to be.
    #[error("the source is larger than {} KiB; check that it is the right file", SOURCE_BYTES / 1024)]
    SourceTooLarge,
    /// The [`Cancel`](crate::Cancel) handle was used.
    #[error("cancelled")]
    Cancelled,
    /// A temporary file or a process could not be made.
    #[error("cannot run the solution: {0}")]
    Io(#[from] std::io::Error),
    /// An input has this many [positions](fewest_exercises::Input::positions), more than a trace may have.
    #[error("the input has {} elements, and a trace takes at most {}; use a smaller one", grouped(.0), SMALL_POSITIONS)]
    TooLargeToTrace(usize),
    /// The file compiles, but not with the steps of a trace in it.
    #[error(
        "this file cannot be stepped through, because it does not compile with steps in it:\n{0}"
    )]
    Untraceable(String),
}

impl Error {
    /// The error for what stopped one of a language's recipes.
    pub fn of(language: Language, fault: Fault) -> Self {
        match fault {
            Fault::BrokenToolchain(message) => Self::BrokenToolchain { language, message },
            Fault::Cancelled => Self::Cancelled,
            Fault::Io(error) => Self::Io(error),
        }
    }
}

/// Why a phase ends early: with its result, or with none. Either way, `?` passes it on.
pub enum Stop<T> {
    With(T),
    Error(Error),
}

impl<T> From<Error> for Stop<T> {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}
