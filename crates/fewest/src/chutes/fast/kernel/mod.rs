//! The inner loops of the survey and of the search, and their portable forms.

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::hint::select_unpredictable;

use super::{DIE, queue::Room, track::Ahead};
use crate::kernel::Portable;

pub(super) trait Kernel: Copy {
    /// The highest tile that a chute leads to, or 0. It is past any board if a cell is 0 or below -1.
    fn highest_end(self, cells: &[i32]) -> u32;

    /// Of the first cell with this end. There must be one.
    fn position(self, cells: &[i32], end: i32) -> usize;

    /// Writes the ends of the [`useful`] rolls from `tile`, in order, and counts them.
    fn visit(self, tile: u32, ahead: Ahead, fresh: u32, room: &mut Room) -> usize;
}

/// Of the rolls that land somewhere `fresh`, those onto a chute, and the farthest that is `plain`.
/// From a nearer plain tile, each roll is one from that tile, or from the tile before both.
#[inline(always)]
fn useful(fresh: u32, plain: u32) -> u32 {
    let farthest_plain = (1u64 << 31 >> (fresh & plain).leading_zeros()) as u32;
    fresh & !plain | farthest_plain
}

/// With one added, a plain cell is 0, and any other negative one is huge as an unsigned number.
#[inline(always)]
fn highest_end_of(above_highest: u32, has_zero: bool) -> u32 {
    match has_zero {
        true => u32::MAX,
        false => above_highest.saturating_sub(1),
    }
}

impl Kernel for Portable {
    #[inline(always)]
    fn highest_end(self, cells: &[i32]) -> u32 {
        let (mut above_highest, mut has_zero) = (0, false);
        for &cell in cells {
            above_highest = above_highest.max(cell.cast_unsigned().wrapping_add(1));
            has_zero |= cell == 0;
        }
        highest_end_of(above_highest, has_zero)
    }

    #[inline(always)]
    fn position(self, cells: &[i32], end: i32) -> usize {
        cells.iter().take_while(|&&cell| cell != end).count()
    }

    #[inline(always)]
    fn visit(self, tile: u32, ahead: Ahead, fresh: u32, room: &mut Room) -> usize {
        let flip = 7 * usize::from(ahead.is_reversed);
        let cells: [i32; DIE as usize] = std::array::from_fn(|roll| ahead.cells[roll ^ flip]);
        let plain = cells.iter().rev();
        let plain = plain.fold(0, |bits, &cell| bits << 1 | u32::from(cell < 0));
        let (useful, mut count) = (useful(fresh, plain), 0);
        for (roll, cell) in (0..).zip(cells) {
            room[count] = select_unpredictable(cell < 0, tile + 1 + roll, cell.cast_unsigned());
            count += (useful >> roll & 1) as usize;
        }
        count
    }
}
