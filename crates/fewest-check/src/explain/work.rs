//! Why a solution is slow or never ends, by what it is counted to do.

use std::{cmp::Reverse, collections::BTreeSet, convert::Infallible};

use fewest_exercises::{
    Exercise, Input,
    shrink::shrink,
    suite::Case,
    text::{counted, grouped},
};
use fewest_languages::instrument::probes::{Point, Sight};
use indexmap::IndexMap;

use super::{
    frontier::{self, Frontier, spelt},
    observer::{Hit, Observation, Observer},
};
use crate::{Clue, ClueKind, Error, author::Oracle};

/// The sizes at which the work is counted, until the fuel runs out.
const SIZES: [usize; 8] = [8, 16, 32, 64, 128, 256, 512, 1024];

/// A state is revisited if it comes this often, and states come this often on average.
const MOST_VISITS: usize = 12;
const MEAN_VISITS: usize = 4;

/// Work grows too fast from this power of the size. Sorting stays below it.
const STEEP: f64 = 1.6;

/// A library takes about as long for this many items as a loop does for a pass.
const ITEMS_A_PASS: usize = 8;

/// A library's work stands out on one input if its sequences are this long on average.
const LONG: usize = 100;

/// A run on an input of some size.
struct Counted {
    /// Such as "32 elements", or "this input".
    on: String,
    positions: usize,
    run: Observation,
}

/// `run` is that on the failing input, if it is small.
pub fn clue(
    observer: &mut Observer,
    exercise: &Exercise,
    oracle: &Oracle,
    case: &Case,
    run: Option<Observation>,
) -> Result<Option<Clue>, Error> {
    let (points, positions) = (observer.points, case.input.positions());
    let own = run.map(|run| Counted {
        on: "this input".to_owned(),
        positions,
        run,
    });
    if let Some(clue) = own.as_ref().and_then(|own| revisits(points, own)) {
        return Ok(Some(clue));
    }
    let mut rising: Vec<Counted> = Vec::new();
    for size in SIZES.into_iter().filter(|&size| size < positions) {
        let input = smaller(exercise, case, size);
        let has_grown = rising.last().map_or(0, |last| last.positions) < input.positions();
        if has_grown && oracle.allows(&[&input])? == [true] {
            rising.push(Counted {
                on: input.size(),
                positions: input.positions(),
                run: observer.observe(&input)?,
            });
        }
        if rising.last().is_some_and(|last| last.run.was_stopped()) {
            break;
        }
    }
    let last = own.as_ref().or(rising.last());
    let revisited = rising
        .iter()
        .rev()
        .take(2)
        .find_map(|it| revisits(points, it));
    Ok(revisited
        .or_else(|| growth(points, &rising))
        .or_else(|| heavy_scan(points, last?))
        .or_else(|| runaway(points, last?)))
}

/// An input like the case's, of about this size.
fn smaller(exercise: &Exercise, case: &Case, size: usize) -> Input {
    let cut_down = || {
        let is_enough = |input: &Input| {
            Ok::<_, Infallible>(input.positions() >= size && exercise.admit(input).is_ok())
        };
        let Ok(shrunk) = shrink(exercise, &case.input, |left| left > size * 5 / 4, is_enough);
        shrunk.input
    };
    let shaped = case
        .shape
        .and_then(|shape| shape.at(&exercise.signature, size));
    shaped.unwrap_or_else(cut_down)
}

impl Counted {
    fn so_far(&self) -> &'static str {
        if self.run.was_stopped() {
            " before the count is stopped"
        } else {
            ""
        }
    }
}

fn revisits(points: &[Point], counted: &Counted) -> Option<Clue> {
    let of = |frontier: &Frontier| {
        let states = frontier.states(&counted.run)?;
        let mut visits = IndexMap::<_, usize>::new();
        for (state, _) in &states {
            *visits.entry(state).or_default() += 1;
        }
        let (state, &most) = visits.iter().min_by_key(|(_, count)| Reverse(**count))?;
        // A collection that is never taken from may be a table, whose values do repeat.
        let is_searched = frontier.first().sight != Sight::Put { is_taken: false };
        let is_a_level = || visits.len() > MOST_VISITS && counted.run.was_stopped();
        if most < MOST_VISITS
            || states.len() < MEAN_VISITS * visits.len()
            || !is_searched && !is_a_level()
        {
            return None;
        }
        let (
            Point {
                name, sight, parts, ..
            },
            times,
        ) = (frontier.first(), grouped(most));
        let (on, so_far) = (&counted.on, counted.so_far());
        let message = match sight {
            Sight::Call => {
                let arguments = parts
                    .iter()
                    .zip(*state)
                    .map(|(name, value)| format!("`{name}` = {value}"));
                let arguments = Vec::from_iter(arguments).join(" and ");
                format!(
                    "The same call is made over and over. On {on}, `{name}` is called {times} times with {arguments}{so_far}, and starts its work afresh each time."
                )
            }
            _ => {
                let state = spelt(state);
                format!(
                    "The same state is visited again and again. On {on}, {state} is put in `{name}` {times} times{so_far}."
                )
            }
        };
        Some(Clue::new(ClueKind::Revisits, frontier.lines(), message))
    };
    frontier::all(points).iter().find_map(of)
}

/// Passes and calls, or the items that a library has gone through.
fn work(points: &[Point], point: usize, run: &Observation) -> usize {
    let length = |hit: &Hit| hit.values[0].length;
    match points[point].sight {
        Sight::Pass | Sight::Call => run.at(point).count(),
        Sight::Scan(_) => run.at(point).map(length).sum(),
        _ => 0,
    }
}

