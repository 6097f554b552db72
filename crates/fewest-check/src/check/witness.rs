//! From a failed case to one that can be shown: replayed alone, and shrunk.

use std::{mem::discriminant, time::Duration};

use fewest_exercises::{
    Answer, Input,
    limits::SMALL_POSITIONS,
    shrink::{Shrunk, shrink},
    suite::Case,
};

use super::{
    conclusion::Conclusion,
    diagnosis,
    setting::Setting,
    slowness,
    trial::{Failure, Symptom, Timed},
};
use crate::{
    Error, Stage,
    author::Oracle,
    program::{Observed, Outcome, Program},
};

/// The least time for a call while shrinking, where a hang only means "not this".
const TRIAL_TIME: Duration = Duration::from_millis(100);

/// The time to shrink a failure that stays large, where trying every edit would take minutes.
const LARGE_TIME: Duration = Duration::from_secs(8);

/// The time for a small one, which only a solution that often hangs can use up.
const SMALL_TIME: Duration = Duration::from_secs(40);

pub enum Examined {
    /// It was stopped at a limit, and there is no more to learn.
    Stopped(Conclusion),
    Wrong(Witness),
}

/// A call that gave a wrong answer, or crashed.
pub struct Witness {
    pub input: Input,
    pub expected: Answer,
    pub call: Observed,
    pub limit: Duration,
    pub cause: Cause,
}

pub enum Cause {
    /// It fails in a fresh process.
    Input {
        /// What it was shrunk from.
        case: Case,
        is_minimal: bool,
        /// Some input has both passed and failed.
        is_unsteady: bool,
    },
    /// It fails only after other calls, as this explains.
    KeptState(String),
}

/// `passed` is the number of cases that came before the failure.
pub fn examine(
    setting: &Setting,
    program: &mut Program,
    failure: Failure,
    passed: usize,
    announce: &dyn Fn(Stage),
) -> Result<Examined, Error> {
    let Failure {
        case,
        limit,
        symptom,
    } = failure;
    let shrunk = |program: &mut Program, case, call, shrunk_before| {
        announce(Stage::Shrinking);
        shrunk(setting, program, case, call, limit, shrunk_before).map(Examined::Wrong)
    };
    let (outcome, earlier, alone, shrunk_before) = match symptom {
        Symptom::OverLimit { call, is_telling } => {
            let slow = slowness::Slow {
                case: &case,
                limit,
                call,
                is_telling,
            };
            return slow
                .conclude(setting, program, String::new(), passed)
                .map(Examined::Stopped);
        }
        Symptom::OutOfTime { printed_bytes } => {
            return Ok(Examined::Stopped(slowness::out_of_time(
                &case,
                printed_bytes,
                passed,
            )));
        }
        // The process is fresh already. A second call tells that it did not fail by chance.
        Symptom::AtOnce {
            call,
            shrunk_before,
        } => {
            let again = program.call(&case.input, limit)?;
            if is_alike(&again, &call.outcome) && !setting.oracle.passes(&case, &again)? {
                return shrunk(program, case, call, shrunk_before);
            }
            (call.outcome, Vec::new(), None, shrunk_before)
        }
        Symptom::InTurn {
            outcome,
            earlier,
            alone,
        } => (outcome, earlier, alone, None),
    };
    let alone = match alone {
        Some(alone) => alone,
        None => program.restart().observe(&case.input, limit)?,
    };
    let stopped = |program: &Program, outcome, printed, note: Option<String>| {
        let verdict = program.failure(outcome, Some(&case.input), limit)?;
        Ok(Examined::Stopped(
            Conclusion::new(verdict, printed, passed).noting(note),
        ))
    };
    match (&outcome, &alone.outcome) {
        (Outcome::Overslept, _) => stopped(program, outcome, alone.printed, None),
        _ if setting.oracle.passes(&case, &alone.outcome)? => {
            match kept_state(&setting.oracle, program, &case, outcome, &earlier, limit)? {
                (call, cause) if call.outcome.has_ended() => Ok(Examined::Wrong(Witness {
                    input: case.input,
                    expected: case.answer,
                    call,
                    limit,
                    cause: Cause::KeptState(cause),
                })),
                (call, cause) => stopped(program, call.outcome, call.printed, Some(cause)),
            }
        }
        (_, Outcome::TimedOut) => match diagnosis::wrong_behind_hang(setting, program, &case)? {
            Some((case, outcome)) => {
                shrunk(program, case.clone(), Observed { outcome, ..alone }, None)
            }
            None => {
                let call = Timed::stopped(alone.printed_bytes);
                let slow = slowness::Slow {
                    case: &case,
                    limit,
                    call,
                    is_telling: false,
                };
                slow.conclude(setting, program, alone.printed, passed)
                    .map(Examined::Stopped)
            }
        },
        _ if alone.outcome.has_ended() => shrunk(program, case, alone, shrunk_before),
        _ => stopped(program, alone.outcome, alone.printed, None),
    }
}

