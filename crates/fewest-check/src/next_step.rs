//! What the author of a solution that failed should do next.
//!
//! The best informed has its say: a [`Search`], then the first [`Clue`], then the [`Report`].

use fewest_exercises::{Exercise, Lesson};
use serde::Serialize;

use crate::{Clue, ClueKind, Report, Search, Verdict};

/// The one thing that fits best after a failure. It serialises in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NextStep {
    /// Mend the line that was pointed at.
    Mend,
    /// Step through the code on the failing input.
    Trace,
    /// Run it on the failing input.
    Run,
    /// Take a hint.
    Hint,
    /// Find a method that does less work, where there is no hint to take.
    Rethink,
}

impl NextStep {
    /// What to do, in words that suit any front end.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Mend => "Next, mend the code that is pointed at above, and check again.",
            Self::Trace => {
                "Next, step through your code on this input, and find the first line that does not do what you meant."
            }
            Self::Run => {
                "Next, run your code on this input, with a print where you are least sure of it."
            }
            Self::Hint => "Next, take a hint about the method.",
            Self::Rethink => {
                "Next, look for work that is done more than once, and keep its result."
            }
        }
    }

    fn hint(exercise: &Exercise) -> Option<Self> {
        (!Lesson::new(exercise.lesson()).hints.is_empty()).then_some(Self::Hint)
    }
}

impl Search {
    /// Nothing if the report's own next step fits.
    pub fn next_step(&self) -> Option<NextStep> {
        self.repair().or(self.step()).map(|_| NextStep::Mend)
    }
}

impl Clue {
    /// Nothing if the verdict's own next step fits.
    pub fn next_step(&self, exercise: &Exercise) -> Option<NextStep> {
        match self.kind {
            ClueKind::Revisits | ClueKind::Grows => {
                NextStep::hint(exercise).or(Some(NextStep::Rethink))
            }
            ClueKind::WrongMove => NextStep::hint(exercise),
            ClueKind::RunsOn | ClueKind::MissedState | ClueKind::ForbiddenMove => None,
            _ => Some(NextStep::Mend),
        }
    }
}

impl Report {
    /// By its verdict and its [`findings`](Self::findings). An accepted solution has none.
    pub fn next_step(&self) -> Option<NextStep> {
        let small = self.verdict.input().is_some_and(|input| input.is_small());
        let own = match &self.verdict {
            Verdict::Accepted { .. } => return None,
            verdict if verdict.input().is_none() => NextStep::Mend,
            Verdict::TooSlow {
                never_ends: false, ..
            }
            | Verdict::OutOfMemory { .. } => {
                NextStep::hint(&self.exercise).unwrap_or(NextStep::Rethink)
            }
            _ if small => NextStep::Trace,
            _ => NextStep::Run,
        };
        let found = self
            .findings
            .first()
            .and_then(|clue| clue.next_step(&self.exercise));
        found.or(Some(own))
    }
}
