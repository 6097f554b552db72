//! Shortest routes, one at a time.

use std::{cmp::Reverse, fmt, iter::FusedIterator};

use super::Moves;
use super::levels::{Levels, steps_into};
use crate::Route;

/// The lazy iterator of [`Puzzle::routes`](crate::Puzzle::routes), which gives its order and cost.
///
/// ```
/// use fewest::{Puzzle, range_jumps::Reaches};
///
/// assert_eq!(Reaches::new(vec![2, 2, 1, 0])?.routes().count(), 2);
/// # Ok::<(), fewest::Error>(())
/// ```
#[must_use = "iterators are lazy"]
pub struct Routes<'a> {
    moves: Box<dyn Moves + 'a>,
    levels: Option<Levels>,
    /// The nodes of the route in hand.
    trail: Vec<u32>,
    /// The branches not yet taken, as depth and node. The next one is on top.
    branches: Vec<(u32, u32)>,
}

impl<'a> Routes<'a> {
    pub(crate) fn new(moves: Box<dyn Moves + 'a>) -> Self {
        let levels = Levels::of_shortest_routes(&*moves);
        let branches = vec![(0, moves.start())];
        let trail = Vec::with_capacity(levels.as_ref().map_or(0, |levels| levels.depth() + 1));
        Self {
            moves,
            levels,
            trail,
            branches,
        }
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        let (moves, levels) = (&*self.moves, self.levels.as_ref()?);
        loop {
            let (depth, node) = self.branches.pop()?;
            self.trail.truncate(depth as usize);
            self.trail.push(node);
            if depth as usize == levels.depth() {
                return Some(moves.route(&self.trail));
            }

            let next = levels.level(depth as usize + 1);
            let branch = |place: usize| (depth + 1, next[place]);
            let older = self.branches.len();
            levels.windows_into(moves, node, next, |places| {
                self.branches.extend(places.map(branch))
            });
            self.branches
                .extend(steps_into(moves, node, next).map(branch));
            self.branches[older..].sort_unstable_by_key(|&(_, node)| Reverse(moves.rank(node)));
        }
    }
}

impl FusedIterator for Routes<'_> {}

impl fmt::Debug for Routes<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Routes").finish_non_exhaustive()
    }
}
