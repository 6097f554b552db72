//! Traces, held against the rules as this file states them.

use std::collections::{BTreeMap, BTreeSet};

use fewest::chutes::{self, Board};
use fewest::range_jumps::Reaches;
use fewest::trace::{self, Error, Move, Step, Trace};
use fewest::value_jumps::{self, Link, Values};
use fewest::{AnyPuzzle, Kind, Method, Rules};

/// Every generated shape at small sizes, and small values that share factors, under every rule.
fn puzzles() -> Vec<AnyPuzzle> {
    let mut puzzles = Vec::new();
    for &kind in Kind::ALL {
        let largest = if kind == Kind::Chutes { 7 } else { 12 };
        for shape in kind.shapes() {
            for (size, seed) in (1..=largest).flat_map(|size| (0..3).map(move |it| (size, it))) {
                puzzles.extend(under_every_rule(shape.generate(size, seed).unwrap()));
            }
        }
    }
    for code in 0..5usize.pow(4) {
        let values = [1, 5, 25, 125].map(|place| [0, 2, -3, 6, 7][code / place % 5]);
        puzzles.extend(under_every_rule(values_of(&values, Default::default())));
    }
    puzzles
}

fn under_every_rule(puzzle: AnyPuzzle) -> Vec<AnyPuzzle> {
    match &puzzle {
        AnyPuzzle::Chutes(board) => [1, 3, 6, u32::MAX]
            .map(|faces| chutes::Rules::default().with_die(faces.try_into().unwrap()))
            .into_iter()
            .flat_map(|rules| [rules, rules.off_board()])
            .map(|rules| Board::from_chutes(board.tiles(), board.chutes(), rules).unwrap())
            .map(AnyPuzzle::Chutes)
            .collect(),
        AnyPuzzle::ValueJumps(values) => [Link::Equal, Link::Multiple]
            .map(|link| value_jumps::Rules::default().with_link(link))
            .into_iter()
            .flat_map(|rules| [rules, rules.without_steps()])
            .map(|rules| values_of(values.as_slice(), rules))
            .collect(),
        _ => vec![puzzle],
    }
}

fn values_of(values: &[i32], rules: value_jumps::Rules) -> AnyPuzzle {
    AnyPuzzle::ValueJumps(Values::new(values.to_vec(), rules).unwrap())
}

fn reaches_of(reaches: &[u32]) -> AnyPuzzle {
    AnyPuzzle::RangeJumps(Reaches::new(reaches.to_vec()).unwrap())
}

fn ends(puzzle: &AnyPuzzle) -> (usize, usize) {
    match puzzle {
        AnyPuzzle::Chutes(board) => (board.start() as usize, puzzle.positions()),
        _ => (0, puzzle.positions() - 1),
    }
}

/// Every legal move from a position, as its end and its roll.
fn moves_from(puzzle: &AnyPuzzle, from: usize) -> Vec<(usize, Option<u32>)> {
    let goal = ends(puzzle).1;
    let jumps = |joined: &dyn Fn(usize) -> bool| {
        let others = (0..=goal).filter(|&to| to != from && joined(to));
        others.map(|to| (to, None)).collect()
    };
    match (puzzle, puzzle.rules()) {
        (AnyPuzzle::Chutes(board), Rules::Chutes(rules)) => (from as u32 + 1..=goal as u32)
            .zip(1..=rules.die().get())
            .map(|(tile, roll)| (board.chute(tile).unwrap_or(tile) as usize, Some(roll)))
            .collect(),
        (AnyPuzzle::ValueJumps(values), Rules::ValueJumps(rules)) => jumps(&|to| {
            let [here, there] = [from, to].map(|index| i64::from(values.as_slice()[index]));
            let divides = rules.link() == Link::Multiple && here != 0 && there % here == 0;
            here == there || divides || rules.has_steps() && from.abs_diff(to) == 1
        }),
        (AnyPuzzle::RangeJumps(reaches), _) => {
            jumps(&|to| to > from && to - from <= reaches.as_slice()[from] as usize)
        }
        _ => unreachable!(),
    }
}

