//! Edits that make an array shorter, or its numbers nearer to zero.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
};

use super::{lower, stretches};

/// Longer arrays get the edits that only tidy once removals have stalled, and fewer of them.
const SHORT: usize = 64;

pub enum Edit {
    /// Numbers the values 0, 1, 2... as they first appear, which keeps the equal ones equal.
    Renumber,
    /// Divides every value, which keeps opposite ones opposite.
    Divide(i64),
    Remove(Range<usize>),
    /// Also shortens the reaches that span the stretch, so that they land where they did.
    CloseUp(Range<usize>),
    Fill(Range<usize>, i64),
    /// Changes every copy of a value.
    Rename(i64, i64),
}

/// The boldest first.
pub fn edits(array: &[i64]) -> Vec<Edit> {
    let mut edits = vec![Edit::Renumber];
    edits.extend([10, 2, 3, 7].map(Edit::Divide));
    for stretch in stretches(array.len()) {
        edits.push(Edit::Remove(stretch.clone()));
        edits.push(Edit::CloseUp(stretch.clone()));
        if stretch.len() > 1 {
            edits.push(Edit::Fill(stretch, 0));
        }
    }
    let values: BTreeSet<i64> = array.iter().copied().collect();
    let short = array.len() <= SHORT;
    // Becoming a value that is already there, or a small new one, can make a group.
    let mut others: Vec<_> = values.iter().copied().chain(1..=9).collect();
    others.sort_by_key(|&other| cost(other));
    others.dedup();
    others.truncate(if short { 12 } else { 0 });
    let plainer = |value: i64| {
        let others = others.iter().copied().chain([value.saturating_neg()]);
        lower(0, value).chain(others.filter(move |&other| cost(other) < cost(value)))
    };
    if short {
        // Two removals together can keep a parity, or a pair, that each alone would break.
        let widths = (2..array.len()).take(5);
        let starts = |width| (0..=array.len() - width).map(move |start| start..start + width);
        edits.extend(widths.flat_map(starts).map(Edit::Remove));
        for &value in &values {
            edits.extend(plainer(value).map(|other| Edit::Rename(value, other)));
        }
    }
    for (index, &value) in array.iter().enumerate() {
        edits.extend(plainer(value).map(|other| Edit::Fill(index..index + 1, other)));
    }
    edits
}

pub fn apply(array: &[i64], edit: &Edit) -> Vec<i64> {
    let mut array = array.to_vec();
    match edit {
        Edit::Renumber => {
            let mut numbers = HashMap::new();
            for value in &mut array {
                let next = numbers.len() as i64;
                *value = *numbers.entry(*value).or_insert(next);
            }
        }
        Edit::Divide(divisor) => array.iter_mut().for_each(|value| *value /= divisor),
        Edit::Remove(stretch) => drop(array.drain(stretch.clone())),
        Edit::CloseUp(stretch) => {
            for (index, reach) in array[..stretch.start].iter_mut().enumerate() {
                let beyond = reach.saturating_sub((stretch.start - index - 1) as i64);
                *reach -= beyond.clamp(0, stretch.len() as i64);
            }
            array.drain(stretch.clone());
        }
        Edit::Fill(stretch, value) => array[stretch.clone()].fill(*value),
        Edit::Rename(old, new) => {
            array
                .iter_mut()
                .filter(|value| *value == old)
                .for_each(|value| *value = *new);
        }
    }
    array
}

/// How far from plain the numbers are.
pub fn weight(array: &[i64]) -> u128 {
    array.iter().map(|&value| cost(value)).sum()
}

/// Orders the integers 0, 1, -1, 2, -2...
fn cost(value: i64) -> u128 {
    2 * u128::from(value.unsigned_abs()) + u128::from(value < 0)
}
