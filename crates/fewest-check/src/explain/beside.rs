//! A search whose moves are not known, beside the right solution's.
//!
//! Their states are compared only if both write them alike, which the cases that pass have to show.

use fewest_exercises::{Answer, Exercise};
use fewest_languages::instrument::probes::Point;
use indexmap::IndexMap;

use super::{
    frontier::{self, Frontier, spelt},
    observer::{self, Observation, Observer, Sample},
    reach::merit,
    turns::{Key, key},
};
use crate::{Clue, ClueKind, Error, grow, job::Job};

/// On so many passing cases, both have to reach the very same states, and several.
const TELLING_SEARCHES: usize = 3;

/// Each state as it was written, and with its line.
type Reached = IndexMap<Key, (Vec<String>, usize)>;

/// A run of the learner's code, and one of the right solution on the same case.
type Runs<'a> = (&'a Observation, Observation);

fn reached(frontier: &Frontier, run: &Observation) -> Option<Reached> {
    let mut reached = Reached::new();
    for (state, line) in frontier.states(run).filter(|_| !run.was_stopped())? {
        reached.entry(key(&state)).or_insert((state, line));
    }
    Some(reached)
}

/// The first move that the search passes over, on the right one's way to its last state. They have
/// to start alike, and the search has to follow that way on most of the cases that it passes.
fn passed_over(own: &Frontier, right: &Frontier, shown: &Runs, passed: &[Runs]) -> Option<Clue> {
    let moves = |(own_run, right_run): &Runs| {
        let (own, right) = (own.turns(own_run)?, right.turns(right_run)?);
        let route = right.route();
        (route.len() > 1 && own.route().first() == route.first()).then_some(())?;
        let gap = route.windows(2).find(|two| own.passes_over(two[0], two[1]));
        Some(gap.map(|two| [spelt(two[0]), spelt(two[1])]))
    };
    let told: Vec<_> = passed.iter().filter_map(moves).collect();
    let followed = told.iter().filter(|gap| gap.is_none()).count();
    let [from, to] =
        moves(shown)?.filter(|_| followed >= TELLING_SEARCHES.max(2 * told.len() / 3))?;
    let message = format!(
        "{}. The right solution's search does.",
        own.passes_over(&from, &to)
    );
    Some(Clue::new(ClueKind::MissedState, own.lines(), message))
}

/// The first state that the one reaches and the other does not. One of them may store the start
/// where the other has no probe, so a first state is left out if `skips_start`.
fn first_beyond<'a>(
    one: &'a Reached,
    other: &Reached,
    skips_start: bool,
) -> Option<&'a (Vec<String>, usize)> {
    let mut own = one.iter().skip(skips_start.into());
    own.find(|(key, _)| !other.contains_key(*key))
        .map(|(_, state)| state)
}

fn has_no_route(answer: &Answer) -> bool {
    answer.is_no_route() || answer.counts_as(&Answer::Bool(false))
}

pub fn clue(
    job: &Job,
    exercise: &Exercise,
    points: &[Point],
    shown: &Sample,
    samples: &[Sample],
) -> Result<Option<Clue>, Error> {
    let own_frontiers = frontier::all(points);
    let model = grow::model(job, exercise).filter(|_| !own_frontiers.is_empty());
    let Some(model) = model
        .map(|model| observer::build(job, &model, false))
        .transpose()?
        .flatten()
    else {
        return Ok(None);
    };
    // A search that has found the goal stops, so what it has not reached says nothing.
    let is_over = [
        shown.run.outcome.answer().is_some_and(has_no_route),
        has_no_route(&shown.case.answer),
    ];
    let mut observer = Observer::new(&model);
    let (mut routeless, mut pairs) = (Vec::new(), Vec::new());
    for sample in samples.iter().filter(|sample| sample.passed) {
        routeless.push(has_no_route(&sample.case.answer));
        pairs.push((&sample.run, observer.sample(&sample.case.input)?));
    }
    let alike = pairs.iter().zip(routeless);
    let alike = alike.filter(|&(_, is_routeless)| is_routeless || is_over == [false; 2]);
    let alike: Vec<_> = alike.map(|(runs, _)| runs).collect();
    let runs = (&shown.run, observer.observe(&shown.case.input)?);

    let right_frontiers = frontier::all(&model.points);
    let frontiers = own_frontiers
        .iter()
        .flat_map(|own| right_frontiers.iter().map(move |right| (own, right)));
    let merits = [shown.run.outcome.answer(), Some(&shown.case.answer)].map(|it| merit(it?));
    if let [Some(own), Some(right)] = merits
        && own < right
        && let Some(clue) =
            (frontiers.clone()).find_map(|(own, right)| passed_over(own, right, &runs, &pairs))
    {
        return Ok(Some(clue));
    }
    let mut readings = frontiers
        .flat_map(|pair| [[false, false], [true, false], [false, true]].map(|skips| (pair, skips)));
    let reading = readings.find(|&((own, right), skips)| {
        let agreement = |(own_run, right_run): &Runs| {
            let (own, right) = (reached(own, own_run)?, reached(right, right_run)?);
            let differ =
                first_beyond(&own, &right, skips[0]).or(first_beyond(&right, &own, skips[1]));
            (right.len() > 2).then_some(differ.is_none())
        };
        let agreements: Vec<_> = alike.iter().copied().filter_map(agreement).collect();
        let alike = agreements.iter().filter(|is_alike| **is_alike).count();
        // Where both searches run to their end, the fault may show on cases that pass.
        let needed = if is_over == [false; 2] {
            agreements.len()
        } else {
            agreements.len() / 3
        };
        alike >= needed.max(TELLING_SEARCHES)
    });
    Ok(reading.and_then(|((frontier, right), skips)| {
        let (own, right) = (reached(frontier, &shown.run)?, reached(right, &runs.1)?);
        let extra = first_beyond(&own, &right, skips[0]).filter(|_| !is_over[0]);
        let missed = first_beyond(&right, &own, skips[1]).filter(|_| !is_over[1]);
        if let Some((state, line)) = extra.filter(|_| is_over[1] || missed.is_none()) {
            let reaches = frontier.reaches(&spelt(state));
            let message = format!("Line {line} {reaches}. The right solution's search never reaches that state.");
            return Some(Clue::new(ClueKind::ForbiddenMove, [*line], message));
        }
        let (state, _) = missed.filter(|_| frontier.has_begun(&shown.run))?;
        let reaches = frontier.reaches(&spelt(state));
        let message = format!("The search never {reaches}. Of the states that a right search reaches, that is the first that yours does not.");
        Some(Clue::new(ClueKind::MissedState, frontier.lines(), message))
    }))
}
