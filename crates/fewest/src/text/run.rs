//! The bulk path: a run of plain integers with the same gap between each two.

/// What a run may add.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub signed: bool,
    pub room: usize,
}

/// Appends each number that has `gap` on both sides, and returns where the last one ends.
pub(super) fn read(text: &[u8], gap: &str, limits: Limits, values: &mut Vec<i32>) -> usize {
    let gap = gap.as_bytes();
    if gap.is_empty() || !gap.iter().all(|byte| b" \t\r\n,;|".contains(byte)) {
        return 0;
    }
    let mut at = 0;
    for _ in 0..limits.room {
        let Some(rest) = text[at..].strip_prefix(gap) else {
            break;
        };
        let sign = usize::from(limits.signed && rest.first() == Some(&b'-'));
        let length = rest[sign..]
            .iter()
            .take(10)
            .take_while(|b| b.is_ascii_digit())
            .count();
        let (digits, after) = rest[sign..].split_at(length);
        if !matches!(digits, [_] | [b'1'..=b'9', ..]) || length > 9 || !after.starts_with(gap) {
            break;
        }
        let value = digits
            .iter()
            .fold(0, |sum, digit| 10 * sum + i32::from(digit - b'0'));
        values.push(if sign == 1 { -value } else { value });
        at += gap.len() + sign + length;
    }
    at
}
