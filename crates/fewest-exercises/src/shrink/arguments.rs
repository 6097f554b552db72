//! Edits of typed arguments. A string or a grid's cells are edited as an array of numbers is.

use std::ops::Range;

use super::{Shrinkable, array, lower, stretches};
use crate::{
    Input,
    signature::{Parameter, Signature},
};

/// The strings of a longer array are only removed, not edited.
const FEW_STRINGS: usize = 32;

/// How many of the input's other numbers a lone number is tried as.
const FEW_NUMBERS: usize = 32;

#[derive(Clone)]
pub struct Arguments<'a> {
    pub signature: &'a Signature,
    pub values: Vec<Input>,
}

pub enum Edit {
    Of(usize, Change),
    /// Removes a stretch of every argument that is long enough, and moves the lone numbers past
    /// it along, as indices and lengths have to.
    CutAll(Range<usize>),
    /// Changes every number alike, which keeps how they relate.
    Everywhere(fn(i32) -> i32),
}

pub enum Change {
    Become(Input),
    Elements(array::Edit),
    /// Removes strings or rows.
    Remove(Range<usize>),
    /// Edits one string or row.
    Item(usize, array::Edit),
    Columns(Range<usize>),
    /// Removes these rows and these columns, which keeps a square.
    Cross(Range<usize>),
}

impl Shrinkable for Arguments<'_> {
    type Edit = Edit;

    fn edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        if self.values.len() > 1 {
            let longest = self.values.iter().map(Input::positions).max();
            edits.extend(stretches(longest.unwrap_or(0)).map(Edit::CutAll));
            let scalings: [fn(i32) -> i32; 3] = [|n| n / 10, |n| n / 2, |n| n - n.signum()];
            edits.extend(scalings.map(Edit::Everywhere));
        }
        for (index, (parameter, value)) in self.each().enumerate() {
            let changes = changes(parameter, value).into_iter();
            edits.extend(changes.map(|change| Edit::Of(index, change)));
            if matches!(value, Input::Integer(_)) {
                // A sum or a multiple often fails as one of its parts does, and bisection misses those.
                let others = self.values.iter().flat_map(Input::rows).flatten();
                let others = others.take(FEW_NUMBERS).copied().map(Input::Integer);
                edits.extend(others.map(|other| Edit::Of(index, Change::Become(other))));
            }
        }
        edits
    }

    fn apply(&self, edit: &Edit) -> Self {
        let edited =
            |(index, (parameter, value)): (usize, (&Parameter, &Input))| match (edit, value) {
                (Edit::Of(chosen, change), _) if *chosen == index => {
                    changed(parameter, value, change)
                }
                (Edit::CutAll(stretch), &Input::Integer(number)) => Input::Integer(
                    number
                        - (number.saturating_sub(stretch.start as i32))
                            .clamp(0, stretch.len() as i32),
                ),
                (Edit::CutAll(stretch), Input::Array(_) | Input::Text(_))
                    if stretch.end <= value.positions() =>
                {
                    changed(
                        parameter,
                        value,
                        &Change::Elements(array::Edit::Remove(stretch.clone())),
                    )
                }
                (Edit::Everywhere(scale), &Input::Integer(number)) => Input::Integer(scale(number)),
                (Edit::Everywhere(scale), Input::Array(array)) => {
                    Input::Array(array.iter().copied().map(scale).collect())
                }
                _ => value.clone(),
            };
        let mut values: Vec<_> = self.each().enumerate().map(edited).collect();
        self.signature.clamp(&mut values);
        Self { values, ..*self }
    }

    fn weight(&self) -> (usize, u64) {
        // A character outweighs any choice of characters.
        let spelling = |parameter: &Parameter, text: &str| {
            256 * text.len() as u64 + array::weight(&parameter.places(text))
        };
        let weight = |(parameter, value): (&Parameter, &Input)| match value {
            Input::Integer(number) => array::weight(&[*number]),
            Input::Bool(truth) => u64::from(*truth),
            Input::Text(text) => spelling(parameter, text),
            Input::Texts(texts) => texts.iter().map(|text| spelling(parameter, text)).sum(),
            _ => value.rows().iter().map(|row| array::weight(row)).sum(),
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
}

fn changes(parameter: &Parameter, value: &Input) -> Vec<Change> {
    let elements = |numbers: &[i32]| {
        array::edits(numbers)
            .into_iter()
            .map(Change::Elements)
            .collect()
    };
    let item = |at, numbers: &[i32]| {
        let edits = array::edits(numbers).into_iter();
        edits.map(move |edit| Change::Item(at, edit))
    };
    match value {
        &Input::Integer(number) => {
            let plainer = lower(0, number).chain([number.saturating_abs()]);
            plainer.map(Input::Integer).map(Change::Become).collect()
        }
        Input::Bool(_) => vec![Change::Become(Input::Bool(false))],
        Input::Array(array) => elements(array),
        Input::Text(text) => elements(&parameter.places(text)),
        Input::Texts(texts) => {
            let mut changes: Vec<_> = stretches(texts.len()).map(Change::Remove).collect();
            for (at, text) in texts
                .iter()
                .enumerate()
                .filter(|_| texts.len() <= FEW_STRINGS)
            {
                changes.extend(item(at, &parameter.places(text)));
            }
            changes
        }
        Input::Grid(rows) => {
            let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
            let mut changes: Vec<_> = stretches(height.min(width)).map(Change::Cross).collect();
            changes.extend(stretches(height).map(Change::Remove));
            changes.extend(stretches(width).map(Change::Columns));
            for (at, row) in rows.iter().enumerate() {
                let keeps_width =
                    |change: &Change| matches!(change, Change::Item(_, array::Edit::Fill(..)));
                changes.extend(item(at, row).filter(keeps_width));
            }
            changes
        }
        Input::Named(_) => Vec::new(),
    }
}

fn changed(parameter: &Parameter, value: &Input, change: &Change) -> Input {
    let respelt = |text: &str, edit| parameter.spell(&array::apply(&parameter.places(text), edit));
    let mut value = value.clone();
    match (&mut value, change) {
        (value, Change::Become(other)) => *value = other.clone(),
        (Input::Array(array), Change::Elements(edit)) => *array = array::apply(array, edit),
        (Input::Text(text), Change::Elements(edit)) => *text = respelt(text, edit),
        (Input::Texts(texts), Change::Remove(stretch)) => drop(texts.drain(stretch.clone())),
        (Input::Texts(texts), Change::Item(at, edit)) => texts[*at] = respelt(&texts[*at], edit),
        (Input::Grid(rows), Change::Item(at, edit)) => rows[*at] = array::apply(&rows[*at], edit),
        (Input::Grid(rows), _) => {
            if let Change::Remove(stretch) | Change::Cross(stretch) = change {
                rows.drain(stretch.clone());
            }
            if let Change::Columns(stretch) | Change::Cross(stretch) = change {
                rows.iter_mut()
                    .for_each(|row| drop(row.drain(stretch.clone())));
            }
        }
        _ => {}
    }
    value
}
