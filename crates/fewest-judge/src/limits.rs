//! What an exercise promises about its inputs, and what it asks in time and memory.

use std::{ops::RangeInclusive, time::Duration};

use crate::Input;

/// The memory at which a solution is stopped.
pub const MEMORY_BYTES: u64 = 512 << 20;

/// Inputs of up to this many positions are small: any workable method answers them at once.
pub const SMALL_POSITIONS: usize = 400;

/// The CPU time for a call on a small input, and the least that any call is given.
pub const CALL_TIME: Duration = Duration::from_secs(2);

pub enum Limits {
    Array {
        length: usize,
        values: RangeInclusive<i32>,
    },
    Grid {
        side: usize,
    },
}

impl Limits {
    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Grid { .. })
    }

    pub fn most_positions(&self) -> usize {
        match self {
            Self::Array { length, .. } => *length,
            Self::Grid { side } => side * side,
        }
    }

    pub fn admit(&self, input: &Input) -> bool {
        match (self, input) {
            (Self::Array { length, values }, Input::Array(array)) => {
                (1..=*length).contains(&array.len()) && array.iter().all(|v| values.contains(v))
            }
            (Self::Grid { side }, Input::Grid(rows)) => (2..=*side).contains(&rows.len()),
            _ => false,
        }
    }

    pub fn sentences(&self) -> Vec<String> {
        match self {
            Self::Array { length, values } => vec![
                format!("The array has 1 to {} elements.", grouped(length)),
                format!(
                    "Each is from {} to {}.",
                    grouped(values.start()),
                    grouped(values.end())
                ),
            ],
            Self::Grid { side } => vec![
                format!("The board is n by n, with n from 2 to {side}."),
                "Each cell is -1 or a tile number.".to_owned(),
            ],
        }
    }
}

/// How slow a solution may be on large inputs, as multiples of the model solution's slowest
/// call in the same language on this machine.
pub struct Pace {
    /// Past this multiple, a call is stopped.
    pub stopped_at: u32,
    /// Past this multiple, a solution whose time grows quadratically is too slow...
    pub quadratic_up_to: u32,
    /// ...unless it still takes less than this.
    pub grace: Duration,
}

/// An integer with commas between its thousands.
pub fn grouped(integer: impl ToString) -> String {
    let mut text = integer.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..=text.len()).rev().step_by(3).skip(1) {
        text.insert(at, ',');
    }
    text
}

#[test]
fn thousands_are_grouped() {
    let texts = [0, -100, 1000, -100_000_000, 50_000].map(grouped);
    assert_eq!(texts, ["0", "-100", "1,000", "-100,000,000", "50,000"]);
}
