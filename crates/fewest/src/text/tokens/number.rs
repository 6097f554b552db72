//! The spellings of one whole number.
//!
//! Everything that touches a number is taken with it, so that `2O` or `1-2` is refused whole and
//! never read in parts.

use super::Class::{self, Misspelt, Number};
use super::characters::{fold, is_group_space, is_invisible, is_letter, length_while};
use crate::text::Fault;

const SUFFIXES: &str = "ULL ull UL ul LL ll L U u n f i8 u8 i16 u16 i32 u32 i64 u64 usize";
/// What programs write in place of a value that they lack.
const PLACEHOLDERS: [&str; 9] = [
    "N/A", "NaN", "NA", "<NA>", "null", "None", "nil", "Infinity", "inf",
];
const NUMPY_SCALARS: [&str; 4] = ["np.int64(", "np.int32(", "np.uint32(", "np.float64("];
/// The longest quoted or wrapped text, in bytes, that is examined for a number.
const LONGEST_WRAPPED: usize = 64;

/// The class and length of the number that `rest` starts with, if it starts with one.
pub fn scan(rest: &str) -> Option<(Class, usize)> {
    let unwrapped = bare(rest).or_else(|| placeholder(rest));
    unwrapped.or_else(|| quoted(rest)).or_else(|| {
        let opening = NUMPY_SCALARS.iter().find(|name| rest.starts_with(**name))?;
        let (class, length) = bare(&rest[opening.len()..])?;
        let end = opening.len() + length;
        rest[end..].starts_with(')').then_some((class, end + 1))
    })
}

fn placeholder(rest: &str) -> Option<(Class, usize)> {
    // LibreOffice's `Err:502`.
    if let Some((_, length)) = rest.strip_prefix("Err:").and_then(bare) {
        return Some((Misspelt(&Fault::Placeholder), "Err:".len() + length));
    }
    PLACEHOLDERS.iter().find_map(|name| {
        let (head, tail) = rest.split_at_checked(name.len())?;
        let is_found = head.eq_ignore_ascii_case(name) && !tail.starts_with(is_letter);
        is_found.then_some((Misspelt(&Fault::Placeholder), name.len()))
    })
}

fn is_digit(c: char) -> bool {
    fold(c).is_ascii_digit()
}

/// A few ASCII digits that end where nothing could continue them: nearly every number.
#[inline]
pub fn plain(rest: &str) -> Option<(Class, usize)> {
    let sign = usize::from(rest.starts_with('-'));
    let mut magnitude = 0;
    for (at, byte) in rest.bytes().enumerate().skip(sign).take(12) {
        match byte {
            b'0'..=b'9' => magnitude = 10 * magnitude + i64::from(byte - b'0'),
            b' ' | b',' | b';' | b'\t' | b'\r' | b'\n' | b']' | b'}' if at > sign => {
                return Some((Number(if sign == 1 { -magnitude } else { magnitude }), at));
            }
            _ => break,
        }
    }
    None
}

fn bare(rest: &str) -> Option<(Class, usize)> {
    let is_sign = |c| matches!(fold(c), '-' | '+');
    let unsigned = rest.strip_prefix(is_sign).unwrap_or(rest);
    let digits = unsigned.strip_prefix('.').unwrap_or(unsigned);
    if !digits.starts_with(is_digit) {
        return None;
    }
    let written = &rest[..rest.len() - unsigned.len() + length_while(unsigned, continues)];
    let value = written.parse().or_else(|_| evaluate(written));
    Some((value.map_or_else(Misspelt, Number), written.len()))
}

/// Whether `c` belongs to the number that began with `before`.
fn continues(before: &str, c: char, after: &str) -> bool {
    match fold(c) {
        '.' => !after.starts_with(".."),
        '_' | '%' => true,
        '-' | '+' | '/' | '\'' => after.starts_with(is_digit),
        _ if is_group_space(c) => {
            before.len() <= 3 && after.chars().take_while(|&c| is_digit(c)).take(4).count() == 3
        }
        _ if is_invisible(c) => {
            let visible = after.chars().take(8).find(|&c| !is_invisible(c));
            visible.map_or(!after.is_empty(), is_digit)
        }
        c => c.is_alphanumeric(),
    }
}

