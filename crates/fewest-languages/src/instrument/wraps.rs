//! Text that goes round parts of the code, which may lie inside each other.

use std::{cmp::Reverse, ops::Range};

#[derive(Clone)]
pub struct Wrap {
    pub range: Range<usize>,
    pub before: String,
    pub after: String,
}

/// Of two round the same part, the earlier is outside.
pub fn wrapped<'a>(code: &str, wraps: impl Iterator<Item = &'a Wrap>) -> String {
    let mut wraps: Vec<_> = wraps.collect();
    wraps.sort_by_key(|wrap| (wrap.range.start, Reverse(wrap.range.end)));
    let (mut text, mut copied, mut open) = (String::new(), 0, Vec::<&Wrap>::new());
    let mut put = |at: usize, added: &str| {
        text += &code[copied..at];
        text += added;
        copied = at;
    };
    for wrap in wraps {
        while let Some(ended) = open.pop_if(|outer| outer.range.end <= wrap.range.start) {
            put(ended.range.end, &ended.after);
        }
        put(wrap.range.start, &wrap.before);
        open.push(wrap);
    }
    while let Some(ended) = open.pop() {
        put(ended.range.end, &ended.after);
    }
    put(code.len(), "");
    text
}

#[test]
fn wraps_nest_and_follow_each_other() {
    let wraps =
        [(0..1, "<>"), (0..2, "[]"), (1..2, "()"), (1..2, "{}")].map(|(range, ends)| Wrap {
            range,
            before: ends[..1].to_owned(),
            after: ends[1..].to_owned(),
        });
    assert_eq!(wrapped("abc", wraps.iter()), "[<a>({b})]c");
}
