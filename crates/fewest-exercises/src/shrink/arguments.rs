//! Edits of typed arguments. A string or any flat list is edited as an array of numbers is.

use std::ops::Range;

use super::{Shrinkable, array, lower, stretches};
use crate::{
    Input, Type,
    signature::{Parameter, Signature},
};

/// The strings of a longer array are only removed, not edited.
const FEW_STRINGS: usize = 32;

/// How many of the input's other numbers a lone number is tried as.
const FEW_NUMBERS: usize = 32;

/// Of a number of vertices, the most that are cut out by their place. The rest go as it falls.
const FEW_VERTICES: i64 = 4096;

/// A character, or a row, outweighs any choice of characters.
const PART_WEIGHT: u128 = 256;

#[derive(Clone)]
pub struct Arguments<'a> {
    pub signature: &'a Signature,
    pub values: Vec<Input>,
}

pub enum Edit {
    Of(usize, Change),
    /// Removes a stretch of every argument that is long enough, and moves the numbers past it
    /// along, as indices and lengths have to.
    CutAll(Range<usize>),
    /// Changes every number alike, by some amount, which keeps how they relate.
    Everywhere(fn(i64, i64) -> i64, i64),
}

pub enum Change {
    Become(i64),
    Elements(array::Edit),
    /// Removes strings or rows.
    Remove(Range<usize>),
    /// Changes one string or row.
    Item(usize, Box<Change>),
    Columns(Range<usize>),
    /// Removes these rows and these columns, which keeps a square.
    Cross(Range<usize>),
    /// Takes each of two places out of the other's row, which keeps neighbours mutual.
    Unlink(i64, i64),
}

impl Shrinkable for Arguments<'_> {
    type Edit = Edit;

    fn edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        if self.values.len() > 1 || self.signature.parameters[0].holds_places() {
            let places = |(index, value): (usize, &Input)| match self.signature.is_a_size(index) {
                true => value.number().clamp(0, FEW_VERTICES) as usize,
                false => value.len(),
            };
            let longest = self.values.iter().enumerate().map(places).max();
            edits.extend(stretches(longest.unwrap_or(0)).map(Edit::CutAll));
            edits.extend([10, 2].map(|by| Edit::Everywhere(|n, by| n / by, by)));
            // Two large numbers whose difference matters would else take turns to fall a little.
            let numbers = self.each().flat_map(|(own, value)| own.numbers(value));
            let greatest = numbers.map(i64::saturating_abs).max().unwrap_or(0);
            let amounts = (8..62).rev().map(|power| 1 << power);
            let amounts = amounts.filter(|&by| by <= greatest).chain([1]);
            let lessened = |n: i64, by: i64| n - by * (n / by).signum();
            edits.extend(amounts.map(|by| Edit::Everywhere(lessened, by)));
        }
        for (index, (parameter, value)) in self.each().enumerate() {
            let changes = changes(parameter, parameter.kind, value).into_iter();
            edits.extend(changes.map(|change| Edit::Of(index, change)));
            if parameter.kind.is_integer() {
                // A sum or a multiple often fails as one of its parts does, and bisection misses those.
                let others = self.values.iter().flat_map(Input::rows).flatten();
                let others = others.take(FEW_NUMBERS).map(|&other| other.into());
                edits.extend(others.map(|other| Edit::Of(index, Change::Become(other))));
            }
        }
        edits
    }

    fn apply(&self, edit: &Edit) -> Self {
        let edited = |(index, (parameter, value)): (usize, (&Parameter, &Input))| {
            let kind = parameter.kind;
            match edit {
                Edit::Of(chosen, change) if *chosen == index => {
                    changed(parameter, kind, value, change)
                }
                Edit::CutAll(stretch) => self.cut(index, stretch),
                &Edit::Everywhere(change, by) if kind.leaf().is_integer() && kind.rank() < 2 => {
                    let scaled: Vec<_> = parameter
                        .numbers(value)
                        .into_iter()
                        .map(|n| change(n, by))
                        .collect();
                    parameter.with_numbers(value, &scaled)
                }
                _ => value.clone(),
            }
        };
        let mut values: Vec<_> = self.each().enumerate().map(edited).collect();
        self.signature.clamp(&mut values);
        Self { values, ..*self }
    }

    fn weight(&self) -> (usize, u128) {
        let weight = |(parameter, value): (&Parameter, &Input)| {
            let (kind, numbers) = (parameter.kind, parameter.numbers(value));
            let letters = numbers.len() * usize::from(kind.leaf() == Type::Char);
            let rows = value.len() * usize::from(kind.depth() == 2);
            PART_WEIGHT * (letters + rows) as u128 + array::weight(&numbers)
        };
        let positions = self.values.iter().map(Input::positions).sum();
        (positions, self.each().map(weight).sum())
    }

    fn to_input(&self) -> Input {
        self.signature.input(self.values.clone())
    }
}

