//! One level of the search, as it is being built.
//!
//! Sets of indices are bits, so the indices in one word take their steps together, in two shifts.

use super::{groups::Groups, indices::Indices};

// A word of marks has a set for each side, and one for the groups that have been jumped into.
pub(super) const FROM_START: usize = 0;
pub(super) const FROM_GOAL: usize = 1;
pub(super) const OPENED: usize = 2;
pub(super) type Marks = [u64; 3];

/// Its methods return the index where the sides meet, as an `Err` so that `?` stops.
pub(super) struct Level<'a> {
    pub marks: &'a mut [Marks],
    /// The set of the side that it belongs to.
    pub own: usize,
    pub reached: &'a mut Vec<Indices>,
}

impl Level<'_> {
    /// Makes every move from these indices.
    #[inline(always)]
    pub(super) fn move_from(&mut self, from: Indices, groups: &impl Groups) -> Result<(), usize> {
        let Indices { word, bits } = from;
        let wanted = bits & !groups.unique(word);
        let unopened = |marks: &[Marks]| Indices {
            word,
            bits: wanted & !marks[word][OPENED],
        };
        let around = groups.around(unopened(self.marks));
        while around.is_none()
            && let left @ Indices { bits: 1.., .. } = unopened(self.marks)
        {
            groups.members(
                left.first(),
                #[inline(always)]
                |Indices { word, bits }| self.reach(word, bits, 0),
            )?;
        }
        let [below, within, above] = around.unwrap_or_default();
        if below | bits << 63 != 0 && word > 0 {
            self.reach(word - 1, below, bits << 63)?;
        }
        self.reach(word, within, bits << 1 | bits >> 1)?;
        if above | bits >> 63 != 0 {
            self.reach(word + 1, above, bits >> 63)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn reach(&mut self, word: usize, by_jump: u64, by_step: u64) -> Result<(), usize> {
        let (marks, bits) = (&mut self.marks[word], by_jump | by_step);
        let met = bits & marks[1 - self.own];
        if met != 0 {
            return Err(Indices { word, bits: met }.first());
        }
        let fresh = bits & !marks[self.own];
        marks[self.own] |= fresh;
        marks[OPENED] |= by_jump;
        match self.reached.last_mut() {
            Some(last) if last.word == word => last.bits |= fresh,
            _ if fresh != 0 => self.reached.push(Indices { word, bits: fresh }),
            _ => {}
        }
        Ok(())
    }
}
