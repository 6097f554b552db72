//! A puzzle as the player draws it, and as it sends it back after an edit.

use fewest::{
    AnyPuzzle, Rules,
    chutes::Board,
    range_jumps::Reaches,
    value_jumps::{Link, Values},
};
use serde::{Deserialize, Serialize};

use super::refusal::Cause;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "puzzle", rename_all = "kebab-case")]
pub(super) enum Subject {
    Chutes {
        tiles: u32,
        /// Null for a track that is not a square grid.
        side: Option<u32>,
        start: u32,
        /// Each as its foot and its end.
        chutes: Vec<(u32, u32)>,
    },
    ValueJumps {
        values: Vec<i32>,
        /// Whether a value jumps to its multiples, and not just to its equals.
        multiples: bool,
    },
    RangeJumps {
        values: Vec<u32>,
    },
}

impl Subject {
    pub(super) fn of(puzzle: &AnyPuzzle) -> Result<Self, Cause> {
        Ok(match (puzzle, puzzle.rules()) {
            (AnyPuzzle::Chutes(board), _) => Self::Chutes {
                tiles: board.tiles(),
                side: board.side(),
                start: board.start(),
                chutes: board.chutes().collect(),
            },
            (AnyPuzzle::ValueJumps(values), Rules::ValueJumps(rules)) => Self::ValueJumps {
                values: values.as_slice().to_vec(),
                multiples: rules.link() == Link::Multiple,
            },
            (AnyPuzzle::RangeJumps(reaches), _) => Self::RangeJumps {
                values: reaches.as_slice().to_vec(),
            },
            _ => return Err(Cause::NoPicture),
        })
    }

    /// The puzzle with this subject's chutes or numbers in place of its own. It keeps its rules,
    /// and a board keeps its size.
    pub(super) fn replacing(&self, puzzle: &AnyPuzzle) -> Result<AnyPuzzle, Cause> {
        Ok(match (self, puzzle, puzzle.rules()) {
            (Self::Chutes { chutes, .. }, AnyPuzzle::Chutes(board), Rules::Chutes(rules)) => {
                let chutes = chutes.iter().copied();
                AnyPuzzle::Chutes(Board::from_chutes(board.tiles(), chutes, rules)?)
            }
            (Self::ValueJumps { values, .. }, _, Rules::ValueJumps(rules)) => {
                AnyPuzzle::ValueJumps(Values::new(values.clone(), rules)?)
            }
            (Self::RangeJumps { values }, _, Rules::RangeJumps) => {
                AnyPuzzle::RangeJumps(Reaches::new(values.clone())?)
            }
            _ => return Err(Cause::EditOfAnotherPuzzle),
        })
    }
}
