//! A second reading of a case, and whether it would change the answer.

use std::{num::NonZeroU64, ops::Range};

use super::{Error, Question};
use crate::{AnyPuzzle, Task};

/// Counts are compared modulo the largest 64-bit prime, since exact ones take quadratic time.
const MODULUS: NonZeroU64 = NonZeroU64::new(u64::MAX - 58).unwrap();

/// How the numbers of a case differ in its other reading.
pub enum Otherwise {
    /// The first number is no value.
    WithoutFirst,
    /// The chutes among the numbers at these indices go the other way.
    Turned(Range<usize>),
}

/// A case can be read in two ways.
pub struct Doubt {
    /// The first place that shows it. This refuses the case, or is a note if the answers agree.
    pub cause: Error,
    drops_first: bool,
    turned: Vec<Range<usize>>,
}

impl Doubt {
    pub fn new(cause: Error) -> Self {
        Self {
            cause,
            drops_first: false,
            turned: Vec::new(),
        }
    }

    pub fn add(&mut self, otherwise: Otherwise) {
        match otherwise {
            Otherwise::WithoutFirst => self.drops_first = true,
            Otherwise::Turned(ends) => self.turned.push(ends),
        }
    }

    /// The other reading of a case that was read as `numbers`.
    pub fn other_reading(&self, numbers: &[i32]) -> Vec<i32> {
        let kept = numbers.iter().skip(usize::from(self.drops_first));
        let mut other = Vec::from_iter(kept.copied());
        for ends in &self.turned {
            let end = ends.end.min(other.len());
            let chutes = other[ends.start.min(end)..end].chunks_exact_mut(2);
            chutes.for_each(<[i32]>::reverse);
        }
        other
    }
}

/// Whether two puzzles are known to have the same answer. With no `question` the answer may be a
/// route, which two different puzzles are only sure to share if neither has any.
pub fn agree(one: &AnyPuzzle, other: &AnyPuzzle, question: Option<Question>) -> bool {
    let both_fit = |task| one.check_memory(task).is_ok() && other.check_memory(task).is_ok();
    if !both_fit(Task::FewestMoves) {
        return false;
    }
    match (one.fewest_moves(), other.fewest_moves(), question) {
        (None, None, _) => true,
        (_, _, None) => one == other,
        (moves, other_moves, Some(Question::FewestMoves)) => moves == other_moves,
        (moves, other_moves, Some(Question::RouteCount)) => {
            moves == other_moves
                && both_fit(Task::AllRoutes)
                && one.count_routes_modulo(MODULUS) == other.count_routes_modulo(MODULUS)
        }
    }
}
