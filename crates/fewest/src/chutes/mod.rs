//! The chute board (Snakes and Ladders).
//!
//! Start on tile 1 and finish on the last tile. A turn advances 1 to 6 tiles, never past the last,
//! and then takes that tile's chute if it has one. A chute may lead up, down or to its own tile.
//! A turn takes one chute at most. [`Rules`] has the variations.

mod board;
mod fast;
mod grid;
mod moves;
pub(crate) mod plain;
mod rules;
mod shapes;

pub use board::Board;
pub use rules::Rules;

use crate::puzzle::Internals;
use crate::routes::{self, Moves};
use crate::{Error, Method, Puzzle, Route, kind::Profile, trace::Step};

pub(crate) const PROFILE: Profile = Profile {
    name: "chutes",
    aliases: &["909", "snakes-and-ladders"],
    methods: &[Method::Fast, Method::Bfs, Method::Relaxation],
    shapes: shapes::ALL,
};

/// The fewest rolls from tile 1 to the last tile, or `None` where it cannot be reached.
///
/// The grid is as for [`Board::from_grid`]. It is read in place, in linear time and under 12 bytes
/// of memory a tile.
///
/// # Errors
///
/// Those of [`Board::from_grid`].
///
/// ```
/// use fewest::chutes::fewest_rolls;
///
/// assert_eq!(fewest_rolls(&[[-1, -1, -1], [-1, -1, -1], [-1, -1, 9]]), Ok(Some(1)));
/// assert_eq!(fewest_rolls(&[[2, 2, -1], [2, 2, 2], [-1, -1, 2]]), Ok(None));
/// ```
pub fn fewest_rolls(grid: &[impl AsRef<[i32]>]) -> Result<Option<u32>, Error> {
    grid::check_square(grid)?;
    match fast::fewest_moves_in_grid(grid) {
        Ok(moves) => Ok(moves),
        // The quick scan knows only that something is wrong. The constructor finds out what.
        Err(fast::Invalid) => {
            Board::from_grid(grid, Rules::default()).map(|board| board.fewest_moves())
        }
    }
}

impl Puzzle for Board {
    fn rules(&self) -> crate::Rules {
        crate::Rules::Chutes(self.rules)
    }

    fn positions(&self) -> usize {
        self.cells.len()
    }

    fn fewest_moves(&self) -> Option<u32> {
        if self.rules.die().get() != fast::DIE {
            return routes::distance(&*self.moves());
        }
        fast::fewest_moves(self)
    }

    fn shortest_route(&self) -> Option<Route> {
        if self.rules.die().get() != fast::DIE {
            return self.routes().next();
        }
        fast::shortest_landings(self).map(|landings| self.route_of_landings(landings))
    }

    fn route_by(&self, method: Method) -> Result<Option<Route>, Error> {
        match method {
            Method::Fast => Ok(self.shortest_route()),
            _ => plain::solve(self, method, |_| {}),
        }
    }
}

impl Internals for Board {
    fn moves(&self) -> Box<dyn Moves + '_> {
        Box::new(moves::Landings(self))
    }

    fn watch(&self, method: Method, note: &mut dyn FnMut(Step)) -> Result<Option<Route>, Error> {
        plain::solve(self, method, note)
    }
}
