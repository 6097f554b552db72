//! A board as it lies on the table: tile 1 at the bottom left, each row turning round.

use fewest::{Route, chutes::Board};

use super::{Mark, landings};

const MOST_TILES: u32 = 400;
/// The length of the rows of a board that is no square.
const ROW: u32 = 10;

pub fn draw(board: &Board, route: Option<&Route>) -> Option<String> {
    let tiles = board.tiles();
    if tiles > MOST_TILES {
        return None;
    }
    let columns = board.side().unwrap_or(ROW.min(tiles));
    let rows = tiles.div_ceil(columns);
    let tile_at = |row: u32, column: u32| match row % 2 {
        0 => row * columns + column + 1,
        _ => (row + 1) * columns - column,
    };
    let label = |tile: u32| match board.chute(tile) {
        _ if tile > tiles => String::new(),
        Some(end) => format!("{tile}→{end}"),
        None => tile.to_string(),
    };
    let mark = |tile: u32| match route {
        Some(route) if route.path().contains(&tile) => Mark::Stop,
        Some(route) if landings(route).any(|landing| landing == tile) => Mark::Chute,
        _ => Mark::None,
    };
    let width = |column: u32| {
        let lengths = (0..rows).map(|row| label(tile_at(row, column)).chars().count());
        3 + lengths.max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..columns).map(width).collect();

    let lines = (0..rows).rev().map(|row| {
        let cells = (0..columns).zip(&widths).map(|(column, &width)| {
            let tile = tile_at(row, column);
            mark(tile).cell(&label(tile), width)
        });
        format!("{}\n", cells.collect::<String>().trim_end())
    });
    Some(lines.collect())
}
