//! Jumps within a reach (Jump Game II).
//!
//! Start on index 0 and finish on the last index. From index `i`, one move goes to any of
//! `i + 1 ..= i + reaches[i]`, so a reach of 0 is a dead end.

mod fast;
mod moves;
pub(crate) mod plain;
mod shapes;

use crate::limits::check_size;
use crate::puzzle::Internals;
use crate::{Error, Method, Puzzle, Route, Rules, kind::Profile, routes::Moves, trace::Step};

pub(crate) const PROFILE: Profile = Profile {
    name: "range-jumps",
    aliases: &["45", "jump-game-ii"],
    methods: &[
        Method::Fast,
        Method::Greedy,
        Method::ForwardDp,
        Method::BackwardDp,
        Method::BruteForce,
    ],
    shapes: shapes::ALL,
};

/// The fewest jumps from the first index to the last, or `None` where it cannot be reached.
///
/// Any `u32` is a valid reach. Reads the slice at most once, and allocates nothing.
///
/// # Errors
///
/// [`Error::Empty`], or [`Error::TooLarge`] past [`MAX_POSITIONS`](crate::MAX_POSITIONS).
///
/// ```
/// use fewest::range_jumps::min_jumps;
///
/// assert_eq!(min_jumps(&[2, 3, 2, 4, 4]), Ok(Some(2)));
/// assert_eq!(min_jumps(&[1, 2, 0, 0, 0]), Ok(None));
/// ```
#[inline]
pub fn min_jumps(reaches: &[u32]) -> Result<Option<u32>, Error> {
    check_size(reaches.len())?;
    Ok(fast::fewest_moves(reaches))
}

/// A valid array of reaches. Ask it questions through [`Puzzle`].
///
/// ```
/// use fewest::{Puzzle, range_jumps::Reaches};
///
/// let reaches = Reaches::new(vec![2, 1, 1])?;
/// assert_eq!(reaches.as_slice(), [2, 1, 1]);
/// assert_eq!(reaches.shortest_route().unwrap().path(), [0, 2]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reaches(Vec<u32>);

impl Reaches {
    /// Takes the array without copying it.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`], or [`Error::TooLarge`] past [`MAX_POSITIONS`](crate::MAX_POSITIONS).
    pub fn new(reaches: Vec<u32>) -> Result<Self, Error> {
        check_size(reaches.len())?;
        Ok(Self(reaches))
    }

    /// The reach of each index.
    pub fn as_slice(&self) -> &[u32] {
        &self.0
    }

    /// The index of the goal.
    fn last(&self) -> usize {
        self.0.len() - 1
    }

    /// The farthest index that one jump reaches without leaving the array.
    fn farthest_from(&self, index: usize) -> usize {
        index
            .saturating_add(self.0[index] as usize)
            .min(self.last())
    }
}

impl Puzzle for Reaches {
    fn rules(&self) -> Rules {
        Rules::RangeJumps
    }

    fn positions(&self) -> usize {
        self.0.len()
    }

    fn fewest_moves(&self) -> Option<u32> {
        fast::fewest_moves(&self.0)
    }

    fn shortest_route(&self) -> Option<Route> {
        fast::shortest_path(&self.0).map(Route::of_jumps)
    }

    fn route_by(&self, method: Method) -> Result<Option<Route>, Error> {
        match method {
            Method::Fast => Ok(self.shortest_route()),
            _ => plain::solve(self, method, |_| {}),
        }
    }
}

impl Internals for Reaches {
    fn moves(&self) -> Box<dyn Moves + '_> {
        Box::new(moves::Jumps(self))
    }

    fn watch(&self, method: Method, note: &mut dyn FnMut(Step)) -> Result<Option<Route>, Error> {
        plain::solve(self, method, note)
    }
}
