//! Making a failing input as small and plain as it can be while it still fails.

mod arguments;
mod array;
mod board;

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use fewest::Kind;

use crate::{Definition, Input, flat_board::FlatBoard, stored::Stored};
use arguments::Arguments;

/// So many inputs are tried without the loss of a position. Numbers that are tied may fall for ever.
const PATIENCE: usize = 20_000;

pub struct Shrunk {
    pub input: Input,
    /// No single edit of it fails too. False only if the time or the patience ran out first.
    pub minimal: bool,
}

/// Applies every edit that keeps `fails` true, until none does. `fails` is also what keeps
/// the input within the exercise's limits. `has_time` is given the positions that are left.
pub fn shrink<E>(
    exercise: &Definition,
    input: &Input,
    has_time: impl Fn(usize) -> bool,
    fails: impl FnMut(&Input) -> Result<bool, E>,
) -> Result<Shrunk, E> {
    if let Some(stored) = exercise.only_answers() {
        return smallest_stored(stored, input, has_time, fails);
    }
    // A board's cells are tile numbers, which change with its size.
    if exercise.puzzle_kind() == Some(Kind::Chutes) {
        return reduce(FlatBoard::unfold(input.rows()), has_time, fails);
    }
    let signature = &exercise.signature;
    let values = input.arguments().into_iter().cloned().collect();
    reduce(Arguments { signature, values }, has_time, fails)
}

/// No edit of it has a known answer, so it is not known to be minimal.
fn smallest_stored<E>(
    stored: &Stored,
    failed: &Input,
    has_time: impl Fn(usize) -> bool,
    mut fails: impl FnMut(&Input) -> Result<bool, E>,
) -> Result<Shrunk, E> {
    let mut smaller: Vec<_> = stored.0.iter().map(|case| &case.input).collect();
    smaller.retain(|input| input.positions() < failed.positions());
    smaller.sort_by_cached_key(|input| input.positions());
    let mut input = failed;
    for candidate in smaller
        .into_iter()
        .take_while(|input| has_time(input.positions()))
    {
        if fails(candidate)? {
            input = candidate;
            break;
        }
    }
    Ok(Shrunk {
        input: input.clone(),
        minimal: false,
    })
}

trait Shrinkable: Sized {
    type Edit;

    /// The boldest first.
    fn edits(&self) -> Vec<Self::Edit>;
    fn apply(&self, edit: &Self::Edit) -> Self;
    /// The positions, and then how far from plain they are. Only an edit that lowers this is
    /// tried, so shrinking ends.
    fn weight(&self) -> (usize, u128);
    fn to_input(&self) -> Input;
}

fn reduce<S: Shrinkable, E>(
    mut best: S,
    has_time: impl Fn(usize) -> bool,
    mut fails: impl FnMut(&Input) -> Result<bool, E>,
) -> Result<Shrunk, E> {
    let hasher = RandomState::new();
    let mut tried = HashSet::new();
    let (mut edits, mut weight) = (best.edits(), best.weight());
    // After a success, the edits go on from the same place and come round again.
    let (mut next, mut fruitless, mut most_tries) = (0, 0, PATIENCE);
    while fruitless < edits.len() && tried.len() < most_tries && has_time(weight.0) {
        let candidate = best.apply(&edits[next]);
        let lighter = (candidate.weight() < weight).then(|| candidate.to_input());
        if let Some(input) = lighter
            && tried.insert(hasher.hash_one(&input))
            && fails(&input)?
        {
            if candidate.weight().0 < weight.0 {
                most_tries = tried.len() + PATIENCE;
            }
            best = candidate;
            (edits, weight, fruitless) = (best.edits(), best.weight(), 0);
        } else {
            (next, fruitless) = (next + 1, fruitless + 1);
        }
        if next >= edits.len() {
            next = 0;
        }
    }
    Ok(Shrunk {
        input: best.to_input(),
        minimal: fruitless == edits.len(),
    })
}

/// The ranges that split `length` into halves, then quarters, and so on down to single items.
fn stretches(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let widths = std::iter::successors(Some(length.div_ceil(2).max(1)), |&width| {
        (width > 1).then_some(width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..length)
            .step_by(width)
            .map(move |start| start..length.min(start + width))
    })
}

/// Numbers from `low` up to just below `value`, ever closer to it, to bisect with.
fn lower(low: i64, value: i64) -> impl Iterator<Item = i64> {
    let gaps = std::iter::successors(Some(value - low), |gap| Some(gap / 2));
    gaps.take_while(|&gap| gap != 0).map(move |gap| value - gap)
}

#[test]
fn opposite_values_fall_together() {
    let has_opposite_ends =
        |input: &Input| Ok(matches!(*input.array(), [a, .., b] if a > 0 && a == -b));
    let input = Input::Array(vec![99_999_989, 5, -99_999_989]);
    let shrunk = shrink::<()>(
        &"value-jumps".parse::<crate::Exercise>().unwrap(),
        &input,
        |_| true,
        has_opposite_ends,
    )
    .unwrap();
    assert_eq!(shrunk.input, Input::Array(vec![1, -1]));
}

#[test]
fn a_lone_number_falls_to_an_element_that_it_is_a_multiple_of() {
    let array = Input::Array(vec![37; 200]);
    let exercise: crate::Exercise = "find-zero".parse().unwrap();
    let with_start = |start| {
        let arguments = vec![array.clone(), Input::Integer(start)];
        exercise.signature.input(arguments)
    };
    let is_multiple = |input: &Input| Ok((1..6).any(|times| *input == with_start(37 * times)));
    let shrunk = shrink::<()>(&exercise, &with_start(185), |_| true, is_multiple).unwrap();
    assert_eq!(shrunk.input, with_start(37));
}

#[test]
fn large_numbers_that_are_tied_fall_together_or_are_given_up() {
    let manifest = "version = 1\ntitle = 'f'\nfunction = 'f'\nreturns = 'int'\nexamples = [{ arguments = [1, 1] }]\n".to_owned()
        + &["a", "b"].map(|name| format!("[[parameters]]\nname = '{name}'\ntype = 'int'\nvalues = [0, 1000000000]\n")).concat();
    let files = [(crate::definition::MANIFEST.to_owned(), manifest.into())];
    let exercise = crate::Exercise::define("f", "f".into(), files.into()).unwrap();
    let shrunk = |input, fails: fn(i64, i64) -> bool| {
        let input = &exercise.read_inputs(input).unwrap()[0];
        let fails = |it: &Input| Ok(fails(it.argument(0).number(), it.argument(1).number()));
        shrink::<()>(&exercise, input, |_| true, fails).unwrap()
    };
    let apart = shrunk("999164176 999165176", |a, b| {
        (900..=1000).contains(&(b - a))
    });
    assert_eq!(apart.input, exercise.read_inputs("0 900").unwrap()[0]);
    let double = shrunk("400000000 800001000", |a, b| {
        (990..=1000).contains(&(b - 2 * a))
    });
    assert!(!double.minimal);
}
