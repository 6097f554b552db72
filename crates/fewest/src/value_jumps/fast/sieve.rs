//! The groups of a few wanted values, found in one pass with no table of the others.

use super::kernel::{BLOCK, Filter, Kernel};
use super::{groups::Groups, indices::Indices};
use crate::value_jumps::table::{END, Table};

/// Past one index in this many, finding every group is as cheap as sieving.
const MOST_KEPT: usize = 8;

pub(super) struct Sieve<'a> {
    values: &'a [i32],
    heads: Table,
    groups: usize,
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
        let mut wanted: Vec<i32> = wanted
            .map(|index| values[index])
            .take(limit / likely_size + 1)
            .collect();
        if wanted.len() > limit / likely_size {
            return None;
        }
        let mut sieve = Self {
            values,
            heads: Table::new((3 * wanted.len()).max(64)),
            groups: 0,
            members: Vec::new(),
        };
        wanted.retain(|&value| {
            let is_new = sieve.heads.head_mut(value).is_none();
            sieve.heads.insert(value, END);
            is_new
        });

        sieve.groups = wanted.len();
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
        self.members.len().checked_div(self.groups).unwrap_or(1)
    }

    #[inline(always)]
    fn keep_if_wanted(&mut self, index: u32, value: i32) {
        if let Some(head) = self.heads.head_mut(value) {
            let next = std::mem::replace(head, self.members.len() as u32);
            self.members.push(Member { index, next });
        }
    }
}

/// It knows only the groups of the wanted indices.
impl Groups for Sieve<'_> {
    #[inline(always)]
    fn members<E>(
        &self,
        index: usize,
        mut each: impl FnMut(Indices) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut next = self.heads.head(self.values[index]);
        while let Some(member) = self.members.get(next as usize) {
            each(Indices::only(member.index as usize))?;
            next = member.next;
        }
        Ok(())
    }
}
