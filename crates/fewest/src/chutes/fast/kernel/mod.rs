//! The inner loops of the survey and of the search, and their portable forms.

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::hint::select_unpredictable;

use super::{
    DIE, PLAIN,
    queue::Room,
    track::{Ahead, Stretch},
};
use crate::kernel::Portable;

pub(super) struct Scan {
    /// The highest tile that a chute leads up to, or 0.
    pub ladder_end: u32,
    pub has_chute: bool,
    /// One that is 0, or below -1.
    pub has_bad_cell: bool,
}

pub(super) trait Kernel: Copy {
    fn scan(self, stretch: Stretch) -> Scan;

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

impl Kernel for Portable {
    #[inline(always)]
    fn scan(self, stretch: Stretch) -> Scan {
        let (mut tile, mut ladder_end) = (stretch.first_tile, 0);
        let (mut least, mut least_unsigned) = (PLAIN, PLAIN.cast_unsigned());
        for &cell in stretch.cells {
            ladder_end = ladder_end.max(if cell > tile { cell } else { 0 });
            least = least.min(cell);
            least_unsigned = least_unsigned.min(cell.cast_unsigned());
            tile += stretch.step;
        }
        Scan {
            ladder_end: ladder_end.cast_unsigned(),
            has_chute: least_unsigned != PLAIN.cast_unsigned(),
            has_bad_cell: least < PLAIN || least_unsigned == 0,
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
