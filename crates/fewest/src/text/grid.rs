//! The shape of one case's rows: a square for a board, a single row for an array.

use super::{
    cases::Cases,
    fault::{Fault, Problem},
    token::Token,
};
use crate::{Kind, MAX_POSITIONS};

pub(super) struct Grid {
    kind: Kind,
    rows: usize,
    width: usize,
}

impl Grid {
    pub fn new(kind: Kind) -> Self {
        let (rows, width) = (0, 0);
        Self { kind, rows, width }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Adds a row of `cells` numbers that starts at `start`.
    pub fn add_row(&mut self, cells: usize, start: &Token) -> Result<(), Problem> {
        self.rows += 1;
        let (row, expected) = (self.rows, self.width);
        let fault = if cells == 0 {
            Fault::EmptyList
        } else if row == 1 {
            self.width = cells;
            return Ok(());
        } else if self.kind != Kind::Chutes {
            Fault::NotFlat
        } else if cells != expected {
            Fault::Ragged {
                row,
                cells,
                expected,
            }
        } else if expected.saturating_mul(expected) > MAX_POSITIONS {
            Fault::TooManyPositions
        } else {
            return Ok(());
        };
        Err(fault.at(start))
    }

    /// Ends the case that began at `start`.
    pub fn finish(self, start: &Token, cases: &mut Cases) -> Result<(), Problem> {
        let Self { kind, rows, width } = self;
        if kind == Kind::Chutes && rows != width {
            return Err(Fault::NotSquare { rows, width }.at(start));
        }
        cases.finish(width)
    }
}
