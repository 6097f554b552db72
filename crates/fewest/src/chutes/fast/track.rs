//! The two places that the search reads chutes from: cells in the order of their tiles, or the
//! caller's own rows.

use super::kernel::Stretch;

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

    /// All the cells, from the lowest tiles to the highest.
    fn stretches(&self) -> impl Iterator<Item = Stretch<'_>>;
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
    fn stretches(&self) -> impl Iterator<Item = Stretch<'_>> {
        const LENGTH: usize = 4096;
        let first_tiles = (1..).step_by(LENGTH);
        self.chunks(LENGTH)
            .zip(first_tiles)
            .map(|(cells, first_tile)| Stretch {
                cells,
                first_tile,
                step: 1,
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
    fn stretches(&self) -> impl Iterator<Item = Stretch<'_>> {
        let side = self.rows.len() as i32;
        self.rows.iter().rev().zip(0..).map(move |(row, height)| {
            let (first_tile, step) = match height % 2 {
                0 => (height * side + 1, 1),
                _ => ((height + 1) * side, -1),
            };
            Stretch {
                cells: row.as_ref(),
                first_tile,
                step,
            }
        })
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
