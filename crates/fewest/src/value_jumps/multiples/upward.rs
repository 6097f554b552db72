//! Finds the multiples of a value among the others.
//!
//! A large value has few multiples below the maximum, so they are looked up one by one, as in a
//! sieve. A small value has many, so the values present are tested instead. The choice is made anew
//! for each power of two, so that a few huge values do not make a crowd of small ones slow.

pub(in crate::value_jumps) struct Multiples {
    /// The distinct absolute values, in rising order.
    magnitudes: Vec<u32>,
    /// Where the magnitudes of each bit length end, for the lengths that occur.
    octave_ends: Vec<usize>,
    /// A bit for each hash of a magnitude, which rules out most absent ones in one read.
    filter: Vec<u64>,
}

impl Multiples {
    pub(in crate::value_jumps) fn new(magnitudes: Vec<u32>) -> Self {
        let mut octave_ends: Vec<usize> = (0..=32)
            .map(|bits| magnitudes.partition_point(|&magnitude| u64::from(magnitude) < 1 << bits))
            .collect();
        octave_ends.dedup();
        let mut filter = vec![0; magnitudes.len() / 2 + 1];
        for &magnitude in &magnitudes {
            let (word, bit) = filter_place(magnitude, filter.len());
            filter[word] |= bit;
        }
        Self {
            magnitudes,
            octave_ends,
            filter,
        }
    }

    /// Reports the place of each multiple of the magnitude at `place`, itself included.
    pub(in crate::value_jumps) fn of(&self, place: usize, mut report: impl FnMut(usize)) {
        report(place);
        let divisor = self.magnitudes[place];
        if divisor == 0 {
            return;
        }
        if self.magnitudes[0] == 0 {
            report(0);
        }
        let mut start = place + 1;
        for &end in self.octave_ends.iter().filter(|&&end| end > place + 1) {
            self.in_octave(divisor, &self.magnitudes[start..end], |offset| {
                report(start + offset)
            });
            start = end;
        }
    }

    fn in_octave(&self, divisor: u32, octave: &[u32], mut report: impl FnMut(usize)) {
        let factors = octave[0].div_ceil(divisor)..octave[octave.len() - 1] / divisor + 1;
        if factors.len() * 4 > octave.len() {
            let multiples = octave
                .iter()
                .enumerate()
                .filter(|(_, value)| value.is_multiple_of(divisor));
            multiples.for_each(|(offset, _)| report(offset));
            return;
        }
        for multiple in factors.map(|factor| factor * divisor) {
            let (word, bit) = filter_place(multiple, self.filter.len());
            if self.filter[word] & bit != 0
                && let Ok(offset) = octave.binary_search(&multiple)
            {
                report(offset);
            }
        }
    }
}

fn filter_place(magnitude: u32, words: usize) -> (usize, u64) {
    let hash = u64::from(magnitude).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (
        (((hash >> 32) * words as u64) >> 32) as usize,
        1 << (hash >> 26 & 63),
    )
}
