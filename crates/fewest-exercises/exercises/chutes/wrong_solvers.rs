//! The mistakes that people make on boards. `mistakes/` has each as a learner would write it.

use std::{collections::VecDeque, iter::successors};

use crate::{
    flat_board::FlatBoard,
    mistake::{self, Mistake, Prediction, Question},
};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "second-chute",
        explanation: "a counter carried by a chute takes the next chute too.",
        variants: 2,
        predict: play,
    },
    Mistake {
        name: "row-direction",
        explanation: "some rows are read the wrong way. The bottom row runs left to right, and \
            each row above turns round, counting from the bottom.",
        variants: 4,
        predict: play,
    },
    Mistake {
        name: "rows-from-top",
        explanation: "the tiles are numbered from the top row. Tile 1 is in the last row of the grid.",
        variants: 2,
        predict: play,
    },
    Mistake {
        name: "goal-top-left",
        explanation: "the goal is taken to be the top-left cell. When n is odd, the last tile is \
            at the top right.",
        variants: 2,
        predict: play,
    },
    Mistake {
        name: "never-downward",
        explanation: "a chute downward is never followed. It has to be taken, and it can be the \
            only way on, or the quickest.",
        variants: 3,
        predict: play,
    },
    Mistake {
        name: "marks-before-chute",
        explanation: "the tile before a chute is marked as visited, though the counter never \
            rested there. A later chute may end on that tile, so mark only where a turn ends.",
        variants: 6,
        predict: play,
    },
    Mistake {
        name: "five-sided-die",
        explanation: "a 6 is never rolled. Check the end of the loop over the rolls.",
        variants: 1,
        predict: play,
    },
    Mistake {
        name: "target-off-by-one",
        explanation: "a chute ends one tile off. Its cell holds a tile number, which counts from 1.",
        variants: 2,
        predict: play,
    },
    mistake::COUNTS_POSITIONS,
    mistake::INFINITY_RETURNED,
    mistake::NEVER_UNREACHABLE,
    mistake::DEPTH_CAP,
];

/// The game as the mistakes have it.
struct Game {
    board: FlatBoard,
    goal: usize,
    die: usize,
    /// Where a turn that lands on each tile ends, if it may be taken.
    rests: Vec<Option<usize>>,
}

fn play(question: &Question) -> Prediction {
    let Some(game) = Game::of(question) else {
        return Prediction::Unsure;
    };
    if let Some(variant) = question.variant_of("marks-before-chute") {
        return marks_before_chute(&game, variant);
    }
    Prediction::moves(match question.variant_of("never-downward") {
        Some(2) => one_sweep(&game),
        _ => super::search(&game.board, game.goal, game.die, |_, landing| {
            game.rests[landing]
        }),
    })
}

/// The board as it is read, unless programs that read it so would differ.
fn misread(question: &Question) -> Option<FlatBoard> {
    let mut rows = question.input.rows().to_vec();
    let from_top = question.variant_of("rows-from-top");
    if from_top.is_some() {
        rows.reverse();
    }
    let mut board =
        FlatBoard::unfold_by(&rows, |height| match question.variant_of("row-direction") {
            None => height % 2 == 1 && from_top != Some(1),
            Some(0) => false,
            Some(1) => height % 2 == 0,
            // By the row's index from the top, which suits only even sides, or only odd.
            Some(parity) => (rows.len() - 1 - height) % 2 == parity % 2,
        });
    let last = board.last();
    if let Some(variant) = question.variant_of("target-off-by-one") {
        for end in board.chutes.iter_mut().flatten() {
            *end = Some(*end + 1 - 2 * variant).filter(|tile| (1..=last).contains(tile))?;
        }
    }
    board.chutes[last].is_none().then_some(board)
}

impl Game {
    fn of(question: &Question) -> Option<Self> {
        let board = misread(question)?;
        let top_left = board.last() - (board.side % 2) * (board.side - 1);
        let (goal, farthest) = match question.variant_of("goal-top-left") {
            None => (board.last(), board.last()),
            Some(0) => (top_left, board.last()),
            Some(_) => (top_left, top_left),
        };
        let longest = board.laid().count() + 1;
        let mut rests = Vec::new();
        for landing in 0..=board.last() {
            let chain = || successors(Some(landing), |&tile| board.chutes[tile]);
            let end = match question.variant_of("second-chute") {
                None => board.end(landing),
                Some(0) => chain().take(3).last()?,
                // Following chutes to the end never ends on a loop of them.
                Some(_) if chain().nth(longest).is_some() => return None,
                Some(_) => chain().last()?,
            };
            rests.push(match question.variant_of("never-downward") {
                _ if landing > farthest => None,
                // The chute is ignored, or the roll is avoided.
                Some(0) if end < landing => Some(landing),
                Some(1) if end < landing => None,
                _ => Some(end),
            });
        }
        Some(Self {
            board,
            goal,
            die: 6 - usize::from(question.makes("five-sided-die")),
            rests,
        })
    }

    /// Where each roll from a tile lands, and where that turn ends.
    fn turns(&self, tile: usize) -> impl Iterator<Item = (usize, usize)> {
        let landings = tile + 1..=self.board.last().min(tile + self.die);
        landings.filter_map(|landing| Some((landing, self.rests[landing]?)))
    }
}

/// One sweep over the tiles, forward or backward, which only sees moves that gain ground.
fn one_sweep(game: &Game) -> Option<usize> {
    let mut turns = vec![None; game.board.last() + 1];
    turns[1] = Some(0);
    for tile in 1..game.board.last() {
        let Some(so_far) = turns[tile] else { continue };
        for (_, end) in game.turns(tile) {
            turns[end] = Some(turns[end].map_or(so_far + 1, |best: usize| best.min(so_far + 1)));
        }
    }
    turns[game.goal]
}

fn marks_before_chute(game: &Game, variant: usize) -> Prediction {
    let board = &game.board;
    // Whether the landing is looked up, whether the end is, and whether the end is marked too.
    let (checks_landing, checks_end, marks_end) = [
        (true, false, true),
        (false, true, true),
        (true, true, true),
        (true, true, false),
        (false, true, false),
        (false, true, true),
    ][variant];
    let marks_at_once = variant == 5;
    let mut seen = vec![false; board.last() + 1];
    seen[1] = true;
    let mut queue = VecDeque::from([(1, 0)]);
    // Where ends are looked up but never marked, the queue can grow without bound.
    for _ in 0..20 * board.last() {
        let Some((tile, turns)) = queue.pop_front() else {
            return Prediction::moves(None);
        };
        for (landing, end) in game.turns(tile) {
            seen[landing] |= marks_at_once && board.chutes[landing].is_some();
            if !(checks_landing && seen[landing] || checks_end && seen[end]) {
                if end == game.goal {
                    return Prediction::moves(Some(turns + 1));
                }
                seen[landing] = true;
                seen[end] |= marks_end;
                queue.push_back((end, turns + 1));
            }
        }
    }
    Prediction::Unsure
}
