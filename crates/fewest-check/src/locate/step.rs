//! One true step, where a file has several bugs.

use std::ops::ControlFlow;

use fewest_exercises::suite::Case;
use fewest_languages::{syntax::Syntax, toolchain::Mode};

use super::Repair;
use crate::{Error, Submission, author::Oracle, check, job::Job, program::Blueprint};

/// Code that passes fewer than one case in so many passes those by chance.
const CHANCE: usize = 10;

/// A step may then lose them, if it passes this many times as many.
const GAIN: usize = 3;

const TRIES: usize = 3;

pub fn are_by_chance(passes: usize, cases: usize) -> bool {
    passes * CHANCE < cases
}

/// The first of the edits, each with the code that it leaves, that mends the case shown and breaks none that passed.
pub fn first_proven(
    job: &Job,
    submission: &Submission,
    shown: &Case,
    mut edits: Vec<(Repair, String)>,
) -> Result<Option<Repair>, Error> {
    // An edit that throws away what the code has worked out passes more only by chance.
    let unread =
        |code: &str| Syntax::parse(submission.file.language.grammar(), code).unread_variables();
    let own = unread(&submission.file.code);
    edits.retain(|(_, code)| unread(code) <= own);
    edits.truncate(TRIES);
    if edits.is_empty() {
        return Ok(None);
    }
    let mut cases = check::passes(job, submission)?;
    let passes = cases.iter().filter(|(_, passed)| *passed).count();
    let may_break = are_by_chance(passes, cases.len());
    cases.retain(|(case, passed)| *passed || may_break && case.input.is_small());
    cases.insert(0, (shown, true));
    let inputs: Vec<_> = cases.iter().map(|(case, _)| &case.input).collect();
    let oracle = Oracle::new(job, &submission.exercise);
    for (repair, code) in edits {
        let Ok(mut program) =
            Blueprint::of(&submission.with_code(&code)).build(job, Mode::Optimised)?
        else {
            continue;
        };
        let (mut kept, mut gained) = (0, 0);
        let error = program.stream(&inputs, submission.exercise.time_limit, |nth, outcome| {
            let (case, had_passed) = cases[nth];
            match oracle.passes(case, &outcome) {
                Ok(true) if had_passed => kept += 1,
                Ok(true) => gained += 1,
                Ok(false) if may_break && nth > 0 && outcome.has_ended() => {}
                other => return ControlFlow::Break(other),
            }
            ControlFlow::Continue(())
        })?;
        error.transpose()?;
        if kept > passes || kept + gained > GAIN * passes && may_break && kept > 0 {
            return Ok(Some(repair.into_step(kept > passes)));
        }
    }
    Ok(None)
}
