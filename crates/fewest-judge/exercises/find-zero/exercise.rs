mod shapes;
mod wrong_solvers;

use crate::{Answer, Input, exercise::Code};

pub static CODE: Code = Code {
    solve: Some(|input| {
        let (jumps, start) = arguments(input);
        Answer::Bool(finds_zero(jumps, start, |_| true))
    }),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: wrong_solvers::MISTAKES,
    ..Code::NONE
};

fn arguments(input: &Input) -> (&[i32], usize) {
    let start = input.argument(1).integer();
    (input.argument(0).array(), start as usize)
}

fn finds_zero(jumps: &[i32], start: usize, may_land: impl FnMut(usize) -> bool) -> bool {
    let reached = reached(jumps, start, may_land);
    reached.into_iter().any(|index| jumps[index] == 0)
}

/// The indices that can be reached, nearest first.
fn reached(jumps: &[i32], start: usize, mut may_land: impl FnMut(usize) -> bool) -> Vec<usize> {
    let mut seen = vec![false; jumps.len()];
    seen[start] = true;
    let mut order = vec![start];
    let mut next = 0;
    while let Some(&from) = order.get(next) {
        for to in targets(jumps, from) {
            if !seen[to] && may_land(to) {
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
