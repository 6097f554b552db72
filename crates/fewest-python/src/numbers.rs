//! A slice of the integers that a solver takes, and its limits.

use std::fmt::Display;

use numpy::{Element, PyReadonlyArrayDyn};
use pyo3::prelude::*;

use crate::error::{bad_input, refusal};

/// A 32-bit integer type that a solver takes.
pub trait Number: Element + Copy + Display + Into<i64> + TryFrom<i64> {
    const RANGE: (Self, Self);

    fn from_low_bits(number: i64) -> Self;
}

impl Number for i32 {
    const RANGE: (Self, Self) = (Self::MIN, Self::MAX);

    fn from_low_bits(number: i64) -> Self {
        number as Self
    }
}

impl Number for u32 {
    const RANGE: (Self, Self) = (Self::MIN, Self::MAX);

    fn from_low_bits(number: i64) -> Self {
        number as Self
    }
}

pub enum Numbers<'py, T: Number> {
    Shared(PyReadonlyArrayDyn<'py, T>),
    Copied(Vec<T>),
}

impl<T: Number> Numbers<'_, T> {
    pub fn as_slice(&self) -> PyResult<&[T]> {
        match self {
            Self::Shared(array) => Ok(array.as_slice()?),
            Self::Copied(numbers) => Ok(numbers),
        }
    }

    pub fn into_vec(self) -> PyResult<Vec<T>> {
        match self {
            Self::Copied(numbers) => Ok(numbers),
            shared => Ok(shared.as_slice()?.to_vec()),
        }
    }
}

/// Refuses more positions than a puzzle may have, before any is read.
pub fn check_size(positions: usize) -> PyResult<()> {
    if positions > fewest::MAX_POSITIONS {
        return Err(refusal(fewest::Error::TooLarge { positions }));
    }
    Ok(())
}

pub fn make_room<T>(numbers: &mut Vec<T>, more: usize) -> PyResult<()> {
    let bytes = (more * size_of::<T>()) as u64;
    numbers
        .try_reserve(more)
        .map_err(|_| refusal(fewest::Error::OutOfMemory { bytes }))
}

pub fn out_of_range<T: Number>(place: &str, value: &dyn Display) -> PyErr {
    let (least, most) = T::RANGE;
    bad_input(format!(
        "{place} is {value}, which is out of range; give a number from {least} to {most}"
    ))
}
