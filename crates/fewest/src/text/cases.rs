//! Gathers numbers into rows, and rows into puzzles, within the limits.

use std::mem;

use super::doubt::{self, Doubt, Otherwise};
use super::tokens::{Class::Number, Limits, Token, Tokens};
use super::{Error, Fault, MAX_CASES, Options, Outcome};
use crate::{AnyPuzzle, Kind, MAX_POSITIONS, Rules, kernel_pages::prefer_large_pages};
use crate::{chutes::Board, range_jumps::Reaches, value_jumps::Values};

/// The length from which an array stops growing by steps.
const LARGE: usize = 1 << 18;

pub struct Cases<'a> {
    pub outcomes: Vec<Outcome<AnyPuzzle>>,
    pub notes: Vec<Error>,
    pub options: &'a Options,
    text: &'a str,
    rules: Rules,
    case: Case,
    /// The positions that this and later cases may still take.
    budget: usize,
    /// How many cases to read. After a fault, two are enough to know that it is one of several.
    wanted: usize,
}

#[derive(Default)]
struct Case {
    /// A reach is kept as the `i32` with its bits.
    numbers: Vec<i32>,
    /// The index and the offset of some numbers of a board, from which any other can be found.
    marks: Vec<(u32, u32)>,
    rows: usize,
    width: usize,
    /// The length that room has been made for. The bulk path stops there, and so cannot run down a
    /// counted column into the next case.
    reserved: Option<usize>,
    /// A fault past which reading goes on to find the end of the case.
    flaw: Option<Error>,
    doubt: Option<Doubt>,
}

impl<'a> Cases<'a> {
    pub fn new(text: &'a str, rules: Rules, options: &'a Options) -> Self {
        Self {
            outcomes: Vec::new(),
            notes: Vec::new(),
            options,
            text,
            rules,
            case: Case::default(),
            budget: MAX_POSITIONS,
            wanted: usize::MAX,
        }
    }

    pub fn kind(&self) -> Kind {
        self.rules.kind()
    }

    pub fn is_board(&self) -> bool {
        self.kind() == Kind::Chutes
    }

    /// The numbers read so far in the current case.
    pub fn len(&self) -> usize {
        self.case.numbers.len()
    }

    /// The rows of the current case so far, and their width.
    pub fn shape(&self) -> (usize, usize) {
        (self.case.rows, self.case.width)
    }

    pub fn has_begun(&self) -> bool {
        self.len() > 0 || self.case.flaw.is_some()
    }

    pub fn began_before(&self, token: &Token) -> bool {
        matches!(self.case.marks[..], [(_, offset), ..] if (offset as usize) < token.start)
    }

    pub fn is_done(&self) -> bool {
        self.outcomes.len() >= self.wanted
    }

    /// Tells of a doubt that changes no answer, the first time that one of its sort comes up.
    pub fn note(&mut self, note: Error) {
        let sort = |note: &Error| mem::discriminant(note.fault());
        if self.notes.iter().all(|told| sort(told) != sort(&note)) {
            self.notes.push(note);
        }
    }

    /// Has the current case refused, if its answer is another when it is read `otherwise`.
    pub fn doubt(&mut self, cause: Error, otherwise: Otherwise) {
        let doubt = self.case.doubt.get_or_insert_with(|| Doubt::new(cause));
        doubt.add(otherwise);
    }

    /// Drops the other reading of the current case, which a count has ruled out.
    pub fn confirm(&mut self) {
        self.case.doubt = None;
    }

    /// Makes room for the `promised` numbers of a count.
    pub fn reserve(&mut self, promised: usize, count: &Token) -> Outcome {
        if promised > self.budget {
            return Err(Fault::TooManyPositions.at(count));
        }
        self.make_room(promised);
        Ok(())
    }

    fn make_room(&mut self, length: usize) {
        self.case.numbers.reserve_exact(length - self.len());
        self.case.reserved = Some(length);
        if length >= LARGE {
            prefer_large_pages(&mut self.case.numbers);
        }
    }

    pub fn push(&mut self, token: &Token) -> Outcome {
        let Number(value) = token.class else {
            return Err(Fault::unexpected(token));
        };
        let number = match self.kind() {
            Kind::RangeJumps if value < 0 => return Err(Fault::NegativeReach.at(token)),
            Kind::RangeJumps => u32::try_from(value).map(u32::cast_signed),
            _ => i32::try_from(value),
        };
        let number = number.map_err(|_| Fault::OutOfRange(self.kind()).at(token))?;
        if self.len() >= self.budget {
            return Err(Fault::TooManyPositions.at(token));
        }
        self.case.numbers.push(number);
        Ok(())
    }

