//! The mistakes that people make with equal values. `mistakes/` has each as a learner would
//! write it.

use std::collections::{HashMap, VecDeque};

use crate::{
    limits::SMALL_POSITIONS,
    mistake::{self, Mistake, Prediction, Question},
};

pub const MISTAKES: &[Mistake] = &[
    mistake::ONE_ELEMENT,
    Mistake {
        name: "two-elements",
        explanation: "arrays of one or two elements go wrong. One needs no jump, and two \
            need one.",
        variants: 4,
        predict: |question| match question.array() {
            [_] => question.wrong_if(question.variant == 1),
            [first, last] => question.wrong_if(match question.variant {
                2 => first == last,
                3 => first != last,
                _ => true,
            }),
            _ => question.right(),
        },
    },
    Mistake {
        name: "no-step-back",
        explanation: "the step to `i - 1` is never taken. A jump may overshoot the best way on.",
        variants: 1,
        predict: breadth_first,
    },
    Mistake {
        name: "bad-boundary",
        explanation: "a step goes wrong at an end of the array. `i - 1` and `i + 1` have to lie \
            in 0 to n - 1, both included, and index -1 must not wrap round to the last.",
        variants: 2,
        predict: breadth_first,
    },
    Mistake {
        name: "group-ends-only",
        explanation: "only the first or last index of a group is jumped to. The best way on may \
            start from one in its middle.",
        variants: 2,
        predict: breadth_first,
    },
    Mistake {
        name: "nearest-equal-only",
        explanation: "only the nearest equal value is jumped to. One jump reaches any of them.",
        variants: 2,
        predict: breadth_first,
    },
    Mistake {
        name: "forward-only",
        explanation: "a jump to an equal value only goes forward. It may go backward too.",
        variants: 1,
        predict: breadth_first,
    },
    Mistake {
        name: "never-backward",
        explanation: "no move ever goes backward, as in a table that is filled in one pass from \
            the left. A shortest route may step back to `i - 1`, or jump back to an equal value.",
        variants: 1,
        predict: breadth_first,
    },
    // Some depth-first searches answer so too, which is why this one is tried first.
    Mistake {
        name: "steps-only",
        explanation: "no jump to an equal value ever shortens the route, so every answer is \
            n - 1. Check that a group still holds its indices at the moment when you use it.",
        variants: 1,
        predict: |question| Prediction::moves(Some(question.array().len() - 1)),
    },
    Mistake {
        name: "depth-first",
        explanation: "the search is depth-first, so an index is marked by the first route to find \
            it, which need not be the shortest. Search breadth-first, with a queue.",
        variants: 4 * ORDERS.len() * 2,
        predict: depth_first,
    },
    mistake::COUNTS_POSITIONS,
    mistake::DEPTH_CAP,
];

/// The moves that are left by the mistakes.
struct Moves {
    last: usize,
    steps_back: bool,
    jumps_back: bool,
    bad_boundary: Option<usize>,
    ends_only: Option<usize>,
    nearest_only: Option<usize>,
}

impl Moves {
    fn of(question: &Question) -> Self {
        let goes_back = !question.makes("never-backward");
        Self {
            last: question.array().len() - 1,
            steps_back: goes_back && !question.makes("no-step-back"),
            jumps_back: goes_back && !question.makes("forward-only"),
            bad_boundary: question.variant_of("bad-boundary"),
            ends_only: question.variant_of("group-ends-only"),
            nearest_only: question.variant_of("nearest-equal-only"),
        }
    }

    fn back(&self, from: usize) -> Option<usize> {
        let wrapped = (self.bad_boundary == Some(0)).then_some(self.last);
        from.checked_sub(1).or(wrapped).filter(|_| self.steps_back)
    }

    fn on(&self, from: usize) -> Option<usize> {
        Some(from + 1).filter(|&to| to + usize::from(self.bad_boundary == Some(1)) <= self.last)
    }

