//! One true step, where a file has several bugs.

use std::ops::ControlFlow;

use fewest_exercises::suite::Case;
use fewest_languages::toolchain::Mode;

use crate::{Error, author::Oracle, check, job::Job, program::Blueprint, variants::Subject};

/// The first of the edits with which the file passes the case that was shown, and all that it passed before.
pub fn first_proven(
    job: &Job,
    subject: &Subject,
    shown: &Case,
    edits: &[usize],
) -> Result<Option<usize>, Error> {
    if edits.is_empty() {
        return Ok(None);
    }
    let submission = &subject.submission;
    let (mut cases, oracle) = (
        check::passes(job, submission)?,
        Oracle::new(job, &submission.exercise),
    );
    cases.insert(0, shown);
    let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
    for &edit in edits {
        let edited = submission.with_code(&subject.edited(&[edit]).unwrap_or_default());
        let Ok(mut program) = Blueprint::of(&edited).build(job, Mode::Optimised)? else {
            continue;
        };
        let limit = submission.exercise.time_limit;
        let failure = program.stream(&inputs, limit, |nth, outcome| {
            match oracle.passes(cases[nth], &outcome) {
                Ok(true) => ControlFlow::Continue(()),
                failure => ControlFlow::Break(failure),
            }
        })?;
        if failure.transpose()?.is_none() {
            return Ok(Some(edit));
        }
    }
    Ok(None)
}