fn distances_from(puzzle: &AnyPuzzle, origin: usize) -> BTreeMap<usize, u32> {
    let mut known = BTreeMap::from([(origin, 0)]);
    let mut level = vec![origin];
    for cost in 1..=puzzle.positions() as u32 {
        let moves = level.iter().flat_map(|&from| moves_from(puzzle, from));
        let ends: BTreeSet<usize> = moves.map(|(to, _)| to).collect();
        level = Vec::from_iter(ends.into_iter().filter(|to| !known.contains_key(to)));
        known.extend(level.iter().map(|&to| (to, cost)));
    }
    known
}

fn steps(trace: &Trace) -> impl Iterator<Item = Step> {
    trace.entries().iter().map(|entry| entry.step())
}

fn move_of(step: Step) -> Option<Move> {
    match step {
        Step::Chute { by, .. }
        | Step::Try { by, .. }
        | Step::Lower { by, .. }
        | Step::Extend { by, .. }
        | Step::Call { by, .. }
        | Step::Return { by, .. }
        | Step::Walk { by, .. } => Some(by),
        _ => None,
    }
}

fn for_every_trace(mut check: impl FnMut(&AnyPuzzle, Method, &Trace)) {
    for puzzle in puzzles() {
        for method in trace::methods(puzzle.rules().kind()) {
            check(&puzzle, method, &trace::record(&puzzle, method).unwrap());
        }
    }
}

#[test]
fn a_trace_makes_legal_moves_and_ends_by_walking_the_untraced_route() {
    for_every_trace(|puzzle, method, trace| {
        for by in steps(trace).filter_map(move_of) {
            let legal = moves_from(puzzle, by.from);
            assert!(legal.contains(&(by.to, by.roll)), "{by:?} on {puzzle:?}");
        }
        assert_eq!(trace.route(), puzzle.route_by(method).unwrap().as_ref());
        assert!(matches!(steps(trace).next(), Some(Step::Start { .. })));

        let mut ending = steps(trace).skip_while(|step| !matches!(step, Step::Finish { .. }));
        let Some(Step::Finish { moves, .. }) = ending.next() else {
            panic!("{method} never finishes on {puzzle:?}");
        };
        let (start, goal) = ends(puzzle);
        assert_eq!(moves, distances_from(puzzle, start).get(&goal).copied());
        let walked = ending.map(|step| move_of(step).unwrap().to as u32);
        let path = trace.route().map_or(&[][..], |route| &route.path()[1..]);
        assert_eq!(Vec::from_iter(walked), path);
    });
}

#[test]
fn the_costs_that_a_trace_ends_with_are_the_true_ones() {
    for_every_trace(|puzzle, method, trace| {
        let mut costs = BTreeMap::new();
        for step in steps(trace) {
            match step {
                Step::Start { at, .. } => drop(costs.insert(at, 0)),
                Step::Lower { at, cost, .. } => {
                    assert!(costs.insert(at, cost).is_none_or(|before| cost < before));
                }
                Step::OpenWindow {
                    first, last, cost, ..
                } => costs.extend((first..=last).map(|index| (index, cost))),
                _ => {}
            }
        }
        let (start, goal) = ends(puzzle);
        let mut expected = distances_from(puzzle, start);
        let fewest = expected.get(&goal).copied().unwrap_or(u32::MAX);
        match method {
            Method::Bfs => expected.retain(|_, cost| *cost <= fewest),
            Method::BruteForce => expected.retain(|&at, _| at == start || at == goal),
            Method::BackwardDp => {
                let to_goal = |at| Some((at, *distances_from(puzzle, at).get(&goal)?));
                expected = (start..=goal).filter_map(to_goal).collect();
            }
            _ => {}
        }
        assert_eq!(costs, expected, "{method} on {puzzle:?}");
    });
}

#[test]
fn every_line_that_is_lit_fits_its_step() {
    for_every_trace(|_, method, trace| {
        for entry in trace.entries() {
            let line = &trace.pseudocode()[entry.line()];
            let word = match entry.step() {
                Step::Visit { .. } => "for ",
                Step::Chute { .. } => "chute",
                Step::Try { .. } | Step::Extend { .. } => "if ",
                Step::DropGroup { .. } => "drop",
                Step::FinishSweep { .. } => "until",
                Step::Call { .. } => "explore",
                Step::Finish { moves: None, .. } => "return -1",
                Step::Finish { .. } | Step::Walk { .. } | Step::Return { .. } => "return",
                _ => " = ",
            };
            assert!(line.contains(word), "{method}: {entry:?} lights {line:?}");
            assert!(entry.sentence().ends_with('.'), "{entry:?}");
        }
    });
}

