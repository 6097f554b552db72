//! Two bugs at once. Mending one makes more cases pass, so the edits that pass the most are
//! each tried with every other.

use std::{cmp::Reverse, collections::HashMap, ops::ControlFlow, time::Duration};

use super::{
    screening::{Screening, spread},
    step::are_by_chance,
    survey::Survey,
    tester::{Mark, Tester, Testers},
};
use crate::Error;

/// Only the cheapest edits are tried as the first of two.
const FIRST_EDITS: usize = 1500;
const FOOTHOLDS: usize = 8;

/// Many edits have the same effect. This many of them are kept, since only one may be at the cause.
const ALIKE: usize = 2;

const STEPS: usize = 12;

/// From this cost an edit is new code, which may only patch over a fault.
const PATCH: u32 = 24;

/// An edit that mends some of the failures.
pub struct Foothold {
    pub edit: usize,
    /// The cases that still fail, from the cheapest.
    pub failed: Vec<usize>,
}

/// The best first. With them come the edits that mend the first case, and were seen to break none.
pub fn footholds(
    testers: &mut Testers,
    screening: &Screening,
    survey: &Survey,
    cost: impl Fn(usize) -> u32,
    until: Duration,
) -> Result<(Vec<Foothold>, Vec<usize>), Error> {
    let edits = &testers.variants.batch.edits;
    let is_lucky = are_by_chance(
        survey.passed.len(),
        survey.passed.len() + survey.failed.len(),
    );
    let earned = if is_lucky { &[][..] } else { &survey.passed };
    let stages = [(2, 0), (0, 6), (8, 10), (40, 60)].map(|(passed, failed)| {
        let take = |cases, count| {
            if count == 0 {
                Vec::new()
            } else {
                spread(cases, count)
            }
        };
        (take(earned, passed), take(&survey.failed, failed))
    });
    let score = |tester: &mut Tester, job: usize| {
        let mut failures = None;
        if !tester.choose(&[edits[job]]) {
            return Ok(ControlFlow::Continue(None));
        }
        for (passed, failed) in &stages {
            let cases = [&passed[..], failed].concat();
            let marks = screening.run(tester, &cases, 1)?;
            let count = |marks: &[Mark]| marks.iter().filter(|mark| **mark == Mark::Passed).count();
            let (kept, mended) = (count(&marks[..passed.len()]), count(&marks[passed.len()..]));
            // One bug can hide another, so a few new failures are allowed.
            if 2 * kept < passed.len()
                || !failed.is_empty() && (mended == 0 || kept + mended < passed.len())
            {
                return Ok(ControlFlow::Continue(None));
            }
            let failing = cases
                .into_iter()
                .zip(marks)
                .filter(|(_, mark)| *mark != Mark::Passed);
            failures = Some((
                passed.len() - kept,
                failing.map(|(case, _)| case).collect::<Vec<_>>(),
            ));
        }
        Ok(ControlFlow::Continue(failures))
    };
    let scored = testers.sweep(&mut (0..edits.len().min(FIRST_EDITS)), until, score)?;
    let mut footholds: Vec<_> = scored
        .into_iter()
        .filter_map(|(job, score)| Some((edits[job], score?)))
        .collect();
    // A true repair seldom breaks what passed, so that counts double.
    footholds.sort_by_key(|(_, (broken, failed))| Reverse(usize::MAX - broken - failed.len()));
    let clean = footholds
        .iter()
        .filter(|(_, (broken, failed))| *broken == 0 && !failed.contains(&0));
    let mut steps: Vec<_> = clean.map(|(edit, _)| *edit).collect();
    steps.sort_by_key(|&edit| cost(edit) >= PATCH);
    steps.retain(|&edit| !is_lucky || cost(edit) < PATCH);
    steps.truncate(STEPS);
    let mut seen: HashMap<Vec<usize>, usize> = HashMap::new();
    let mut ranked: Vec<_> = footholds
        .into_iter()
        .enumerate()
        .filter_map(|(rank, (edit, (_, failed)))| {
            let alike = seen.entry(failed.clone()).or_default();
            *alike += 1;
            (*alike <= ALIKE).then_some((*alike, rank, Foothold { edit, failed }))
        })
        .take(FOOTHOLDS)
        .collect();
    ranked.sort_by_key(|&(alike, rank, _)| rank + 3 * alike);
    let ranked = ranked.into_iter().map(|(_, _, foothold)| foothold);
    Ok((ranked.collect(), steps))
}
