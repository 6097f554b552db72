//! Breadth-first search from the goal, against the direction of the jumps.

use std::{iter::successors, mem::replace};

use super::divisors;
use crate::kernel::with_best_kernel;
use crate::value_jumps::{
    Link,
    table::{END, Table},
};

const NONE: u32 = u32::MAX;

/// A shortest route where steps are allowed.
pub(in crate::value_jumps) fn shortest_path(values: &[i32]) -> Vec<u32> {
    let last = values.len() as u32 - 1;
    let onward = with_best_kernel!(|_| search(values));
    successors(Some(0), |&index| {
        (index != last).then(|| onward[index as usize])
    })
    .collect()
}

/// For each index that the search reached, the next on its way to the goal.
#[inline(always)]
fn search(values: &[i32]) -> Vec<u32> {
    let last = values.len() as u32 - 1;
    let mut groups = Groups::new(values);
    let mut onward = vec![NONE; values.len()];
    onward[last as usize] = last;
    let (mut frontier, mut next, mut divisors) = (vec![last], Vec::new(), Vec::new());

    loop {
        // This also meets any 0, which has too many divisors to list.
        let from_start =
            |&&to: &&u32| to <= 1 || Link::Multiple.joins(values[0], values[to as usize]);
        if let Some(&to) = frontier.iter().find(from_start) {
            onward[0] = to;
            return onward;
        }
        for to in frontier.drain(..) {
            let mut reach = |from: u32| {
                if onward[from as usize] == NONE {
                    onward[from as usize] = to;
                    next.push(from);
                }
            };
            reach(to - 1);
            reach(last.min(to + 1));
            // If its group is gone, it divides a value whose divisors were all looked up.
            let magnitude = values[to as usize].unsigned_abs();
            if groups.latest.head(magnitude.cast_signed()) != END {
                divisors::list(magnitude, &mut divisors);
                divisors
                    .iter()
                    .for_each(|&divisor| groups.take(divisor).for_each(&mut reach));
            }
        }
        std::mem::swap(&mut frontier, &mut next);
    }
}

/// The indices of each magnitude, as chains from a hash table.
struct Groups {
    latest: Table,
    earlier: Vec<u32>,
}

impl Groups {
    #[inline(always)]
    fn new(values: &[i32]) -> Self {
        let mut latest = Table::new(2 * values.len());
        let link = |(value, index): (&i32, u32)| latest.insert(value.wrapping_abs(), index);
        let earlier = values.iter().zip(0..).map(link).collect();
        Self { latest, earlier }
    }

    #[inline(always)]
    fn take(&mut self, magnitude: u32) -> impl Iterator<Item = u32> {
        let head = self.latest.head_mut(magnitude.cast_signed());
        let first = head.map_or(END, |head| replace(head, END));
        let some = |index: u32| (index != END).then_some(index);
        successors(some(first), move |&index| {
            some(self.earlier[index as usize])
        })
    }
}
