//! Every group as a ring: `rings[i]` is the previous index with the same value, and the first leads
//! round to the last.
//!
//! One hash table does it while the distinct values fit the cache. Beyond that, every look-up would
//! wait for memory, so the values are first dealt by hash into piles that do fit.

use std::hint::select_unpredictable;

use super::{groups::Groups, indices::Indices};
use crate::kernel_pages::large_vec;
use crate::value_jumps::hash::Hash;

/// The most distinct values for one table.
pub(super) const MOST_IN_CACHE: usize = (1 << 16) - BLOCK;

const BLOCK: usize = 256;

pub(super) struct Rings(pub Vec<u32>);

impl Rings {
    #[inline(always)]
    pub(super) fn of(values: &[i32]) -> Self {
        let (mut rings, room) = (large_vec(values.len()), values.len().min(MOST_IN_CACHE));
        if !link(values, room, &mut Vec::new(), &mut rings) {
            super::piles::link_in_piles(values, &mut rings);
        }
        Self(rings)
    }

    /// Each has one link that does not lead down.
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        let firsts = (0..)
            .zip(&self.0)
            .map(|(index, &link)| u32::from(link >= index));
        firsts.sum::<u32>() as usize
    }
}

impl Groups for Rings {
    #[inline(always)]
    fn members<E>(
        &self,
        index: usize,
        mut each: impl FnMut(Indices) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut member = index;
        loop {
            each(Indices::only(member))?;
            member = self.0[member] as usize;
            if member == index {
                return Ok(());
            }
        }
    }
}

/// Refills `rings`, or returns false on meeting more than `room` distinct values.
///
/// No store's address depends on a load, which would make each index wait for the one before.
#[inline(always)]
pub(super) fn link(
    values: &[i32],
    room: usize,
    table: &mut Vec<u32>,
    rings: &mut Vec<u32>,
) -> bool {
    // A slot holds the latest index with its value. While it is empty, it holds its own number and
    // the flag, which the first index of the group takes over as its link.
    const EMPTY: u32 = 1 << 31;
    let slots = ((room + BLOCK) * 3).next_power_of_two();
    let hash = Hash::onto(slots);
    rings.clear();
    table.clear();
    table.extend(EMPTY..EMPTY + slots as u32);
    let table = &mut table[..slots];

    let (mut links, mut distinct) = ([0; BLOCK], 0);
    for (first, block) in (0..).step_by(BLOCK).zip(values.chunks(BLOCK)) {
        let links = &mut links[..block.len()];
        for (link, &value) in links.iter_mut().zip(block) {
            *link = hash.of(value) as u32;
        }
        for (index, (link, &value)) in (first..).zip(links.iter_mut().zip(block)) {
            let mut slot = *link as usize & (slots - 1);
            // An empty slot compares the value with itself, so only a collision takes the branch.
            while values[table[slot].min(index) as usize] != value {
                slot = (slot + 1) & (slots - 1);
            }
            *link = std::mem::replace(&mut table[slot], index);
        }
        rings.extend_from_slice(links);
        distinct += links.iter().map(|link| link / EMPTY).sum::<u32>();
        if distinct as usize > room {
            return false;
        }
    }

    // Each group's first index now leads round to its last.
    for block in rings.chunks_mut(32) {
        if block.iter().fold(0, |flags, link| flags | link) >= EMPTY {
            for link in block {
                let last =
                    table[select_unpredictable(*link >= EMPTY, *link as usize, 0) & (slots - 1)];
                *link = select_unpredictable(*link >= EMPTY, last, *link);
            }
        }
    }
    true
}
