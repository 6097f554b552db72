//! Puzzles to text.

use std::fmt::{self, Display, Formatter};

use crate::{AnyPuzzle, chutes::Board};

/// A way to write a puzzle out. See [`write()`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// `[2,3,1]` or `[[-1,-1],[-1,3]]`, on one line. It is also JSON.
    Literal,
    /// Numbers between spaces: one line for an array, one for each row of a grid.
    Table,
    /// A line with the array's length or the grid's side, then the table.
    Counted,
}

/// The puzzle as text that [`read`](super::read) reads back, ending in a line break.
///
/// The rules are not written. A board that is no square comes out as its list of chutes in every
/// layout, and needs [`Options::with_tiles`](super::Options::with_tiles) to be read back; a
/// counted array of one value needs [`Format::Counted`](super::Format::Counted). The text is
/// produced as it is displayed, in linear time, so a large puzzle can go straight to a file.
///
/// ```
/// use fewest::{Kind, Rules, text::{self, Layout}};
///
/// let board = &text::read("-1 -1\n-1 3", Rules::standard(Kind::Chutes), &Default::default())?[0];
/// assert_eq!(text::write(board, Layout::Literal).to_string(), "[[-1,-1],[-1,3]]\n");
/// assert_eq!(text::write(board, Layout::Counted).to_string(), "2\n-1 -1\n-1 3\n");
/// # Ok::<(), text::Error>(())
/// ```
pub fn write(puzzle: &AnyPuzzle, layout: Layout) -> impl Display {
    fmt::from_fn(move |f| match puzzle {
        AnyPuzzle::Chutes(board) => match board.to_grid() {
            Some(grid) => write_grid(f, &grid, layout),
            None => write_chutes(f, board),
        },
        AnyPuzzle::ValueJumps(values) => write_array(f, values.as_slice(), layout),
        AnyPuzzle::RangeJumps(reaches) => write_array(f, reaches.as_slice(), layout),
    })
}

fn write_array(f: &mut Formatter, array: &[impl Display], layout: Layout) -> fmt::Result {
    if layout == Layout::Counted {
        writeln!(f, "{}", array.len())?;
    }
    writeln!(f, "{}", row(array, layout))
}

fn write_grid(f: &mut Formatter, grid: &[Vec<i32>], layout: Layout) -> fmt::Result {
    let rows: Vec<_> = grid.iter().map(|cells| row(cells, layout)).collect();
    match layout {
        Layout::Literal => return writeln!(f, "{}", row(&rows, layout)),
        Layout::Counted => writeln!(f, "{}", grid.len())?,
        Layout::Table => {}
    }
    rows.iter().try_for_each(|row| writeln!(f, "{row}"))
}

fn write_chutes(f: &mut Formatter, board: &Board) -> fmt::Result {
    writeln!(f, "# --tiles {}", board.tiles())?;
    board
        .chutes()
        .try_for_each(|(from, to)| writeln!(f, "{from} -> {to}"))
}

fn row(items: &[impl Display], layout: Layout) -> impl Display {
    let (open, separator, close) = match layout {
        Layout::Literal => ("[", ",", "]"),
        Layout::Table | Layout::Counted => ("", " ", ""),
    };
    fmt::from_fn(move |f| {
        f.write_str(open)?;
        for (index, item) in items.iter().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { separator })?;
        }
        f.write_str(close)
    })
}
