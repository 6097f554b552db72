//! The moves that a shortest route may need.

use std::{collections::VecDeque, iter::from_fn};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::property::{Property, is_needed};

pub const PROPERTIES: &[Property] = &[
    Property {
        clause: "needs a jump to an equal value",
        holds: |input, moves| moves < input.positions() as i64 - 1,
    },
    Property {
        clause: "needs a step back",
        holds: |input, moves| is_needed(moves, || fewest(input.array(), &[1], true)),
    },
    Property {
        clause: "needs a jump back",
        holds: |input, moves| is_needed(moves, || fewest(input.array(), &[-1, 1], false)),
    },
    Property {
        clause: "needs a move backward",
        holds: |input, moves| is_needed(moves, || fewest(input.array(), &[1], false)),
    },
    Property {
        clause: "needs a step forward",
        holds: |input, moves| is_needed(moves, || fewest(input.array(), &[-1], true)),
    },
    Property {
        clause: "has a value three times or more",
        holds: |input, _| {
            let mut counts = FxHashMap::<i32, usize>::default();
            input.array().iter().any(|&value| {
                let count = counts.entry(value).or_default();
                *count += 1;
                *count == 3
            })
        },
    },
];

/// Breadth-first search with only these steps. A group gives up each of its indices once, from
/// the last.
fn fewest(values: &[i32], steps: &[isize], jumps_back: bool) -> Option<usize> {
    let mut last = FxHashMap::with_capacity_and_hasher(values.len(), FxBuildHasher);
    let previous = |(&value, index)| last.insert(value, Some(index)).flatten();
    let previous: Vec<Option<u32>> = values.iter().zip(0..).map(previous).collect();
    let mut is_seen = vec![false; values.len()];
    let mut queue = VecDeque::from([(0_usize, 0)]);
    while let Some((from, so_far)) = queue.pop_front() {
        if from == values.len() - 1 {
            return Some(so_far);
        }
        let left = last.get_mut(&values[from])?;
        let jumped = from_fn(|| {
            let to = left.filter(|&to| jumps_back || to as usize >= from)? as usize;
            *left = previous[to];
            Some(to)
        });
        let stepped = steps
            .iter()
            .filter_map(|&step| from.checked_add_signed(step));
        for to in jumped.chain(stepped) {
            if is_seen.get(to) == Some(&false) {
                is_seen[to] = true;
                queue.push_back((to, so_far + 1));
            }
        }
    }
    None
}
