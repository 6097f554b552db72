//! Whether the memory for a task is there, asked before the task starts.
//!
//! A failed allocation ends a Rust process without a word of advice. So the most that a task can
//! take is reserved and released first, which touches no page and costs a system call.

use crate::{Error, Method, Rules, chutes, value_jumps};

/// Less than this is not worth asking for.
const TRIFLE: u64 = 1 << 20;

/// Something to do with a puzzle. See [`Puzzle::check_memory`](crate::Puzzle::check_memory).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// [`Puzzle::fewest_moves`](crate::Puzzle::fewest_moves).
    FewestMoves,
    /// [`Puzzle::route_by`](crate::Puzzle::route_by) with this method.
    Route(Method),
    /// Counting or listing every shortest route.
    AllRoutes,
}

impl Task {
    /// The most that it takes for each position, beyond the puzzle itself: the peak over the
    /// generated shapes, at a size where lists have just doubled, with a margin.
    pub(crate) fn bytes_per_position(self, rules: Rules) -> u64 {
        let is_tuned = match rules {
            Rules::Chutes(rules) => rules.die() == chutes::Rules::default().die(),
            Rules::ValueJumps(rules) => rules.link() == value_jumps::Link::Equal,
            Rules::RangeJumps => true,
        };
        match (self, rules) {
            (Self::FewestMoves, Rules::RangeJumps) => 0,
            (Self::Route(Method::Fast), Rules::RangeJumps) => 8,
            (Self::FewestMoves, Rules::Chutes(_)) if is_tuned => 12,
            (Self::Route(Method::Fast), Rules::Chutes(_)) if is_tuned => 28,
            (Self::FewestMoves | Self::Route(Method::Fast), Rules::ValueJumps(_)) if is_tuned => 28,
            (
                Self::FewestMoves | Self::Route(Method::Fast) | Self::AllRoutes,
                Rules::ValueJumps(_),
            ) => 60,
            (Self::FewestMoves | Self::Route(Method::Fast) | Self::AllRoutes, _) => 34,
            (Self::Route(_), Rules::ValueJumps(_)) => 200,
            (Self::Route(_), _) => 64,
        }
    }
}

/// Checks that this many more bytes of memory can be had.
///
/// # Errors
///
/// [`Error::OutOfMemory`].
///
/// ```
/// assert!(fewest::check_memory(1 << 20).is_ok());
/// assert!(fewest::check_memory(1 << 62).is_err());
/// ```
pub fn check_memory(bytes: u64) -> Result<(), Error> {
    let mut room = Vec::<u8>::new();
    // The allocator pads what it takes from the system, and trifles are taken beside the task.
    let padded = usize::try_from(bytes.saturating_add(TRIFLE));
    let is_there = bytes < TRIFLE || padded.is_ok_and(|it| room.try_reserve_exact(it).is_ok());
    // An allocation that nothing uses may be optimised away, and so always succeed.
    std::hint::black_box(&room);
    is_there.then_some(()).ok_or(Error::OutOfMemory { bytes })
}
