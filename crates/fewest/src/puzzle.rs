//! The questions that every puzzle answers.

use std::num::NonZeroU64;

use crate::routes::{self, Moves};
use crate::trace::Step;
use crate::{BigUint, Error, Method, Route, Routes, Rules, Task};

/// What a puzzle gives the code that all puzzles share. It cannot be named outside the crate,
/// which seals [`Puzzle`].
pub trait Internals {
    fn moves(&self) -> Box<dyn Moves + '_>;

    /// Runs a plain method and reports its steps.
    fn watch(&self, method: Method, note: &mut dyn FnMut(Step)) -> Result<Option<Route>, Error>;
}

/// A valid puzzle with its rules: a [`Board`](crate::chutes::Board),
/// [`Values`](crate::value_jumps::Values) or [`Reaches`](crate::range_jumps::Reaches).
///
/// Below, n is the number of positions. No method panics. The trait is sealed.
pub trait Puzzle: Internals + Send + Sync {
    /// The kind of puzzle, and its rule options.
    ///
    /// ```
    /// # use fewest::{Kind, Puzzle, range_jumps::Reaches};
    /// assert_eq!(Reaches::new(vec![1, 0])?.rules().kind(), Kind::RangeJumps);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn rules(&self) -> Rules;

    /// The number of tiles or elements, from 1 to [`MAX_POSITIONS`](crate::MAX_POSITIONS).
    ///
    /// ```
    /// # use fewest::{Puzzle, range_jumps::Reaches};
    /// assert_eq!(Reaches::new(vec![1, 0])?.positions(), 2);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn positions(&self) -> usize;

    /// The fewest moves, by the tuned solver, or `None` where the goal cannot be reached.
    ///
    /// Takes O(n) time under the usual rules. Each puzzle's `Rules` gives the cost of the others.
    ///
    /// ```
    /// # use fewest::{Puzzle, range_jumps::Reaches};
    /// assert_eq!(Reaches::new(vec![1, 3, 6, 1, 0, 9])?.fewest_moves(), Some(3));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn fewest_moves(&self) -> Option<u32>;

    /// One shortest route, or `None` where there is none. Costs a small multiple of
    /// [`fewest_moves`](Self::fewest_moves).
    ///
    /// The same puzzle gives the same route, but a later version may choose another. The order of
    /// [`routes`](Self::routes) is fixed.
    ///
    /// ```
    /// # use fewest::{Puzzle, range_jumps::Reaches};
    /// let route = Reaches::new(vec![2, 3, 1, 0, 0])?.shortest_route().unwrap();
    /// assert_eq!(route.path(), [0, 1, 4]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn shortest_route(&self) -> Option<Route>;

    /// One shortest route by a chosen [`Method`], which gives the cost.
    ///
    /// # Errors
    ///
    /// [`Error::MethodDoesNotApply`] for another puzzle's method, and [`Error::TooSlow`] where a
    /// plain method would try more than two billion moves.
    ///
    /// ```
    /// # use fewest::{Method, Puzzle, range_jumps::Reaches};
    /// let reaches = Reaches::new(vec![3; 100])?;
    /// assert_eq!(reaches.route_by(Method::Greedy)?.unwrap().moves(), 33);
    /// assert!(reaches.route_by(Method::BruteForce).is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn route_by(&self, method: Method) -> Result<Option<Route>, Error>;

    /// Checks that the memory for a task is there, so that it cannot end the process halfway.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`], with the most that the task takes on a puzzle of this size.
    ///
    /// ```
    /// # use fewest::{Puzzle, Task, range_jumps::Reaches};
    /// Reaches::new(vec![3; 1_000_000])?.check_memory(Task::AllRoutes)?;
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn check_memory(&self, task: Task) -> Result<(), Error> {
        crate::check_memory(task.bytes_per_position(self.rules()) * self.positions() as u64)
    }

    /// The exact number of shortest routes: 0 where there is none, 1 where the start is the goal.
    ///
    /// Array routes differ when their indices do, and board routes when their rolls do. Takes O(n)
    /// additions and O(n log n) other steps; multiples add one addition for each pair of distinct
    /// values that a shortest route joins.
    ///
    /// # Errors
    ///
    /// [`Error::CountTooLarge`] where the partial counts would take more than 1 GiB, and
    /// [`Error::OutOfMemory`] where the system would not give what they take.
    ///
    /// ```
    /// # use fewest::{Puzzle, range_jumps::Reaches};
    /// assert_eq!(Reaches::new(vec![3; 3003])?.count_routes()?, 1001u32.into());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn count_routes(&self) -> Result<BigUint, Error> {
        routes::count_exactly(&*self.moves())
    }

    /// The remainder of [`count_routes`](Self::count_routes), in machine words and O(n) memory.
    ///
    /// ```
    /// # use fewest::{Puzzle, range_jumps::Reaches};
    /// let modulus = 1000.try_into().unwrap();
    /// assert_eq!(Reaches::new(vec![3; 3003])?.count_routes_modulo(modulus), 1);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn count_routes_modulo(&self, modulus: NonZeroU64) -> u64 {
        routes::count_modulo(&*self.moves(), modulus)
    }

    /// Every shortest route, lazily, in dictionary order: of the indices for an array, and of the
    /// rolls for a board.
    ///
    /// This call takes O(n log n) time and O(n) memory. No dead end is explored after it, so each
    /// route then costs about its length.
    ///
    /// ```
    /// # use fewest::{Puzzle, range_jumps::Reaches};
    /// let reaches = Reaches::new(vec![1000; 100_002])?; // More than 10¹⁰⁰ routes.
    /// let mut routes = reaches.routes();
    /// assert_eq!(routes.next().unwrap().path()[..3], [0, 1, 1001]);
    /// assert_eq!(routes.next().unwrap().path()[..3], [0, 2, 1001]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn routes(&self) -> Routes<'_> {
        Routes::new(self.moves())
    }
}
