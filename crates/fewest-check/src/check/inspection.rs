//! Running cases on a checked build, beside the trial.
//!
//! That build is too slow for every case of every solution. Fuel says how far it gets, so that it
//! finds the same fault on any machine. It never decides on time or memory.

use std::{mem, ops::ControlFlow};

use fewest_exercises::{limits::CALL_TIME, suite::Case};

use super::{
    setting::Setting,
    trial::{self, Failure, Symptom, Trial},
};
use crate::{
    Error, FailedCase, Stage,
    author::Oracle,
    program::{Outcome, Program, SLOWDOWN},
};

/// In reads and writes of memory, and turns of loops.
const SMALL_CASES_FUEL: i32 = 60_000_000;
const LARGE_CASES_FUEL: i32 = 30_000_000;

/// For a failure that an earlier call may have caused, by spoiling memory.
const SUSPICION_FUEL: i32 = i32::MAX;

/// A wrong answer or a crash.
struct Finding<'a> {
    case: Case,
    outcome: Outcome,
    earlier: Vec<&'a Case>,
}

/// Runs the trial. If only the checked build shows the failure or its cause, the two builds
/// change places.
pub fn with_trial<'a>(
    setting: &Setting<'a>,
    program: &mut Program,
    checked: Option<&mut Program>,
    first_case: Option<&FailedCase>,
    announce: &dyn Fn(Stage, usize),
) -> Result<Trial<'a>, Error> {
    let Some(checked) = checked else {
        return trial::run(setting, program, first_case, announce);
    };
    let (suite, oracle) = (setting.suite, &setting.oracle);
    let small = setting.applicable(&suite.small);
    let large = setting.applicable(suite.timed.iter().chain(&suite.large));
    let (finding, trial) = setting.job.alongside(
        || match inspect(oracle, checked, &small, SMALL_CASES_FUEL)? {
            None => inspect(oracle, checked, &large, LARGE_CASES_FUEL),
            found => Ok(found),
        },
        || trial::run(setting, program, first_case, announce),
    );
    let (finding, trial) = (finding?, trial?);

    let is_news = |finding: &Finding| {
        let is_same = |case: &&Case| case.input == finding.case.input;
        is_crash(finding) || trial.end.is_ok() || trial.passed.iter().any(is_same)
    };
    let finding = match (finding.filter(is_news), &trial.end) {
        (None, Err(failure)) if failure.ending().is_some() => {
            let limit = failure.limit * SLOWDOWN;
            let alone = checked.restart().call(&failure.case.input, limit)?;
            if oracle.passes(&failure.case, &alone)? {
                let every = [small, large].concat();
                inspect(oracle, checked, &every, SUSPICION_FUEL)?.filter(is_crash)
            } else {
                let finding = Finding {
                    case: failure.case.clone(),
                    outcome: alone,
                    earlier: Vec::new(),
                };
                Some(finding).filter(is_crash)
            }
        }
        (finding, _) => finding,
    };
    let Some(Finding {
        case,
        outcome,
        earlier,
    }) = finding
    else {
        return Ok(trial);
    };

    mem::swap(program, checked);
    let limit = setting.limit_on(&case) * SLOWDOWN;
    let call = program.restart().observe(&case.input, limit)?;
    let symptom = if oracle.misses(&case, &call.outcome)? {
        let shrunk_before = first_case.and_then(|failed| failed.shrunk(setting.exercise));
        Symptom::AtOnce {
            call,
            shrunk_before,
        }
    } else {
        Symptom::InTurn {
            outcome,
            earlier: earlier.clone(),
            alone: Some(call),
        }
    };
    Ok(Trial {
        counted: earlier.len(),
        passed: earlier,
        done: trial.done,
        end: Err(Failure {
            case,
            limit,
            symptom,
        }),
    })
}

fn is_crash(finding: &Finding) -> bool {
    matches!(finding.outcome, Outcome::Crashed(_))
}

/// Runs the cases in one process, until one does not pass.
fn inspect<'a>(
    oracle: &Oracle,
    checked: &mut Program,
    cases: &[&'a Case],
    fuel: i32,
) -> Result<Option<Finding<'a>>, Error> {
    checked.restart_with_fuel(fuel)?;
    let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
    let stop = checked.stream(&inputs, CALL_TIME, |index, outcome| {
        match oracle.passes(cases[index], &outcome) {
            Ok(true) => ControlFlow::Continue(()),
            ruled => ControlFlow::Break(ruled.map(|_| (index, outcome))),
        }
    })?;
    let stop = stop.transpose()?.filter(|(_, outcome)| outcome.has_ended());
    Ok(stop.map(|(index, outcome)| Finding {
        case: cases[index].clone(),
        outcome,
        earlier: cases[..index].to_vec(),
    }))
}
