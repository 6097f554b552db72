//! One greedy pass.
//!
//! The indices that take exactly k jumps form an unbroken window. Walk through it and remember the
//! farthest index that any of them reaches: that is where the next window ends.

use crate::trace::{Cue, Listing, Move, Step};
use crate::{Route, range_jumps::Reaches};

pub(super) fn solve(reaches: &Reaches, mut note: impl FnMut(Step)) -> Option<Route> {
    let mut path = Vec::new();
    let mut window_end = 0;
    let (mut farthest, mut best_takeoff) = (0, 0);
    note(Step::Start { at: 0 });

    for index in 0..reaches.last() {
        note(Step::Visit { at: index });
        if reaches.farthest_from(index) > farthest {
            (farthest, best_takeoff) = (reaches.farthest_from(index), index);
            let by = Move::jump(index, farthest);
            note(Step::Extend { by });
        }
        if index == window_end {
            if farthest == index {
                return None;
            }
            path.push(best_takeoff as u32);
            window_end = farthest;
            note(Step::OpenWindow {
                first: index + 1,
                last: window_end,
                cost: path.len() as u32,
            });
        }
    }
    path.push(reaches.last() as u32);
    Some(Route::of_jumps(path))
}

#[rustfmt::skip]
pub(super) fn listing() -> Listing {
    Listing::new(&[
        ("jumps = 0; end = 0; farthest = 0",    &[Cue::Start]),
        ("for i from 0 to last - 1:",           &[Cue::Visit]),
        ("  far = min(i + reach[i], last)",     &[]),
        ("  if far > farthest: farthest = far", &[Cue::Extend]),
        ("  if i is end:",                      &[]),
        ("    if farthest is i: return -1",     &[Cue::NoRoute]),
        ("    jumps += 1; end = farthest",      &[Cue::Round]),
        ("return jumps",                        &[Cue::Found]),
    ])
}
