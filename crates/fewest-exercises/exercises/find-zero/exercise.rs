mod shapes;
mod wrong_solvers;

use crate::{
    Answer, Input, animation::Positions, code::Code, move_graph::MoveGraph, property::Property,
};

pub static CODE: Code = Code {
    solve: Some(|input| {
        let (jumps, start) = arguments(input);
        Answer::Bool(finds_zero(jumps, start, |_, _| true))
    }),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::TURNED],
    mistakes: wrong_solvers::MISTAKES,
    properties: PROPERTIES,
    move_graph: Some(move_graph),
    animation: Some(|input| {
        let about = "A jump goes left or right, by exactly the value that it starts on.";
        Positions::new(move_graph(input), input.argument(0)).reaching("a zero", about)
    }),
    ..Code::NONE
};

const PROPERTIES: &[Property] = &[
    Property {
        clause: "starts on a 0",
        holds: |input, _| {
            let (jumps, start) = arguments(input);
            jumps[start] == 0
        },
    },
    Property {
        clause: "needs to land on index 0",
        holds: |input, _| needs(input, |_, to| to == 0),
    },
    Property {
        clause: "needs to land on the last index",
        holds: |input, _| needs(input, |_, to| to == input.argument(0).positions() - 1),
    },
    Property {
        clause: "needs a jump to the left",
        holds: |input, _| needs(input, |from, to| to < from),
    },
    Property {
        clause: "needs a jump to the right",
        holds: |input, _| needs(input, |from, to| to > from),
    },
    Property {
        clause: "can jump off the left end",
        holds: |input, _| can_reach(input, |index, jump| jump > index),
    },
    Property {
        clause: "can jump off the right end",
        holds: |input, _| {
            can_reach(input, |index, jump| {
                index + jump >= input.argument(0).positions()
            })
        },
    },
    Property {
        clause: "can jump just past the last index",
        holds: |input, _| {
            can_reach(input, |index, jump| {
                index + jump == input.argument(0).positions()
            })
        },
    },
];

fn arguments(input: &Input) -> (&[i32], usize) {
    let start = input.argument(1).integer();
    (input.argument(0).array(), start as usize)
}

fn move_graph(input: &Input) -> MoveGraph {
    let (jumps, start) = arguments(input);
    let mut graph = MoveGraph::line(jumps.len(), |from, to| {
        from.abs_diff(to) == jumps[from] as usize
    });
    graph.start = start;
    graph.goals = (0..jumps.len()).filter(|&at| jumps[at] == 0).collect();
    graph
}

/// Whether there is a route, and every route has a jump that `is_such(from, to)`.
fn needs(input: &Input, is_such: impl Fn(usize, usize) -> bool) -> bool {
    let (jumps, start) = arguments(input);
    finds_zero(jumps, start, |_, _| true)
        && !finds_zero(jumps, start, |from, to| !is_such(from, to))
}

/// Whether an index can be reached that `is_such(index, jump)`.
fn can_reach(input: &Input, is_such: impl Fn(usize, usize) -> bool) -> bool {
    let (jumps, start) = arguments(input);
    let mut reached = reached(jumps, start, |_, _| true).into_iter();
    reached.any(|index| is_such(index, jumps[index] as usize))
}

fn finds_zero(jumps: &[i32], start: usize, may_jump: impl Fn(usize, usize) -> bool) -> bool {
    let reached = reached(jumps, start, may_jump);
    reached.into_iter().any(|index| jumps[index] == 0)
}

/// The indices that can be reached, nearest first.
fn reached(jumps: &[i32], start: usize, may_jump: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut seen = vec![false; jumps.len()];
    seen[start] = true;
    let mut order = vec![start];
    let mut next = 0;
    while let Some(&from) = order.get(next) {
        for to in targets(jumps, from) {
            if !seen[to] && may_jump(from, to) {
                seen[to] = true;
                order.push(to);
            }
        }
        next += 1;
    }
    order
}

/// Where one jump can land, from left to right.
fn targets(jumps: &[i32], from: usize) -> impl DoubleEndedIterator<Item = usize> {
    let jump = jumps[from] as usize;
    let right = Some(from + jump).filter(|&to| to < jumps.len());
    from.checked_sub(jump).into_iter().chain(right)
}
