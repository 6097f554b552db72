//! Random inputs that follow from the types alone.

use std::{collections::HashSet, ops::RangeInclusive};

use fastrand::Rng;

use super::{Parameter, Signature, Type, bound::measure};
use crate::Input;

/// A draw can break a limit that ties two arguments, and is then made again.
const ATTEMPTS: usize = 30;

/// How the elements of an array, or the characters of a string, are chosen.
#[derive(Clone, Copy)]
pub enum Style {
    Uniform,
    /// No further from zero than the input is long.
    Small,
    Few,
    /// The least value, but for about one element in this many.
    MostlyLeast(usize),
    MostlyGreatest(usize),
    Least,
    Greatest,
    Runs,
    Rising,
    Falling,
}

type Range = RangeInclusive<i64>;

/// The number nearest zero.
pub fn plainest(range: &Range) -> i64 {
    0.min(*range.end()).max(*range.start())
}

fn near_plainest(rng: &mut Rng, range: &Range, distance: usize) -> i64 {
    let (centre, distance) = (plainest(range), distance as i64);
    rng.i64((centre - distance).max(*range.start())..=(centre + distance).min(*range.end()))
}

fn nearest(number: usize, range: &Range) -> i64 {
    (number as i64).clamp(*range.start(), *range.end())
}

impl Style {
    fn elements(self, rng: &mut Rng, range: &Range, count: usize) -> Vec<i64> {
        let (least, greatest) = (*range.start(), *range.end());
        let few: Vec<_> = (0..rng.u8(2..=4)).map(|_| rng.i64(range.clone())).collect();
        let (distance, mut run) = (rng.u32(2..=count as u32 + 2) as usize, few[0]);
        let mut element = || match self {
            Self::Small => near_plainest(rng, range, distance),
            Self::Few => few[usize::from(rng.u8(..few.len() as u8))],
            Self::MostlyLeast(rarity) if rng.u32(..rarity as u32) > 0 => least,
            Self::MostlyGreatest(rarity) if rng.u32(..rarity as u32) > 0 => greatest,
            Self::Least => least,
            Self::Greatest => greatest,
            Self::Runs if rng.u8(..4) > 0 => run,
            _ => {
                run = rng.i64(range.clone());
                run
            }
        };
        let mut elements: Vec<_> = (0..count).map(|_| element()).collect();
        match self {
            Self::Rising => elements.sort_unstable(),
            Self::Falling => elements.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
        elements
    }
}

impl Signature {
    /// An input within the limits whose longest argument has about this many positions.
    pub fn draw(&self, rng: &mut Rng, style: Style, positions: usize) -> Option<Input> {
        let mut attempt = || {
            let (mut arguments, mut measures) = (Vec::new(), Vec::new());
            for (index, parameter) in self.parameters.iter().enumerate() {
                let argument = match parameter.kind {
                    Type::Bool => Input::Bool(rng.bool()),
                    Type::Char => parameter.leaf(rng.i64(parameter.leaves(&measures))),
                    Type::Int | Type::Long => {
                        let range = non_empty(parameter.leaves(&measures))?;
                        parameter.leaf(if self.is_a_size(index) {
                            self.size(rng, index, &range, positions)
                        } else {
                            integer(rng, &range, positions, &arguments)
                        })
                    }
                    _ => {
                        // Two arrays should not always be equally long.
                        let shortened =
                            index > 0 && positions < self.most_positions() && rng.bool();
                        let own = if shortened {
                            rng.u32(..=positions as u32) as usize
                        } else {
                            positions
                        };
                        parameter.draw(rng, style, own, &measures)?
                    }
                };
                measures.push(measure(&argument));
                arguments.push(argument);
            }
            self.impose(&mut arguments, rng, true);
            Some(self.input(arguments)).filter(|input| self.admit(input).is_ok())
        };
        (0..ATTEMPTS).find_map(|_| attempt())
    }

