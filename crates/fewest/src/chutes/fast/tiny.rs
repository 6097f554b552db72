//! A board whose tiles are the bits of one word. Setting up a queue would take longer than this.

use super::{Track, track::Cursor};

/// From the start, which has the lowest bit, to the goal.
pub(super) const MOST_STEPS: u32 = u64::BITS - 1;

#[inline(always)]
pub(super) fn fewest_turns(track: &impl Track, start: u32) -> Option<u32> {
    let goal = track.tiles() - start;
    let (mut standing, mut fresh) = (1u64, u64::MAX >> (MOST_STEPS - goal));
    let (mut cursor, mut turns) = (Cursor::new(track), 0);
    while standing >> goal == 0 {
        let by_two = standing << 1 | standing << 2;
        let mut landings = (by_two | by_two << 2 | by_two << 4) & fresh;
        if landings == 0 {
            return None;
        }
        (standing, fresh, turns) = (0, fresh ^ landings, turns + 1);
        while landings != 0 {
            standing |= 1 << (cursor.destination(start + landings.trailing_zeros()) - start);
            landings &= landings - 1;
        }
    }
    Some(turns)
}
