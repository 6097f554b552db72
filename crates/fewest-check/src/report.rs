//! What a check tells: its progress, and its verdict with the evidence.

use serde::Serialize;

use fewest_exercises::{Answer, Exercise, Input};
use fewest_languages::Language;

use crate::{Clue, FailedCase};

/// The result of a check. It serialises as one flat object, with the verdict's fields beside
/// these.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The verdict and its evidence.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The exercise that was judged.
    pub exercise: Exercise,
    /// The language that it was judged in.
    pub language: Language,
    /// What the file's top level printed, and then the call that the verdict shows, or the first
    /// example if it was accepted. The middle of a long output is left out.
    pub printed: String,
    /// Further remarks, each a sentence of plain text.
    pub notes: Vec<String>,
    /// What every input kept to, as sentences, if that was [inferred](crate::Judge::infer).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub limits: Vec<String>,
    /// How many cases the solution had to pass.
    pub cases: usize,
    /// How many cases it passed. After a wrong answer or a crash the rest are run too, except for
    /// those that are [`uncounted`](Self::uncounted). Any other verdict ends the count.
    /// It is the same on every run.
    pub passed: usize,
    /// How many cases were left out after a wrong answer or a crash, because the count was cut short.
    pub uncounted: usize,
    /// What sets the failures of a wrong answer or a crash apart from the passes, as a clause such
    /// as "every failure has no route". It holds on the cases that ran. There is none if nothing
    /// simple does so, or if there are too few failures to tell.
    pub pattern: Option<String>,
    /// The short names of the known mistakes that the solution matches: none, one, or two that are
    /// made together. The verdict's `mistake` is the first, and its `diagnosis` explains them all.
    pub mistakes: Vec<String>,
    /// What was observed of the code. A check gives those that the verdict shows by itself, and
    /// [`Judge::explain`](crate::Judge::explain) has more.
    pub findings: Vec<Clue>,
    /// The case that the verdict rests on: to explain, and for the next draft to [try first](crate::Submission::trying_first).
    /// A draft that does not compile or load hands on the one that it was given.
    #[serde(skip)]
    pub failed_case: Option<FailedCase>,
}

/// How a solution fared. It serialises with its [`name`](Self::name) under `verdict`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every case, and fast enough.
    #[non_exhaustive]
    Accepted {
        /// The solution's CPU time over the largest cases.
        seconds: f64,
        /// The model solution's, on the same cases.
        model_seconds: f64,
    },
    /// Returned something other than the right answer.
    #[non_exhaustive]
    WrongAnswer {
        /// The shrunk input, which is within the exercise's limits.
        input: Input,
        /// The right answer.
        expected: Answer,
        /// What the solution returned.
        actual: Answer,
        /// The known mistake that the solution's answers match, explained.
        diagnosis: Option<String>,
        /// That mistake's short name, such as `second-chute`. [`Report::mistakes`] has any second.
        mistake: Option<String>,
        /// The [size](Input::size) of the input that first failed, if it was larger.
        shrunk_from: Option<String>,
        /// Whether shrinking ran to its end, so that no one removal or simplification of the
        /// input is still answered wrongly.
        minimal: bool,
    },
    /// Passed a time limit.
    #[non_exhaustive]
    TooSlow {
        /// Which limit was passed, and on what, as a sentence.
        message: String,
        /// The input that did it. There is none if the file never finished loading.
        input: Option<Input>,
        /// The input is so small, or others of its size so quick, that the code goes round for ever.
        never_ends: bool,
        /// The kind of input, such as "one huge group".
        shape: Option<&'static str>,
        /// The time on that shape at rising sizes.
        timings: Vec<Timing>,
        /// What the timings show, such as "4× for twice the input: quadratic".
        growth: Option<String>,
        /// The known mistake that the timings match, explained.
        diagnosis: Option<String>,
        /// That mistake's short name.
        mistake: Option<&'static str>,
    },
    /// Raised an error, was killed by a signal, or exited.
    #[non_exhaustive]
    Crashed {
        /// The error, with its place in the solution's file.
        message: String,
        /// The line of that file, from 1, where the toolchain tells.
        line: Option<usize>,
        /// The shrunk input. There is none if the crash came while the file was loading.
        input: Option<Input>,
    },
    /// Does not compile, or has no entry point.
    #[non_exhaustive]
    CompileError {
        /// The compiler's words.
        message: String,
        /// The line of the first error, from 1.
        line: Option<usize>,
        /// It compiles, but has no function that the judge can call.
        lacks_function: bool,
        /// What the first error says, less its place.
        #[serde(skip)]
        cause: String,
    },
    /// Was stopped for the memory that it took.
    #[non_exhaustive]
    OutOfMemory {
        /// The cap.
        limit_bytes: u64,
        /// The input that did it. There is none if the file never finished loading.
        input: Option<Input>,
    },
}

impl Verdict {
    /// Every [`name`](Self::name).
    pub const NAMES: [&str; 6] = [
        "accepted",
        "wrong-answer",
        "too-slow",
        "crashed",
        "compile-error",
        "out-of-memory",
    ];

