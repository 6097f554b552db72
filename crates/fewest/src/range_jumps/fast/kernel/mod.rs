//! The two inner loops of the tuned pass, and their portable forms.

#[cfg(target_arch = "x86_64")]
mod avx2;

use super::pass::{Pass, capped};
use crate::kernel::Portable;

pub(super) const BLOCK: usize = 32;

/// The longest reach in a narrow block.
pub(super) const MAX_NARROW_REACH: usize = 127;

pub(super) trait Kernel: Copy {
    /// The greatest `offset + capped(reach)` in the piece.
    fn farthest(self, piece: &[u32]) -> u32;

    /// Advances the pass over whole blocks, up to the first that holds a long reach. The pass must
    /// not yet reach further ahead than a narrow reach does. `None` at a dead end.
    fn cross_narrow_blocks<const ROUTE: bool>(
        self,
        reaches: &[u32],
        pass: &mut Pass<ROUTE>,
    ) -> Option<()>;
}

impl Kernel for Portable {
    #[inline(always)]
    fn farthest(self, piece: &[u32]) -> u32 {
        piece.iter().enumerate().fold(0, |best, (offset, &reach)| {
            best.max(offset as u32 + capped(reach))
        })
    }

    #[inline(always)]
    fn cross_narrow_blocks<const ROUTE: bool>(
        self,
        reaches: &[u32],
        pass: &mut Pass<ROUTE>,
    ) -> Option<()> {
        for block in reaches[pass.next..].as_chunks::<BLOCK>().0 {
            if block.iter().fold(0, |bits, reach| bits | reach) as usize > MAX_NARROW_REACH {
                break;
            }
            for &reach in block {
                pass.read_one(reach)?;
            }
        }
        Some(())
    }
}
