//! An argument of any type as rows of numbers. A number is one cell, an array or a string is one
//! row, and a character is its place in the alphabet. In a `string[][]` a whole string is a cell:
//! its place among all strings, from the shortest.

use std::ops::RangeInclusive;

use crate::{
    Input, Type,
    signature::{
        Parameter, Span,
        rules::{graph::Graph, rule::Rule},
    },
};

/// From a cell to its neighbours, down and across.
pub const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

#[derive(Clone, Default)]
pub struct Table(pub Vec<Vec<i64>>);

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    One,
    Line,
    Rows,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Down,
    Across,
}

impl Form {
    pub fn of(parameter: &Parameter) -> Self {
        match parameter.kind.rank() {
            0 => Self::One,
            1 => Self::Line,
            _ => Self::Rows,
        }
    }

    /// The one along which `length` is counted.
    pub fn main_axis(self) -> Axis {
        match self {
            Self::Rows => Axis::Down,
            _ => Axis::Across,
        }
    }
}

/// The limit on the argument's size along an axis, unless that is always 1.
pub fn span(parameter: &Parameter, axis: Axis) -> Option<&Span> {
    match (Form::of(parameter), axis) {
        (Form::Rows, Axis::Down) | (Form::Line, Axis::Across) => Some(&parameter.length),
        (Form::Rows, Axis::Across) => Some(&parameter.width),
        _ => None,
    }
}

pub fn most(parameter: &Parameter, axis: Axis) -> usize {
    span(parameter, axis).map_or(1, |span| span.most().max(0) as usize)
}

pub fn most_cells(parameter: &Parameter) -> usize {
    match parameter.kind {
        Type::STRINGS if parameter.cap_on_cells().is_none() => {
            most(parameter, Axis::Down) * most(parameter, Axis::Across)
        }
        _ => parameter.most_positions(),
    }
}

pub fn is_text(parameter: &Parameter) -> bool {
    parameter.kind.leaf() == Type::Char && parameter.kind.rank() < 3
}

pub fn graph(parameter: &Parameter) -> Option<&Graph> {
    parameter.rules.iter().find_map(|rule| match rule {
        Rule::Graph(graph) => Some(graph),
        _ => None,
    })
}

/// It is a graph, or its rows are too short to be a picture and may be the edges of one.
pub fn is_narrow(parameter: &Parameter) -> bool {
    let (length, width) = (most(parameter, Axis::Down), most(parameter, Axis::Across));
    graph(parameter).is_some() || length > 4 && (2..=4).contains(&width) && !is_text(parameter)
}

/// How many strings there are of each length that those of a `string[][]` may have.
fn string_counts(parameter: &Parameter) -> impl Iterator<Item = (u32, i64)> {
    let lengths = parameter.characters.least() as u32..=parameter.characters.most().min(64) as u32;
    let letters = parameter.alphabet.len() as i64;
    lengths.map(move |length| (length, letters.saturating_pow(length).min(1 << 53)))
}

/// What its cells may be, given the measures of the arguments.
pub fn values(parameter: &Parameter, measures: &[i64]) -> RangeInclusive<i64> {
    match parameter.kind.rank() {
        3 => {
            0..=string_counts(parameter)
                .map(|(_, count)| count)
                .sum::<i64>()
                - 1
        }
        _ => parameter.leaves(measures),
    }
}

fn place_of_string(parameter: &Parameter, string: &Input) -> i64 {
    let (letters, base) = (parameter.numbers(string), parameter.alphabet.len() as i64);
    let shorter = string_counts(parameter).filter(|&(length, _)| (length as usize) < letters.len());
    let own = letters
        .iter()
        .fold(0, |place, letter| (place * base + letter) % (1 << 53));
    shorter.map(|(_, count)| count).sum::<i64>() + own
}

fn string_at(parameter: &Parameter, mut place: i64) -> Input {
    let base = parameter.alphabet.len() as i64;
    let mut letters = vec![0; parameter.characters.least() as usize];
    for (length, count) in string_counts(parameter) {
        letters.resize(length as usize, 0);
        if place < count {
            break;
        }
        place -= count;
    }
    for letter in letters.iter_mut().rev() {
        (place, *letter) = (place / base, place % base);
    }
    parameter.sequence(Type::String, &letters)
}

impl Table {
    pub fn new(parameter: &Parameter, argument: &Input) -> Self {
        let strings = |row: &Input| {
            Vec::from_iter(
                row.items()
                    .iter()
                    .map(|item| place_of_string(parameter, item)),
            )
        };
        Self(match parameter.kind.rank() {
            0 | 1 => vec![parameter.numbers(argument)],
            2 => argument
                .items()
                .iter()
                .map(|row| parameter.numbers(row))
                .collect(),
            _ => argument.items().iter().map(strings).collect(),
        })
    }

    pub fn argument(&self, parameter: &Parameter) -> Input {
        let (kind, rows) = (parameter.kind, self.0.iter());
        let row_kind = kind.item().unwrap_or(kind);
        let strings =
            |row: &Vec<i64>| row_kind.collect(row.iter().map(|&place| string_at(parameter, place)));
        match kind.rank() {
            0 => parameter.leaf(self.0[0][0]),
            1 => parameter.sequence(kind, &self.0[0]),
            2 => kind.collect(rows.map(|row| parameter.sequence(row_kind, row))),
            _ => kind.collect(rows.map(strings)),
        }
    }

    pub fn cells(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn values(&self) -> impl Iterator<Item = i64> + Clone {
        self.0.iter().flatten().copied()
    }

    pub fn size(&self, axis: Axis) -> usize {
        match axis {
            Axis::Down => self.0.len(),
            Axis::Across => self.0.iter().map(Vec::len).max().unwrap_or(0),
        }
    }

    /// Makes it of these of its rows or columns, in this order. One that is not there is blank.
    pub fn rearrange(&mut self, axis: Axis, order: &[usize]) {
        match axis {
            Axis::Down => self.0 = rearranged(&self.0, order),
            Axis::Across => (self.0.iter_mut()).for_each(|row| *row = rearranged(row, order)),
        }
    }

    /// Repeats or leaves out rows or columns evenly.
    pub fn stretch(&mut self, axis: Axis, size: usize) {
        let own = self.size(axis);
        if own != size {
            let source = |at: usize| (at as u64 * own as u64 / size as u64) as usize;
            self.rearrange(axis, &(0..size).map(source).collect::<Vec<_>>());
        }
    }
}

fn rearranged<T: Clone + Default>(items: &[T], order: &[usize]) -> Vec<T> {
    let item = |&at: &usize| items.get(at).or(items.last()).cloned().unwrap_or_default();
    order.iter().map(item).collect()
}