fn growth(points: &[Point], rising: &[Counted]) -> Option<Clue> {
    let ended: Vec<_> = rising
        .iter()
        .filter(|it| it.run.outcome.answer().is_some())
        .collect();
    let [.., less, more] = ended[..] else {
        return None;
    };
    let rise = (more.positions as f64 / less.positions as f64).ln();
    let steep = |index: usize| {
        let works = [less, more].map(|it| work(points, index, &it.run));
        let power = (works[1] as f64 / works[0].max(1) as f64).ln() / rise;
        let is_steep = power >= STEEP && works[0] > less.positions && works[1] > 4 * more.positions;
        is_steep.then_some((index, works, power))
    };
    let is_scan = |index: usize| matches!(points[index].sight, Sight::Scan(_));
    let time = |&(index, [_, work], _): &(usize, [usize; 2], f64)| {
        if is_scan(index) {
            work / ITEMS_A_PASS
        } else {
            work
        }
    };
    let (index, [few, many], power) = (0..points.len()).filter_map(steep).max_by_key(time)?;
    let order = match power {
        ..2.5 => "as n × n",
        ..3.5 => "as n × n × n",
        _ => "faster than n × n × n",
    };
    let Point { name, line, .. } = &points[index];
    let counts = |noun: &str| {
        format!(
            "{} on {} and {} on {}",
            counted(few, noun),
            less.on,
            grouped(many),
            more.on
        )
    };
    let message = match points[index].sight {
        Sight::Scan(_) => format!(
            "{} That is {}, which grows {order}.",
            scanning(points, index, more)?,
            counts("item")
        ),
        Sight::Call => format!(
            "`{name}` does the work of {}, which grows {order}.",
            counts("call")
        ),
        _ => format!(
            "The loop at line {line} makes {}, which grows {order}.",
            counts("turn")
        ),
    };
    let kind = if is_scan(index) {
        ClueKind::Scans
    } else {
        ClueKind::Grows
    };
    Some(Clue::new(kind, [*line], message))
}

fn scanning(points: &[Point], index: usize, counted: &Counted) -> Option<String> {
    let Point {
        name,
        line,
        sight: Sight::Scan(verb),
        ..
    } = &points[index]
    else {
        return None;
    };
    let lengths: Vec<_> = counted
        .run
        .at(index)
        .map(|hit| hit.values[0].length)
        .collect();
    let (&first, &most) = (lengths.first()?, lengths.iter().max()?);
    let has = if most > 2 * first.max(1) {
        "grows to"
    } else {
        "has up to"
    };
    Some(format!(
        "On {}, line {line} {verb} `{name:.40}` {} times{}, and that {has} {} items.",
        counted.on,
        grouped(lengths.len()),
        counted.so_far(),
        grouped(most)
    ))
}

fn heavy_scan(points: &[Point], counted: &Counted) -> Option<Clue> {
    let scans = (0..points.len()).filter(|&index| matches!(points[index].sight, Sight::Scan(_)));
    let (items, index) = scans
        .map(|index| (work(points, index, &counted.run), index))
        .max()?;
    let stands_out = items > LONG * counted.run.at(index).count().max(LONG);
    let message = scanning(points, index, counted).filter(|_| stands_out)?;
    Some(Clue::new(ClueKind::Scans, [points[index].line], message))
}

/// The outermost loop, or the recursion, that is still going in the second half of a run that had to be stopped.
fn runaway(points: &[Point], counted: &Counted) -> Option<Clue> {
    let run = &counted.run;
    let later = run
        .hits
        .get(run.hits.len() / 2..)
        .filter(|_| run.was_stopped())?;
    let going = BTreeSet::from_iter(later.iter().map(|hit| hit.point));
    let is_outer = |&index: &usize| match points[index].sight {
        Sight::Pass => points[index]
            .within
            .is_none_or(|outer| !going.contains(&outer)),
        sight => sight == Sight::Call,
    };
    let index = going
        .iter()
        .copied()
        .filter(is_outer)
        .min_by_key(|&index| run.at(index).count())?;
    let (point, hits) = (&points[index], Vec::from_iter(run.at(index)));
    if hits.len() < 20 * counted.positions.max(10) {
        return None;
    }
    let half = &hits[hits.len() / 2..];
    let course = |(part, name): (usize, &String)| {
        let [first, last] =
            [hits[0], hits[hits.len() - 1]].map(|hit| hit.values[part].text.as_ref());
        let mut values: Vec<_> = half
            .iter()
            .filter_map(|hit| hit.values[part].text.as_deref())
            .collect();
        values.sort_unstable();
        values.dedup();
        Some(match values.len() {
            1 => format!("`{name}` stays at {}", last?),
            2..=4 => format!("`{name}` keeps coming back to {}", values.join(" and ")),
            _ => format!("`{name}` has gone from {} to {}", first?, last?),
        })
    };
    let courses: Vec<_> = point.parts.iter().enumerate().filter_map(course).collect();
    let courses = (!courses.is_empty()).then(|| format!(" By then {}.", courses.join(", and ")));
    let (on, count) = (&counted.on, grouped(hits.len()));
    let going = match point.sight {
        Sight::Call => format!("`{}` is still going after {count} calls", point.name),
        _ => format!(
            "the loop at line {} is still going after {count} turns",
            point.line
        ),
    };
    let message = format!("On {on}, {going}.{}", courses.unwrap_or_default());
    Some(Clue::new(ClueKind::RunsOn, [point.line], message))
}
