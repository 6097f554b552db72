//! Which number of a board an error of the library is about.

use crate::Error;

/// Its index among the cells of a grid, row by row as written.
pub(super) fn cell(error: &Error, side: usize) -> Option<usize> {
    match *error {
        Error::BadCell { row, cell, .. } => Some((row - 1) * side + cell - 1),
        Error::ChuteOnFirstTile { .. } => Some((side - 1) * side),
        // The top row runs to the right only if the side is odd.
        Error::ChuteOnLastTile { .. } => Some(if side % 2 == 1 { side - 1 } else { 0 }),
        _ => None,
    }
}

/// Its index among the ends of a list of chutes.
pub(super) fn chute_end(error: &Error, chutes: &[[i32; 2]]) -> Option<usize> {
    let (from, to, end) = match *error {
        Error::ChuteOffBoard { from, to, tiles } => (from, to, usize::from(from <= tiles)),
        Error::TwoChutes { from, second, .. } => (from, second, 0),
        Error::ChuteOnFirstTile { to } => (1, to, 0),
        Error::ChuteOnLastTile { from, to } => (from, to, 0),
        _ => return None,
    };
    let wanted = [from, to].map(u32::cast_signed);
    Some(2 * chutes.iter().position(|&chute| chute == wanted)? + end)
}
