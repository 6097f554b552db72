//! Explaining a failure by watching the learner's own code run.
//!
//! The `observer` runs it with probes, and with fuel, so that no count depends on the machine.
//!
//! | Reader | Tells |
//! |---|---|
//! | `work` | Why it is slow or never ends |
//! | `traps` | Which of the language's traps the run went through |
//! | `walk` | The first move of a walk that lies on no shortest route |
//! | `reach`, `beside` | The first state that a search missed or should not have reached: by the puzzle's moves, or else by the right solution's search |

mod beside;
mod frontier;
mod observer;
mod reach;
mod traps;
mod turns;
mod walk;
mod work;

use fewest_exercises::suite::Case;

use crate::{Clue, Error, FailedCase, Submission, author::Oracle, grow, job::Job};
use observer::{Observer, Sample};

/// How many other cases show how the code is to be read, and how many positions those have.
const SAMPLES: usize = 24;
const SAMPLE_SIZES: [usize; 2] = [6, 49];

/// The samples stop when they have had this many hits in all.
const SAMPLE_HITS: usize = 60_000;

pub fn explain(
    job: &Job,
    submission: &Submission,
    failed: &FailedCase,
) -> Result<Vec<Clue>, Error> {
    let exercise = &submission.exercise;
    let (suite, oracle) = (grow::suite(job, exercise)?, Oracle::new(job, exercise));
    let Some(case) = failed.shown(exercise, suite, |input| oracle.answer_if_allowed(input))? else {
        return Ok(Vec::new());
    };
    let Some(built) = observer::build(job, submission, failed.is_at_a_limit)? else {
        return Ok(Vec::new());
    };
    let mut observer = Observer::new(&built);
    let run = case
        .input
        .is_small()
        .then(|| observer.observe(&case.input))
        .transpose()?;
    let mut clues = run
        .as_ref()
        .map(|run| traps::clues(&built.points, run))
        .unwrap_or_default();
    if failed.is_at_a_limit {
        clues.extend(work::clue(&mut observer, exercise, &oracle, &case, run)?);
        return Ok(clues);
    }
    let Some(run) = run.filter(|run| clues.is_empty() && run.outcome.answer().is_some()) else {
        return Ok(clues);
    };
    // A fault that needs the calls before it has not shown in this one.
    if oracle.passes(&case, &run.outcome)? {
        return Ok(clues);
    }
    let applies = |case: &&Case| !(built.executable.reachable_only && case.answer.is_no_route());
    let samples = samples(
        &mut observer,
        &oracle,
        suite.small.iter().filter(applies).collect(),
    )?;
    let shown = Sample {
        case: &case,
        run,
        passed: false,
    };
    let points = &built.points;
    if exercise.move_graph(&case.input).is_some() && !exercise.counts_routes() {
        let walked = walk::clue(exercise, points, &shown, &samples);
        clues.extend(walked.or_else(|| reach::clue(exercise, points, &shown, &samples)));
    } else {
        clues.extend(beside::clue(job, exercise, points, &shown, &samples)?);
    }
    Ok(clues)
}

/// Cases of a middling size, with each of the commonest answers in turn.
fn samples<'a>(
    observer: &mut Observer,
    oracle: &Oracle,
    mut cases: Vec<&'a Case>,
) -> Result<Vec<Sample<'a>>, Error> {
    let [least, most] = SAMPLE_SIZES;
    let is_middling = |case: &&Case| (least..=most).contains(&case.input.positions());
    if cases.iter().any(is_middling) {
        cases.retain(is_middling);
    }
    let stride = (cases.len() / SAMPLES / 8).max(1);
    let mut cases: Vec<_> = cases.into_iter().step_by(stride).rev().collect();
    let mut turns = std::collections::HashMap::<_, usize>::new();
    cases.sort_by_cached_key(|case| {
        let turn = turns
            .entry(case.answer.as_integer().clamp(-1, 4))
            .or_default();
        *turn += 1;
        *turn
    });
    let (mut samples, mut hits) = (Vec::new(), 0);
    for case in cases.into_iter().take(SAMPLES) {
        let run = observer.sample(&case.input)?;
        hits += run.hits.len();
        if run.outcome.answer().is_some() {
            let passed = oracle.passes(case, &run.outcome)?;
            samples.push(Sample { case, run, passed });
        }
        if hits > SAMPLE_HITS {
            break;
        }
    }
    Ok(samples)
}