    /// A number that lists follow grows with them, so that small cases are small.
    fn size(&self, rng: &mut Rng, index: usize, range: &Range, positions: usize) -> i64 {
        let is_flat_length =
            |later: &Parameter| later.kind.depth() < 2 && later.length.low.depends_on(index);
        if positions >= self.most_positions() {
            *range.end()
        } else if self.parameters.iter().any(is_flat_length) {
            nearest(positions, range)
        } else {
            // From a dense graph, or a square, to a sparse one.
            let (dense, sparse) = (positions.isqrt() as u32, positions as u32 / 2 + 2);
            nearest(rng.u32(dense..=sparse) as usize, range)
        }
    }
}

fn non_empty(range: Range) -> Option<Range> {
    (!range.is_empty()).then_some(range)
}

/// A lone number is often a place, a count or something to look for.
fn integer(rng: &mut Rng, range: &Range, positions: usize, earlier: &[Input]) -> i64 {
    let elements = earlier
        .iter()
        .map(Input::array)
        .rfind(|array| !array.is_empty());
    match (rng.u8(..8), elements) {
        (0, _) => *range.start(),
        (1, _) => *range.end(),
        (2, _) => near_plainest(rng, range, 3),
        (3 | 4, _) => near_plainest(rng, range, positions + 2),
        (5, Some(elements)) => i64::from(elements[rng.u32(..elements.len() as u32) as usize])
            .clamp(*range.start(), *range.end()),
        _ => rng.i64(range.clone()),
    }
}

impl Parameter {
    fn draw(
        &self,
        rng: &mut Rng,
        style: Style,
        positions: usize,
        earlier: &[i64],
    ) -> Option<Input> {
        let lengths = non_empty(self.length.given(earlier))?;
        let is_largest = positions >= self.most_positions();
        // With a cap, the positions of a board of strings are its characters.
        let wanted = match self.cap_on_cells().map_or(self.kind.depth(), |_| 2) {
            _ if is_largest && self.cap_on_cells().is_some() => {
                let side = positions.isqrt();
                [side, side, 1, positions][usize::from(rng.u8(..4))]
            }
            2 if !is_largest => {
                // Narrow rows, as edges are, have to be many.
                let side = 2 * positions.isqrt().max(1);
                let rows = rng.u32(1..=side as u32) as usize;
                let narrow = positions / self.width.most().max(1) as usize;
                if narrow >= side { narrow } else { rows }
            }
            _ => positions,
        };
        let length = nearest(wanted, &lengths).max(0) as usize;
        let measures = [earlier, &[length as i64]].concat();
        let limits = Limits {
            leaves: non_empty(self.leaves(&measures))?,
            widths: non_empty(self.width.given(&measures))?,
            characters: non_empty(self.characters.given(&measures))?,
            positions,
        };
        let (Limits { leaves, widths, .. }, item) = (&limits, self.kind.item()?);
        if !item.has_length() {
            let mut numbers = style.elements(rng, leaves, length);
            if let (Some(first), Some(number)) = (self.first, numbers.first_mut()) {
                *number = first;
            }
            let items = numbers.into_iter().map(|number| self.leaf(number));
            let another = || self.leaf(near_plainest(rng, leaves, 2 * length));
            return Some(self.put_in_order(items.collect(), another));
        }

        let share = positions.min(self.cap_on_cells().unwrap_or(positions)) / length.max(1);
        let any_width = |rng: &mut Rng| match item {
            Type::String if is_largest && !self.ragged && widths.start() < widths.end() => {
                *widths.end()
            }
            Type::String => near_plainest(rng, widths, positions),
            _ if matches!(style, Style::Greatest) => nearest(share, widths),
            _ => near_plainest(rng, widths, 2 * share + 1),
        };
        let common = match item {
            _ if self.ragged => None,
            _ if self.cap_on_cells().is_some() => Some(nearest(share, widths)),
            Type::String if widths.start() == widths.end() => None,
            Type::String => Some(any_width(rng)),
            _ => Some(nearest(share, widths)),
        };
        let width = |rng: &mut Rng| common.unwrap_or_else(|| any_width(rng)).max(0) as usize;
        let rows = if item == Type::String && common.is_none() {
            // Each word is in the style by itself.
            let word = |_| {
                let width = width(rng);
                self.rows(rng, style, &[width], &limits)
            };
            (0..length).flat_map(word).collect()
        } else {
            let widths: Vec<_> = (0..length).map(|_| width(rng)).collect();
            self.rows(rng, style, &widths, &limits)
        };
        let another = || {
            let width = width(rng);
            self.rows(rng, Style::Uniform, &[width], &limits).remove(0)
        };
        Some(self.put_in_order(rows, another))
    }

    /// Rows or strings of these widths, whose cells together are in the style.
    fn rows(&self, rng: &mut Rng, style: Style, widths: &[usize], limits: &Limits) -> Vec<Input> {
        let (row, count) = (self.kind.item().unwrap_or(self.kind), widths.iter().sum());
        let cells: Vec<_> = if row == Type::STRINGS {
            // The cells are chosen from a stock of words, so that some come again.
            let word = |rng: &mut Rng| {
                let length = near_plainest(rng, &limits.characters, limits.positions).max(0);
                let letters = [Style::Uniform, Style::Small][usize::from(rng.bool())];
                let letters = letters.elements(rng, &limits.leaves, length as usize);
                self.sequence(Type::String, &letters)
            };
            let stock = rng.u32(1..=count as u32 + 1);
            let stock: Vec<_> = (0..stock).map(|_| word(rng)).collect();
            let chosen = style.elements(rng, &(0..=stock.len() as i64 - 1), count);
            chosen
                .iter()
                .map(|&at| stock[at as usize].clone())
                .collect()
        } else {
            let numbers = style.elements(rng, &limits.leaves, count).into_iter();
            numbers.map(|number| self.leaf(number)).collect()
        };
        let mut cells = cells.into_iter();
        let row = |&width: &usize| row.collect(cells.by_ref().take(width));
        widths.iter().map(row).collect()
    }

    /// Replaces repeats as far as a few draws can, and sorts, where the limits ask for either.
    fn put_in_order(&self, mut items: Vec<Input>, another: impl FnMut() -> Input) -> Input {
        if self.distinct {
            let (length, mut seen) = (items.len(), HashSet::new());
            let spares = std::iter::repeat_with(another).take(20 * length);
            let all = items.into_iter().chain(spares);
            items = all
                .filter(|item| seen.insert(item.clone()))
                .take(length)
                .collect();
        }
        if self.sorted {
            items.sort_unstable();
        }
        self.kind.collect(items)
    }
}

/// What the parts of one argument keep to, once its length is chosen.
struct Limits {
    leaves: Range,
    widths: Range,
    characters: Range,
    positions: usize,
}
