//! The tuned solver for range jumps.
//!
//! The greedy pass is slow only because each window must end before the next can begin: a
//! mispredicted branch, or a chain of dependent steps, for every jump. A wide window hides that, so
//! it is one vector maximum. For narrow windows, reaches are packed into bytes, where "the end of
//! the next window" is a table of sixteen entries that a byte shuffle can apply to itself. Four
//! shuffles compose sixteen jumps, and the pass crosses sixteen indices in one look-up, however
//! many jumps that takes.

mod kernel;
mod pass;

use kernel::{BLOCK, Kernel, MAX_NARROW_REACH};
use pass::Pass;

use crate::kernel::with_best_kernel;
use crate::kernel_pages::prefer_large_pages;

/// A window this wide is quicker as a maximum than as blocks.
const WIDE_WINDOW: usize = 48;

/// A wide window is read in pieces, so that a jump to the goal ends the pass soon.
const PIECE: usize = 2048;

/// Narrow blocks are crossed this many indices at a time.
const LEG: usize = 1 << 16;

#[inline]
pub(super) fn fewest_moves(reaches: &[u32]) -> Option<u32> {
    if reaches[0] as usize >= reaches.len() - 1 {
        return Some(u32::from(reaches.len() > 1));
    }
    with_best_kernel!(|kernel| solve::<false>(kernel, reaches, &mut Vec::new()))
}

pub(super) fn shortest_path(reaches: &[u32]) -> Option<Vec<u32>> {
    let mut path = Vec::new();
    with_best_kernel!(|kernel| solve::<true>(kernel, reaches, &mut path))?;
    path.push(reaches.len() as u32 - 1);
    path.shrink_to_fit();
    Some(path)
}

/// The fewest jumps. With `ROUTE`, `takeoffs` gets the index that each one leaves.
#[inline(always)]
fn solve<const ROUTE: bool>(
    kernel: impl Kernel,
    reaches: &[u32],
    takeoffs: &mut Vec<u32>,
) -> Option<u32> {
    let last = reaches.len() - 1;
    let reaches = &reaches[..last];
    let mut pass = Pass::<ROUTE>::new(takeoffs);

    while pass.window_end < last {
        // A route that has turned out long gets all the room that it can need, in large pages.
        if ROUTE && pass.takeoffs.len() > LEG / MAX_NARROW_REACH && pass.takeoffs.capacity() < last
        {
            pass.takeoffs.reserve_exact(last);
            prefer_large_pages(pass.takeoffs);
        }
        if pass.farthest >= last {
            pass.jump()?;
        } else if pass.window_end - pass.next < WIDE_WINDOW
            && pass.farthest - pass.next <= MAX_NARROW_REACH
        {
            kernel.cross_narrow_blocks(&reaches[..last.min(pass.next + LEG)], &mut pass)?;
            // What stopped the blocks is within one block from here.
            for &reach in reaches[pass.next..].iter().take(BLOCK) {
                pass.read_one(reach)?;
                if reach as usize > MAX_NARROW_REACH {
                    break;
                }
            }
        } else {
            let piece = &reaches[pass.next..(pass.window_end + 1).min(pass.next + PIECE)];
            pass.read_piece(piece, kernel.farthest(piece))?;
        }
    }
    Some(pass.jumps)
}

#[cfg(test)]
mod tests;
