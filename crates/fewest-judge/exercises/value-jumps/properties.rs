//! The moves that a shortest route may need.

use std::collections::VecDeque;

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
            sorted(input.array())
                .windows(3)
                .any(|it| it[0].0 == it[2].0)
        },
    },
];

/// Each value with its index, in order. On large cases that is far quicker than a map of lists.
fn sorted(values: &[i32]) -> Vec<(i32, u32)> {
    let key = |(&value, index): (&i32, u32)| i64::from(value) << 32 | i64::from(index);
    let mut keys: Vec<_> = values.iter().zip(0..).map(key).collect();
    keys.sort_unstable();
    let parts = keys.into_iter().map(|key| ((key >> 32) as i32, key as u32));
    parts.collect()
}

/// Breadth-first search with only these steps. A group gives up each of its indices once.
fn fewest(values: &[i32], steps: &[isize], jumps_back: bool) -> Option<usize> {
    let (sorted, mut group_of) = (sorted(values), vec![0; values.len()]);
    let mut groups: Vec<_> = sorted.chunk_by(|one, other| one.0 == other.0).collect();
    for (number, group) in groups.iter().enumerate() {
        group
            .iter()
            .for_each(|&(_, index)| group_of[index as usize] = number);
    }
    let mut moves = vec![None; values.len()];
    moves[0] = Some(0);
    let mut queue = VecDeque::from([(0_usize, 0)]);
    while let Some((from, so_far)) = queue.pop_front() {
        let group = &mut groups[group_of[from]];
        let kept = group.partition_point(|&(_, to)| !jumps_back && (to as usize) < from);
        let jumped = group.split_off(kept..).unwrap_or_default();
        let stepped = steps.iter().filter_map(|&it| from.checked_add_signed(it));
        for to in jumped.iter().map(|&(_, to)| to as usize).chain(stepped) {
            if moves.get(to) == Some(&None) {
                moves[to] = Some(so_far + 1);
                queue.push_back((to, so_far + 1));
            }
        }
    }
    moves[values.len() - 1]
}
