//! The trial, where the sizes were guessed. A solution that crashes or runs out of time on a large
//! input may be right for the problem's own sizes, so it is then tried on the modest inputs alone.

use std::mem;

use super::{inspection, setting::Setting, trial::Trial};
use crate::{
    Error, FailedCase, Stage,
    program::{Outcome, Program},
};

/// With the note on what was left out, if anything was.
pub fn with_trial<'a>(
    setting: &mut Setting<'a>,
    (program, mut checked): (&mut Program, Option<&mut Program>),
    first_case: Option<&FailedCase>,
    announce: &dyn Fn(Stage, usize),
) -> Result<(Trial<'a>, Option<String>), Error> {
    let trial = inspection::with_trial(
        setting,
        program,
        checked.as_deref_mut(),
        first_case,
        announce,
    )?;
    let exercise = setting.exercise;
    let excused = trial.end.as_ref().err().filter(|failure| {
        exercise.guessed_sizes
            && !matches!(failure.ending(), Some(Outcome::Returned(..)))
            && !exercise.is_modest(&failure.case.input)
    });
    let Some(failure) = excused else {
        return Ok((trial, None));
    };
    let failed = match failure.ending() {
        Some(_) => "crashed",
        None => "ran out of time or memory",
    };
    let note = format!(
        "It {failed} on {}. The problem may not allow so large an input, so only smaller ones \
         count. If it does, use --save, and put its real limits in place of `guessed_sizes`.",
        failure.case.input.size()
    );
    if let Some(usual) = checked.as_deref_mut().filter(|_| program.is_checked()) {
        mem::swap(program, usual);
    }
    setting.modest_only = true;
    let checked = checked.map(Program::restart);
    let trial = inspection::with_trial(setting, program.restart(), checked, first_case, announce)?;
    Ok((trial, Some(note)))
}
