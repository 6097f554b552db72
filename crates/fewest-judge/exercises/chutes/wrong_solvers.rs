//! The mistakes that people make on boards. `mistakes/` has each as a learner would write it.

use std::collections::VecDeque;

use crate::{
    mistake::{self, Mistake, Prediction, Question},
    track::Track,
};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "second-chute",
        explanation: "a counter carried by a chute takes the next chute too.",
        variants: 2,
        predict: second_chute,
    },
    Mistake {
        name: "row-direction",
        explanation: "some rows are read the wrong way. The bottom row runs left to right, and \
            each row above turns round, counting from the bottom.",
        variants: 4,
        predict: |question| {
            let rows = question.input.rows();
            misread(&Track::unfold_by(rows, |height| match question.variant {
                0 => false,
                1 => height % 2 == 0,
                // By the row's index from the top, which suits only even sides, or only odd.
                parity => (rows.len() - 1 - height) % 2 == parity % 2,
            }))
        },
    },
    Mistake {
        name: "rows-from-top",
        explanation: "the tiles are numbered from the top row. Tile 1 is in the last row of the grid.",
        variants: 2,
        predict: |question| {
            let rows: Vec<_> = question.input.rows().iter().rev().cloned().collect();
            misread(&Track::unfold_by(&rows, |height| {
                question.variant == 0 && height % 2 == 1
            }))
        },
    },
    Mistake {
        name: "goal-top-left",
        explanation: "the goal is taken to be the top-left cell. When n is odd, the last tile is \
            at the top right.",
        variants: 2,
        predict: |question| {
            let track = track(question);
            let goal = track.last() - (track.side % 2) * (track.side - 1);
            let farthest = if question.variant == 0 {
                track.last()
            } else {
                goal
            };
            search(&track, goal, 6, |landing| {
                (landing <= farthest).then(|| track.end(landing))
            })
        },
    },
    Mistake {
        name: "never-downward",
        explanation: "a chute downward is never followed. It has to be taken, and it can be the \
            only way on, or the quickest.",
        variants: 3,
        predict: never_downward,
    },
    Mistake {
        name: "marks-before-chute",
        explanation: "the tile before a chute is marked as visited, though the counter never \
            rested there. A later chute may end on that tile, so mark only where a turn ends.",
        variants: 6,
        predict: marks_before_chute,
    },
    Mistake {
        name: "five-sided-die",
        explanation: "a 6 is never rolled. Check the end of the loop over the rolls.",
        variants: 1,
        predict: |question| {
            let track = track(question);
            search(&track, track.last(), 5, |landing| Some(track.end(landing)))
        },
    },
    Mistake {
        name: "target-off-by-one",
        explanation: "a chute ends one tile off. Its cell holds a tile number, which counts from 1.",
        variants: 2,
        predict: |question| {
            let mut track = track(question);
            let last = track.last();
            for end in track.chutes.iter_mut().flatten() {
                *end = *end + 1 - 2 * question.variant;
                if !(1..=last).contains(end) {
                    return Prediction::Unsure;
                }
            }
            misread(&track)
        },
    },
    mistake::COUNTS_POSITIONS,
    mistake::INFINITY_RETURNED,
    mistake::NEVER_UNREACHABLE,
    mistake::DEPTH_CAP,
];

fn track(question: &Question) -> Track {
    Track::unfold(question.input.rows())
}

/// Breadth-first search, where `rest` says where a turn that lands on a tile ends, if it may.
fn search(
    track: &Track,
    goal: usize,
    die: usize,
    rest: impl Fn(usize) -> Option<usize>,
) -> Prediction {
    let mut turns = vec![None; track.last() + 1];
    turns[1] = Some(0);
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((tile, so_far)) = queue.pop_front() {
        for end in (tile + 1..=track.last().min(tile + die)).filter_map(&rest) {
            if turns[end].is_none() {
                turns[end] = Some(so_far + 1);
                queue.push_back((end, so_far + 1));
            }
        }
    }
    Prediction::moves(turns[goal])
}

/// The right search on the wrong board.
fn misread(track: &Track) -> Prediction {
    if track.chutes[track.last()].is_some() {
        return Prediction::Unsure;
    }
    search(track, track.last(), 6, |landing| Some(track.end(landing)))
}

fn second_chute(question: &Question) -> Prediction {
    let track = track(question);
    let chain = |tile| std::iter::successors(Some(tile), |&tile: &usize| track.chutes[tile]);
    if question.variant == 0 {
        return search(&track, track.last(), 6, |landing| {
            chain(landing).take(3).last()
        });
    }
    // Following chutes to the end never ends on a loop of them.
    let longest = track.laid().count() + 1;
    if track
        .laid()
        .any(|(start, _)| chain(start).nth(longest).is_some())
    {
        return Prediction::Unsure;
    }
    search(&track, track.last(), 6, |landing| chain(landing).last())
}

fn never_downward(question: &Question) -> Prediction {
    let track = track(question);
    if question.variant < 2 {
        // The chute is ignored, or the roll is avoided.
        return search(&track, track.last(), 6, |landing| {
            match track.end(landing) {
                end if end >= landing => Some(end),
                _ => (question.variant == 0).then_some(landing),
            }
        });
    }
    // One sweep over the tiles, forward or backward, which only sees moves that gain ground.
    let mut turns = vec![None; track.last() + 1];
    turns[1] = Some(0);
    for tile in 1..track.last() {
        let Some(so_far) = turns[tile] else { continue };
        for landing in tile + 1..=track.last().min(tile + 6) {
            let end = track.end(landing);
            turns[end] = Some(turns[end].map_or(so_far + 1, |best: usize| best.min(so_far + 1)));
        }
    }
    Prediction::moves(turns[track.last()])
}

fn marks_before_chute(question: &Question) -> Prediction {
    let track = track(question);
    // Whether the landing is looked up, whether the end is, and whether the end is marked too.
    let (checks_landing, checks_end, marks_end) = [
        (true, false, true),
        (false, true, true),
        (true, true, true),
        (true, true, false),
        (false, true, false),
        (false, true, true),
    ][question.variant];
    let marks_at_once = question.variant == 5;
    let mut seen = vec![false; track.last() + 1];
    seen[1] = true;
    let mut queue = VecDeque::from([(1, 0)]);
    // Where ends are looked up but never marked, the queue can grow without bound.
    for _ in 0..20 * track.last() {
        let Some((tile, turns)) = queue.pop_front() else {
            return Prediction::moves(None);
        };
        for landing in tile + 1..=track.last().min(tile + 6) {
            let end = track.end(landing);
            seen[landing] |= marks_at_once && track.chutes[landing].is_some();
            if !(checks_landing && seen[landing] || checks_end && seen[end]) {
                if end == track.last() {
                    return Prediction::moves(Some(turns + 1));
                }
                seen[landing] = true;
                seen[end] |= marks_end;
                queue.push_back((end, turns + 1));
            }
        }
    }
    Prediction::Unsure
}
