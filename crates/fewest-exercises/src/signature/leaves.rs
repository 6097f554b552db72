//! An argument of any type as plain numbers, so that one piece of code draws, checks or edits all.
//! A character is its place in the alphabet, and a truth value is 0 or 1.

use std::ops::RangeInclusive;

use super::{Parameter, Type};
use crate::Input;

impl Parameter {
    /// The numbers that its leaves may be, given the measures up to its own.
    pub fn leaves(&self, measures: &[i64]) -> RangeInclusive<i64> {
        match self.kind.leaf() {
            Type::Bool => 0..=1,
            Type::Char => 0..=self.alphabet.len() as i64 - 1,
            _ => self.values.given(measures),
        }
    }

    /// The leaf that is this number, or the nearest that the type has.
    pub fn leaf(&self, number: i64) -> Input {
        match self.kind.leaf() {
            Type::Bool => Input::Bool(number > 0),
            Type::Char => {
                let place = number.clamp(0, self.alphabet.len() as i64 - 1);
                Input::Char(self.alphabet[place as usize].into())
            }
            Type::Long => Input::Long(number),
            _ => Input::Integer(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32),
        }
    }

    /// The string or flat list of these numbers, which is the argument or a part of it.
    pub fn sequence(&self, kind: Type, numbers: &[i64]) -> Input {
        kind.collect(numbers.iter().map(|&number| self.leaf(number)))
    }

    /// Every leaf of the argument, or of a part of it, in order.
    pub fn numbers(&self, value: &Input) -> Vec<i64> {
        let mut numbers = Vec::new();
        self.add_numbers(value, &mut numbers);
        numbers
    }

    fn add_numbers(&self, value: &Input, numbers: &mut Vec<i64>) {
        let place = |letter: char| {
            let is_it = |&own: &u8| char::from(own) == letter;
            self.alphabet.iter().position(is_it).unwrap_or(0) as i64
        };
        match value {
            Input::Integer(_) | Input::Long(_) | Input::Bool(_) => numbers.push(value.number()),
            Input::Char(letter) => numbers.push(place(*letter)),
            Input::Text(text) => numbers.extend(text.chars().map(place)),
            Input::Texts(texts) => numbers.extend(texts.concat().chars().map(place)),
            Input::Array(_) | Input::Grid(_) => {
                numbers.extend(value.rows().iter().flatten().map(|&cell| i64::from(cell)));
            }
            Input::List(items) => items
                .iter()
                .for_each(|item| self.add_numbers(item, numbers)),
            Input::Named(_) => {}
        }
    }

    /// The argument with the same lengths, and these [`numbers`](Self::numbers).
    pub fn with_numbers(&self, value: &Input, numbers: &[i64]) -> Input {
        self.refill(self.kind, value, &mut numbers.iter().copied())
    }

    fn refill(&self, kind: Type, value: &Input, numbers: &mut impl Iterator<Item = i64>) -> Input {
        let Some(item) = kind.item() else {
            return self.leaf(numbers.next().unwrap_or(0));
        };
        let items = value.items();
        kind.collect(items.iter().map(|each| self.refill(item, each, numbers)))
    }
}
