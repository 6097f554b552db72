//! The spellings of one whole number.
//!
//! Everything that touches a number is taken with it, so that `2O` or `1-2` is refused whole and
//! never read in parts.

use super::{
    Class,
    characters::{fold, is_group_space, is_invisible},
};

/// Why something is not read as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotANumber,
    Fraction,
    /// `1.000` or `"1,234"`: a thousand in one country, and one in the next.
    Grouped,
    /// `1.23E+08`, as a spreadsheet shortens a long number.
    Rounded,
    Huge,
    Placeholder,
    EmptyQuotes,
}

const SUFFIXES: [&str; 20] = [
    "ULL", "ull", "UL", "ul", "LL", "ll", "L", "U", "u", "n", "f", "i8", "u8", "i16", "u16", "i32",
    "u32", "i64", "u64", "usize",
];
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
        return Some((Class::Misspelt(Flaw::Placeholder), "Err:".len() + length));
    }
    let found = PLACEHOLDERS.iter().find(|name| {
        rest.split_at_checked(name.len())
            .is_some_and(|(head, tail)| {
                head.eq_ignore_ascii_case(name)
                    && !tail.starts_with(|c: char| c.is_alphanumeric() || c == '_')
            })
    })?;
    Some((Class::Misspelt(Flaw::Placeholder), found.len()))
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
                return Some((
                    Class::Number(if sign == 1 { -magnitude } else { magnitude }),
                    at,
                ));
            }
            _ => break,
        }
    }
    None
}

fn bare(rest: &str) -> Option<(Class, usize)> {
    let unsigned = rest
        .strip_prefix(|c| matches!(fold(c), '-' | '+'))
        .unwrap_or(rest);
    let digits = unsigned.strip_prefix('.').unwrap_or(unsigned);
    if !digits.starts_with(is_digit) {
        return None;
    }
    let length = unsigned
        .char_indices()
        .find(|&(at, c)| !continues(&unsigned[..at], c, &unsigned[at + c.len_utf8()..]))
        .map_or(unsigned.len(), |(at, _)| at);
    let written = &rest[..rest.len() - unsigned.len() + length];
    let value = written.parse().or_else(|_| evaluate(written));
    Some((
        value.map_or_else(Class::Misspelt, Class::Number),
        written.len(),
    ))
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
        _ if is_invisible(c) => after
            .chars()
            .take(8)
            .find(|&c| !is_invisible(c))
            .map_or(!after.is_empty(), is_digit),
        c => c.is_alphanumeric(),
    }
}

fn quoted(rest: &str) -> Option<(Class, usize)> {
    let opening = rest.chars().next()?;
    let quote = Some(fold(opening)).filter(|c| matches!(c, '"' | '\''))?;
    let body = &rest[opening.len_utf8()..];
    let (at, closing) = body
        .char_indices()
        .take(LONGEST_WRAPPED)
        .take_while(|&(_, c)| !matches!(c, '\n' | '\r'))
        .find(|&(_, c)| fold(c) == quote)?;
    let inside = body[..at].trim();
    let is_grouping = |c| is_digit(c) || matches!(fold(c), ',' | '.' | ' ');
    let class = match bare(inside).or_else(|| placeholder(inside)) {
        Some((class, length)) if length == inside.len() => class,
        Some((_, length)) if inside[length..].chars().all(is_grouping) => {
            Class::Misspelt(Flaw::Grouped)
        }
        None if inside.starts_with('#') && !inside.contains(' ') && inside.len() > 1 => {
            Class::Misspelt(Flaw::Placeholder)
        }
        None if inside.is_empty() => Class::Misspelt(Flaw::EmptyQuotes),
        _ => return None,
    };
    Some((class, opening.len_utf8() + at + closing.len_utf8()))
}

/// The value of a number that is more than a sign and a few ASCII digits.
fn evaluate(written: &str) -> Result<i64, Flaw> {
    if written.len() > 4 * LONGEST_WRAPPED {
        return Err(Flaw::Huge);
    }
    if written.contains(is_group_space) {
        return Err(Flaw::Grouped);
    }
    let plain: String = written
        .chars()
        .map(fold)
        .filter(|c| !matches!(c, '_' | '\''))
        .collect();
    let unsigned = plain.strip_prefix(['-', '+']).unwrap_or(&plain);
    let magnitude = match unsigned.strip_prefix("0x") {
        Some(hex) if hex.bytes().all(|b| b.is_ascii_hexdigit()) && !hex.is_empty() => {
            i64::from_str_radix(hex, 16).map_err(|_| Flaw::Huge)?
        }
        _ => {
            let stem = SUFFIXES.iter().find_map(|end| unsigned.strip_suffix(end));
            decimal(stem.unwrap_or(unsigned))?
        }
    };
    Ok(if plain.starts_with('-') {
        -magnitude
    } else {
        magnitude
    })
}

/// Reads `12`, `3.0` or `1e3` digit by digit: floating point would round.
fn decimal(text: &str) -> Result<i64, Flaw> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let all_digits = |part: &str| part.bytes().all(|b| b.is_ascii_digit());
    let power: i16 = exponent.parse().map_err(|_| Flaw::NotANumber)?;
    if !all_digits(whole) || !all_digits(fraction) {
        return Err(Flaw::NotANumber);
    }
    let could_lead_a_group = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    if mantissa == text && fraction.len() == 3 && could_lead_a_group {
        return Err(Flaw::Grouped);
    }
    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let scale = i64::from(power) + whole.len() as i64 - significant.len() as i64;
    let scale = u32::try_from(scale).map_err(|_| Flaw::Fraction)?;
    if exponent.starts_with('+') && (1..i64::from(power)).contains(&(fraction.len() as i64)) {
        return Err(Flaw::Rounded);
    }
    let value = significant.parse::<i64>().ok();
    value
        .and_then(|value| value.checked_mul(10i64.checked_pow(scale)?))
        .ok_or(Flaw::Huge)
}