/// `call` is the case's, in a fresh process.
fn shrunk(
    setting: &Setting,
    program: &mut Program,
    case: Case,
    call: Observed,
    limit: Duration,
    shrunk_before: Option<Input>,
) -> Result<Witness, Error> {
    let patience = match call.outcome {
        Outcome::Returned(_, time) => (time * 10).max(TRIAL_TIME).min(limit),
        _ => limit,
    };
    let fails = |program: &mut Program, input: &Input| -> Result<bool, Error> {
        Ok(match setting.answer_if_applicable(input)? {
            Some(expected) => {
                let outcome = program.call(input, patience)?;
                is_alike(&outcome, &call.outcome)
                    && !setting.oracle.accepts(input, &expected, &outcome)?
            }
            None => false,
        })
    };
    let start = match shrunk_before {
        Some(before) if fails(program, &before)? => before,
        _ => case.input.clone(),
    };
    let mut is_unsteady = false;
    // A solution that keeps state can mislead a shrinker that reuses its process.
    for is_isolated in [false, true] {
        let started = setting.job.now();
        let has_time = |positions| {
            let is_large = positions > SMALL_POSITIONS;
            setting.job.now() < started + if is_large { LARGE_TIME } else { SMALL_TIME }
        };
        let Shrunk { input, minimal } = shrink(setting.exercise, &start, has_time, |input| {
            fails(
                if is_isolated {
                    program.restart()
                } else {
                    program
                },
                input,
            )
        })?;
        let expected = setting.oracle.answer(&input)?;
        let alone = program.restart().observe(&input, limit)?;
        let is_right = setting.oracle.accepts(&input, &expected, &alone.outcome)?;
        if is_alike(&alone.outcome, &call.outcome) && !is_right {
            let cause = Cause::Input {
                case,
                is_minimal: minimal,
                is_unsteady,
            };
            return Ok(Witness {
                input,
                expected,
                call: alone,
                limit,
                cause,
            });
        }
        is_unsteady |= is_right;
    }
    Ok(Witness {
        input: case.input.clone(),
        expected: case.answer.clone(),
        call,
        limit,
        cause: Cause::Input {
            case,
            is_minimal: false,
            is_unsteady,
        },
    })
}

/// The call to show and its explanation, for a case that failed after others, but passes alone.
fn kept_state(
    oracle: &Oracle,
    program: &mut Program,
    case: &Case,
    outcome: Outcome,
    earlier: &[&Case],
    limit: Duration,
) -> Result<(Observed, String), Error> {
    let suspects = earlier.iter().rev().take(2).chain(earlier.iter().take(2));
    for suspect in suspects.chain([&case]) {
        program.restart().call(&suspect.input, limit)?;
        let after = program.observe(&case.input, limit)?;
        if !oracle.passes(case, &after.outcome)? && passes_alone(oracle, program, case, limit)? {
            let before = match suspect.input.positions() {
                ..=40 => suspect.input.to_string(),
                _ => suspect.input.size(),
            };
            let cause = format!(
                "State is kept between calls: this input is answered rightly in a fresh process, \
                 but not after a call on {before}. Look for a global, a static field, a default \
                 argument or a cache."
            );
            return Ok((after, cause));
        }
    }
    let cause = "This input is answered rightly in a fresh process, but not after other calls. \
        Either state is kept between calls, in a global, a static field, a default argument or a \
        cache, or the answer depends on chance or on memory that was never initialised.";
    Ok((Observed::silent(outcome), cause.to_owned()))
}

/// Whether the case passes in several fresh processes, which chance would seldom do.
fn passes_alone(
    oracle: &Oracle,
    program: &mut Program,
    case: &Case,
    limit: Duration,
) -> Result<bool, Error> {
    for _ in 0..3 {
        if !oracle.passes(case, &program.restart().call(&case.input, limit)?)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_alike(outcome: &Outcome, original: &Outcome) -> bool {
    discriminant(outcome) == discriminant(original)
}
