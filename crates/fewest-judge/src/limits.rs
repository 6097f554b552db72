//! The limits that every exercise shares, and how their numbers are written.

use std::time::Duration;

/// The memory at which a solution is stopped.
pub const MEMORY_BYTES: u64 = 512 << 20;

/// Inputs of up to this many positions are small: any workable method answers them at once.
pub const SMALL_POSITIONS: usize = 400;

/// The CPU time for a call on a small input.
pub const CALL_TIME: Duration = Duration::from_secs(2);

/// The time that a solution may spend asleep or waiting, over all its calls together.
pub const SLEEP_TIME: Duration = Duration::from_secs(3);

/// An integer with commas between its thousands.
pub fn grouped(integer: impl ToString) -> String {
    let mut text = integer.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..=text.len()).rev().step_by(3).skip(1) {
        text.insert(at, ',');
    }
    text
}

/// "1 case", or "2,000 cases".
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

#[test]
fn thousands_are_grouped() {
    let texts = [0, -100, 1000, -100_000_000, 50_000].map(grouped);
    assert_eq!(texts, ["0", "-100", "1,000", "-100,000,000", "50,000"]);
}
