//! A list of rows, or an array of two dimensions, as a square grid.

use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::{
    array::{self, Given},
    error::refusal,
    numbers::{Numbers, check_size, make_room},
    sequence::{append, items_of},
};

pub struct Grid<'py> {
    pub side: usize,
    pub cells: Numbers<'py, i32>,
}

impl<'py> Grid<'py> {
    pub fn of(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        let name = "grid";
        let rows = match array::of(object, &name, 2)? {
            Given::Items(rows) => items_of(&rows, &name)?,
            Given::Array(array) => {
                let side = array.shape()[0];
                check_row(0, array.shape()[1], side)?;
                let cells = array::numbers(&array, &name)?;
                return Ok(Self { side, cells });
            }
        };
        let (side, mut cells) = (rows.len(), Vec::new());
        for (index, row) in rows.iter().enumerate() {
            let name = format_args!("{name}[{index}]");
            let items = items_of(&row, &name)?;
            check_row(index, items.len(), side)?;
            if index == 0 {
                check_size(side.saturating_mul(side))?;
                make_room(&mut cells, side * side)?;
            }
            append(&items, &name, &mut cells)?;
        }
        let cells = Numbers::Copied(cells);
        Ok(Self { side, cells })
    }

    pub fn rows(&self) -> PyResult<Vec<&[i32]>> {
        Ok(self.cells.as_slice()?.chunks(self.side.max(1)).collect())
    }
}

fn check_row(index: usize, cells: usize, rows: usize) -> PyResult<()> {
    if cells == rows {
        return Ok(());
    }
    let row = index + 1;
    Err(refusal(fewest::Error::NotSquare { row, cells, rows }))
}
