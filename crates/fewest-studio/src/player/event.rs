//! The library's steps as JSON. The library itself stays free of serde.

use fewest::trace::{self, Step};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Event {
    Start {
        at: usize,
    },
    Visit {
        at: usize,
    },
    Chute {
        r#move: Move,
    },
    Try {
        r#move: Move,
    },
    Lower {
        r#move: Move,
        at: usize,
        cost: u32,
    },
    Drop {
        value: i32,
    },
    Level,
    Sweep,
    Extend {
        r#move: Move,
    },
    Window {
        first: usize,
        last: usize,
        cost: u32,
    },
    Call {
        r#move: Move,
    },
    Return,
    Finish,
    Walk {
        r#move: Move,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Move {
    from: usize,
    to: usize,
    /// Boards only. `from + roll` differs from `to` when a chute was taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u32>,
}

impl From<trace::Move> for Move {
    fn from(trace::Move { from, to, roll, .. }: trace::Move) -> Self {
        Self { from, to, roll }
    }
}

impl Event {
    /// `None` for a kind of step that a later library adds.
    #[rustfmt::skip]
    pub(super) fn of(step: Step) -> Option<Self> {
        Some(match step {
            Step::Start { at, .. } => Self::Start { at },
            Step::Visit { at, .. } => Self::Visit { at },
            Step::Chute { by, .. } => Self::Chute { r#move: by.into() },
            Step::Try { by, .. } => Self::Try { r#move: by.into() },
            Step::Lower { at, cost, by, .. } => Self::Lower { r#move: by.into(), at, cost },
            Step::DropGroup { value, .. } => Self::Drop { value },
            Step::FinishLevel { .. } => Self::Level,
            Step::FinishSweep { .. } => Self::Sweep,
            Step::Extend { by, .. } => Self::Extend { r#move: by.into() },
            Step::OpenWindow { first, last, cost, .. } => Self::Window { first, last, cost },
            Step::Call { by, .. } => Self::Call { r#move: by.into() },
            Step::Return { .. } => Self::Return,
            Step::Finish { .. } => Self::Finish,
            Step::Walk { by, .. } => Self::Walk { r#move: by.into() },
            _ => return None,
        })
    }
}