    /// A [`name`](Self::name) in words, such as "wrong answer".
    pub fn title(name: &str) -> String {
        name.replace('-', " ")
    }

    /// Its [`title`](Self::title), or closer words where that would mislead.
    pub fn heading(&self) -> String {
        match self {
            Self::TooSlow {
                never_ends: true, ..
            } => "never ends".to_owned(),
            Self::CompileError {
                lacks_function: true,
                ..
            } => "function not found".to_owned(),
            _ => Self::title(self.name()),
        }
    }

    /// `accepted`, `wrong-answer`, `too-slow`, `crashed`, `compile-error` or `out-of-memory`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Accepted { .. } => "accepted",
            Self::WrongAnswer { .. } => "wrong-answer",
            Self::TooSlow { .. } => "too-slow",
            Self::Crashed { .. } => "crashed",
            Self::CompileError { .. } => "compile-error",
            Self::OutOfMemory { .. } => "out-of-memory",
        }
    }

    /// Whether it is [`Accepted`](Self::Accepted).
    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted { .. })
    }

    pub(crate) fn is_at_a_limit(&self) -> bool {
        matches!(self, Self::TooSlow { .. } | Self::OutOfMemory { .. })
    }

    /// The known mistake that the solution matches, explained.
    pub fn diagnosis(&self) -> Option<&str> {
        match self {
            Self::WrongAnswer { diagnosis, .. } | Self::TooSlow { diagnosis, .. } => {
                diagnosis.as_deref()
            }
            _ => None,
        }
    }

    /// What happened, as plain text that may have several lines. It leaves out the input.
    pub fn summary(&self) -> String {
        match self {
            Self::Accepted { .. } => "passed every case".to_owned(),
            Self::WrongAnswer {
                expected, actual, ..
            } => {
                format!("expected {expected}, returned {actual}")
            }
            Self::TooSlow { message, .. }
            | Self::Crashed { message, .. }
            | Self::CompileError { message, .. } => message.clone(),
            Self::OutOfMemory { limit_bytes, .. } => {
                format!("Stopped at the limit of {} MiB.", limit_bytes >> 20)
            }
        }
    }

    /// The line of the solution that a crash or a compile error points at, from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Crashed { line, .. } | Self::CompileError { line, .. } => *line,
            _ => None,
        }
    }

    /// The short name of the known mistake that the solution matches.
    pub fn mistake(&self) -> Option<&str> {
        match self {
            Self::WrongAnswer { mistake, .. } => mistake.as_deref(),
            Self::TooSlow { mistake, .. } => *mistake,
            _ => None,
        }
    }

    /// " on INPUT", cut short, or nothing.
    pub(crate) fn on_input(&self) -> String {
        let on = |input: &Input| format!(" on {:.200}", input.to_string());
        self.input().map(on).unwrap_or_default()
    }

    pub(crate) fn too_slow(message: String, input: Option<&Input>) -> Self {
        let (shape, timings, growth, diagnosis, mistake) = Default::default();
        Self::TooSlow {
            message,
            input: input.cloned(),
            never_ends: false,
            shape,
            timings,
            growth,
            diagnosis,
            mistake,
        }
    }

    /// Whether [`Judge::locate`](crate::Judge::locate) is worth calling: the code runs, and is not accepted.
    pub fn may_have_faulty_line(&self) -> bool {
        self.input().is_some()
    }

    /// The input that the verdict rests on, if it rests on one.
    pub fn input(&self) -> Option<&Input> {
        match self {
            Self::WrongAnswer { input, .. } => Some(input),
            Self::TooSlow { input, .. }
            | Self::Crashed { input, .. }
            | Self::OutOfMemory { input, .. } => input.as_ref(),
            Self::Accepted { .. } | Self::CompileError { .. } => None,
        }
    }
}

/// The time of one call, as evidence for [`Verdict::TooSlow`].
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Timing {
    /// The input's elements or tiles.
    pub positions: usize,
    /// The call's CPU time, or the time at which it was stopped.
    pub seconds: f64,
    /// Whether the call returned.
    pub finished: bool,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// What the judge is doing.
    pub stage: Stage,
    /// The cases passed so far. It never falls.
    pub done: usize,
    /// The cases that there are, or 0 while compiling and loading.
    pub total: usize,
}

/// A part of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// Compiling the solution. None of it has run yet.
    Compiling,
    /// Running the cases.
    Testing,
    /// Running the largest cases against the clock.
    Timing,
    /// Making a failing input smaller.
    Shrinking,
    /// Comparing the solution with the known mistakes.
    Diagnosing,
    /// Running the file's top level, which comes just after compiling.
    Loading,
    /// Growing the cases of a teacher's exercise, which is done once and comes before all else.
    Growing,
}

impl Stage {
    /// What the judge is doing, in words for a progress bar.
    pub fn activity(self) -> &'static str {
        match self {
            Self::Compiling => "Compiling",
            Self::Loading => "Running your file's top level",
            Self::Growing => "Growing the cases, which is done once",
            Self::Testing => "Running the cases",
            Self::Timing => "Timing the largest cases",
            Self::Shrinking => "Shrinking a failure",
            Self::Diagnosing => "Looking for a known mistake",
        }
    }
}
