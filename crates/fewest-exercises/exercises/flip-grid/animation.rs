use super::{Grid, LONGEST_SIDE};
use crate::{
    Input,
    animation::{Animation, Asked, Face, Quest, Role, Space, Words},
};

const ABOUT: &str = "A filled cell holds 1. A dot marks the cell that was flipped to reach a grid.";

pub fn animation(input: &Input) -> Animation {
    let grid = Grid::of(input);
    let quest = Quest::new(&grid, grid.ones, "the zero grid", Asked::FewestMoves);
    quest.in_levels(ABOUT.into(), LONGEST_SIDE * LONGEST_SIDE)
}

impl Grid {
    fn flipped(&self, from: usize, to: usize) -> usize {
        let cell = self.crosses().iter().position(|&flip| from ^ flip == to);
        cell.expect("a move flips a cell")
    }

    fn rows(&self, ones: usize) -> Vec<Vec<i32>> {
        let cells = Vec::from_iter((0..self.cells).map(|cell| (ones >> cell & 1) as i32));
        cells.chunks(self.columns).map(Vec::from).collect()
    }
}

impl Space for Grid {
    fn words(&self) -> Words {
        Words {
            state: "grid",
            states: "grids",
            moves: "grid one flip away",
            blocked: "",
        }
    }

    fn moves(&self, from: usize) -> Vec<usize> {
        self.crosses().iter().map(|flip| from ^ flip).collect()
    }

    fn role(&self, ones: usize) -> Role {
        if ones == 0 { Role::Goal } else { Role::Plain }
    }

    fn face(&self, ones: usize, from: Option<usize>) -> Face {
        Face::Grid {
            lit: self.rows(ones).concat().iter().map(|&it| it == 1).collect(),
            columns: self.columns,
            flipped: from.map(|from| self.flipped(from, ones)),
        }
    }

    fn name(&self, ones: usize) -> String {
        let row = |row: &Vec<i32>| row.iter().map(i32::to_string).collect::<String>();
        Vec::from_iter(self.rows(ones).iter().map(row)).join("/")
    }

    fn phrase(&self, ones: usize) -> String {
        Input::Grid(self.rows(ones)).to_string()
    }

    fn how(&self, from: usize, to: usize) -> String {
        let cell = self.flipped(from, to);
        format!(
            "a flip at row {}, column {}",
            cell / self.columns,
            cell % self.columns
        )
    }
}
