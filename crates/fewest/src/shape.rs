//! Named families of generated puzzles.

use crate::{AnyPuzzle, Error, limits::check_size, random::Random};

/// A named family of puzzles, from [`Kind::shapes`](crate::Kind::shapes).
///
/// ```
/// let shape = fewest::Kind::RangeJumps.shape("short")?;
/// assert_eq!((shape.name(), shape.about()), ("short", "reaches from 1 to 3"));
/// assert_eq!(shape.generate(50, 7)?, shape.generate(50, 7)?);
/// assert_ne!(shape.generate(50, 7)?, shape.generate(50, 8)?);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Shape {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) build: fn(u32, &mut Random) -> Result<AnyPuzzle, Error>,
}

impl Shape {
    /// The name that the command line uses.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its puzzles look like, in a few words.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// A puzzle under the usual rules, the same for the same arguments on every machine.
    ///
    /// `size` is the length of an array, or the side of a square board. Time and memory are linear
    /// in the positions.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`] for size 0, and [`Error::TooLarge`] past the limit on positions.
    pub fn generate(&self, size: usize, seed: u64) -> Result<AnyPuzzle, Error> {
        check_size(size)?;
        (self.build)(size as u32, &mut Random::new(seed))
    }
}
