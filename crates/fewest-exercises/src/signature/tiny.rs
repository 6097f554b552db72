//! Every input that is short, and made of the few plainest values.

use std::ops::RangeInclusive;

use super::{Parameter, Signature, Type, bound::measure, random::plainest};
use crate::Input;

/// The most inputs for one number of values.
const MOST: usize = 700;

/// Fewer values leave room for longer inputs.
const VALUE_COUNTS: [usize; 4] = [6, 4, 3, 2];

/// How far the lengths may rise above their least.
const LONGEST: i64 = 10;

impl Signature {
    pub fn tiny(&self) -> Vec<Input> {
        let longest_that_fit = |values| {
            let rising = (0..=LONGEST).map_while(|extra| self.every(values, extra));
            rising.last().unwrap_or_default()
        };
        VALUE_COUNTS
            .into_iter()
            .flat_map(longest_that_fit)
            .collect()
    }

    /// Nothing if there are too many.
    fn every(&self, values: usize, extra: i64) -> Option<Vec<Input>> {
        let mut prefixes: Vec<Vec<Input>> = vec![Vec::new()];
        for parameter in &self.parameters {
            let mut longer = Vec::new();
            for prefix in prefixes {
                let measures: Vec<_> = prefix.iter().map(measure).collect();
                for argument in parameter.every(values, extra, &measures)? {
                    longer.push([&prefix[..], &[argument]].concat());
                }
                if longer.len() > MOST {
                    return None;
                }
            }
            prefixes = longer;
        }
        let inputs = prefixes.into_iter().map(|arguments| self.input(arguments));
        Some(inputs.filter(|input| self.admit(input).is_ok()).collect())
    }
}

impl Parameter {
    fn every(&self, values: usize, extra: i64, earlier: &[i64]) -> Option<Vec<Input>> {
        if !self.kind.has_length() {
            return Some(match self.kind {
                Type::Bool => [false, true].map(Input::Bool).into(),
                _ => plainest_few(self.values.given(earlier), values)
                    .into_iter()
                    .map(Input::Integer)
                    .collect(),
            });
        }
        let letters = plainest_few(0..=self.alphabet.len() as i64 - 1, values);
        let mut arguments = Vec::new();
        for length in shortest(self.length.given(earlier), extra) {
            let measures = [earlier, &[length as i64]].concat();
            let numbers = plainest_few(self.values.given(&measures), values);
            let widths = shortest(self.width.given(&measures), extra);
            match self.kind {
                Type::String => {
                    let texts = sequences(&letters, length)?.into_iter();
                    arguments.extend(texts.map(|places| Input::Text(self.spell(&places))));
                }
                Type::Strings => {
                    let texts = widths.filter_map(|width| sequences(&letters, width));
                    let texts = texts
                        .flatten()
                        .take(values)
                        .map(|letters| self.spell(&letters));
                    let lists = sequences(&texts.collect::<Vec<_>>(), length)?;
                    arguments.extend(lists.into_iter().map(Input::Texts));
                }
                Type::Grid => {
                    for width in widths {
                        let grids = sequences(&sequences(&numbers, width)?, length)?;
                        arguments.extend(grids.into_iter().map(Input::Grid));
                    }
                }
                _ => arguments.extend(sequences(&numbers, length)?.into_iter().map(Input::Array)),
            }
        }
        Some(arguments)
    }
}

fn shortest(lengths: RangeInclusive<i64>, extra: i64) -> impl Iterator<Item = usize> {
    let least = (*lengths.start()).max(0);
    (least..=(least + extra).min(*lengths.end())).map(|length| length as usize)
}

/// 0, 1, -1, 2 and so on, as far as the range has them.
fn plainest_few(range: RangeInclusive<i64>, count: usize) -> Vec<i32> {
    let centre = plainest(&range);
    let outward = (0..count as i64).flat_map(|distance| [centre - distance, centre + distance + 1]);
    let allowed = outward.filter(|number| range.contains(number));
    allowed.take(count).map(|number| number as i32).collect()
}

fn sequences<T: Clone>(items: &[T], length: usize) -> Option<Vec<Vec<T>>> {
    let count = items.len().checked_pow(length.try_into().ok()?)?;
    let nth = |mut nth: usize| {
        let next = |_| {
            let item = items[nth % items.len()].clone();
            nth /= items.len();
            item
        };
        (0..length).map(next).collect()
    };
    (count <= MOST).then(|| (0..count).map(nth).collect())
}
