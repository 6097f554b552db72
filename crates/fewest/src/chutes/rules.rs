//! The rule options of the chute board.

use std::num::NonZeroU32;

/// The die and the start. By default the die has six faces and the counter starts on tile 1.
///
/// ```
/// use fewest::chutes::Rules;
///
/// let rules = Rules::default().with_die(20.try_into().unwrap()).off_board();
/// assert_eq!((rules.die().get(), rules.starts_off_board()), (20, true));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    die: NonZeroU32,
    off_board: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            die: const { NonZeroU32::new(6).unwrap() },
            off_board: false,
        }
    }
}

impl Rules {
    /// A turn advances 1 to `faces` tiles. Solving n tiles takes O(n log n) time at most, however
    /// many faces there are.
    #[must_use]
    pub fn with_die(self, faces: NonZeroU32) -> Self {
        Self { die: faces, ..self }
    }

    /// The counter starts on square 0, as in the boxed game, and tile 1 may have a chute.
    #[must_use]
    pub fn off_board(self) -> Self {
        Self {
            off_board: true,
            ..self
        }
    }

    /// The highest roll.
    pub fn die(self) -> NonZeroU32 {
        self.die
    }

    /// Whether the counter starts on square 0.
    pub fn starts_off_board(self) -> bool {
        self.off_board
    }
}
