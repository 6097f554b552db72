//! Jumps between equal values (Jump Game IV).
//!
//! Start on index 0 and finish on the last index. From index `i`, one move goes to `i - 1`, to
//! `i + 1`, or to any other index that holds the same value. [`Rules`] has the variations.

mod fast;
mod hash;
mod moves;
mod multiples;
pub(crate) mod plain;
mod rules;
mod shapes;
mod table;

pub use rules::{Link, Rules};

use crate::limits::check_size;
use crate::puzzle::Internals;
use crate::routes::Moves;
use crate::{Error, Method, Puzzle, Route, kind::Profile, trace::Step};

pub(crate) const PROFILE: Profile = Profile {
    name: "value-jumps",
    aliases: &["1345", "jump-game-iv"],
    methods: &[Method::Fast, Method::Bfs, Method::Relaxation],
    shapes: shapes::ALL,
};

/// The fewest moves from the first index to the last. Steps always get there, so it is never
/// `None`.
///
/// Any `i32` is a valid value. Takes expected linear time, whatever the values, and under 28 bytes
/// of memory for each.
///
/// # Errors
///
/// [`Error::Empty`], or [`Error::TooLarge`] past [`MAX_POSITIONS`](crate::MAX_POSITIONS).
///
/// ```
/// use fewest::value_jumps::min_jumps;
///
/// assert_eq!(min_jumps(&[7, 6, 9, 6, 9, 6, 9, 7]), Ok(Some(1)));
/// assert_eq!(min_jumps(&[7]), Ok(Some(0)));
/// ```
pub fn min_jumps(values: &[i32]) -> Result<Option<u32>, Error> {
    check_size(values.len())?;
    Ok(Some(fast::fewest_moves(values)))
}

/// A valid array of values with its [`Rules`]. Ask it questions through [`Puzzle`].
///
/// ```
/// use fewest::{Puzzle, value_jumps::{Rules, Values}};
///
/// let values = Values::new(vec![4, 8, 1, 4, 2], Rules::default())?;
/// assert_eq!(values.as_slice(), [4, 8, 1, 4, 2]);
/// assert_eq!(values.shortest_route().unwrap().path(), [0, 3, 4]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Values {
    values: Vec<i32>,
    rules: Rules,
}

impl Values {
    /// Takes the array without copying it.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`], or [`Error::TooLarge`] past [`MAX_POSITIONS`](crate::MAX_POSITIONS).
    pub fn new(values: Vec<i32>, rules: Rules) -> Result<Self, Error> {
        check_size(values.len())?;
        Ok(Self { values, rules })
    }

    /// The value at each index.
    pub fn as_slice(&self) -> &[i32] {
        &self.values
    }

    /// The index of the goal.
    fn last(&self) -> usize {
        self.values.len() - 1
    }

    /// The indices that a step leads to.
    fn neighbours(&self, index: usize) -> [Option<usize>; 2] {
        let sides = [
            index.checked_sub(1),
            (index < self.last()).then_some(index + 1),
        ];
        if self.rules.has_steps() {
            sides
        } else {
            [None, None]
        }
    }

    /// Both links are transitive, so without steps one jump does all that several can.
    fn route_without_steps(&self) -> Option<Route> {
        match self.last() {
            0 => Some(Route::of_jumps(vec![0])),
            last => {
                let joined = self.rules.link().joins(self.values[0], self.values[last]);
                joined.then(|| Route::of_jumps(vec![0, last as u32]))
            }
        }
    }
}

impl Puzzle for Values {
    fn rules(&self) -> crate::Rules {
        crate::Rules::ValueJumps(self.rules)
    }

    fn positions(&self) -> usize {
        self.values.len()
    }

    fn fewest_moves(&self) -> Option<u32> {
        match (self.rules.has_steps(), self.rules.link()) {
            (true, Link::Equal) => Some(fast::fewest_moves(&self.values)),
            _ => self.shortest_route().map(|route| route.moves()),
        }
    }

    fn shortest_route(&self) -> Option<Route> {
        match (self.rules.has_steps(), self.rules.link()) {
            (true, Link::Equal) => Some(Route::of_jumps(fast::shortest_path(&self.values))),
            (true, Link::Multiple) => Some(Route::of_jumps(multiples::shortest_path(&self.values))),
            (false, _) => self.route_without_steps(),
        }
    }

    fn route_by(&self, method: Method) -> Result<Option<Route>, Error> {
        match method {
            Method::Fast => Ok(self.shortest_route()),
            _ => plain::solve(self, method, |_| {}),
        }
    }
}

impl Internals for Values {
    fn moves(&self) -> Box<dyn Moves + '_> {
        Box::new(moves::ByValue::new(self))
    }

    fn watch(&self, method: Method, note: &mut dyn FnMut(Step)) -> Result<Option<Route>, Error> {
        plain::solve(self, method, note)
    }
}
