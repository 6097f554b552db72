//! One way from the start to the goal.

/// A legal way from the start to the goal.
///
/// ```
/// use fewest::{Puzzle, chutes::{Board, Rules}};
///
/// let board = Board::from_chutes(20, [(3, 14)], Rules::default())?;
/// let route = board.shortest_route().unwrap();
/// assert_eq!(route.moves(), 2);
/// assert_eq!(route.path(), [1, 14, 20]);
/// assert_eq!(route.rolls(), Some(&[2, 6][..]));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    path: Vec<u32>,
    rolls: Option<Vec<u32>>,
}

impl Route {
    pub(crate) fn of_jumps(path: Vec<u32>) -> Self {
        Self { path, rolls: None }
    }

    pub(crate) fn of_turns(path: Vec<u32>, rolls: Vec<u32>) -> Self {
        Self {
            path,
            rolls: Some(rolls),
        }
    }

    /// Follows the links back from the last index to index 0.
    pub(crate) fn from_links(came_from: &[usize]) -> Self {
        let mut at = came_from.len() - 1;
        let mut path = vec![at as u32];
        while at != 0 {
            at = came_from[at];
            path.push(at as u32);
        }
        path.reverse();
        Self::of_jumps(path)
    }

    /// The number of moves: one less than the length of the path.
    pub fn moves(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    /// The start, then where each move ends: indices of an array, or tiles of a board.
    pub fn path(&self) -> &[u32] {
        &self.path
    }

    /// On a board, the roll of each turn. `None` for an array.
    pub fn rolls(&self) -> Option<&[u32]> {
        self.rolls.as_deref()
    }
}
