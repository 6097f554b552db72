//! The two places that the search reads chutes from: cells in the order of their tiles, or the
//! caller's own rows.

use super::kernel::{Kernel, Stretch};

pub(super) trait Track {
    fn tiles(&self) -> u32;

    /// Where the chute on this tile leads, or a negative number if it has none.
    fn cell(&self, tile: u32) -> i32;

    /// Where a turn ends whose roll lands on this tile.
    #[inline(always)]
    fn destination(&self, landing: u32) -> u32 {
        let cell = self.cell(landing);
        std::hint::select_unpredictable(cell < 0, landing, cell.cast_unsigned())
    }

    /// A tile whose chute leads to this one, a low one if there are several.
    fn source_of(&self, end: u32) -> Option<u32>;

    /// Sets the bit of each tile that has a chute, and returns what [`Kernel::scan`] does.
    fn mark_chutes(&self, kernel: impl Kernel, chutes: &mut [u64]) -> u32;
}

#[inline(always)]
fn set_bits(words: &mut [u64], first: usize, bits: u64) {
    let spread = u128::from(bits) << (first % 64);
    words[first / 64] |= spread as u64;
    words[first / 64 + 1] |= (spread >> 64) as u64;
}

#[inline(always)]
fn position(cells: &[i32], end: u32) -> Option<usize> {
    let end = end.cast_signed();
    // `contains` compiles to vector code, and `position` does not.
    let piece = cells.chunks(64).position(|piece| piece.contains(&end))?;
    Some(64 * piece + cells[64 * piece..].iter().position(|&cell| cell == end)?)
}

impl Track for &[i32] {
    #[inline(always)]
    fn tiles(&self) -> u32 {
        self.len() as u32
    }

    #[inline(always)]
    fn cell(&self, tile: u32) -> i32 {
        self[tile as usize - 1]
    }

    #[inline(always)]
    fn source_of(&self, end: u32) -> Option<u32> {
        position(self, end).map(|index| index as u32 + 1)
    }

    #[inline(always)]
    fn mark_chutes(&self, kernel: impl Kernel, chutes: &mut [u64]) -> u32 {
        let stretch = Stretch {
            cells: self,
            first_tile: 1,
            step: 1,
        };
        kernel.scan(stretch, self.tiles(), |offset, _, bits| {
            set_bits(chutes, offset + 1, bits)
        })
    }
}

/// A square grid, read where it lies.
pub(super) struct Rows<'a, R> {
    rows: &'a [R],
    tiles: u32,
    /// 2⁴⁸ / side, rounded up: a multiplication by it divides any tile exactly.
    reciprocal: u64,
}

impl<'a, R: AsRef<[i32]>> Rows<'a, R> {
    #[inline]
    pub(super) fn new(rows: &'a [R]) -> Self {
        Self {
            rows,
            tiles: rows.len().pow(2) as u32,
            reciprocal: (1u64 << 48).div_ceil(rows.len() as u64),
        }
    }
}

impl<R: AsRef<[i32]>> Track for Rows<'_, R> {
    fn tiles(&self) -> u32 {
        self.tiles
    }

    #[inline(always)]
    fn cell(&self, tile: u32) -> i32 {
        let (side, index) = (self.rows.len(), tile as usize - 1);
        let height = ((index as u64 * self.reciprocal) >> 48) as usize;
        let along = index - height * side;
        let column =
            std::hint::select_unpredictable(height.is_multiple_of(2), along, side - 1 - along);
        self.rows[side - 1 - height].as_ref()[column]
    }

    #[inline(always)]
    fn source_of(&self, end: u32) -> Option<u32> {
        let side = self.rows.len();
        self.rows
            .iter()
            .rev()
            .enumerate()
            .find_map(|(height, row)| {
                let column = position(row.as_ref(), end)?;
                let along = if height % 2 == 0 {
                    column
                } else {
                    side - 1 - column
                };
                Some((height * side + along + 1) as u32)
            })
    }

    #[inline(always)]
    fn mark_chutes(&self, kernel: impl Kernel, chutes: &mut [u64]) -> u32 {
        let side = self.rows.len();
        let mut summit = 0;
        for (height, row) in self.rows.iter().rev().enumerate() {
            let (lowest, highest) = (height * side + 1, (height + 1) * side);
            let (first_tile, step) = if height % 2 == 0 {
                (lowest, 1)
            } else {
                (highest, -1)
            };
            let stretch = Stretch {
                cells: row.as_ref(),
                first_tile: first_tile as i32,
                step,
            };
            summit =
                summit.max(
                    kernel.scan(stretch, self.tiles, |offset, length, bits| match step {
                        1 => set_bits(chutes, lowest + offset, bits),
                        _ => set_bits(
                            chutes,
                            highest + 1 - offset - length,
                            bits.reverse_bits() >> (64 - length),
                        ),
                    }),
                );
        }
        summit
    }
}

/// Copies a square grid of side 8 or more into the order of its tiles, eight cells at a time.
#[inline(always)]
pub(super) fn unwind_into(rows: &[impl AsRef<[i32]>], cells: &mut [i32]) {
    let side = rows.len();
    for (height, row) in rows.iter().rev().enumerate() {
        let (row, cells) = (&row.as_ref()[..side], &mut cells[height * side..][..side]);
        for group in 0..side.div_ceil(8) {
            let at = (8 * group).min(side - 8);
            if height % 2 == 0 {
                cells[at..][..8].copy_from_slice(&row[at..][..8]);
            } else {
                let eight = &row[side - 8 - at..][..8];
                cells[at..][..8]
                    .copy_from_slice(&std::array::from_fn::<_, 8, _>(|place| eight[7 - place]));
            }
        }
    }
}
