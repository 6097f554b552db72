//! How a traced call ended, in the words that every front end shows.

use fewest_exercises::Answer;
use serde::Serialize;

use super::{Ending, Trace};

/// In characters. The rest of an answer is left out.
const LONGEST_ANSWER: usize = 240;

/// A trace's [`Ending`], to be laid out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct EndingInWords {
    /// What became of the call.
    pub kind: EndingKind,
    /// That in a word or two, such as "wrong".
    pub heading: &'static str,
    /// Such as "returned 3, expected 2", or the toolchain's own message.
    pub detail: String,
    /// The line of a crash or a compile error, from 1.
    pub line: Option<usize>,
    /// What introduces `circling`, such as "It goes round these lines:". Empty without any.
    pub lead: &'static str,
    /// The lines that a stopped call was going round.
    pub circling: Vec<usize>,
}

/// What became of a traced call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is as in `Ending`")]
pub enum EndingKind {
    Right,
    Wrong,
    Crashed,
    Stopped,
    CompileError,
}

impl Trace {
    /// How the call ended, in words.
    pub fn ending_in_words(&self) -> EndingInWords {
        use EndingKind::*;

        let plain = |kind, heading, detail| EndingInWords {
            kind,
            heading,
            detail,
            line: None,
            lead: "",
            circling: Vec::new(),
        };
        match self.ending.clone() {
            Ending::Returned(actual) => {
                let returned = format!("returned {}", shown(&actual));
                let against = format!("{returned}, expected {}", shown(&self.expected));
                match self.passed() {
                    true if self.expected == Answer::Unknown => {
                        plain(Right, "not checked", returned)
                    }
                    true => plain(Right, "right", returned),
                    false => plain(Wrong, "wrong", against),
                }
            }
            Ending::Crashed { message, line } => EndingInWords {
                line,
                ..plain(Crashed, "crashed", message)
            },
            Ending::CompileError { message, line } => EndingInWords {
                line,
                ..plain(CompileError, "compile error", message)
            },
            Ending::Stopped { reason, circling } => EndingInWords {
                lead: match circling.len() {
                    0 => "",
                    1 => "It stays on this line:",
                    _ => "It goes round these lines:",
                },
                circling,
                ..plain(Stopped, "stopped", reason)
            },
        }
    }
}

fn shown(answer: &Answer) -> String {
    let text = answer.to_string();
    let more = if text.chars().count() > LONGEST_ANSWER {
        "…"
    } else {
        ""
    };
    format!("{text:.LONGEST_ANSWER$}{more}")
}
