//! A library's function or member, where its sibling was meant.

use super::Splice;

/// The names in a row differ in a direction, or in whether an end is included.
const SIBLINGS: [&str; 27] = [
    "min max",
    "Min Max",
    "fmin fmax",
    "any all",
    "Any All",
    "some every",
    "anyMatch allMatch noneMatch",
    "any_of all_of none_of",
    "min_element max_element",
    "indexOf lastIndexOf",
    "IndexOf LastIndexOf",
    "Index LastIndex",
    "index rindex",
    "find rfind",
    "findIndex findLastIndex",
    "position rposition",
    "lower_bound upper_bound",
    "bisect_left bisect_right",
    "ceiling higher floor lower",
    "first last",
    "First Last",
    "getFirst getLast",
    "peekFirst peekLast",
    "front back",
    "keys values",
    "OrderBy OrderByDescending",
    "ThenBy ThenByDescending",
];

/// For each name that the code calls and each of its siblings, every place to exchange them.
pub fn exchanges(code: &str) -> impl Iterator<Item = Vec<Splice>> {
    let rows = SIBLINGS.iter().map(|row| row.split(' '));
    let pairs = rows.flat_map(|row| {
        row.clone()
            .flat_map(move |own| row.clone().map(move |other| (own, other)))
    });
    pairs
        .filter(|(own, other)| own != other)
        .map(|(own, other)| {
            let is_called = |&(at, _): &(usize, &str)| {
                let is_whole = !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
                is_whole && code[at + own.len()..].starts_with('(')
            };
            let calls = code.match_indices(own).filter(is_called);
            calls
                .map(|(at, _)| Splice::of(at..at + own.len(), other))
                .collect()
        })
}
