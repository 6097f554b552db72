//! How large an input may be, and how long a plain method may work on it.

use crate::{Error, Method};

/// The most tiles on a board, or elements in an array. More is [`Error::TooLarge`].
///
/// ```
/// use fewest::chutes::{Board, Rules};
///
/// assert!(Board::from_chutes(fewest::MAX_POSITIONS as u32 + 1, [], Rules::default()).is_err());
/// ```
pub const MAX_POSITIONS: usize = 100_000_000;

/// The most moves that a plain method tries: some seconds of work.
pub(crate) const MAX_TRIES: u64 = 2_000_000_000;

/// The most memory that an exact count keeps in big numbers.
pub(crate) const MAX_COUNT_BYTES: u64 = 1 << 30;

#[inline]
pub(crate) fn check_size(positions: usize) -> Result<(), Error> {
    match positions {
        0 => Err(Error::Empty),
        1..=MAX_POSITIONS => Ok(()),
        _ => Err(Error::TooLarge { positions }),
    }
}

/// Counts the moves that a plain method tries, and stops it short of taking minutes.
pub(crate) struct Budget {
    method: Method,
    spent: u64,
}

impl Budget {
    pub(crate) fn new(method: Method) -> Self {
        Self { method, spent: 0 }
    }

    pub(crate) fn spend(&mut self, tries: u64) -> Result<(), Error> {
        self.spent = self.spent.saturating_add(tries);
        if self.spent > MAX_TRIES {
            return Err(Error::TooSlow {
                method: self.method,
            });
        }
        Ok(())
    }
}
