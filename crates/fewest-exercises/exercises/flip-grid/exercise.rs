//! There are so few grids that the suite holds them all, and needs no shapes.

mod animation;

use std::collections::VecDeque;

use crate::{
    Answer, Input,
    code::Code,
    mistake::{self, Mistake, Prediction, Question},
    property::{Property, is_needed},
};

pub static CODE: Code = Code {
    solve: Some(solve),
    tiny: Some(every_grid),
    mistakes: MISTAKES,
    properties: PROPERTIES,
    animation: Some(animation::animation),
    ..Code::NONE
};

const LONGEST_SIDE: usize = 3;

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "neighbours-only",
        explanation: "a flip toggles the neighbours, but not the cell itself.",
        variants: 1,
        predict: flipping,
    },
    Mistake {
        name: "rows-run-together",
        explanation: "the end of one row counts as a neighbour of the start of the next. Test the \
            row and the column, not just the cell's number.",
        variants: 1,
        predict: flipping,
    },
    Mistake {
        name: "only-ones-flipped",
        explanation: "only cells that hold 1 are flipped. The shortest way may flip a 0.",
        variants: 1,
        predict: flipping,
    },
    mistake::INFINITY_RETURNED,
];

const PROPERTIES: &[Property] = &[Property {
    clause: "needs a flip of a cell that holds 0",
    holds: |input, flips| {
        let grid = Grid::of(input);
        is_needed(flips, || {
            grid.fewest(&grid.crosses(), |ones, cell| ones >> cell & 1 == 1)
        })
    },
}];

fn flipping(question: &Question) -> Prediction {
    let grid = Grid::of(question.input);
    let flips = grid.flips(|cell, other| match cell.abs_diff(other) {
        0 => !question.makes("neighbours-only"),
        1 if question.makes("rows-run-together") => true,
        _ => grid.distance(cell, other) == 1,
    });
    let only_ones = question.makes("only-ones-flipped");
    Prediction::moves(grid.fewest(&flips, |ones, cell| !only_ones || ones >> cell & 1 == 1))
}

fn solve(input: &Input) -> Answer {
    let grid = Grid::of(input);
    let flips = grid.fewest(&grid.crosses(), |_, _| true);
    Answer::Integer(flips.map_or(-1, |flips| flips as i64))
}

fn every_grid() -> Vec<Input> {
    let mut grids = Vec::new();
    for rows in 1..=LONGEST_SIDE {
        for columns in 1..=LONGEST_SIDE {
            for ones in 0..1 << (rows * columns) {
                let row = |r| (0..columns).map(move |c| ones >> (r * columns + c) & 1);
                grids.push(Input::Grid((0..rows).map(|r| row(r).collect()).collect()));
            }
        }
    }
    grids
}

/// Cells are numbered row by row, and a set of them is a bit mask.
struct Grid {
    cells: usize,
    columns: usize,
    ones: usize,
}

impl Grid {
    fn of(input: &Input) -> Self {
        let rows = input.argument(0).rows();
        let values = rows.iter().flatten();
        Self {
            cells: rows.len() * rows[0].len(),
            columns: rows[0].len(),
            ones: values.rfold(0, |ones, &value| ones << 1 | value as usize),
        }
    }

    fn distance(&self, cell: usize, other: usize) -> usize {
        let columns = self.columns;
        (cell / columns).abs_diff(other / columns) + (cell % columns).abs_diff(other % columns)
    }

    /// For each cell, the others that flipping it `toggles`.
    fn flips(&self, toggles: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let mask = |cell| {
            let toggled = (0..self.cells).filter(|&other| toggles(cell, other));
            toggled.map(|other| 1_usize << other).sum()
        };
        (0..self.cells).map(mask).collect()
    }

    /// The flips of the rules: each cell with its neighbours.
    fn crosses(&self) -> Vec<usize> {
        self.flips(|cell, other| self.distance(cell, other) <= 1)
    }

    /// Breadth-first search, which flips a cell only where `allowed(ones, cell)`.
    fn fewest(&self, flips: &[usize], allowed: impl Fn(usize, usize) -> bool) -> Option<usize> {
        let mut seen = vec![false; 1 << self.cells];
        seen[self.ones] = true;
        let mut queue = VecDeque::from([(self.ones, 0)]);
        while let Some((ones, count)) = queue.pop_front() {
            if ones == 0 {
                return Some(count);
            }
            for (cell, flip) in flips.iter().enumerate() {
                if allowed(ones, cell) && !std::mem::replace(&mut seen[ones ^ flip], true) {
                    queue.push_back((ones ^ flip, count + 1));
                }
            }
        }
        None
    }
}
