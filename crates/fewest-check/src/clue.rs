//! What was observed of a solution that failed.

use serde::Serialize;

/// Something that was observed in a run of the learner's own code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Clue {
    /// What kind of thing it is.
    pub kind: ClueKind,
    /// The lines of the file that it is about, from 1.
    pub lines: Vec<usize>,
    /// A sentence or two, with code in backticks.
    pub message: String,
}

/// It serialises in lower case, with hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClueKind {
    /// The same call is made, or the same state is queued, over and over.
    Revisits,
    /// A loop's turns grow faster than the input.
    Grows,
    /// A line keeps copying or searching a long sequence.
    Scans,
    /// A loop or a recursion was still going when it was stopped.
    RunsOn,
    /// A walk makes a move that lies on no shortest route.
    WrongMove,
    /// A search never reaches a state that it should.
    MissedState,
    /// A search reaches a state that it should not.
    ForbiddenMove,
    /// A function runs past its end.
    NoReturn,
    /// Equal values are compared by identity.
    Identity,
    /// A character is compared with a number.
    TextForNumber,
    /// A name is misspelt, or has no value.
    UnknownName,
    /// A method lacks `self`, or is used without it.
    MissingSelf,
    /// An edit mends the case shown, and more remains.
    Step,
}

impl Clue {
    pub(crate) fn new(
        kind: ClueKind,
        lines: impl IntoIterator<Item = usize>,
        message: String,
    ) -> Self {
        let lines = lines.into_iter().collect();
        Self {
            kind,
            lines,
            message,
        }
    }
}
