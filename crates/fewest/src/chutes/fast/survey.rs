//! The one pass over every cell.

use super::Track;
use super::kernel::{Kernel, Stretch};

/// The highest tile that a chute leads up to, or 0. It is past the last tile if a cell is invalid.
#[derive(Clone, Copy, Default)]
pub(super) struct Summit<'a> {
    pub tile: u32,
    /// The first stretch with a chute that leads up to it.
    stretch: Stretch<'a>,
}

impl Summit<'_> {
    /// A tile whose chute leads to the summit.
    #[inline(always)]
    pub(super) fn foot(self) -> Option<u32> {
        let (cells, end) = (self.stretch.cells, self.tile.cast_signed());
        // `contains` compiles to vector code, and `position` does not.
        let near = 32 * cells.chunks(32).position(|piece| piece.contains(&end))?;
        let offset = near + cells[near..].iter().position(|&cell| cell == end)?;
        Some(self.stretch.tile_at(offset).cast_unsigned())
    }
}

/// Sets the bit of each tile that has a chute.
#[inline(always)]
pub(super) fn survey<'a>(
    kernel: impl Kernel,
    track: &'a impl Track,
    chutes: &mut [u64],
) -> Summit<'a> {
    let mut summit = Summit::default();
    for stretch in track.stretches() {
        let tile = kernel.scan(stretch, track.tiles(), |offset, length, bits| {
            let (lowest, bits) = match stretch.step {
                1 => (stretch.tile_at(offset), bits),
                _ => (
                    stretch.tile_at(offset + length - 1),
                    bits.reverse_bits() >> (64 - length),
                ),
            };
            let (word, spread) = (
                lowest as usize / 64,
                u128::from(bits) << (lowest as usize % 64),
            );
            chutes[word] |= spread as u64;
            chutes[word + 1] |= (spread >> 64) as u64;
        });
        if tile > summit.tile {
            summit = Summit { tile, stretch };
        }
    }
    summit
}
