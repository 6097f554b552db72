//! A track of tiles that cannot be invalid.

use super::Rules;
use super::grid::{self, PLAIN};
use crate::{Error, Route, limits::check_size};

/// A valid track of tiles with its chutes and [`Rules`]. Ask it questions through
/// [`Puzzle`](crate::Puzzle).
///
/// It takes four bytes a tile, and each constructor takes linear time.
///
/// ```
/// use fewest::chutes::{Board, Rules};
///
/// let grid = [[-1, -1, -1], [-1, -1, -1], [-1, 8, -1]];
/// let board = Board::from_grid(&grid, Rules::default())?;
/// assert_eq!((board.start(), board.tiles(), board.side()), (1, 9, Some(3)));
/// assert_eq!((board.chute(2), board.chute(3)), (Some(8), None));
/// assert!(board.chutes().eq([(2, 8)]));
/// assert_eq!(board.to_grid().unwrap(), grid);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Tile 1 comes first.
    pub(super) cells: Vec<i32>,
    pub(super) rules: Rules,
}

impl Board {
    /// A board from the rows of a square grid, top row first.
    ///
    /// Tile 1 is the bottom-left cell, the bottom row runs left to right, and each row above turns
    /// round. A cell is -1, or the tile that its chute leads to.
    ///
    /// # Errors
    ///
    /// [`Error::NotSquare`], and those of [`from_cells`](Self::from_cells).
    pub fn from_grid(grid: &[impl AsRef<[i32]>], rules: Rules) -> Result<Self, Error> {
        let mut cells = Vec::with_capacity(grid::check_square(grid)? as usize);
        grid.iter()
            .for_each(|row| cells.extend_from_slice(row.as_ref()));
        Self::from_cells(grid.len(), cells, rules)
    }

    /// A board from the cells of a square grid in reading order, without copying them.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`], [`Error::TooLarge`], [`Error::WrongCellCount`], [`Error::BadCell`],
    /// [`Error::ChuteOnFirstTile`] and [`Error::ChuteOnLastTile`].
    ///
    /// ```
    /// # use fewest::chutes::{Board, Rules};
    /// let board = Board::from_cells(2, vec![-1, 2, -1, -1], Rules::default())?;
    /// assert_eq!(board.chute(3), Some(2));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn from_cells(side: usize, mut cells: Vec<i32>, rules: Rules) -> Result<Self, Error> {
        if grid::tiles_of(side)? as usize != cells.len() {
            return Err(Error::WrongCellCount {
                side,
                cells: cells.len(),
            });
        }
        grid::check_cells(&cells, side)?;
        grid::unwind(&mut cells, side);
        Self { cells, rules }.with_ends_checked()
    }

    /// A board of any length from its chutes, each as the tile it leaves and the tile it ends on.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`], [`Error::TooLarge`], [`Error::ChuteOffBoard`], [`Error::TwoChutes`],
    /// [`Error::ChuteOnFirstTile`] and [`Error::ChuteOnLastTile`].
    ///
    /// ```
    /// # use fewest::{Puzzle, chutes::{Board, Rules}};
    /// let board = Board::from_chutes(30, [(2, 25), (27, 1)], Rules::default())?;
    /// assert_eq!(board.fewest_moves(), Some(2));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn from_chutes(
        tiles: u32,
        chutes: impl IntoIterator<Item = (u32, u32)>,
        rules: Rules,
    ) -> Result<Self, Error> {
        check_size(tiles as usize)?;
        let mut board = Self {
            cells: vec![PLAIN; tiles as usize],
            rules,
        };
        for (from, to) in chutes {
            if !(1..=tiles).contains(&from) || !(1..=tiles).contains(&to) {
                return Err(Error::ChuteOffBoard { from, to, tiles });
            }
            if let Some(first) = board.chute(from).filter(|&first| first != to) {
                return Err(Error::TwoChutes {
                    from,
                    first,
                    second: to,
                });
            }
            board.cells[from as usize - 1] = to.cast_signed();
        }
        board.with_ends_checked()
    }

    fn with_ends_checked(self) -> Result<Self, Error> {
        if let Some(to) = self.chute(self.start()) {
            return Err(Error::ChuteOnFirstTile { to });
        }
        if let Some(to) = self.chute(self.tiles()) {
            return Err(Error::ChuteOnLastTile {
                from: self.tiles(),
                to,
            });
        }
        Ok(self)
    }

    /// The number of tiles, which is also the number of the goal.
    pub fn tiles(&self) -> u32 {
        self.cells.len() as u32
    }

    /// Where the counter starts: tile 1, or square 0 off the board.
    pub fn start(&self) -> u32 {
        u32::from(!self.rules.starts_off_board())
    }

    /// The side of the board's grid, where the number of tiles is a square.
    pub fn side(&self) -> Option<u32> {
        Some(self.tiles().isqrt()).filter(|side| side * side == self.tiles())
    }

    /// Where the chute on this tile leads. `None` for a plain tile, or one off the board.
    pub fn chute(&self, tile: u32) -> Option<u32> {
        let cell = self.cells.get(tile.checked_sub(1)? as usize)?;
        u32::try_from(*cell).ok()
    }

    /// Every chute, as the tile it leaves and the tile it ends on, lowest tile first.
    pub fn chutes(&self) -> impl Iterator<Item = (u32, u32)> {
        (1..=self.tiles()).filter_map(|tile| Some((tile, self.chute(tile)?)))
    }

    /// The rows that [`from_grid`](Self::from_grid) takes, where the number of tiles is a square.
    pub fn to_grid(&self) -> Option<Vec<Vec<i32>>> {
        Some(grid::wind(&self.cells, self.side()? as usize))
    }

    /// Where a turn ends whose roll lands on this tile.
    pub(super) fn end_of_turn(&self, landing: u32) -> u32 {
        self.chute(landing).unwrap_or(landing)
    }

    /// The highest tile that a roll from this one lands on.
    pub(super) fn farthest_landing(&self, tile: u32) -> u32 {
        tile.saturating_add(self.rules.die().get())
            .min(self.tiles())
    }

    /// The route whose rolls land on these tiles, in whose memory it is built.
    pub(super) fn route_of_landings(&self, mut landings: Vec<u32>) -> Route {
        let mut at = self.start();
        let mut path = Vec::with_capacity(landings.len() + 1);
        path.push(at);
        for landing in &mut landings {
            (*landing, at) = (*landing - at, self.end_of_turn(*landing));
            path.push(at);
        }
        Route::of_turns(path, landings)
    }
}
