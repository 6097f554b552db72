//! Every group, with no table of them.
//!
//! Equal values that lie near each other form a *cluster*, which a vector finds when the search gets
//! there. So only the first index of each cluster, its *head*, has to be looked up. A bit filter
//! shows that most heads are the only one with their value, and the rest are linked in rings.

use super::kernel::{BLOCK, Kernel, NEAR};
use super::{
    groups::Groups,
    indices::{Indices, ones},
    rings::Rings,
};

/// Of the 64 indices round one, those from which a cluster could go on out of sight.
const OUTER: u64 = !(((1 << (2 * NEAR)) - 1) << (BLOCK / 2 - NEAR));

#[derive(Clone, Copy, Default)]
struct Word {
    heads: u64,
    /// The indices that may be in a cluster with others.
    clustered: u64,
    /// The heads that are in a ring, if only with themselves.
    ringed: u64,
    /// How many of those the words before have.
    ringed_before: u32,
    /// The heads whose group has another cluster.
    far: u64,
}

pub(super) struct Clusters<'a, K> {
    kernel: K,
    values: &'a [i32],
    words: Vec<Word>,
    ringed: Vec<u32>,
    /// From one place in `ringed` to another.
    rings: Vec<u32>,
}

/// A bit for each head.
#[inline(always)]
pub(super) fn heads(kernel: impl Kernel, values: &[i32]) -> Vec<u64> {
    let mut heads = Vec::with_capacity(values.len().div_ceil(BLOCK));
    for first in (0..values.len()).step_by(BLOCK) {
        heads.push(kernel.heads(values, first));
    }
    heads
}

impl<'a, K: Kernel> Clusters<'a, K> {
    /// Both are bits. `suspects` has every head whose value another has too.
    #[inline(always)]
    pub(super) fn of(kernel: K, values: &'a [i32], heads: &[u64], suspects: &[u64]) -> Self {
        let count = Indices::count_all(suspects);
        let (mut words, mut ringed) = (
            vec![Word::default(); heads.len()],
            Vec::with_capacity(count),
        );
        for (word, (&own, &bits)) in heads.iter().zip(suspects).enumerate() {
            let later = heads.get(word + 1).map_or(0, |heads| !heads);
            let mut clustered = u128::from(later) << BLOCK | u128::from(!own);
            for shift in 0..NEAR.ilog2() {
                clustered |= clustered >> (1 << shift);
            }
            words[word] = Word {
                heads: own,
                clustered: (clustered | clustered >> 1) as u64,
                ringed: bits,
                ringed_before: ringed.len() as u32,
                far: 0,
            };
            for index in (Indices { word, bits }).iter() {
                ringed.push(index as u32);
            }
        }
        let their_values: Vec<i32> = ringed.iter().map(|&it| values[it as usize]).collect();
        let Rings(rings) = Rings::of(&their_values);
        for (place, (&index, &next)) in (0..).zip(ringed.iter().zip(&rings)) {
            words[index as usize / BLOCK].far |= u64::from(next != place) << (index % 64);
        }
        Self {
            kernel,
            values,
            words,
            ringed,
            rings,
        }
    }

    #[inline(always)]
    fn equal_in(&self, word: usize, value: i32) -> u64 {
        self.kernel.equal(&self.values[word * BLOCK..], value)
    }

    #[inline(always)]
    fn head_of(&self, index: usize) -> Indices {
        let Indices { mut word, bits } = Indices::only(index);
        let mut heads = self.words[word].heads & (bits | (bits - 1));
        if heads & bits != 0 {
            return Indices { word, bits };
        }
        loop {
            if let Some(bit) = (heads & self.equal_in(word, self.values[index])).checked_ilog2() {
                return Indices::only(word * BLOCK + bit as usize);
            }
            word -= 1;
            heads = self.words[word].heads;
        }
    }

    /// Gives the cluster of this head, as far as it lies before the word `end`.
    #[inline(always)]
    fn cluster<E>(
        &self,
        head: usize,
        end: usize,
        each: &mut impl FnMut(Indices) -> Result<(), E>,
    ) -> Result<(), E> {
        let alone = Indices::only(head);
        if self.words[alone.word].clustered & alone.bits == 0 {
            return each(alone);
        }
        for word in alone.word..end.min(self.values.len().div_ceil(BLOCK)) {
            let bits = self.equal_in(word, self.values[head]);
            each(Indices { word, bits })?;
            if bits >> (BLOCK - NEAR) == 0 {
                break;
            }
        }
        Ok(())
    }
}

impl<K: Kernel> Groups for Clusters<'_, K> {
    #[inline(always)]
    fn unique(&self, word: usize) -> u64 {
        !(self.words[word].clustered | self.words[word].far)
    }

    #[inline(always)]
    fn around(&self, Indices { word, bits }: Indices) -> Option<[u64; 3]> {
        let first = (word * BLOCK).checked_sub(BLOCK / 2)?;
        let values: &[i32; 2 * BLOCK] = self.values[first..].first_chunk()?;
        let (mut low, mut high) = (0, 0);
        for bit in ones(bits) {
            let members = self
                .kernel
                .equal(&values[bit..][..BLOCK], values[bit + BLOCK / 2]);
            if members & OUTER != 0 {
                return None;
            }
            (low, high) = (low | members << bit, high | members >> 1 >> (63 - bit));
        }
        let (below, within, above) = (low << 32, low >> 32 | high << 32, high >> 32);
        // A head is never above the other members.
        let far = below & self.words[word - 1].far | within & self.words[word].far;
        (far == 0).then_some([below, within, above])
    }

    #[inline(always)]
    fn members<E>(
        &self,
        index: usize,
        mut each: impl FnMut(Indices) -> Result<(), E>,
    ) -> Result<(), E> {
        let own = self.head_of(index);
        let word = &self.words[own.word];
        if word.far & own.bits == 0 {
            return self.cluster(own.first(), usize::MAX, &mut each);
        }
        let first = word.ringed_before + (word.ringed & (own.bits - 1)).count_ones();
        let (mut place, mut before) = (first, own.first());
        loop {
            place = self.rings[place as usize];
            let head = self.ringed[place as usize] as usize;
            // A ring runs downward. Stopping at the head above reads no long stretch twice.
            let end = if head < before {
                before / BLOCK + 1
            } else {
                usize::MAX
            };
            self.cluster(head, end, &mut each)?;
            if place == first {
                return Ok(());
            }
            before = head;
        }
    }
}
