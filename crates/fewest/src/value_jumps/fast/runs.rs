//! Drops the inside of each run of equal values.
//!
//! From inside a run, every move leads to the same group, so a shortest route never stops there.

/// The indices that are not inside a run, if that leaves out a third of them or more.
#[inline(always)]
pub(super) fn ends_if_much_shorter(values: &[i32]) -> Option<Vec<u32>> {
    let triples = values.iter().zip(&values[1..]).zip(&values[2..]);
    let inside =
        triples.map(|((before, value), after)| u32::from((before == value) & (value == after)));
    let dropped = inside.clone().sum::<u32>() as usize;
    if dropped * 3 < values.len() {
        return None;
    }

    // Each index is written, and kept only if it is an end, so there is no branch to mispredict.
    let mut ends = vec![0; values.len() - dropped];
    let mut count = 1;
    for (index, inside) in (1..).zip(inside) {
        ends[count] = index;
        count += 1 - inside as usize;
    }
    ends[count] = values.len() as u32 - 1;
    Some(ends)
}
