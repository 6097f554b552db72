//! A square grid as a way to write a track: tile 1 is at the bottom left, and each row turns round.

use crate::{Error, limits::check_size};

/// What a cell holds where there is no chute.
pub(super) const PLAIN: i32 = -1;

/// The number of tiles, if the grid is square and within the limit.
pub(super) fn check_square(grid: &[impl AsRef<[i32]>]) -> Result<u32, Error> {
    let rows = grid.len();
    if let Some(row) = grid.iter().position(|row| row.as_ref().len() != rows) {
        return Err(Error::NotSquare {
            row: row + 1,
            cells: grid[row].as_ref().len(),
            rows,
        });
    }
    tiles_of(rows)
}

pub(super) fn tiles_of(side: usize) -> Result<u32, Error> {
    let tiles = side.saturating_mul(side);
    check_size(tiles)?;
    Ok(tiles as u32)
}

#[inline(always)]
pub(super) fn is_bad_cell(cell: i32, tiles: u32) -> bool {
    (cell != PLAIN) & (cell.cast_unsigned().wrapping_sub(1) >= tiles)
}

/// Names the first cell, in reading order, that is neither plain nor a tile.
pub(super) fn check_cells(cells: &[i32], side: usize) -> Result<(), Error> {
    let tiles = cells.len() as u32;
    let is_bad = |&cell: &i32| is_bad_cell(cell, tiles);
    for (row, cells) in cells.chunks(side).enumerate() {
        // A fold has no early exit, so it compiles to vector code; the search runs only on a fault.
        if cells.iter().fold(false, |found, cell| found | is_bad(cell))
            && let Some(cell) = cells.iter().position(is_bad)
        {
            return Err(Error::BadCell {
                row: row + 1,
                cell: cell + 1,
                value: cells[cell],
                tiles,
            });
        }
    }
    Ok(())
}

/// Puts cells that are in reading order into the order of their tiles.
pub(super) fn unwind(cells: &mut [i32], side: usize) {
    cells.reverse();
    cells.chunks_mut(side).step_by(2).for_each(<[i32]>::reverse);
}

/// The rows, from the top, of cells that are in the order of their tiles.
pub(super) fn wind(cells: &[i32], side: usize) -> Vec<Vec<i32>> {
    let mut rows: Vec<Vec<i32>> = cells.chunks(side).map(<[i32]>::to_vec).collect();
    rows.iter_mut()
        .skip(1)
        .step_by(2)
        .for_each(|row| row.reverse());
    rows.reverse();
    rows
}
