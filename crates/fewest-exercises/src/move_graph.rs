//! A small input as positions and the moves between them, for the true distance of each.

use std::collections::VecDeque;

use fewest::{AnyPuzzle, Rules, chutes::Board, value_jumps::Link};

pub struct MoveGraph {
    /// Where one move from each position can end. A start off the board comes after the last tile.
    pub moves: Vec<Vec<usize>>,
    pub start: usize,
    pub goals: Vec<usize>,
    /// Where chutes begin.
    pub feet: Vec<usize>,
    /// On a board, where one roll from each position can land, before any chute.
    landings: Vec<Vec<usize>>,
}

impl MoveGraph {
    /// Every move is listed, and there may be one for each pair of positions.
    pub const MOST_POSITIONS: usize = 1000;

    /// `values` are those of a puzzle that is an array.
    pub(crate) fn of_puzzle(puzzle: &AnyPuzzle, values: &[i32]) -> Option<Self> {
        Some(match (puzzle, puzzle.rules()) {
            (AnyPuzzle::Chutes(board), Rules::Chutes(rules)) => {
                Self::of_board(board, rules.die().get())
            }
            (_, Rules::RangeJumps) => Self::of_reaches(values),
            (_, Rules::ValueJumps(rules)) => Self::line(values.len(), |from, to| {
                let [own, other] = [values[from], values[to]];
                let is_linked = match rules.link() {
                    Link::Multiple => other.unsigned_abs().is_multiple_of(own.unsigned_abs()),
                    _ => own == other,
                };
                is_linked || rules.has_steps() && from.abs_diff(to) == 1
            }),
            _ => return None,
        })
    }

    /// From the first index to the last, by the moves that `allowed(from, to)` admits.
    pub fn line(length: usize, allowed: impl Fn(usize, usize) -> bool) -> Self {
        let moves = |from| {
            (0..length)
                .filter(|&to| to != from && allowed(from, to))
                .collect()
        };
        Self {
            moves: (0..length).map(moves).collect(),
            start: 0,
            goals: vec![length - 1],
            feet: Vec::new(),
            landings: Vec::new(),
        }
    }

    pub fn of_reaches(reaches: &[i32]) -> Self {
        Self::line(reaches.len(), |from, to| {
            from < to && to - from <= reaches[from] as usize
        })
    }

    fn of_board(board: &Board, die: u32) -> Self {
        let (tiles, is_off_board) = (board.tiles(), board.start() == 0);
        let rolls = |end: &dyn Fn(u32) -> u32| {
            let from = |tile: u32| {
                let landings = tile + 1..=tiles.min(tile.saturating_add(die));
                landings.map(|tile| end(tile) as usize - 1).collect()
            };
            (1..=tiles)
                .chain(is_off_board.then_some(0))
                .map(from)
                .collect()
        };
        Self {
            moves: rolls(&|tile| board.chute(tile).unwrap_or(tile)),
            start: if is_off_board { tiles as usize } else { 0 },
            goals: vec![tiles as usize - 1],
            feet: board.chutes().map(|(foot, _)| foot as usize - 1).collect(),
            landings: rolls(&|tile| tile),
        }
    }

    pub fn moves_from_start(&self) -> Vec<Option<usize>> {
        distances(&self.moves, &[self.start])
    }

    pub fn moves_to_goal(&self) -> Vec<Option<usize>> {
        let mut reversed = vec![Vec::new(); self.moves.len()];
        for (from, moves) in self.moves.iter().enumerate() {
            moves.iter().for_each(|&to| reversed[to].push(from));
        }
        distances(&reversed, &self.goals)
    }

    /// The fewest turns after which a roll lands on each tile, wherever a chute then leads.
    pub fn moves_to_land(&self) -> Vec<Option<usize>> {
        let mut fewest = vec![None; self.moves.len()];
        for (landings, so_far) in self.landings.iter().zip(self.moves_from_start()) {
            let Some(so_far) = so_far else { continue };
            for &tile in landings {
                fewest[tile] = Some(fewest[tile].unwrap_or(usize::MAX).min(so_far + 1));
            }
        }
        fewest
    }
}

fn distances(moves: &[Vec<usize>], sources: &[usize]) -> Vec<Option<usize>> {
    let mut distances = vec![None; moves.len()];
    let mut queue: VecDeque<_> = sources.iter().map(|&source| (source, 0)).collect();
    sources.iter().for_each(|&at| distances[at] = Some(0));
    while let Some((from, so_far)) = queue.pop_front() {
        for &to in &moves[from] {
            if distances[to].is_none() {
                distances[to] = Some(so_far + 1);
                queue.push_back((to, so_far + 1));
            }
        }
    }
    distances
}
