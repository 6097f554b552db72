//! The bulk path: a run of plain integers with the same gap between each two.
//!
//! Once a reader has accepted a number, a gap and a number, more of the same can tell it nothing
//! new, whatever the form. So the grammar is here once, and is tiny: an optional minus, digits
//! without a leading zero, the gap. The run ends before anything else, and the tokenizer decides.

#[cfg(target_arch = "x86_64")]
mod kernel_avx2;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

/// The longest gap that is read in bulk: a comma, a line break and some indentation.
const LONGEST_GAP: usize = 16;
/// Numbers read one by one before wider steps are tried, which a short row would not repay.
const WARM_UP: usize = 8;
const MOST_DIGITS: usize = 10;

/// What a run may add.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Whether the numbers are `i32`. If not they are `u32`, and stored by their bits.
    pub signed: bool,
    pub room: usize,
}

struct Run<'a> {
    text: &'a [u8],
    /// Where the next number starts.
    at: usize,
    gap: &'a [u8],
    limits: Limits,
    values: &'a mut Vec<i32>,
}

/// Appends each number that has `gap` on both sides, and returns where the last one ends.
pub fn read(text: &[u8], gap: &str, limits: Limits, values: &mut Vec<i32>) -> usize {
    read_with(text, gap, limits, values, widest_kernel)
}

fn widest_kernel(_run: &mut Run) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = crate::kernel::Avx2::detect() {
        kernel_avx2::read(avx2, _run);
    }
}

/// `kernel` reads as much as it likes. Without one, the same is read a byte at a time.
fn read_with(
    text: &[u8],
    gap: &str,
    limits: Limits,
    values: &mut Vec<i32>,
    kernel: fn(&mut Run),
) -> usize {
    let gap = gap.as_bytes();
    let is_plain = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b'|');
    if !(1..=LONGEST_GAP).contains(&gap.len())
        || !gap.iter().all(is_plain)
        || !text.starts_with(gap)
    {
        return 0;
    }
    let mut run = Run {
        text,
        at: gap.len(),
        gap,
        limits,
        values,
    };
    while (0..WARM_UP).all(|_| run.read_one().is_some()) {
        run.read_single_digits();
        kernel(&mut run);
    }
    run.at - gap.len()
}

impl Run<'_> {
    fn range(&self) -> RangeInclusive<i64> {
        if self.limits.signed {
            i32::MIN.into()..=i32::MAX.into()
        } else {
            0..=u32::MAX.into()
        }
    }

    #[inline(always)]
    fn read_one(&mut self) -> Option<()> {
        let rest = &self.text[self.at..];
        let is_negative = self.limits.signed && *rest.first()? == b'-';
        let digits = &rest[usize::from(is_negative)..];
        let (mut length, mut magnitude) = (0, 0);
        while length < MOST_DIGITS && digits.get(length)?.is_ascii_digit() {
            magnitude = 10 * magnitude + i64::from(digits[length] - b'0');
            length += 1;
        }
        let value = if is_negative { -magnitude } else { magnitude };
        let after = digits.get(length..length + self.gap.len())?;
        let is_plain = length == 1 || length > 1 && digits[0] != b'0';
        // A byte at a time, since a call to `memcmp` costs more than the whole number.
        if !is_plain || !after.iter().eq(self.gap) || !self.range().contains(&value) {
            return None;
        }
        self.limits.room = self.limits.room.checked_sub(1)?;
        self.values.push(value as i32);
        self.at += usize::from(is_negative) + length + self.gap.len();
        Some(())
    }

    /// Where every second byte is a digit there is nothing to search for.
    fn read_single_digits(&mut self) {
        const BLOCK: usize = 32;
        let &[gap] = self.gap else { return };
        let zero = u16::from_le_bytes([b'0', gap]);
        let digit = |pair: &[u8; 2]| u16::from_le_bytes(*pair).wrapping_sub(zero);
        let (pairs, _) = self.text[self.at..].as_chunks::<2>();
        for block in pairs.as_chunks::<BLOCK>().0 {
            let all_digits = block
                .iter()
                .fold(true, |all, pair| all & (digit(pair) < 10));
            if !all_digits || self.limits.room < BLOCK {
                return;
            }
            self.values
                .extend(block.iter().map(|pair| i32::from(digit(pair))));
            self.limits.room -= BLOCK;
            self.at += 2 * BLOCK;
        }
    }
}
