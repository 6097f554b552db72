//! A hash of values with a fresh random seed, so that no input can be built to collide.

use std::hash::{BuildHasher, RandomState};

#[derive(Clone, Copy)]
pub(super) struct Hash {
    pub multipliers: [u32; 2],
    pub shift: u32,
}

impl Hash {
    /// Onto `slots` numbers, which is a power of two from 2.
    pub(super) fn onto(slots: usize) -> Self {
        let seed = RandomState::new().hash_one(slots);
        Self {
            multipliers: [seed as u32 | 1, (seed >> 32) as u32 | 1],
            shift: 32 - slots.ilog2(),
        }
    }

    /// One multiplication would leave evenly spaced values in clumps for some seeds.
    #[inline(always)]
    pub(super) fn whole(self, value: i32) -> u32 {
        let mixed = value.cast_unsigned().wrapping_mul(self.multipliers[0]);
        (mixed ^ (mixed >> 16)).wrapping_mul(self.multipliers[1])
    }

    #[inline(always)]
    pub(super) fn of(self, value: i32) -> usize {
        (self.whole(value) >> self.shift) as usize
    }
}