impl Arguments<'_> {
    fn each(&self) -> impl Iterator<Item = (&Parameter, &Input)> {
        self.signature.parameters.iter().zip(&self.values)
    }

    /// One argument's share of [`Edit::CutAll`].
    fn cut(&self, index: usize, stretch: &Range<usize>) -> Input {
        let (parameters, value) = (&self.signature.parameters, &self.values[index]);
        let (parameter, kind) = (&parameters[index], parameters[index].kind);
        let moved =
            |place: i64| place - (place - stretch.start as i64).clamp(0, stretch.len() as i64);
        if kind.is_integer() {
            return parameter.leaf(moved(value.number()));
        }
        let Some(item) = kind.item() else {
            return value.clone();
        };
        let is_followed = |other: &Parameter| {
            other.length.low.depends_on(index) || other.values.high.depends_on(index)
        };
        let has_an_item_a_place = kind.rank() == 1
            || parameter.length.low.relative_to.is_some()
            || parameters.iter().any(is_followed);
        let mut items = value.items();
        if has_an_item_a_place && stretch.end <= items.len() {
            items.drain(stretch.clone());
        }
        if parameter.holds_places() {
            let renumbered = |row: &Input| {
                let mut places = parameter.numbers(row);
                places.retain(|&place| !stretch.contains(&(place as usize)));
                let places: Vec<_> = places.into_iter().map(moved).collect();
                let stays = parameter.ragged || places.len() == row.len();
                stays.then(|| parameter.sequence(item, &places))
            };
            items = items.iter().filter_map(renumbered).collect();
        }
        kind.collect(items)
    }
}

/// Of the argument, or of a part of it that has this type.
fn changes(parameter: &Parameter, kind: Type, value: &Input) -> Vec<Change> {
    let Some(item) = kind.item() else {
        let number = parameter.numbers(value)[0];
        let plainer = lower(0, number).chain([number.abs()]);
        return plainer.map(Change::Become).collect();
    };
    if !item.has_length() {
        let edits = array::edits(&parameter.numbers(value)).into_iter();
        return edits.map(Change::Elements).collect();
    }
    let items = value.items();
    let is_whole = kind == parameter.kind;
    let is_rectangle = is_whole && !parameter.ragged;
    let width = items.first().filter(|_| is_rectangle).map_or(0, Input::len);
    let crosses = stretches(items.len().min(width)).map(Change::Cross);
    let mut all: Vec<_> = crosses.collect();
    all.extend(stretches(items.len()).map(Change::Remove));
    all.extend(stretches(width).map(Change::Columns));
    if item.leaf() == Type::Char && item.depth() < item.rank() && items.len() > FEW_STRINGS {
        return all;
    }
    for (at, each) in items.iter().enumerate() {
        if parameter.holds_places() && parameter.ragged {
            let others = parameter.numbers(each).into_iter();
            all.extend(others.map(|other| Change::Unlink(at as i64, other)));
        }
        let fits = |change: &Change| match change {
            Change::Elements(array::Edit::Remove(_) | array::Edit::CloseUp(_))
            | Change::Remove(_) => !is_rectangle,
            Change::Elements(array::Edit::Fill(..)) | Change::Item(..) => true,
            _ => item == Type::String,
        };
        let inner = changes(parameter, item, each).into_iter().filter(fits);
        all.extend(inner.map(|change| Change::Item(at, change.into())));
    }
    all
}

fn changed(parameter: &Parameter, kind: Type, value: &Input, change: &Change) -> Input {
    let item = kind.item().unwrap_or(kind);
    let without = |row: &Input, stretch: &Range<usize>| {
        let mut cells = row.items();
        cells.drain(stretch.clone());
        cells
    };
    let narrowed = |rows: Vec<Input>, stretch| {
        kind.collect(rows.iter().map(|row| item.collect(without(row, stretch))))
    };
    match change {
        Change::Become(number) => parameter.leaf(*number),
        Change::Elements(edit) => {
            parameter.sequence(kind, &array::apply(&parameter.numbers(value), edit))
        }
        Change::Remove(stretch) => kind.collect(without(value, stretch)),
        Change::Columns(stretch) => narrowed(value.items(), stretch),
        Change::Cross(stretch) => narrowed(without(value, stretch), stretch),
        Change::Item(at, inner) => {
            let mut items = value.items();
            items[*at] = changed(parameter, item, &items[*at], inner);
            kind.collect(items)
        }
        &Change::Unlink(one, other) => {
            let unlinked = |(row, at): (Input, i64)| {
                let mut places = parameter.numbers(&row);
                places.retain(|&place| ![(one, other), (other, one)].contains(&(at, place)));
                parameter.sequence(item, &places)
            };
            kind.collect(value.items().into_iter().zip(0..).map(unlinked))
        }
    }
}
