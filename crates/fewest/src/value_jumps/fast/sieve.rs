//! The groups of a few wanted values, found in one pass with no table of the others.

use std::iter::successors;

use super::kernel::{BLOCK, Filter, Kernel};
use crate::value_jumps::table::{END, Table};

/// Past one index in this many, finding every group is as cheap as sieving.
const MOST_KEPT: usize = 8;

pub(super) struct Sieve<'a> {
    values: &'a [i32],
    heads: Table,
    members: Vec<Member>,
}

struct Member {
    index: u32,
    next: u32,
}

impl<'a> Sieve<'a> {
    /// Finds the groups of the `wanted` indices, unless they are a large part of the array, or
    /// would be if each had `likely_size` members.
    #[inline(always)]
    pub(super) fn new(
        kernel: impl Kernel,
        values: &'a [i32],
        wanted: impl Iterator<Item = usize>,
        likely_size: usize,
    ) -> Option<Self> {
        let limit = values.len() / MOST_KEPT;
        let wanted: Vec<i32> = wanted
            .map(|index| values[index])
            .take(limit / likely_size + 1)
            .collect();
        if wanted.len() > limit / likely_size {
            return None;
        }
        let mut sieve = Self {
            values,
            heads: Table::new((3 * wanted.len()).max(64)),
            members: Vec::new(),
        };
        for &value in &wanted {
            sieve.heads.insert(value, END);
        }

        let filter = Filter::new(&wanted);
        for (first, block) in (0..).step_by(BLOCK).zip(values.chunks(BLOCK)) {
            let mut passing = kernel.passing(&filter, block);
            while passing != 0 {
                let offset = passing.trailing_zeros();
                sieve.keep_if_wanted(first + offset, block[offset as usize]);
                passing &= passing - 1;
            }
            if sieve.members.len() > limit {
                return None;
            }
        }
        Some(sieve)
    }

    /// The mean size of the groups found.
    pub(super) fn group_size(&self) -> usize {
        let groups = self.heads.count_values();
        self.members.len().checked_div(groups).unwrap_or(1)
    }

    #[inline(always)]
    fn keep_if_wanted(&mut self, index: u32, value: i32) {
        if let Some(head) = self.heads.head_mut(value) {
            let next = std::mem::replace(head, self.members.len() as u32);
            self.members.push(Member { index, next });
        }
    }

    /// The group of a wanted index, from its last member to its first.
    #[inline(always)]
    pub(super) fn members(&self, index: usize) -> impl Iterator<Item = usize> {
        let head = self.heads.head(self.values[index]);
        let chain = successors(self.members.get(head as usize), |member| {
            self.members.get(member.next as usize)
        });
        chain.map(|member| member.index as usize)
    }
}
