//! A search on a puzzle whose moves are known.
//!
//! A frontier is read as positions only if it keeps to the moves on the cases that the code passes.

use fewest::Kind;
use fewest_exercises::{Answer, Exercise, move_graph::MoveGraph};
use fewest_languages::instrument::probes::Point;

use super::{
    frontier::{self, Frontier},
    observer::Sample,
    turns::Turns,
};
use crate::{Clue, ClueKind};

/// So many passing cases have to show a search of several states.
const TELLING_SEARCHES: usize = 3;

/// What the code calls the first position.
#[derive(Clone, Copy)]
pub struct Numbering(i64);

impl Numbering {
    pub fn all(exercise: &Exercise) -> impl Iterator<Item = Self> + use<> {
        (0..=i64::from(exercise.puzzle_kind() == Some(Kind::Chutes))).map(Self)
    }

    pub fn position(self, graph: &MoveGraph, value: i64) -> Option<usize> {
        let position = usize::try_from(value - self.0).ok()?;
        (position < graph.moves.len()).then_some(position)
    }
}

pub fn place(exercise: &Exercise, graph: &MoveGraph, position: usize) -> String {
    match exercise.puzzle_kind() {
        Some(Kind::Chutes) if position > graph.goals[0] => "the start".to_owned(),
        Some(Kind::Chutes) => format!("tile {}", position + 1),
        _ => format!("index {position}"),
    }
}

/// What a search did on one case.
struct Search {
    graph: MoveGraph,
    /// In order, each with its line.
    reached: Vec<(usize, usize)>,
    numbering: Numbering,
    /// With these, a position that comes late counts as missed.
    turns: Option<Turns>,
}

impl Search {
    fn of(
        exercise: &Exercise,
        frontier: &Frontier,
        (numbering, is_timed): (Numbering, bool),
        sample: &Sample,
    ) -> Option<Self> {
        let graph = exercise.move_graph(&sample.case.input)?;
        let mut reached = Vec::new();
        for (state, line) in frontier.states(&sample.run)? {
            let [number] = &state[..] else { return None };
            // One off the puzzle is there to be thrown out later.
            reached.extend(
                numbering
                    .position(&graph, number.parse().ok()?)
                    .map(|it| (it, line)),
            );
        }
        let turns = is_timed.then(|| frontier.turns(&sample.run)).flatten();
        Some(Self {
            graph,
            reached,
            numbering,
            turns,
        })
    }

    fn has_reached(&self, position: usize) -> bool {
        self.reached.iter().any(|&(own, _)| own == position)
    }

    fn is_in_time(&self, from: usize, to: usize) -> bool {
        let key = |position: usize| vec![(position as i64 + self.numbering.0).to_string()];
        let is_late = |turns: &Turns| turns.passes_over(&key(from), &key(to));
        self.has_reached(to) && !self.turns.as_ref().is_some_and(is_late)
    }

    /// The first that no move leads to from any before it.
    fn forbidden(&self) -> Option<(usize, usize)> {
        let mut allowed = vec![false; self.graph.moves.len()];
        let allow_from = |allowed: &mut [bool], from: usize| {
            allowed[from] = true;
            self.graph.moves[from]
                .iter()
                .for_each(|&to| allowed[to] = true);
        };
        allow_from(&mut allowed, self.graph.start);
        for &(position, line) in &self.reached {
            if !allowed[position] {
                return Some((position, line));
            }
            allow_from(&mut allowed, position);
        }
        None
    }

    /// The move of a shortest route at which the search got no farther along any. The goal may be
    /// seen and never stored. With `any_route`, a longer one will do.
    fn missed(&self, any_route: bool) -> Option<[usize; 2]> {
        let (graph, left) = (&self.graph, self.graph.moves_to_goal());
        let is_onward =
            |from: usize, to: usize| left[to].is_some() && (any_route || left[to] < left[from]);
        let mut along = vec![graph.start];
        for next in 0.. {
            let Some(&from) = along.get(next) else { break };
            for &to in &graph.moves[from] {
                if is_onward(from, to) && self.is_in_time(from, to) && !along.contains(&to) {
                    along.push(to);
                }
            }
        }
        let from = along.into_iter().min_by_key(|&it| left[it])?;
        let needed = left[from]?.checked_sub(1).filter(|&needed| needed > 0)?;
        let to = graph.moves[from]
            .iter()
            .find(|&&to| left[to] == Some(needed))?;
        Some([from, *to])
    }
}

/// How far an answer is from having no route: the fewer the moves, the greater.
pub fn merit(answer: &Answer) -> Option<i64> {
    match *answer {
        Answer::Integer(-1) | Answer::Bool(false) | Answer::Nothing(_) => Some(i64::MIN),
        Answer::Integer(moves @ 0..) => Some(-moves),
        Answer::Bool(true) => Some(0),
        _ => None,
    }
}

pub fn clue(
    exercise: &Exercise,
    points: &[Point],
    shown: &Sample,
    samples: &[Sample],
) -> Option<Clue> {
    let is_too_good = merit(shown.run.outcome.answer()?)? > merit(&shown.case.answer)?;
    let any_route = !exercise.signature.returns.is_integer();
    let frontiers = frontier::all(points);
    let timings: &[bool] = if any_route { &[false] } else { &[true, false] };
    let ways = || {
        Numbering::all(exercise)
            .flat_map(|first| timings.iter().map(move |&is_timed| (first, is_timed)))
    };
    let mut readings = frontiers
        .iter()
        .flat_map(|it| ways().map(move |way| (it, way)));
    let (frontier, way) = readings.find(|&(frontier, way)| {
        let passed = samples.iter().filter(|sample| sample.passed);
        let searches = passed.map(|sample| Search::of(exercise, frontier, way, sample));
        let mut searches: Vec<_> = searches.collect::<Option<_>>().unwrap_or_default();
        let finds_routes = searches
            .iter()
            .all(|search| search.missed(any_route).is_none());
        searches.retain(|search| search.reached.len() > 3);
        let lawful = searches
            .iter()
            .filter(|search| search.forbidden().is_none())
            .count();
        // A fault that allows too much may do so where it does no harm.
        let needed = if is_too_good {
            searches.len().div_ceil(2)
        } else {
            searches.len()
        };
        (finds_routes || is_too_good) && lawful >= needed.max(TELLING_SEARCHES)
    })?;
    let search = Search::of(exercise, frontier, way, shown)?;
    let place = |position| place(exercise, &search.graph, position);
    if is_too_good {
        let (position, line) = search.forbidden()?;
        let reaches = frontier.reaches(&place(position));
        let message = format!(
            "Line {line} {reaches}, but the rules allow no move to it from any place that was reached before."
        );
        return Some(Clue::new(ClueKind::ForbiddenMove, [line], message));
    }
    let [from, to] = search
        .missed(any_route)
        .filter(|_| frontier.has_begun(&shown.run))?;
    let onward = "which is one move from there and on a shortest route";
    let message = match (search.has_reached(to), place(from), place(to)) {
        (true, from, to) => format!(
            "{}, {onward}. It gets there only later.",
            frontier.passes_over(&from, &to)
        ),
        (false, from, to) => format!(
            "The search gets to {from}, but never {}, {onward}.",
            frontier.reaches(&to)
        ),
    };
    Some(Clue::new(ClueKind::MissedState, frontier.lines(), message))
}
