//! What a plain method can report.

/// One move. Positions are indices of an array, or tile numbers on a board.
///
/// ```
/// use fewest::{AnyPuzzle, Method, chutes::{Board, Rules}, trace::{self, Step}};
///
/// let puzzle = AnyPuzzle::Chutes(Board::from_chutes(20, [(3, 20)], Rules::default())?);
/// let trace = trace::record(&puzzle, Method::Bfs)?;
/// let Step::Walk { by, .. } = trace.entries().last().unwrap().step() else { panic!() };
/// assert_eq!((by.from, by.roll, by.landing(), by.to), (1, Some(2), 3, 20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where it starts.
    pub from: usize,
    /// Where it ends, after any chute.
    pub to: usize,
    /// The roll of the die, on a board.
    pub roll: Option<u32>,
}

impl Move {
    pub(crate) fn jump(from: usize, to: usize) -> Self {
        let roll = None;
        Self { from, to, roll }
    }

    /// Where the move lands before any chute. See [`Move`] for an example.
    pub fn landing(self) -> usize {
        self.roll.map_or(self.to, |roll| self.from + roll as usize)
    }
}

/// One thing that a plain method did.
///
/// A trace opens with one `Start`, and closes with one `Finish` and then a `Walk` for each move of
/// the route. A position's cost counts moves from the start; only
/// [`Method::BackwardDp`](crate::Method) counts them to the goal.
///
/// ```
/// use fewest::{AnyPuzzle, Method, range_jumps::Reaches, trace::{self, Step}};
///
/// let puzzle = AnyPuzzle::RangeJumps(Reaches::new(vec![2, 1, 1])?);
/// let trace = trace::record(&puzzle, Method::BackwardDp)?;
/// let costs = trace.entries().iter().filter_map(|entry| match entry.step() {
///     Step::Lower { at, cost, .. } => Some((at, cost)),
///     _ => None,
/// });
/// assert!(costs.eq([(1, 1), (0, 2), (0, 1)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The search begins.
    #[non_exhaustive]
    Start {
        /// The position that costs 0.
        at: usize,
    },
    /// The method turns to a position, to look at its moves.
    #[non_exhaustive]
    Visit {
        /// The position.
        at: usize,
    },
    /// A roll lands on a chute and takes it. The same move's `Try` or `Lower` comes next.
    #[non_exhaustive]
    Chute {
        /// The whole turn.
        by: Move,
    },
    /// A move was tried, and gained nothing. Relaxation tries every move in every sweep, and does
    /// not report these.
    #[non_exhaustive]
    Try {
        /// The move.
        by: Move,
    },
    /// A move was tried, and gave a position its first cost or a lower one.
    #[non_exhaustive]
    Lower {
        /// The position: the move's end, or its start when working backward.
        at: usize,
        /// Its new cost.
        cost: u32,
        /// The move.
        by: Move,
    },
    /// The indices that hold a value are all reached, and will not be looked up again.
    #[non_exhaustive]
    DropGroup {
        /// The value.
        value: i32,
    },
    /// Breadth-first search has visited every position of one cost.
    #[non_exhaustive]
    FinishLevel {
        /// That cost.
        level: u32,
    },
    /// Relaxation has gone over every position once more.
    #[non_exhaustive]
    FinishSweep {
        /// Whether any cost fell.
        lowered: bool,
    },
    /// The greedy pass has found a jump that goes farther than any before.
    #[non_exhaustive]
    Extend {
        /// The jump.
        by: Move,
    },
    /// The greedy pass has used up a window, and so knows the next.
    #[non_exhaustive]
    OpenWindow {
        /// The new window's first index.
        first: usize,
        /// Its last index.
        last: usize,
        /// What each of its indices costs.
        cost: u32,
    },
    /// Brute force takes a jump, and goes on from its end.
    #[non_exhaustive]
    Call {
        /// The jump.
        by: Move,
    },
    /// Brute force takes back its latest jump.
    #[non_exhaustive]
    Return {
        /// The jump.
        by: Move,
    },
    /// The search is over.
    #[non_exhaustive]
    Finish {
        /// The fewest moves, or `None` where the goal cannot be reached.
        moves: Option<u32>,
    },
    /// One move of the route that the method returned.
    #[non_exhaustive]
    Walk {
        /// The move.
        by: Move,
    },
}

impl Step {
    /// The move gave its end this cost.
    pub(crate) fn reach(by: Move, cost: u32) -> Self {
        let at = by.to;
        Self::Lower { at, cost, by }
    }
}
