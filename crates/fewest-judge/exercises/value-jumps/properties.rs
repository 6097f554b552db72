//! The moves that a shortest route may need.

use std::collections::{HashMap, VecDeque};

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
        holds: |input, _| groups(input.array()).values().any(|group| group.len() > 2),
    },
];

pub fn groups(values: &[i32]) -> HashMap<i32, Vec<usize>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for (index, &value) in values.iter().enumerate() {
        groups.entry(value).or_default().push(index);
    }
    groups
}

/// Breadth-first search with only these steps. A group gives up each of its indices once.
fn fewest(values: &[i32], steps: &[isize], jumps_back: bool) -> Option<usize> {
    let mut groups = groups(values);
    let mut moves = vec![None; values.len()];
    moves[0] = Some(0);
    let mut queue = VecDeque::from([(0_usize, 0)]);
    while let Some((from, so_far)) = queue.pop_front() {
        let group = groups.entry(values[from]).or_default();
        let kept = group.partition_point(|&to| !jumps_back && to < from);
        let stepped = steps.iter().filter_map(|&it| from.checked_add_signed(it));
        for to in group.drain(kept..).chain(stepped) {
            if moves.get(to) == Some(&None) {
                moves[to] = Some(so_far + 1);
                queue.push_back((to, so_far + 1));
            }
        }
    }
    moves[values.len() - 1]
}
