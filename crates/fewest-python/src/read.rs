//! Text as puzzles.

use fewest::text::{self, Format, Options};
use pyo3::prelude::*;

use crate::{
    error::{bad_input, keyword},
    puzzle::Puzzle,
    rules::{Rules, positive},
};

/// Every case of `bytes`, and the notes on how it was read.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    bytes: &[u8],
    rules: &Rules,
    tiles: Option<&Bound<'_, PyAny>>,
    format: Option<&str>,
    header: bool,
) -> PyResult<(Vec<Puzzle>, Vec<String>)> {
    let mut options = Options::default();
    if let Some(tiles) = tiles {
        options = options.with_tiles(positive(tiles, "tiles")?.get());
    }
    if let Some(name) = format {
        options = options.with_format(format_named(name)?);
    }
    if header {
        options = options.with_header();
    }
    let reading = py.detach(|| {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        text::read_cases(&text, rules.0, &options)
    });
    let cases = reading.cases.into_iter().map(|case| match case {
        Ok(puzzle) => Ok(Puzzle::from(puzzle)),
        Err(error) => Err(bad_input(error.worded(keyword))),
    });
    let notes = reading.notes.iter().map(|note| note.worded(keyword));
    Ok((cases.collect::<PyResult<_>>()?, notes.collect()))
}

fn format_named(name: &str) -> PyResult<Format> {
    Format::from_name(name).ok_or_else(|| {
        let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
        let names = names.join(", ");
        bad_input(format!(
            "there is no format named {name:?}; use one of: {names}"
        ))
    })
}
