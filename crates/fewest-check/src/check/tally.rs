//! Counting the cases that a solution passes, so that it gets the same count on any machine.

use std::{ops::ControlFlow, ptr, time::Duration};

use fewest_exercises::{
    limits::{CALL_TIME, SMALL_POSITIONS},
    suite::Case,
};
use rustc_hash::FxHashSet;

use super::setting::Setting;
use crate::{
    Error,
    program::{CrashKind, Outcome, Program},
};

/// The CPU time for the small cases together, and again for the untimed large ones.
pub const TOTAL_TIME: Duration = Duration::from_secs(60);

/// The verdict is known, so the count is not worth a long wait. It stops when the crashes
/// have used this up.
pub const PATIENCE: usize = 50;

/// No method is slow on this few positions, unless it never ends.
pub const TINY_POSITIONS: usize = 12;

/// The case on which time or memory runs out depends on the machine, and its band of sizes hardly does.
pub const BANDS: [usize; 3] = [TINY_POSITIONS, 60, SMALL_POSITIONS];

/// How many of the cases before the one at `stopped` may be counted, if that was stopped at a limit.
pub fn countable(cases: &[&Case], stopped: usize) -> usize {
    let size = |case: &&Case| case.input.positions();
    let Some(&floor) = BANDS.iter().rfind(|&&band| band < size(&cases[stopped])) else {
        return stopped;
    };
    let last = cases[..stopped]
        .iter()
        .rposition(|case| size(case) <= floor);
    last.map_or(0, |last| last + 1)
}

/// Its share of [`PATIENCE`], by how long such a call takes.
pub fn cost(outcome: &Outcome) -> usize {
    match outcome {
        Outcome::Crashed(crash) if crash.kind == CrashKind::Fatal => 1,
        Outcome::Crashed(crash) if crash.kind == CrashKind::Overflow => 10,
        _ => 0,
    }
}

pub struct Tally<'a> {
    /// In the suite's order.
    pub runs: Vec<Run<'a>>,
    /// The cases after those.
    pub uncounted: usize,
}

pub struct Run<'a> {
    pub case: &'a Case,
    pub outcome: Outcome,
    is_right: bool,
}

impl Run<'_> {
    pub fn passed(&self) -> bool {
        self.is_right
    }
}

impl<'a> Tally<'a> {
    pub fn take(setting: &Setting<'a>, program: &mut Program) -> Result<Self, Error> {
        let cases = setting.applicable(setting.suite.cases());
        let (small, large) = cases.split_at(setting.applicable(&setting.suite.small).len());
        // A checked build is too slow for them.
        let large = if program.is_checked() { &[] } else { large };
        let (mut runs, mut costs) = (Vec::new(), 0);
        for (group, limit) in [(small, CALL_TIME), (large, setting.exercise.time_limit)] {
            let inputs: Vec<_> = group.iter().map(|case| &case.input).collect();
            let mut spent = Duration::ZERO;
            let ended = program.stream(&inputs, limit, |nth, outcome| {
                if let Outcome::Returned(_, time) = outcome {
                    spent += time;
                }
                if spent > TOTAL_TIME || !outcome.has_ended() {
                    runs.truncate(countable(&cases, runs.len()));
                    return ControlFlow::Break(Ok(()));
                }
                let is_right = match setting.oracle.passes(group[nth], &outcome) {
                    Ok(is_right) => is_right,
                    Err(error) => return ControlFlow::Break(Err(error)),
                };
                costs += cost(&outcome);
                runs.push(Run {
                    case: group[nth],
                    outcome,
                    is_right,
                });
                if costs < PATIENCE {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(Ok(()))
                }
            })?;
            if ended.transpose()?.is_some() {
                break;
            }
        }
        let uncounted = cases.len() - runs.len();
        Ok(Self { runs, uncounted })
    }

    pub fn passed(&self) -> usize {
        self.runs.iter().filter(|run| run.passed()).count()
    }

    /// By a wrong answer or a crash, since time and memory can run out for other reasons.
    pub fn fails_any_of(&self, cases: &[&Case]) -> bool {
        let cases: FxHashSet<_> = cases.iter().copied().map(ptr::from_ref).collect();
        let mut failures = self
            .runs
            .iter()
            .filter(|run| run.outcome.has_ended() && !run.passed());
        failures.any(|run| cases.contains(&ptr::from_ref(run.case)))
    }
}
