//! What rules speak of: an argument as rows of numbers, one cell's symbol, and a bound.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Input, Type,
    signature::measure,
    text::{grouped, pattern},
};

/// A character is its code. A string or a flat list is one row, and a lone value one cell.
pub type Cells = Vec<Vec<i64>>;

pub fn cells(argument: &Input) -> Cells {
    let cell = |leaf: &Input| leaf.letter().map_or(leaf.number(), |letter| letter as i64);
    let has_length = |part: &Input| part.is_list() || matches!(part, Input::Text(_));
    let row = |row: &Input| row.items().iter().map(cell).collect();
    let items = argument.items();
    match argument {
        lone if !has_length(lone) => vec![vec![cell(lone)]],
        Input::Grid(_) | Input::Texts(_) => items.iter().map(row).collect(),
        _ if items.first().is_some_and(has_length) => items.iter().map(row).collect(),
        flat => vec![row(flat)],
    }
}

/// The reverse of [`cells`].
pub fn argument(kind: Type, rows: &[Vec<i64>]) -> Input {
    let leaf = |&cell: &i64| match kind.leaf() {
        Type::Char => Input::Char((cell as u8).into()),
        Type::Bool => Input::Bool(cell > 0),
        Type::Long => Input::Long(cell),
        _ => Input::Integer(cell as i32),
    };
    match kind.item() {
        None => leaf(&rows[0][0]),
        Some(row) if row.has_length() => {
            kind.collect(rows.iter().map(|cells| row.collect(cells.iter().map(leaf))))
        }
        Some(_) => kind.collect(rows.iter().flatten().map(leaf)),
    }
}

pub fn width(rows: &[Vec<i64>]) -> usize {
    rows.first().map_or(0, Vec::len)
}

/// The row and column of each cell.
pub fn places(rows: &[Vec<i64>]) -> impl Iterator<Item = (usize, usize)> {
    let rows = rows.iter().enumerate();
    rows.flat_map(|(row, cells)| (0..cells.len()).map(move |column| (row, column)))
}

/// The groups of cells with this symbol that touch along their sides.
pub fn islands(rows: &[Vec<i64>], symbol: i64) -> Vec<Vec<(usize, usize)>> {
    let mut left = rows.to_vec();
    let mut take = |&(row, column): &(usize, usize)| {
        let cell = left.get_mut(row).and_then(|cells| cells.get_mut(column));
        cell.filter(|cell| **cell == symbol)
            .map(|cell| *cell = !symbol)
            .is_some()
    };
    let mut islands = Vec::new();
    for start in places(rows) {
        let mut island = Vec::from_iter(Some(start).filter(&mut take));
        let mut next = 0;
        while let Some(&(row, column)) = island.get(next) {
            let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let sides = [
                (above, column),
                (row + 1, column),
                (row, before),
                (row, column + 1),
            ];
            island.extend(sides.into_iter().filter(&mut take));
            next += 1;
        }
        islands.extend((next > 0).then_some(island));
    }
    islands
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a whole number, or one character in quotes"
)]
pub enum Symbol {
    Number(i64),
    Letter(char),
}

impl Symbol {
    pub fn of(kind: Type, cell: i64) -> Self {
        match kind.leaf() {
            Type::Char => Self::Letter((cell as u8).into()),
            _ => Self::Number(cell),
        }
    }

    pub fn cell(self) -> i64 {
        match self {
            Self::Number(number) => number,
            Self::Letter(letter) => letter as i64,
        }
    }

    pub fn count(self, rows: &[Vec<i64>]) -> usize {
        rows.iter()
            .flatten()
            .filter(|&&cell| cell == self.cell())
            .count()
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => f.write_str(&grouped(number)),
            Self::Letter(letter) => write!(f, "\"{letter}\""),
        }
    }
}

/// The arguments of one call, by name.
pub struct Scope<'a>(pub Vec<(&'a str, &'a Input)>);

impl Scope<'_> {
    pub fn get(&self, name: &str) -> &Input {
        let found = self.0.iter().find(|(own, _)| *own == name);
        found.expect("the manifest has checked the name").1
    }

    pub fn range(&self, [low, high]: &[Limit; 2]) -> RangeInclusive<i64> {
        self.value(low)..=self.value(high)
    }

    pub fn value(&self, limit: &Limit) -> i64 {
        let measured = |(how, name): &(Measure, String)| match (how, self.get(name)) {
            (Measure::Itself | Measure::Length, argument) => measure(argument),
            (Measure::Width, argument) => width(&cells(argument)) as i64,
            (Measure::Cells, argument) => places(&cells(argument)).count() as i64,
        };
        limit
            .offset
            .saturating_add(limit.base.as_ref().map_or(0, measured))
    }
}

/// A number, or `n`, `len(a)`, `width(a)` or `cells(a)` of any parameter, plus a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct Limit {
    pub base: Option<(Measure, String)>,
    pub offset: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Itself,
    Length,
    Width,
    Cells,
}

impl Limit {
    pub fn of(how: Measure, name: &str) -> Self {
        let base = Some((how, name.to_owned()));
        Self { base, offset: 0 }
    }

    pub fn plus(&self, more: i64) -> Self {
        let (base, offset) = (self.base.clone(), self.offset + more);
        Self { base, offset }
    }

    pub fn name(&self) -> Option<&str> {
        self.base.as_ref().map(|(_, name)| &**name)
    }
}

impl From<i64> for Limit {
    fn from(offset: i64) -> Self {
        Self { base: None, offset }
    }
}

impl From<Limit> for Value {
    fn from(limit: Limit) -> Self {
        match limit.base {
            None => limit.offset.into(),
            Some(_) => limit.to_string().into(),
        }
    }
}

impl TryFrom<Value> for Limit {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        if let Some(number) = value.as_i64() {
            return Ok(number.into());
        }
        let form = pattern(r"^(?:(len|width|cells)\((\w+)\)|(\w+))([+-]\d{1,10})?$");
        let text = value.as_str().unwrap_or_default().replace(' ', "");
        let found = form.captures(&text).ok_or_else(|| {
            format!("{value} is not a bound; write a whole number, or in quotes \"n - 1\", \"len(a)\", \"width(a)\" or \"cells(a)\"")
        })?;
        let part = |group| found.get(group).map_or("", |part| part.as_str());
        let how = match part(1) {
            "len" => Measure::Length,
            "width" => Measure::Width,
            "cells" => Measure::Cells,
            _ => Measure::Itself,
        };
        Ok(Self::of(how, &[part(2), part(3)].concat()).plus(part(4).parse().unwrap_or(0)))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.base {
            None => return f.write_str(&grouped(self.offset)),
            Some((Measure::Itself, name)) => f.write_str(name)?,
            Some((Measure::Length, name)) => write!(f, "len({name})")?,
            Some((Measure::Width, name)) => write!(f, "width({name})")?,
            Some((Measure::Cells, name)) => write!(f, "cells({name})")?,
        }
        match self.offset {
            0 => Ok(()),
            less @ ..0 => write!(f, " - {}", -less),
            more => write!(f, " + {more}"),
        }
    }
}