    /// Adds the first number of a row, and keeps its place in case a cell turns out to be bad.
    pub fn push_first(&mut self, token: &Token) -> Outcome {
        if self.is_board() && self.case.marks.len() <= MAX_POSITIONS.isqrt() {
            self.mark(token);
        }
        self.push(token)
    }

    fn mark(&mut self, next: &Token) {
        self.case.marks.push((self.len() as u32, next.start as u32));
    }

    pub fn push_chute(&mut self, ends: [Token; 2]) {
        for end in &ends {
            self.mark(end);
            let pushed = match end.class {
                Number(..=0) => Err(Fault::NotATile.at(end)),
                _ => self.push(end),
            };
            if let Err(problem) = pushed {
                self.case.marks.pop();
                self.spoil(problem);
            }
        }
    }

    /// Has the current case refused when it ends.
    pub fn spoil(&mut self, problem: Error) {
        self.case.flaw.get_or_insert(problem);
    }

    /// Adds the plain integers that follow `gap` after `gap`, and returns the last of them.
    pub fn run<'t>(&mut self, tokens: &mut Tokens<'t>, gap: &str) -> Option<Token<'t>> {
        if self.case.reserved.is_none() && self.len() >= LARGE {
            // Room that is never written takes no memory, and the array never has to move.
            self.make_room(self.budget.min(self.len() + tokens.rest().len() / 2));
        }
        let most = self.budget.min(self.case.reserved.unwrap_or(LARGE));
        let signed = self.kind() != Kind::RangeJumps;
        let room = most.saturating_sub(self.len());
        tokens.run(gap, Limits { signed, room }, &mut self.case.numbers)
    }

    /// Ends a row of `cells` numbers that starts at `start`.
    pub fn end_row(&mut self, cells: usize, start: &Token) -> Outcome {
        self.case.rows += 1;
        if self.case.rows == 1 {
            self.case.width = cells;
        }
        let fault = match self.shape() {
            _ if cells == 0 => Fault::EmptyList,
            (1, _) => return Ok(()),
            _ if !self.is_board() => Fault::NotFlat,
            (row, width) if cells != width => Fault::Ragged(row, cells, width),
            _ if cells.saturating_mul(cells) > MAX_POSITIONS => Fault::TooManyPositions,
            _ => return Ok(()),
        };
        Err(fault.at(start))
    }

    /// Ends an array or a grid, which began at `start`.
    pub fn finish(&mut self, start: &Token) -> Outcome {
        let (rows, width) = self.shape();
        if self.is_board() && rows != width {
            return Err(Fault::NotSquare(rows, width).at(start));
        }
        let (side, rules) = (self.len().isqrt(), self.rules);
        let build = |mut numbers: Vec<i32>| {
            numbers.shrink_to_fit();
            match rules {
                Rules::Chutes(rules) => {
                    Board::from_cells(side, numbers, rules).map(AnyPuzzle::Chutes)
                }
                Rules::ValueJumps(rules) => Values::new(numbers, rules).map(AnyPuzzle::ValueJumps),
                Rules::RangeJumps => {
                    let reaches = numbers.into_iter().map(i32::cast_unsigned).collect();
                    Reaches::new(reaches).map(AnyPuzzle::RangeJumps)
                }
            }
        };
        let other = self.other_reading().and_then(|numbers| build(numbers).ok());
        let puzzle = match self.case.flaw.take() {
            Some(flaw) => Err(flaw),
            None => build(mem::take(&mut self.case.numbers))
                .map_err(|error| self.blame(cell_of(&error, side), error)),
        };
        self.add_unless_in_doubt(puzzle, other);
        Ok(())
    }

    /// Ends a board whose numbers are the two ends of each chute in turn.
    pub fn finish_chutes(&mut self, tiles: u32) {
        let rules = match (self.case.flaw.take(), self.rules) {
            (Some(flaw), _) => return self.reject(flaw),
            _ if tiles as usize > self.budget => {
                return self.reject(Fault::TooManyPositions.nowhere());
            }
            (_, Rules::Chutes(rules)) => rules,
            _ => return self.reject(Fault::TilesForArray(self.kind()).nowhere()),
        };
        let build = |ends: &[i32]| {
            let pairs = ends.as_chunks().0.iter();
            let chutes = pairs.map(|pair: &[i32; 2]| pair.map(i32::cast_unsigned).into());
            Board::from_chutes(tiles, chutes, rules).map(AnyPuzzle::Chutes)
        };
        let other = self.other_reading().and_then(|ends| build(&ends).ok());
        let ends = &self.case.numbers;
        let board = build(ends)
            .map_err(|error| self.blame(chute_end_of(&error, ends.as_chunks().0), error));
        self.add_unless_in_doubt(board, other);
    }

    fn other_reading(&self) -> Option<Vec<i32>> {
        Some(self.case.doubt.as_ref()?.other_reading(&self.case.numbers))
    }

    /// Ends the current case, whose `other` reading counts only if that is a puzzle too.
    fn add_unless_in_doubt(&mut self, mut outcome: Outcome<AnyPuzzle>, other: Option<AnyPuzzle>) {
        if let (Ok(puzzle), Some(doubt)) = (&outcome, self.case.doubt.take()) {
            if other.is_none_or(|other| doubt::agree(puzzle, &other, self.options.question)) {
                self.note(doubt.cause);
            } else {
                outcome = Err(doubt.cause);
            }
        }
        self.add(outcome);
    }

    /// Forgets the numbers of the current case, so that it can be read another way.
    pub fn discard(&mut self) {
        self.case = Case::default();
    }

    /// Ends the current case with its first fault.
    pub fn reject(&mut self, problem: Error) {
        let first = self.case.flaw.take().unwrap_or(problem);
        self.add(Err(first));
    }

    /// Refuses a case that has been read, since later text changes it or puts it in doubt.
    pub fn withdraw(&mut self, case: usize, problem: Error) {
        if self.outcomes[case].is_ok() {
            self.outcomes[case] = Err(problem);
        }
    }

    /// Refuses the current case and the one before it, which may be one.
    pub fn refuse_with_the_last(&mut self, fault: Fault, place: &Token) {
        if let Some(last) = self.outcomes.len().checked_sub(1) {
            self.withdraw(last, fault.clone().at(place));
        }
        self.spoil(fault.at(place));
    }

    fn add(&mut self, mut outcome: Outcome<AnyPuzzle>) {
        if self.outcomes.len() >= MAX_CASES {
            outcome = Err(Fault::TooManyCases.nowhere());
        }
        match &outcome {
            Ok(puzzle) => self.budget = self.budget.saturating_sub(puzzle.positions()),
            Err(problem) if problem.is_past_a_limit() => self.wanted = 0,
            Err(_) if !self.options.keep_going => self.wanted = self.wanted.min(2),
            Err(_) => {}
        }
        self.outcomes.push(outcome);
        self.discard();
    }

    /// Places an error of the puzzle at the number with that index.
    fn blame(&self, index: Option<usize>, error: crate::Error) -> Error {
        let token = index.and_then(|index| {
            let marks = &self.case.marks;
            let &(marked, offset) = marks.iter().rfind(|mark| mark.0 as usize <= index)?;
            let rest = Tokens::new(self.text).at(offset as usize).stream();
            rest.filter(Token::is_numeric).nth(index - marked as usize)
        });
        match token {
            Some(token) => Fault::Puzzle(error).at(&token),
            None => Fault::Puzzle(error).nowhere(),
        }
    }
}

/// Which cell of a grid an error is about, counting row by row as written.
fn cell_of(error: &crate::Error, side: usize) -> Option<usize> {
    match *error {
        crate::Error::BadCell { row, cell, .. } => Some((row - 1) * side + cell - 1),
        crate::Error::ChuteOnFirstTile { .. } => Some((side - 1) * side),
        // The top row runs to the right only if the side is odd.
        crate::Error::ChuteOnLastTile { .. } => Some(if side % 2 == 1 { side - 1 } else { 0 }),
        _ => None,
    }
}

/// Which of the ends in a list of chutes an error is about.
fn chute_end_of(error: &crate::Error, chutes: &[[i32; 2]]) -> Option<usize> {
    let (from, to, end) = match *error {
        crate::Error::ChuteOffBoard { from, to, tiles } => (from, to, usize::from(from <= tiles)),
        crate::Error::TwoChutes { from, second, .. } => (from, second, 0),
        crate::Error::ChuteOnFirstTile { to } => (1, to, 0),
        crate::Error::ChuteOnLastTile { from, to } => (from, to, 0),
        _ => return None,
    };
    let wanted = [from, to].map(u32::cast_signed);
    Some(2 * chutes.iter().position(|&chute| chute == wanted)? + end)
}
