//! The keywords that choose a puzzle and its rules.

use std::num::{NonZeroU32, NonZeroU64};

use fewest::{RuleOptions, value_jumps::Link};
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
        let usual = fewest::Rules::standard(puzzle.parse().map_err(refusal)?);
        let options = RuleOptions {
            die: die.map(|die| positive(die, "die")).transpose()?,
            off_board,
            link: link.map(link_named).transpose()?,
            no_steps: !steps,
        };
        usual.with(options).map(Self).map_err(refusal)
    }
}

fn link_named(name: &str) -> PyResult<Link> {
    Link::from_name(name).ok_or_else(|| {
        let names: Vec<_> = Link::ALL.iter().map(|link| link.name()).collect();
        let names = names.join("\" or \"");
        bad_input(format!("there is no link named {name:?}; use \"{names}\""))
    })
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
