//! Random inputs that follow from the types alone.

use std::{collections::HashSet, hash::Hash, ops::RangeInclusive};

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
    fn elements(self, rng: &mut Rng, range: &Range, count: usize) -> Vec<i32> {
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
        let mut elements: Vec<_> = (0..count).map(|_| element() as i32).collect();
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
                let is_a_length = self.parameters.iter().any(|later| {
                    later.length.low.depends_on(index) || later.width.low.depends_on(index)
                });
                let argument = match parameter.kind {
                    Type::Bool => Input::Bool(rng.bool()),
                    Type::Int => {
                        let range = non_empty(parameter.values.given(&measures))?;
                        Input::Integer(if is_a_length {
                            nearest(positions, &range)
                        } else {
                            integer(rng, &range, positions, &arguments)
                        } as i32)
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
            Some(self.input(arguments)).filter(|input| self.admit(input).is_ok())
        };
        (0..ATTEMPTS).find_map(|_| attempt())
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
        let wanted = match self.kind {
            Type::Grid if positions < (self.length.most() * self.width.most()) as usize => {
                rng.u32(1..=2 * positions.isqrt().max(1) as u32) as usize
            }
            _ => positions,
        };
        let length = nearest(wanted, &lengths).max(0) as usize;
        let measures = [earlier, &[length as i64]].concat();
        let values = non_empty(self.values.given(&measures))?;
        let widths = non_empty(self.width.given(&measures))?;
        let letters = 0..=self.alphabet.len() as i64 - 1;
        Some(match self.kind {
            Type::String => {
                let mut places = style.elements(rng, &letters, length);
                self.set_first(&mut places);
                Input::Text(self.spell(&places))
            }
            Type::Strings => {
                let text = |rng: &mut Rng, style: Style| {
                    let width = near_plainest(rng, &widths, positions).max(0) as usize;
                    self.spell(&style.elements(rng, &letters, width))
                };
                let texts = (0..length).map(|_| text(rng, style)).collect();
                Input::Texts(self.put_in_order(texts, || text(rng, Style::Uniform)))
            }
            Type::Grid => {
                let width = nearest(positions / length.max(1), &widths).max(0) as usize;
                let cells = style.elements(rng, &values, length * width);
                let row = |row: usize| cells[row * width..][..width].to_vec();
                Input::Grid((0..length).map(row).collect())
            }
            _ => {
                let mut array = style.elements(rng, &values, length);
                self.set_first(&mut array);
                let another = || near_plainest(rng, &values, 2 * length) as i32;
                Input::Array(self.put_in_order(array, another))
            }
        })
    }

    fn set_first(&self, elements: &mut [i32]) {
        if let (Some(first), Some(element)) = (self.first, elements.first_mut()) {
            *element = first;
        }
    }

    /// Replaces repeats as far as a few draws can, and sorts, where the limits ask for either.
    fn put_in_order<T: Ord + Hash + Clone>(
        &self,
        mut items: Vec<T>,
        another: impl FnMut() -> T,
    ) -> Vec<T> {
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
        items
    }
}