#[test]
fn a_large_group_is_scanned_once() {
    let mut values = vec![7; 1000];
    values.push(8);
    let trace = trace::record(&values_of(&values, Default::default()), Method::Bfs).unwrap();
    let drops = steps(&trace).filter(|step| matches!(step, Step::DropGroup { value: 7, .. }));
    assert_eq!(drops.count(), 1);
    assert!(trace.entries().len() < 5 * values.len());
}

#[test]
fn sentences_tell_a_turn_with_a_chute() {
    let rules = chutes::Rules::default().with_die(2.try_into().unwrap());
    let board = Board::from_chutes(6, [(2, 5), (3, 1), (5, 4)], rules).unwrap();
    let trace = trace::record(&AnyPuzzle::Chutes(board), Method::Bfs).unwrap();
    assert_eq!(trace.summary(), "6 tiles, 3 chutes, a die of 2");
    assert_eq!(
        Vec::from_iter(trace.entries().iter().map(|entry| entry.sentence())),
        [
            "Start on tile 1: a cost is the rolls it takes to get somewhere, so here it is 0.",
            "Visit tile 1, and try rolls of 1 to 2.",
            "A roll of 1 lands on tile 2, whose chute leads up to tile 5.",
            "From tile 1, a roll of 1 and the chute on 2 lead to tile 5, which is new: \
             it costs 1, and joins the next level.",
            "A roll of 2 lands on tile 3, whose chute leads down to tile 1.",
            "From tile 1, a roll of 2 and the chute on 3 lead to tile 1, which already costs 0.",
            "Level 0 is finished: it found 1 tile that takes exactly 1 roll.",
            "Visit tile 5, and try a roll of 1; its own chute is not taken, as a chute led here.",
            "From tile 5, a roll of 1 ends on tile 6, which is new: \
             it costs 2, and joins the next level.",
            "Level 1 is finished: it found 1 tile that takes exactly 2 rolls.",
            "The goal is in this level and in no earlier one, so the answer is 2 rolls.",
            "From tile 1, a roll of 1 and the chute on 2 lead to tile 5 (move 1 of 2).",
            "From tile 5, a roll of 1 ends on tile 6, the goal (move 2 of 2).",
        ]
    );
}

#[test]
fn a_full_board_and_200_numbers_fit_under_every_method_but_brute_force() {
    for &kind in Kind::ALL {
        let size = if kind == Kind::Chutes { 20 } else { 200 };
        for shape in kind.shapes() {
            for method in trace::methods(kind).filter(|&method| method != Method::BruteForce) {
                let outcome = trace::record(&shape.generate(size, 1).unwrap(), method);
                assert_eq!(outcome.err(), None, "{kind} {}", shape.name());
            }
        }
    }
}

#[test]
fn the_limit_on_positions_is_exact() {
    let record = |length| trace::record(&reaches_of(&vec![1; length]), Method::Greedy);
    assert!(record(trace::MAX_POSITIONS).is_ok());
    let refusal = record(trace::MAX_POSITIONS + 1).unwrap_err();
    assert!(matches!(
        refusal,
        Error::TooLarge {
            positions: 2501,
            ..
        }
    ));
}

#[test]
fn a_long_trace_is_refused_and_a_quicker_method_named() {
    // Forward DP takes a step for each pair of indices: 445 of them fit, and 450 do not.
    let record = |length, method| trace::record(&reaches_of(&vec![1000; length]), method);
    assert!(record(445, Method::ForwardDp).unwrap().entries().len() > 99_000);
    for (length, method) in [(450, Method::ForwardDp), (31, Method::BruteForce)] {
        let refusal = record(length, method).unwrap_err();
        assert!(matches!(refusal, Error::TooLong { .. }));
        assert!(refusal.to_string().ends_with("or the method greedy"));
    }
}

#[test]
fn the_tuned_solver_and_foreign_methods_are_refused() {
    for method in [Method::Fast, Method::Bfs] {
        let refusal = trace::record(&reaches_of(&[1]), method).unwrap_err();
        let remedy = "use one of: greedy, forward-dp, backward-dp, brute-force";
        assert!(refusal.to_string().ends_with(remedy), "{refusal}");
    }
}
