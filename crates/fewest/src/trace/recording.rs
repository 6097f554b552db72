//! Runs a plain method and keeps what it reports.

use super::narrator::Narrator;
use super::{Error, MAX_POSITIONS, MAX_STEPS, Move, Step, Traced};
use crate::limits::{Budget, MAX_TRIES};
use crate::{AnyPuzzle, Kind, Method, Route};

/// An observer cannot stop a method, so a run that would try more moves is refused beforehand.
const MAX_TRACED_TRIES: u64 = 50_000_000;

/// A finished run of a plain method, from [`record`]. The [module](super) has an example.
///
/// The wording of its pseudocode and sentences is for people, and may change between versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    summary: String,
    pseudocode: Vec<String>,
    entries: Vec<Entry>,
    route: Option<Route>,
}

impl Trace {
    /// The puzzle's size and rules, such as "36 tiles, a die of 6".
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The method under the rules in force, a line at a time, indented with spaces.
    pub fn pseudocode(&self) -> &[String] {
        &self.pseudocode
    }

    /// The steps in order: at least two, and at most [`MAX_STEPS`].
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// What the method returned: a shortest route, or `None` where there is none.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }
}

/// One step of a [`Trace`], ready to show. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    step: Step,
    line: usize,
    sentence: String,
}

impl Entry {
    /// What happened.
    pub fn step(&self) -> Step {
        self.step
    }

    /// Where it happened: an index into [`Trace::pseudocode`].
    pub fn line(&self) -> usize {
        self.line
    }

    /// What happened and why, in English.
    pub fn sentence(&self) -> &str {
        &self.sentence
    }
}

/// The methods that [`record`] takes for a puzzle. The first is the usual one, and the quickest.
///
/// ```
/// use fewest::{Kind, Method, trace};
///
/// assert!(trace::methods(Kind::Chutes).eq([Method::Bfs, Method::Relaxation]));
/// ```
pub fn methods(kind: Kind) -> impl Iterator<Item = Method> {
    let all = kind.methods().iter().copied();
    all.filter(|&method| method != Method::Fast)
}

/// Runs a plain method, and keeps its steps. The [module](super) has an example.
///
/// It takes twice the method's time, and about 200 bytes a step.
///
/// # Errors
///
/// Where the method is not one of [`methods`], the puzzle has more than [`MAX_POSITIONS`]
/// positions, or the trace would have more than [`MAX_STEPS`] steps.
pub fn record(puzzle: &AnyPuzzle, method: Method) -> Result<Trace, Error> {
    match puzzle {
        AnyPuzzle::Chutes(board) => record_on(board, method),
        AnyPuzzle::ValueJumps(values) => record_on(values, method),
        AnyPuzzle::RangeJumps(reaches) => record_on(reaches, method),
    }
}

fn record_on(puzzle: &impl Traced, method: Method) -> Result<Trace, Error> {
    let (kind, positions) = (puzzle.rules().kind(), puzzle.positions());
    if !methods(kind).any(|plain| plain == method) {
        return Err(Error::NoSteps { method, kind });
    }
    if positions > MAX_POSITIONS {
        return Err(Error::TooLarge { positions });
    }
    let (steps, route) = run(puzzle, method).ok_or(Error::TooLong { method, kind })?;
    let listing = puzzle.listing(method);
    let mut narrator = Narrator::new(puzzle, method);
    let entries = steps.into_iter().map(|step| Entry {
        step,
        line: listing.line_of(step),
        sentence: narrator.tell(step),
    });
    Ok(Trace {
        summary: puzzle.summary(),
        entries: entries.collect(),
        pseudocode: listing.lines,
        route,
    })
}

/// The steps and the route, or `None` if the run is too long.
fn run(puzzle: &impl Traced, method: Method) -> Option<(Vec<Step>, Option<Route>)> {
    let tries = match method {
        // Each of its tries is a step, and it counts them before it starts.
        Method::BruteForce => MAX_STEPS as u64,
        _ => MAX_TRACED_TRIES,
    };
    let mut budget = Budget::new(method);
    budget.spend(MAX_TRIES - tries).ok()?;
    puzzle.rehearse(method, budget).ok()?;

    let mut steps = Vec::new();
    let mut keep = |step| {
        if steps.len() <= MAX_STEPS {
            steps.push(step);
        }
    };
    let route = puzzle.watch(method, &mut keep).ok()?;
    let moves = route.as_ref().map(Route::moves);
    steps.push(Step::Finish { moves });
    steps.extend(route.iter().flat_map(walk));
    (steps.len() <= MAX_STEPS).then_some((steps, route))
}

fn walk(route: &Route) -> impl Iterator<Item = Step> {
    let pairs = route.path().windows(2).enumerate();
    pairs.map(|(turn, pair)| Step::Walk {
        by: Move {
            from: pair[0] as usize,
            to: pair[1] as usize,
            roll: route.rolls().map(|rolls| rolls[turn]),
        },
    })
}
