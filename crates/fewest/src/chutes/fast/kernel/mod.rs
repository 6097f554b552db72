//! The inner loops of the survey and of the search, and their portable forms.

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::hint::select_unpredictable;

use super::{
    DIE, PLAIN,
    queue::Room,
    track::{Ahead, Band},
};
use crate::kernel::Portable;

pub(super) struct Scan {
    /// The highest tile that a chute leads to, or 0. It is past any board if a cell is below -1.
    pub highest_end: u32,
    pub has_chute: bool,
    pub has_zero: bool,
}

pub(super) trait Kernel: Copy {
    /// With `UPWARD`, which takes twice the time, chutes that lead down have no end.
    fn scan<'a, const UPWARD: bool>(self, band: impl Band<'a>) -> Scan;

    /// Of the first cell with this end, or else the number of cells.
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

impl Kernel for Portable {
    #[inline(always)]
    fn scan<'a, const UPWARD: bool>(self, band: impl Band<'a>) -> Scan {
        let (mut above_highest, mut least) = (0, u32::MAX);
        for stretch in band {
            let mut tile = stretch.first_tile;
            for &cell in stretch.cells {
                // With one added, a plain cell is 0, and any other negative one is huge.
                let above = cell.cast_unsigned().wrapping_add(1);
                let counts = !UPWARD || above > tile.cast_unsigned() + 1;
                above_highest = above_highest.max(if counts { above } else { 0 });
                least = least.min(cell.cast_unsigned());
                tile += stretch.step;
            }
        }
        Scan {
            highest_end: above_highest.saturating_sub(1),
            has_chute: least != PLAIN.cast_unsigned(),
            has_zero: least == 0,
        }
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