    fn equal(&self, from: usize, group: &[usize]) -> Vec<usize> {
        let own = group.partition_point(|&index| index < from);
        let is_allowed = |&nth: &usize| {
            let is_end = |variant| nth == group.len() - 1 || variant == 0 && nth == 0;
            let is_nearest = |variant| nth == own + 1 || variant == 0 && nth + 1 == own;
            (nth > own || nth < own && self.jumps_back)
                && self.ends_only.is_none_or(is_end)
                && self.nearest_only.is_none_or(is_nearest)
        };
        (0..group.len())
            .filter(is_allowed)
            .map(|nth| group[nth])
            .collect()
    }
}

fn breadth_first(question: &Question) -> Prediction {
    let values = question.array();
    if values.len() > SMALL_POSITIONS {
        return Prediction::Unsure;
    }
    let (moves, groups) = (Moves::of(question), groups(values));
    let mut jumps = vec![None; values.len()];
    jumps[0] = Some(0);
    let mut queue = VecDeque::from([(0_usize, 0)]);
    while let Some((from, so_far)) = queue.pop_front() {
        let steps = moves.back(from).into_iter().chain(moves.on(from));
        for to in steps.chain(moves.equal(from, &groups[&values[from]])) {
            if jumps[to].is_none() {
                jumps[to] = Some(so_far + 1);
                queue.push_back((to, so_far + 1));
            }
        }
    }
    // A solution that thinks there is always a route may return anything when it finds none.
    jumps[moves.last].map_or(Prediction::Wrong, |jumps| Prediction::moves(Some(jumps)))
}

#[derive(Clone, Copy)]
enum Move {
    Back,
    On,
    Equal,
}

const ORDERS: [[Move; 3]; 6] = {
    use Move::{Back, Equal, On};
    [
        [Back, On, Equal],
        [On, Back, Equal],
        [Equal, Back, On],
        [Equal, On, Back],
        [Back, Equal, On],
        [On, Equal, Back],
    ]
};

/// Depth-first answers depend on the order of the moves and on when an index is marked.
fn depth_first(question: &Question) -> Prediction {
    let values = question.array();
    if values.len() > 60 {
        return Prediction::Unsure;
    }
    let (style, descending) = (question.variant % 4, question.variant / 4 % 2 == 1);
    let (moves, groups) = (Moves::of(question), groups(values));
    let targets = |from: usize| {
        let mut group = moves.equal(from, &groups[&values[from]]);
        if descending {
            group.reverse();
        }
        let targets = ORDERS[question.variant / 8]
            .into_iter()
            .flat_map(|kind| match kind {
                Move::Back => Vec::from_iter(moves.back(from)),
                Move::On => Vec::from_iter(moves.on(from)),
                Move::Equal => group.clone(),
            });
        targets.filter(|&to| to != from).collect::<Vec<_>>()
    };
    let mut seen = vec![false; values.len()];
    if style < 2 {
        // A stack, whose indices are marked as they are pushed or as they are popped.
        let mut stack = vec![(0, 0)];
        while let Some((from, jumps)) = stack.pop() {
            if from == moves.last {
                return Prediction::moves(Some(jumps));
            }
            if !std::mem::replace(&mut seen[from], true) || style == 0 {
                for to in targets(from) {
                    if !seen[to] {
                        seen[to] = style == 0;
                        stack.push((to, jumps + 1));
                    }
                }
            }
        }
    }
    // Recursion that takes the best of its branches, and may remember what each index gave.
    let mut memo = (style == 3).then(|| vec![None; values.len()]);
    Prediction::moves(best_branch(0, &targets, &mut seen, &mut memo))
}

fn best_branch(
    from: usize,
    targets: &impl Fn(usize) -> Vec<usize>,
    seen: &mut [bool],
    memo: &mut Option<Vec<Option<usize>>>,
) -> Option<usize> {
    if from == seen.len() - 1 {
        return Some(0);
    }
    if std::mem::replace(&mut seen[from], true) {
        return memo.as_ref()?[from];
    }
    let branches = targets(from)
        .into_iter()
        .filter_map(|to| best_branch(to, targets, seen, memo));
    let best = branches.min().map(|jumps| jumps + 1);
    if let Some(memo) = memo {
        memo[from] = best;
    }
    best
}

fn groups(values: &[i32]) -> HashMap<i32, Vec<usize>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for (index, &value) in values.iter().enumerate() {
        groups.entry(value).or_default().push(index);
    }
    groups
}
