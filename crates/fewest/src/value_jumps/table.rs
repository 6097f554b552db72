//! A hash table from a value to the head of a chain, which its user keeps.

use super::hash::Hash;

/// The head of an empty chain, and so the end of any.
pub(super) const END: u32 = u32::MAX - 1;
/// A slot's `head` while it has no value.
const VACANT: u32 = u32::MAX;

pub(super) struct Table {
    hash: Hash,
    slots: Vec<Slot>,
}

#[derive(Clone, Copy)]
struct Slot {
    value: i32,
    head: u32,
}

impl Table {
    /// It never grows, so `slots` must be well over the number of values.
    #[inline(always)]
    pub(super) fn new(slots: usize) -> Self {
        let (value, head) = (0, VACANT);
        let slots = vec![Slot { value, head }; slots.next_power_of_two()];
        let hash = Hash::onto(slots.len());
        Self { hash, slots }
    }

    /// Gives the head that the value had.
    #[inline(always)]
    pub(super) fn insert(&mut self, value: i32, head: u32) -> u32 {
        let slot = self.slot_of(value);
        let replaced = std::mem::replace(&mut self.slots[slot], Slot { value, head });
        replaced.head.min(END)
    }

    #[inline(always)]
    pub(super) fn head(&self, value: i32) -> u32 {
        self.slots[self.slot_of(value)].head.min(END)
    }

    #[inline(always)]
    pub(super) fn head_mut(&mut self, value: i32) -> Option<&mut u32> {
        let slot = self.slot_of(value);
        Some(&mut self.slots[slot].head).filter(|head| **head != VACANT)
    }

    /// The slot that has this value, or the vacant one where it would go.
    #[inline(always)]
    fn slot_of(&self, value: i32) -> usize {
        let mut slot = self.hash.of(value);
        while (self.slots[slot].value != value) & (self.slots[slot].head != VACANT) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
