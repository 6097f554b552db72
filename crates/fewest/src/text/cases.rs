//! Gathers numbers into puzzles, within the limits.

use std::mem;

use super::{
    MAX_CASES, blame,
    fault::{Fault, Problem, Site},
    run::Limits,
    token::{Class, Token, Tokens},
};
use crate::{
    AnyPuzzle, Kind, MAX_POSITIONS, Rules, chutes::Board, kernel_pages::prefer_large_pages,
    range_jumps::Reaches, value_jumps::Values,
};

/// The length from which an array stops growing by steps.
const LARGE: usize = 1 << 18;

pub(super) struct Cases {
    rules: Rules,
    puzzles: Vec<AnyPuzzle>,
    /// The numbers of the case being read. A reach is kept as the `i32` with its bits.
    numbers: Vec<i32>,
    /// The positions that this and later cases may still take.
    budget: usize,
    /// The length that room has been made for. The bulk path stops there, and so cannot run down a
    /// counted column into the next case.
    reserved: Option<usize>,
    /// A case and a number in it, at which to stop with that number's place.
    stop: Option<(usize, usize)>,
    several: bool,
}

impl Cases {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            puzzles: Vec::new(),
            numbers: Vec::new(),
            budget: MAX_POSITIONS,
            reserved: None,
            stop: None,
            several: false,
        }
    }

    /// A fresh start that fails at number `index` of the current case.
    pub fn stopping_at(self, index: usize) -> Self {
        Self {
            stop: Some((self.finished(), index)),
            ..Self::new(self.rules)
        }
    }

    pub fn kind(&self) -> Kind {
        self.rules.kind()
    }

    /// The numbers read so far in the current case.
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn finished(&self) -> usize {
        self.puzzles.len()
    }

    pub fn expect_several(&mut self) {
        self.several = true;
    }

    /// The number of the current case, unless it is the only one or has not begun.
    pub fn current_of_several(&self) -> Option<usize> {
        self.several.then_some(self.finished() + 1)
    }

    /// Notes that a case starts, so that a fault from here on is its own.
    pub fn begin(&mut self) {
        self.several |= self.finished() > 0;
    }

    pub fn into_puzzles(self) -> Vec<AnyPuzzle> {
        self.puzzles
    }

    /// The most numbers that the current case may hold.
    fn capacity(&self) -> usize {
        match self.stop {
            Some((case, index)) if case == self.finished() => index,
            _ => self.budget,
        }
    }

    /// Makes room for the `promised` numbers of a count.
    pub fn reserve(&mut self, promised: usize, count: &Token) -> Result<(), Problem> {
        if promised > self.budget {
            return Err(Fault::TooManyPositions.at(count));
        }
        self.make_room(promised);
        Ok(())
    }

    fn make_room(&mut self, length: usize) {
        self.numbers.reserve_exact(length - self.len());
        self.reserved = Some(length);
        if length >= LARGE {
            prefer_large_pages(&mut self.numbers);
        }
    }

    pub fn push(&mut self, token: &Token) -> Result<(), Problem> {
        let Class::Number(value) = token.class else {
            return Err(Fault::unexpected(token));
        };
        let number = match self.kind() {
            Kind::RangeJumps if value < 0 => return Err(Fault::NegativeReach.at(token)),
            Kind::RangeJumps => u32::try_from(value).map(u32::cast_signed),
            _ => i32::try_from(value),
        };
        let number = number.map_err(|_| Fault::OutOfRange(self.kind()).at(token))?;
        if self.len() >= self.capacity() {
            return Err(Fault::TooManyPositions.at(token));
        }
        self.numbers.push(number);
        Ok(())
    }

    /// Adds one end of a chute.
    pub fn push_tile(&mut self, token: &Token) -> Result<(), Problem> {
        match token.class {
            Class::Number(..=0) => Err(Fault::NotATile.at(token)),
            _ => self.push(token),
        }
    }

    /// Adds the plain integers that follow `gap` after `gap`, and returns the last of them.
    pub fn run<'a>(&mut self, tokens: &mut Tokens<'a>, gap: &str) -> Option<Token<'a>> {
        if self.reserved.is_none() && self.len() >= LARGE {
            // Room that is never written takes no memory, and the array never has to move.
            self.make_room(self.budget.min(self.len() + tokens.bytes_left() / 2));
        }
        let most = self.capacity().min(self.reserved.unwrap_or(LARGE));
        let limits = Limits {
            signed: self.kind() != Kind::RangeJumps,
            room: most.saturating_sub(self.len()),
        };
        tokens.run(gap, limits, &mut self.numbers)
    }

    /// Ends an array, or a grid of `side` rows.
    pub fn finish(&mut self, side: usize) -> Result<(), Problem> {
        let mut numbers = mem::take(&mut self.numbers);
        numbers.shrink_to_fit();
        let puzzle = match self.rules {
            Rules::Chutes(rules) => Board::from_cells(side, numbers, rules).map(AnyPuzzle::Chutes),
            Rules::ValueJumps(rules) => Values::new(numbers, rules).map(AnyPuzzle::ValueJumps),
            Rules::RangeJumps => {
                let reaches = numbers.into_iter().map(i32::cast_unsigned).collect();
                Reaches::new(reaches).map(AnyPuzzle::RangeJumps)
            }
        };
        self.add(puzzle.map_err(|error| {
            let site = blame::cell(&error, side).map_or(Site::Nowhere, Site::Number);
            Fault::Puzzle(error).on(site)
        })?)
    }

    /// Ends a board whose numbers are the two ends of each chute in turn.
    pub fn finish_chutes(&mut self, tiles: u32) -> Result<(), Problem> {
        let Rules::Chutes(rules) = self.rules else {
            return Err(Fault::TilesForArray(self.kind()).on(Site::Nowhere));
        };
        if tiles as usize > self.budget {
            return Err(Fault::TooManyPositions.on(Site::Nowhere));
        }
        let ends = mem::take(&mut self.numbers);
        let (pairs, _) = ends.as_chunks();
        let chutes = pairs.iter().map(|ends| ends.map(i32::cast_unsigned).into());
        let board = Board::from_chutes(tiles, chutes, rules).map_err(|error| {
            let site = blame::chute_end(&error, pairs).map_or(Site::Nowhere, Site::Number);
            Fault::Puzzle(error).on(site)
        })?;
        self.add(AnyPuzzle::Chutes(board))
    }

    fn add(&mut self, puzzle: AnyPuzzle) -> Result<(), Problem> {
        if self.finished() == MAX_CASES {
            return Err(Fault::TooManyCases.on(Site::Nowhere));
        }
        self.budget = self.budget.saturating_sub(puzzle.positions());
        (self.reserved, self.several) = (None, false);
        self.puzzles.push(puzzle);
        Ok(())
    }
}
