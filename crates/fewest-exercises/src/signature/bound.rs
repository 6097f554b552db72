//! A limit that is a number, or depends on another argument.

use std::{fmt, ops::RangeInclusive};

use crate::{Input, text::grouped};

#[derive(Clone, Default, PartialEq)]
pub struct Bound {
    /// The parameter whose `measure` is added, and how that is written: `n` or `len(arr)`.
    pub relative_to: Option<(usize, String)>,
    pub offset: i64,
    /// The least and the most that it comes to on any input.
    pub extremes: (i64, i64),
}

#[derive(Clone, Default, PartialEq)]
pub struct Span {
    pub low: Bound,
    pub high: Bound,
}

/// What a bound means by a parameter: a number's value, or anything else's length.
pub fn measure(argument: &Input) -> i64 {
    match argument {
        Input::Integer(_) | Input::Long(_) => argument.number(),
        sized => sized.len() as i64,
    }
}

impl Bound {
    pub fn fixed(number: i64) -> Self {
        Self {
            relative_to: None,
            offset: number,
            extremes: (number, number),
        }
    }

    pub fn depends_on(&self, parameter: usize) -> bool {
        matches!(self.relative_to, Some((index, _)) if index == parameter)
    }

    fn given(&self, measures: &[i64]) -> i64 {
        let base = self.relative_to.as_ref();
        self.offset + base.map_or(0, |&(index, _)| measures[index])
    }
}

impl Span {
    /// The span, given the measures of the earlier arguments and of this one.
    pub fn given(&self, measures: &[i64]) -> RangeInclusive<i64> {
        self.low.given(measures)..=self.high.given(measures)
    }

    pub fn least(&self) -> i64 {
        self.low.extremes.0
    }

    pub fn most(&self) -> i64 {
        self.high.extremes.1
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.relative_to, self.offset) {
            (None, number) => f.write_str(&grouped(number)),
            (Some((_, name)), 0) => f.write_str(name),
            (Some((_, name)), offset @ ..0) => write!(f, "{name} - {}", grouped(-offset)),
            (Some((_, name)), offset) => write!(f, "{name} + {}", grouped(offset)),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            write!(f, "{}", self.low)
        } else {
            write!(f, "{} to {}", self.low, self.high)
        }
    }
}
