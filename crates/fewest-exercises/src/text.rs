//! Numbers in sentences, and patterns to search text with.

use regex_lite::Regex;

/// Compiles one of the judge's own regular expressions.
pub fn pattern(expression: &str) -> Regex {
    Regex::new(expression).expect("the judge's patterns are valid")
}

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

/// "20 µs", "4.5 ms" or "2.0 s".
pub fn duration(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.0} µs", seconds * 1e6),
        ..0.01 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

#[test]
fn a_time_has_the_unit_that_suits_it() {
    let texts = [0.00002, 0.0045, 0.381, 2.0].map(duration);
    assert_eq!(texts, ["20 µs", "4.5 ms", "381 ms", "2.0 s"]);
}

#[test]
fn thousands_are_grouped() {
    let texts = [0, -100, 1000, -100_000_000, 50_000].map(grouped);
    assert_eq!(texts, ["0", "-100", "1,000", "-100,000,000", "50,000"]);
}
