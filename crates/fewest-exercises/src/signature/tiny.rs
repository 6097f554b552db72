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
        let Some(item) = self.kind.item() else {
            return Some(self.plainest_leaves(values, earlier));
        };
        let mut arguments = Vec::new();
        for length in shortest(self.length.given(earlier), extra) {
            let measures = [earlier, &[length as i64]].concat();
            for group in self.groups(item, values, extra, &measures)? {
                arguments.extend(lists(self.kind, &group, length)?);
            }
        }
        Some(arguments)
    }

    /// The parts of this type, in groups that may stand side by side.
    fn groups(
        &self,
        kind: Type,
        values: usize,
        extra: i64,
        measures: &[i64],
    ) -> Option<Vec<Vec<Input>>> {
        let Some(item) = kind.item() else {
            return Some(vec![self.plainest_leaves(values, measures)]);
        };
        let level = self.kind.rank() - kind.rank();
        let items = self.groups(item, values, extra, measures)?.concat();
        let sizes = shortest(self.size(level).given(measures), extra);
        let by_size = sizes.map(|size| lists(kind, &items, size));
        let mut groups: Vec<_> = match kind {
            Type::String => by_size.flatten().collect(),
            _ => by_size.collect::<Option<_>>()?,
        };
        if self.ragged || level > 1 {
            groups = vec![groups.concat()];
        }
        if kind == Type::String {
            // A string in a list counts as one value.
            groups.iter_mut().for_each(|group| group.truncate(values));
        }
        Some(groups)
    }

    fn plainest_leaves(&self, count: usize, measures: &[i64]) -> Vec<Input> {
        let numbers = plainest_few(self.leaves(measures), count);
        numbers
            .into_iter()
            .map(|number| self.leaf(number))
            .collect()
    }
}

fn lists(kind: Type, items: &[Input], length: usize) -> Option<Vec<Input>> {
    let all = sequences(items, length)?.into_iter();
    Some(all.map(|items| kind.collect(items)).collect())
}

fn shortest(lengths: RangeInclusive<i64>, extra: i64) -> impl Iterator<Item = usize> {
    let least = (*lengths.start()).max(0);
    (least..=(least + extra).min(*lengths.end())).map(|length| length as usize)
}

/// 0, 1, -1, 2 and so on, as far as the range has them.
fn plainest_few(range: RangeInclusive<i64>, count: usize) -> Vec<i64> {
    let centre = plainest(&range);
    let outward = (0..count as i64).flat_map(|distance| [centre - distance, centre + distance + 1]);
    let allowed = outward.filter(|number| range.contains(number));
    allowed.take(count).collect()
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
