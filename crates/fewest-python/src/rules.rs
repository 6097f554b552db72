//! The keywords that choose a puzzle and its rules.

use std::num::{NonZeroU32, NonZeroU64};

use fewest::value_jumps::Link;
use pyo3::prelude::*;

use crate::error::{bad_input, quote, refusal};

#[pyclass(frozen, module = "fewest._native")]
pub struct Rules(pub fewest::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (puzzle, *, die=None, off_board=false, link=None, steps=true))]
    fn new(
        puzzle: &str,
        die: Option<&Bound<'_, PyAny>>,
        off_board: bool,
        link: Option<&str>,
        steps: bool,
    ) -> PyResult<Self> {
        let mut rules = fewest::Rules::standard(puzzle.parse().map_err(refusal)?);
        if let Some(die) = die {
            rules = rules.with_die(positive(die, "die")?).map_err(refusal)?;
        }
        if off_board {
            rules = rules.off_board().map_err(refusal)?;
        }
        if let Some(link) = link {
            rules = rules.with_link(link_named(link)?).map_err(refusal)?;
        }
        if !steps {
            rules = rules.without_steps().map_err(refusal)?;
        }
        Ok(Self(rules))
    }
}

fn link_named(name: &str) -> PyResult<Link> {
    match name {
        "equal" => Ok(Link::Equal),
        "multiple" => Ok(Link::Multiple),
        _ => Err(bad_input(format!(
            "there is no link named {name:?}; use \"equal\" or \"multiple\""
        ))),
    }
}

pub fn positive(value: &Bound<'_, PyAny>, name: &str) -> PyResult<NonZeroU32> {
    (value.extract()).map_err(|_| not_positive(value, name, u32::MAX.into()))
}

pub fn modulus(value: &Bound<'_, PyAny>) -> PyResult<NonZeroU64> {
    (value.extract()).map_err(|_| not_positive(value, "modulo", u64::MAX))
}

fn not_positive(value: &Bound<'_, PyAny>, name: &str, most: u64) -> PyErr {
    let value = quote(value);
    bad_input(format!("{name} is {value}; give an int from 1 to {most}"))
}
