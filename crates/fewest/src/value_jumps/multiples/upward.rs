//! Finds the multiples of a value among the others.
//!
//! A large value has few multiples below the maximum, so they are looked up one by one, as in a
//! sieve. A small value has many, so the values present are tested instead. The choice is made anew
//! for each power of two, so that a few huge values do not make a crowd of small ones slow.
//!
//! Both ways are slow where many middling values face as many large ones. So once they have cost
//! as much as factoring that octave would, it is factored, and each value's multiples are kept.

use std::{
    ops::Range,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::divisors;
use crate::{check_memory, kernel::with_best_kernel};

/// Looking one multiple up costs about this many tests of a value that is present.
const LOOK_UP_COST: usize = 4;
/// And listing a value's divisors costs about this many.
const FACTORING_COST: usize = 256;

pub(in crate::value_jumps) struct Multiples {
    /// The distinct absolute values, in rising order.
    magnitudes: Vec<u32>,
    octaves: Vec<Octave>,
    /// A bit for each hash of a magnitude, which rules out most absent ones in one read.
    filter: Vec<u64>,
}

/// The magnitudes of one bit length.
#[derive(Default)]
struct Octave {
    places: Range<usize>,
    cost_so_far: AtomicUsize,
    /// The place of a divisor and that of its multiple here, sorted. `None` if they would not fit.
    pairs: OnceLock<Option<Vec<[u32; 2]>>>,
}

impl Multiples {
    pub(in crate::value_jumps) fn new(magnitudes: Vec<u32>) -> Self {
        let start = |bits: u32| magnitudes.partition_point(|&it| u64::from(it) < 1 << bits);
        let octave = |bits| Octave {
            places: start(bits)..start(bits + 1),
            ..Octave::default()
        };
        let octaves = (0..32).map(octave).filter(|it| !it.places.is_empty());
        let mut filter = vec![0; magnitudes.len() / 2 + 1];
        for &magnitude in &magnitudes {
            let (word, bit) = filter_place(magnitude, filter.len());
            filter[word] |= bit;
        }
        Self {
            octaves: octaves.collect(),
            magnitudes,
            filter,
        }
    }

    /// Reports the place of each multiple of the magnitude at `place`, itself included.
    pub(in crate::value_jumps) fn of(&self, place: usize, mut report: impl FnMut(usize)) {
        report(place);
        if self.magnitudes[place] == 0 {
            return;
        }
        if self.magnitudes[0] == 0 {
            report(0);
        }
        for octave in self.octaves.iter().filter(|it| it.places.start > place) {
            self.in_octave(place, octave, &mut report);
        }
    }

    fn in_octave(&self, place: usize, octave: &Octave, report: impl FnMut(usize)) {
        let (divisor, places) = (self.magnitudes[place], octave.places.clone());
        let [least, most] = [places.start, places.end - 1].map(|it| self.magnitudes[it]);
        let factors = least.div_ceil(divisor)..most / divisor + 1;
        let cost = places.len().min(factors.len() * LOOK_UP_COST);
        let cost_so_far = octave.cost_so_far.load(Relaxed).saturating_add(cost);
        octave.cost_so_far.store(cost_so_far, Relaxed);
        if cost_so_far / FACTORING_COST > places.len()
            && let Some(pairs) = octave.pairs.get_or_init(|| self.pairs_into(places.clone()))
        {
            let first = pairs.partition_point(|pair| pair[0] < place as u32);
            let own = pairs[first..]
                .iter()
                .take_while(|pair| pair[0] == place as u32);
            own.map(|pair| pair[1] as usize).for_each(report);
        } else if cost == places.len() {
            let is_multiple = |&at: &usize| self.magnitudes[at].is_multiple_of(divisor);
            places.filter(is_multiple).for_each(report);
        } else {
            let found = factors.filter_map(|factor| self.find(factor * divisor, places.clone()));
            found.for_each(report);
        }
    }

    fn pairs_into(&self, octave: Range<usize>) -> Option<Vec<[u32; 2]>> {
        let (mut pairs, mut divisors) = (Vec::new(), Vec::new());
        for multiple in octave.clone() {
            with_best_kernel!(|_| divisors::list(self.magnitudes[multiple], &mut divisors));
            if pairs.len() + divisors.len() > pairs.capacity() {
                let room = 2 * (pairs.len() + divisors.len());
                check_memory((room * size_of::<[u32; 2]>()) as u64).ok()?;
                pairs.try_reserve_exact(room - pairs.len()).ok()?;
            }
            let present = divisors
                .iter()
                .filter_map(|&it| self.find(it, 0..octave.start));
            pairs.extend(present.map(|divisor| [divisor as u32, multiple as u32]));
        }
        pairs.sort_unstable();
        Some(pairs)
    }

    #[inline]
    fn find(&self, magnitude: u32, among: Range<usize>) -> Option<usize> {
        let (word, bit) = filter_place(magnitude, self.filter.len());
        let start = among.start;
        let search = || self.magnitudes[among].binary_search(&magnitude).ok();
        Some(start + (self.filter[word] & bit != 0).then(search)??)
    }
}

fn filter_place(magnitude: u32, words: usize) -> (usize, u64) {
    let hash = u64::from(magnitude).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (
        (((hash >> 32) * words as u64) >> 32) as usize,
        1 << (hash >> 26 & 63),
    )
}

#[test]
fn agrees_with_division_before_and_after_an_octave_is_factored() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut magnitudes = vec![0, 1, 2, 1 << 31];
    magnitudes.extend((0..600).map(|_| rng.u32(1 << 14..1 << 15)));
    for at in 0..600 {
        magnitudes.push(magnitudes[4 + at] * rng.u32(1 << 15..1 << 16));
        magnitudes.push(rng.u32(..1 << 31));
    }
    magnitudes.sort_unstable();
    magnitudes.dedup();
    let multiples = Multiples::new(magnitudes.clone());
    for (place, &divisor) in magnitudes
        .iter()
        .enumerate()
        .cycle()
        .take(2 * magnitudes.len())
    {
        let mut found = Vec::new();
        multiples.of(place, |at| found.push(at));
        found.sort_unstable();
        let expected = (0..magnitudes.len()).filter(|&at| magnitudes[at].is_multiple_of(divisor));
        assert_eq!(found, Vec::from_iter(expected), "{divisor}");
    }
    let is_factored = |octave: &Octave| matches!(octave.pairs.get(), Some(Some(_)));
    assert!(multiples.octaves.iter().any(is_factored));
}
