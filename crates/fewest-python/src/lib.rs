//! `fewest._native`: conversions between Python and the other crates. The Python package beside
//! this file adds the signatures and docstrings that users see.

mod array;
mod command;
mod error;
mod grid;
mod numbers;
mod puzzle;
mod read;
mod rules;
mod sequence;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        command::run_command,
        puzzle::{Puzzle, Routes},
        read::read,
        rules::Rules,
    };
    use crate::{error::refusal, grid::Grid, sequence};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn fewest_rolls(py: Python<'_>, grid: &Bound<'_, PyAny>) -> PyResult<Option<u32>> {
        let grid = Grid::of(grid)?;
        let rows = grid.rows()?;
        py.detach(|| fewest::chutes::fewest_rolls(&rows))
            .map_err(refusal)
    }

    #[pyfunction]
    fn min_value_jumps(py: Python<'_>, values: &Bound<'_, PyAny>) -> PyResult<Option<u32>> {
        let values = sequence::numbers(values, "values")?;
        let values = values.as_slice()?;
        py.detach(|| fewest::value_jumps::min_jumps(values))
            .map_err(refusal)
    }

    #[pyfunction]
    fn min_range_jumps(py: Python<'_>, reaches: &Bound<'_, PyAny>) -> PyResult<Option<u32>> {
        let reaches = sequence::numbers(reaches, "reaches")?;
        let reaches = reaches.as_slice()?;
        py.detach(|| fewest::range_jumps::min_jumps(reaches))
            .map_err(refusal)
    }
}
