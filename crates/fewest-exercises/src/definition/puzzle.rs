//! The exercises that are one of the library's puzzles, which can be drawn and played.

use fewest::{AnyPuzzle, Kind, Rules, chutes::Board, range_jumps::Reaches, value_jumps::Values};

use super::Definition;
use crate::{Error, Input, move_graph::MoveGraph};

impl Definition {
    /// The puzzle and the rules that the exercise plays by, if it is one of the library's.
    pub fn puzzle_rules(&self) -> Option<Rules> {
        self.puzzle.map(|puzzle| puzzle.rules)
    }

    /// Whether the answer is the number of shortest routes, and not their length.
    pub fn counts_routes(&self) -> bool {
        self.puzzle
            .is_some_and(|puzzle| puzzle.count_modulo.is_some())
    }

    /// The input as the library's puzzle under this exercise's rules, for solving or drawing.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideLimits`] unless the input is one that the exercise could give, and
    /// [`Error::NoPuzzle`] if the exercise has no [`puzzle_rules`](Self::puzzle_rules).
    pub fn puzzle(&self, input: &Input) -> Result<AnyPuzzle, Error> {
        self.admitted_puzzle(&self.admit(input)?)
    }

    /// The argument that stands for a puzzle, such as one that `fewest::text::read` gave.
    ///
    /// # Errors
    ///
    /// Those of [`puzzle`](Self::puzzle).
    pub fn input(&self, puzzle: &AnyPuzzle) -> Result<Input, Error> {
        let outside = |cause: &str| Error::OutsideLimits(cause.to_owned());
        let input = match puzzle {
            AnyPuzzle::Chutes(board) => Input::Grid(
                board
                    .to_grid()
                    .ok_or_else(|| outside("the board has to be square"))?,
            ),
            AnyPuzzle::ValueJumps(values) => Input::Array(values.as_slice().to_vec()),
            AnyPuzzle::RangeJumps(reaches) => {
                let reaches = reaches.as_slice().iter().map(|&reach| {
                    reach
                        .try_into()
                        .map_err(|_| outside(&format!("the reach {reach} is too long")))
                });
                Input::Array(reaches.collect::<Result<_, _>>()?)
            }
            _ => return Err(Error::NoPuzzle(self.name.clone())),
        };
        self.puzzle(&input).map(|_| input)
    }

    pub fn puzzle_kind(&self) -> Option<Kind> {
        self.puzzle_rules().map(Rules::kind)
    }

    /// A small input as its moves, if they run along a line or a board.
    pub fn move_graph(&self, input: &Input) -> Option<MoveGraph> {
        if input.positions() > MoveGraph::MOST_POSITIONS {
            return None;
        }
        match self.puzzle {
            Some(_) => MoveGraph::of_puzzle(&self.admitted_puzzle(input).ok()?, input.array()),
            None => self.code.move_graph.map(|graph| graph(input)),
        }
    }

    pub(crate) fn admitted_puzzle(&self, input: &Input) -> Result<AnyPuzzle, Error> {
        let puzzle = match self.puzzle_rules() {
            Some(Rules::Chutes(rules)) => {
                Board::from_grid(input.rows(), rules).map(AnyPuzzle::Chutes)
            }
            Some(Rules::ValueJumps(rules)) => {
                Values::new(input.array().to_vec(), rules).map(AnyPuzzle::ValueJumps)
            }
            Some(Rules::RangeJumps) => {
                let reaches = input.array().iter().map(|&reach| {
                    reach
                        .try_into()
                        .map_err(|_| Error::OutsideLimits(format!("the reach {reach} is negative")))
                });
                Reaches::new(reaches.collect::<Result<_, _>>()?).map(AnyPuzzle::RangeJumps)
            }
            _ => return Err(Error::NoPuzzle(self.name.clone())),
        };
        puzzle.map_err(|error| Error::OutsideLimits(error.to_string()))
    }
}
