//! Rings for more distinct values than the cache holds.
//!
//! Equal values have equal hashes, so dealing the values into piles by hash keeps each group in one
//! pile, and each pile is linked on its own. Both the dealing and the linking split in two, for two
//! threads.

use std::{mem::take, thread};

use super::rings;
use crate::kernel::with_best_kernel;
use crate::kernel_pages::large_vec;
use crate::value_jumps::hash::Hash;

const PILE: usize = 24_000;

/// Dealing to more piles than this at once would itself miss the cache.
const MOST_PILES: usize = 1 << 9;

/// Below this length, starting threads costs about what they save.
pub(super) const TWO_THREADS_FROM: usize = 1 << 17;

/// What half of the array puts on one pile.
struct Share<'a> {
    /// The values, until linking puts in their place the index that each one's ring leads to.
    values: &'a mut [i32],
    indices: &'a [u32],
}

/// Refills `rings`.
pub(super) fn link_in_piles(values: &[i32], rings: &mut Vec<u32>) {
    let piles = (values.len() / PILE)
        .clamp(2, MOST_PILES)
        .next_power_of_two();
    let (hash, middle) = (Hash::onto(piles), values.len() / 2);
    let threads = values.len() >= TWO_THREADS_FROM;
    let mut dealt = large_vec(values.len());
    dealt.resize(values.len(), 0);
    rings.resize(values.len(), 0);

    // Until the end, `rings` holds the index that each dealt value came from.
    let (values, dealt, rings) = (
        values.split_at(middle),
        dealt.split_at_mut(middle),
        rings.split_at_mut(middle),
    );
    let mut halves = [
        Half {
            first: 0,
            values: values.0,
            dealt: dealt.0,
            rings: rings.0,
            starts: [0; _],
        },
        Half {
            first: middle as u32,
            values: values.1,
            dealt: dealt.1,
            rings: rings.1,
            starts: [0; _],
        },
    ];
    both(threads, halves.each_mut(), |half| half.deal(hash));

    let [early, late] = halves.each_mut().map(Half::shares);
    let mut shares: Vec<[Share; 2]> = early.zip(late).map(Into::into).take(piles).collect();
    // A pile far above the usual size holds a big group, not more distinct values.
    let room = 4 * middle / piles + 1;
    both(threads, shares.split_at_mut(piles / 2).into(), |piles| {
        with_best_kernel!(|_| link(piles, room))
    });

    both(threads, halves.each_mut(), |half| half.collect(hash));
}

fn both<T: Send + ?Sized>(threads: bool, [one, other]: [&mut T; 2], work: impl Fn(&mut T) + Sync) {
    let spawned = thread::scope(|scope| {
        let spawned = threads
            && thread::Builder::new()
                .spawn_scoped(scope, || work(other))
                .is_ok();
        work(one);
        spawned
    });
    if !spawned {
        work(other);
    }
}

struct Half<'a> {
    first: u32,
    values: &'a [i32],
    dealt: &'a mut [i32],
    rings: &'a mut [u32],
    /// Where each pile's share begins.
    starts: [usize; MOST_PILES + 1],
}

impl Half<'_> {
    fn deal(&mut self, hash: Hash) {
        for &value in self.values {
            self.starts[hash.of(value) % MOST_PILES + 1] += 1;
        }
        for pile in 0..MOST_PILES {
            self.starts[pile + 1] += self.starts[pile];
        }
        let mut cursors = self.starts;
        for (index, &value) in (self.first..).zip(self.values) {
            let cursor = &mut cursors[hash.of(value) % MOST_PILES];
            (self.dealt[*cursor], self.rings[*cursor]) = (value, index);
            *cursor += 1;
        }
    }

    fn shares(&mut self) -> impl Iterator<Item = Share<'_>> {
        let (mut rest, indices) = (&mut *self.dealt, &*self.rings);
        self.starts.windows(2).map(move |bounds| {
            let values;
            (values, rest) = take(&mut rest).split_at_mut(bounds[1] - bounds[0]);
            Share {
                values,
                indices: &indices[bounds[0]..bounds[1]],
            }
        })
    }

    /// Dealing again visits the piles in the same order, which brings the results home in sequence.
    fn collect(&mut self, hash: Hash) {
        let mut cursors = self.starts;
        for (link, &value) in self.rings.iter_mut().zip(self.values) {
            let cursor = &mut cursors[hash.of(value) % MOST_PILES];
            *link = self.dealt[*cursor].cast_unsigned();
            *cursor += 1;
        }
    }
}

#[inline(always)]
fn link(piles: &mut [[Share; 2]], usual_room: usize) {
    let (mut values, mut table, mut links) = (Vec::new(), Vec::new(), Vec::new());
    for [early, late] in piles {
        values.clear();
        values.extend_from_slice(early.values);
        values.extend_from_slice(late.values);
        let mut room = values.len().min(usual_room);
        while !rings::link(&values, room, &mut table, &mut links) {
            room *= 2;
        }

        // The copy of the values has done its job, and now gives each place in the pile its index.
        values.clear();
        values.extend(
            early
                .indices
                .iter()
                .chain(late.indices)
                .map(|index| index.cast_signed()),
        );
        let entries = early.values.iter_mut().chain(late.values.iter_mut());
        entries
            .enumerate()
            .for_each(|(place, entry)| *entry = values[links[place] as usize]);
    }
}
