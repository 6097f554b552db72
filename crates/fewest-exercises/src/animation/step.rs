//! One step of the player. Its positions are cells of the picture.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Step {
    #[serde(flatten)]
    pub event: Event,
    /// Its line of the pseudocode, from 0.
    pub line: usize,
    /// The sentence that tells it.
    pub say: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
}

/// What a step writes on a cell of a diagram, in place of what was there.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    pub at: usize,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Event {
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
    /// Another shortest way to a position that has been found.
    Join {
        r#move: Move,
    },
    /// One position adds to the count of another.
    Count {
        r#move: Move,
    },
    /// A position becomes part of an answer that is no route.
    Pick {
        at: usize,
    },
    /// The same, with what it holds taken from another position.
    Put {
        r#move: Move,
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Move {
    pub from: usize,
    pub to: usize,
    /// Boards only. `from + roll` differs from `to` when a chute was taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<u32>,
}

impl From<fewest::trace::Move> for Move {
    fn from(fewest::trace::Move { from, to, roll, .. }: fewest::trace::Move) -> Self {
        Self { from, to, roll }
    }
}
