//! The inner loops, and their portable forms.

#[cfg(target_arch = "x86_64")]
mod avx2;

use crate::kernel::Portable;
use crate::value_jumps::hash::Hash;

pub(super) const BLOCK: usize = 64;

/// Equal values this many indices apart, or fewer, are near each other.
pub(super) const NEAR: usize = 16;

/// For up to this many values, a filter fits in vector registers.
const FEW: usize = 48;

/// Bits for the hashes of the wanted values. Other values pass now and then.
pub(super) struct Filter {
    hash: Hash,
    /// Has a bit for every number that `hash` gives.
    words: Vec<u32>,
    /// The same for each of the top three bytes of the whole hash, if the values are few.
    bytes: Option<[[i32; 8]; 3]>,
}

impl Filter {
    pub(super) fn new(wanted: &[i32]) -> Self {
        let bits = (wanted.len() * 128)
            .clamp(1 << 12, 1 << 26)
            .next_power_of_two();
        let (hash, mut words) = (Hash::onto(bits), vec![0; bits / 32]);
        for bit in wanted.iter().map(|&value| hash.of(value)) {
            words[bit / 32] |= 1 << (bit % 32);
        }
        let bytes = (wanted.len() <= FEW).then(|| {
            let mut tables = [[0; 8]; 3];
            for &value in wanted {
                for (table, byte) in tables.iter_mut().zip(hash.whole(value).to_be_bytes()) {
                    table[usize::from(byte % 8)] |= (1u32 << 31 >> (byte / 8)).cast_signed();
                }
            }
            tables
        });
        Self { hash, words, bytes }
    }

    #[inline(always)]
    pub(super) fn passes(&self, value: i32) -> bool {
        let bit = self.hash.of(value);
        self.words[bit / 32] >> (bit % 32) & 1 == 1
    }
}

pub(super) trait Kernel: Copy {
    /// A bit for each wanted value, and a few others, in a block of at most `BLOCK`.
    fn passing(self, filter: &Filter, block: &[i32]) -> u64;

    /// A bit for each of the first `BLOCK` values that is this one.
    fn equal(self, values: &[i32], value: i32) -> u64;

    /// A bit for each of the `BLOCK` indices from `first` that has no equal value near before it.
    fn heads(self, values: &[i32], first: usize) -> u64;
}

impl Kernel for Portable {
    #[inline(always)]
    fn passing(self, filter: &Filter, block: &[i32]) -> u64 {
        let values = block.iter().rev();
        values.fold(0, |bits, &value| {
            bits << 1 | u64::from(filter.passes(value))
        })
    }

    #[inline(always)]
    fn equal(self, values: &[i32], value: i32) -> u64 {
        let mut flags = [0; BLOCK];
        for (flag, &other) in flags.iter_mut().zip(values) {
            *flag = u8::from(other == value);
        }
        bits_of(&flags)
    }

    #[inline(always)]
    fn heads(self, values: &[i32], first: usize) -> u64 {
        let (end, mut flags) = (values.len().min(first + BLOCK), [0; BLOCK]);
        for (flag, index) in flags.iter_mut().zip(first..end) {
            let value = values[index];
            *flag = u8::from(match values[..index].last_chunk::<NEAR>() {
                // A fold has no early exit, so it compiles to vector code.
                Some(near) => near.iter().fold(true, |all, &it| all & (it != value)),
                None => !values[..index].contains(&value),
            });
        }
        bits_of(&flags)
    }
}

/// Packs bytes that are 0 or 1. The multiplication gathers eight of them in its top byte.
#[inline(always)]
fn bits_of(flags: &[u8; BLOCK]) -> u64 {
    let eights = flags.as_chunks().0.iter().rev();
    eights.fold(0, |bits, &eight| {
        bits << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}
