//! The mistakes that people make with reaches. `mistakes/` has each as a learner would write it.

use crate::{
    limits::SMALL_POSITIONS,
    mistake::{self, Mistake, Prediction, Question},
};

pub const MISTAKES: &[Mistake] = &[
    mistake::ONE_ELEMENT,
    Mistake {
        name: "always-farthest",
        explanation: "every jump goes as far as it can. A shorter jump may land on a longer reach.",
        variants: 1,
        predict: |question| walk(question, |_, farthest| farthest),
    },
    Mistake {
        name: "largest-reach",
        explanation: "each jump goes to the largest reach in range. What counts is how far that \
            gets you: `j + arr[j]`, not `arr[j]`.",
        variants: 2,
        predict: |question| {
            let reach = |index: &usize| question.array()[*index];
            walk(question, |from, farthest| {
                let range = from + 1..=farthest;
                let ties_go_far = question.variant == 0;
                let best = if ties_go_far {
                    range.max_by_key(reach)
                } else {
                    range.rev().max_by_key(reach)
                };
                best.unwrap_or(from)
            })
        },
    },
    Mistake {
        name: "jump-at-last-index",
        explanation: "a jump is counted from the last index, where you have already arrived. \
            Stop the loop one index earlier.",
        variants: 3,
        predict: jump_at_last_index,
    },
    Mistake {
        name: "gives-up-at-zero",
        explanation: "any 0 is taken to block the way. An earlier reach may jump over it.",
        variants: 2,
        predict: |question| match question.array() {
            [_] => Prediction::Unsure,
            all if all[..all.len() - question.variant].contains(&0) => Prediction::Returns(-1),
            _ => question.right(),
        },
    },
    Mistake {
        name: "reach-one-short",
        explanation: "the full reach is never used. A jump from `i` may land on `i + arr[i]` itself.",
        variants: 1,
        predict: |question| {
            let shortened = |reach: &i32| (reach - 1).max(0) as u32;
            let shorter: Vec<_> = question.array().iter().map(shortened).collect();
            match fewest::range_jumps::min_jumps(&shorter).ok().flatten() {
                Some(moves) => Prediction::Returns(moves.into()),
                None if question.expected == -1 => Prediction::Unsure,
                None => Prediction::Wrong,
            }
        },
    },
    Mistake {
        name: "infinity-overflows",
        explanation: "1 is added to an \"infinity\" that is the largest integer, so it wraps round \
            and wins as the smallest. Skip the indices that have no route.",
        variants: 6,
        predict: infinity_overflows,
    },
    mistake::COUNTS_POSITIONS,
    mistake::INFINITY_RETURNED,
    Mistake {
        name: "zero-in-the-way",
        explanation: "your code walks on past a dead end, which is a 0 that nothing jumps over. \
            It never returns -1 where there is no route.",
        ..mistake::NEVER_UNREACHABLE
    },
    Mistake {
        name: "past-a-dead-end",
        explanation: "your code walks on past a dead end, and uses the reach of an index that it \
            could never land on. Return -1 as soon as an index lies beyond every earlier reach.",
        variants: 2,
        predict: past_a_dead_end,
    },
    Mistake {
        name: "infinity-too-small",
        ..mistake::DEPTH_CAP
    },
];

/// Follows `choose(from, farthest)` from index to index, until the end is in reach.
fn walk(question: &Question, choose: impl Fn(usize, usize) -> usize) -> Prediction {
    let reaches = question.array();
    let (mut at, mut jumps) = (0, 0);
    while at < reaches.len() - 1 {
        let farthest = at + reaches[at] as usize;
        if farthest == at {
            // Some return -1 here, and some stay on the 0 for ever.
            return Prediction::Unsure;
        }
        at = if farthest >= reaches.len() - 1 {
            farthest
        } else {
            choose(at, farthest)
        };
        jumps += 1;
    }
    Prediction::Returns(jumps)
}

/// Programs that walk on differ in which missing routes they do notice: one stuck at the start,
/// say, or at the last step. None notices a single dead end with a clear way on behind it.
fn past_a_dead_end(question: &Question) -> Prediction {
    let reaches = question.array();
    if question.expected >= 0 {
        return question.right();
    }
    let (mut farthest, mut dead_ends) = (0, Vec::new());
    for (index, &reach) in reaches[..reaches.len() - 1].iter().enumerate() {
        farthest = farthest.max(index + reach as usize);
        if farthest == index {
            dead_ends.push(index);
        }
    }
    // The second variant is fooled only by a reach that goes straight to the goal.
    let goes_to_goal = |from: usize| from + reaches[from] as usize >= reaches.len() - 1;
    let way_on =
        |after| after + 2 < reaches.len() && (question.variant == 0 || goes_to_goal(after + 1));
    match dead_ends[..] {
        [only] if only > 0 && way_on(only) => Prediction::Wrong,
        _ => Prediction::Unsure,
    }
}

fn jump_at_last_index(question: &Question) -> Prediction {
    let reaches = question.array();
    // The variants: as it is, with a test for being stuck, and with one element seen to first.
    if question.expected == -1 || reaches.len() == 1 && question.variant > 0 {
        return Prediction::Unsure;
    }
    let (mut jumps, mut window_end, mut farthest) = (0, 0, 0);
    for (index, &reach) in reaches.iter().enumerate() {
        farthest = farthest.max(index + reach as usize);
        if index == window_end {
            if farthest == index && question.variant == 1 {
                return Prediction::Returns(-1);
            }
            (jumps, window_end) = (jumps + 1, farthest);
        }
    }
    Prediction::Returns(jumps)
}

/// Dynamic programming in 32 bits: forward, or backward with the 1 added inside or outside the
/// minimum. Each may or may not turn a final "infinity" into -1.
fn infinity_overflows(question: &Question) -> Prediction {
    let reaches = question.array();
    if reaches.len() > SMALL_POSITIONS {
        return Prediction::Unsure;
    }
    let last = reaches.len() - 1;
    let targets = |from: usize| from + 1..=last.min(from + reaches[from] as usize);
    let mut jumps = vec![i32::MAX; reaches.len()];
    let answer = if question.variant / 2 == 0 {
        jumps[0] = 0;
        for from in 0..last {
            targets(from).for_each(|to| jumps[to] = jumps[to].min(jumps[from].wrapping_add(1)));
        }
        jumps[last]
    } else {
        jumps[last] = 0;
        for from in (0..last).rev() {
            let inside = i32::from(question.variant / 2 == 1);
            let onward = targets(from).map(|to| jumps[to].wrapping_add(inside));
            jumps[from] = onward.min().unwrap_or(i32::MAX).wrapping_add(1 - inside);
        }
        jumps[0]
    };
    let tested = answer == i32::MAX && question.variant.is_multiple_of(2);
    Prediction::Returns(if tested { -1 } else { answer.into() })
}