fn quoted(rest: &str) -> Option<(Class, usize)> {
    let opening = rest.chars().next()?;
    let quote = Some(fold(opening)).filter(|c| matches!(c, '"' | '\''))?;
    let body = &rest[opening.len_utf8()..];
    let mut near = body.char_indices().take(LONGEST_WRAPPED);
    let end = near.find(|&(_, c)| fold(c) == quote || matches!(c, '\n' | '\r'));
    let (at, closing) = end.filter(|&(_, c)| fold(c) == quote)?;
    let inside = body[..at].trim();
    let is_grouping = |c| is_digit(c) || matches!(fold(c), ',' | '.' | ' ');
    let class = match bare(inside).or_else(|| placeholder(inside)) {
        Some((class, length)) if length == inside.len() => class,
        Some((_, length)) if inside[length..].chars().all(is_grouping) => {
            Misspelt(&Fault::Thousands)
        }
        None if inside.starts_with('#') && !inside.contains(' ') && inside.len() > 1 => {
            Misspelt(&Fault::Placeholder)
        }
        None if inside.is_empty() => Misspelt(&Fault::EmptyCell),
        _ => return None,
    };
    Some((class, opening.len_utf8() + at + closing.len_utf8()))
}

/// The value of a number that is more than a sign and a few ASCII digits.
fn evaluate(written: &str) -> Result<i64, &'static Fault> {
    if written.len() > 4 * LONGEST_WRAPPED {
        return Err(&Fault::Huge);
    }
    if written.contains(is_group_space) {
        return Err(&Fault::Thousands);
    }
    let plain = String::from_iter(written.chars().map(fold)).replace(['_', '\''], "");
    let unsigned = plain.strip_prefix(['-', '+']).unwrap_or(&plain);
    let sign = if plain.starts_with('-') { -1 } else { 1 };
    let is_hex = |hex: &&str| hex.bytes().all(|b| b.is_ascii_hexdigit()) && !hex.is_empty();
    if let Some(hex) = unsigned.strip_prefix("0x").filter(is_hex) {
        return Ok(sign * i64::from_str_radix(hex, 16).map_err(|_| &Fault::Huge)?);
    }
    let mut suffixes = SUFFIXES.split(' ');
    let stem = suffixes.find_map(|suffix| unsigned.strip_suffix(suffix));
    Ok(sign * decimal(stem.unwrap_or(unsigned))?)
}

/// Reads `12`, `3.0` or `1e3` digit by digit: floating point would round.
fn decimal(text: &str) -> Result<i64, &'static Fault> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let all_digits = |part: &str| part.bytes().all(|b| b.is_ascii_digit());
    let power: i16 = exponent.parse().map_err(|_| &Fault::NotANumber)?;
    if !all_digits(whole) || !all_digits(fraction) {
        return Err(&Fault::NotANumber);
    }
    let could_lead_a_group = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    // `1.000` is a thousand in one country, and one in the next.
    if mantissa == text && fraction.len() == 3 && could_lead_a_group {
        return Err(&Fault::Thousands);
    }
    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let scale = i64::from(power) + whole.len() as i64 - significant.len() as i64;
    let scale = u32::try_from(scale).map_err(|_| &Fault::Fraction)?;
    // A spreadsheet shortens a long number to `1.23E+08`.
    if exponent.starts_with('+') && (1..i64::from(power)).contains(&(fraction.len() as i64)) {
        return Err(&Fault::Rounded);
    }
    let scaled = |value: i64| value.checked_mul(10i64.checked_pow(scale)?);
    let value = significant.parse().ok().and_then(scaled);
    value.ok_or(&Fault::Huge)
}
