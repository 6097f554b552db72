//! Code that walks the puzzle, one move at a time.
//!
//! A variable is taken for the walker only if, on every case that is tried, each change of it is a
//! move that the rules allow, and the number of them is what the code returns.

use fewest_exercises::{Answer, Exercise, move_graph::MoveGraph, text::counted};
use fewest_languages::instrument::probes::{Point, Sight};

use super::{
    observer::{Observation, Sample},
    reach::{Numbering, place},
};
use crate::{Clue, ClueKind};

/// So many walks have to show more than steps to the next position.
const TELLING_WALKS: usize = 4;

pub fn clue(
    exercise: &Exercise,
    points: &[Point],
    shown: &Sample,
    samples: &[Sample],
) -> Option<Clue> {
    let walkers = points.iter().filter(|point| match point.sight {
        Sight::Call => point.parts.len() == 1,
        sight => sight == Sight::Assigned,
    });
    let mut readings =
        walkers.flat_map(|walker| Numbering::all(exercise).map(move |it| (walker, it)));
    readings.find_map(|(walker, numbering)| {
        let walk = |sample: &Sample| {
            let graph = exercise.move_graph(&sample.case.input)?;
            let moves = moves(
                &graph,
                numbering,
                values(points, walker, &sample.run)?,
                sample,
            )?;
            Some((graph, moves))
        };
        let walks: Vec<_> = samples.iter().map(walk).collect::<Option<_>>()?;
        let is_telling =
            |moves: &[(usize, usize)]| moves.windows(2).any(|two| two[0].0.abs_diff(two[1].0) > 1);
        let telling = walks.iter().filter(|(_, moves)| is_telling(moves));
        let (graph, moves) = walk(shown).filter(|_| telling.count() >= TELLING_WALKS)?;
        first_detour(exercise, &graph, &moves)
    })
}

/// Each value with its line. Of several in one turn of the outermost loop, the last counts.
fn values(points: &[Point], walker: &Point, run: &Observation) -> Option<Vec<(i64, usize)>> {
    let outermost = std::iter::successors(walker.within, |&inner| points[inner].within).last();
    let (mut values, mut is_new_turn) = (Vec::new(), true);
    for hit in &run.hits {
        let point = &points[hit.point];
        is_new_turn |= Some(hit.point) == outermost || point.sight == Sight::Call;
        if (point.sight, &point.name) == (walker.sight, &walker.name) {
            if !std::mem::take(&mut is_new_turn) {
                values.pop();
            }
            values.push((hit.values.first()?.integer()?, point.line));
        }
    }
    Some(values)
}

/// Where each move ends, with its line. Nothing if the values are no walk.
fn moves(
    graph: &MoveGraph,
    numbering: Numbering,
    values: Vec<(i64, usize)>,
    sample: &Sample,
) -> Option<Vec<(usize, usize)>> {
    let (mut moves, mut at) = (Vec::new(), graph.start);
    for (value, line) in values {
        // A jump past the end counts as one to it.
        let last = graph
            .goals
            .iter()
            .copied()
            .max()
            .filter(|&goal| value > goal as i64);
        let to = numbering.position(graph, value).or(last)?;
        if to != at {
            graph.moves[at].contains(&to).then_some(())?;
            moves.push((to, line));
            at = to;
        }
    }
    let is_counted = match sample.run.outcome.answer()? {
        // The last move may be counted and not made.
        &Answer::Integer(count @ 0..) => {
            (moves.len()..=moves.len() + 1).contains(&(count as usize))
        }
        _ => true,
    };
    is_counted.then_some(moves)
}

fn first_detour(exercise: &Exercise, graph: &MoveGraph, moves: &[(usize, usize)]) -> Option<Clue> {
    let (left, counts_moves) = (
        graph.moves_to_goal(),
        exercise.signature.returns.is_integer(),
    );
    let mut from = graph.start;
    for &(to, line) in moves {
        let needed = left[from]?.checked_sub(1)?;
        if left[to].is_none_or(|own| counts_moves && own > needed) {
            let better = *graph.moves[from]
                .iter()
                .find(|&&other| left[other] == Some(needed))?;
            let [from, taken, other] = [from, to, better].map(|it| place(exercise, graph, it));
            let cost = match left[to] {
                Some(own) => format!("the goal is {} away", counted(own, "move")),
                None => "the goal cannot be reached".to_owned(),
            };
            let gain = match needed {
                0 => "which is the goal".to_owned(),
                _ => format!("which is {} from the goal", counted(needed, "move")),
            };
            let message = format!(
                "Line {line} moves from {from} to {taken}, and that lies on no shortest route: from there {cost}. A better move is to {other}, {gain}."
            );
            return Some(Clue::new(ClueKind::WrongMove, [line], message));
        }
        from = to;
    }
    None
}
