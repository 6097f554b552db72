//! What a solution that was not accepted earns in each group, which is the same on any machine.
//!
//! Tiny inputs go first, since a time-out there is a hang and no matter of speed. The large ones
//! are next. If they are in time, any later time-out is a hang too. If not, the solution is slow,
//! and the case on which its time runs out depends on the machine, so that band of sizes is left out.

use std::{collections::HashMap, ops::ControlFlow, time::Duration};

use fewest_exercises::{
    Answer, Input,
    limits::{CALL_TIME, SMALL_POSITIONS},
    suite::Case,
};

use super::{
    groups::{self, Cases},
    setting::Setting,
    tally::{self, BANDS, PATIENCE, TOTAL_TIME},
    trial,
};
use crate::{
    Error, Group, Part, Verdict,
    program::{Outcome, Program},
};

/// A group in which anything fails earns at most this.
const MOST_IF_FLAWED: f64 = 0.8;

/// How often an answer is given wrongly, over the rate of passes. Up to the first it is no guess.
/// From the second it is one: a coin comes to 1, but may be lucky with these cases.
const GUESSING: [f64; 2] = [0.25, 0.75];

/// The calls that count for a group.
#[derive(Clone, Default)]
struct Calls {
    /// Whether each passed, and what it returned.
    results: Vec<(bool, Option<String>)>,
    /// Its share of [`PATIENCE`]. The group is cut short when that is used up.
    cost: usize,
    has_hung: bool,
}

/// Every case passed, or else none was run.
pub fn all_or_nothing(groups: Vec<Cases>, is_accepted: bool) -> Vec<Group> {
    let group = |Cases { name, part, cases }| {
        let passed = if is_accepted { cases.len() } else { 0 };
        Group {
            name,
            part,
            cases: cases.len(),
            tried: passed,
            passed,
            is_over_a_limit: false,
            credit: f64::from(is_accepted),
        }
    };
    groups.into_iter().map(group).collect()
}

/// `program` is the build that failed. If that is a checked one, `usual` is there to be timed.
pub fn earned<'a>(
    setting: &Setting<'a>,
    groups: Vec<Cases<'a>>,
    (program, usual): (&mut Program, Option<&mut Program>),
    verdict: &Verdict,
    failed: &Input,
) -> Result<Vec<Group>, Error> {
    let mut calls = vec![Calls::default(); groups.len()];
    let sizes = groups.iter().filter(|group| group.part == Part::Answers);
    let sizes = sizes.flat_map(|group| &group.cases).map(|case| band(case));
    let first = sizes.min().unwrap_or_default();
    // The examples and the edge cases are few, so they all run at once.
    let turn = |group: &Cases, case: &Case| match group.part {
        Part::Answers => band(case),
        _ => first,
    };
    let run_band = |program: &mut Program, calls: &mut [Calls], band| {
        let small = groups.iter().zip(calls);
        for (group, calls) in small.filter(|(group, _)| group.part != Part::Speed) {
            let cases = group.cases.iter().filter(|case| turn(group, case) == band);
            calls.make(setting, program, &cases.copied().collect::<Vec<_>>())?;
        }
        Ok::<_, Error>(())
    };
    run_band(program, &mut calls, first)?;

    let mut is_slow = false;
    if let Some(speed) = groups.last().filter(|group| group.part == Part::Speed) {
        let hung = groups
            .iter()
            .zip(&calls)
            .filter(|(_, calls)| calls.has_hung);
        let hung: Vec<_> = hung.map(|(group, _)| &group.name).collect();
        let would_hang = |case: &Case| hung.contains(&&groups::depth(&case.answer).1);
        let timed = match verdict.is_at_a_limit() && failed.positions() > SMALL_POSITIONS {
            true => None,
            false => race(setting, usual.unwrap_or(program), &speed.cases, would_hang)?,
        };
        is_slow = timed.is_none();
        calls[groups.len() - 1] = timed.unwrap_or_default();
    }
    for band in first + 1..BANDS.len() {
        let before = calls.clone();
        run_band(program, &mut calls, band)?;
        let is_new_hang = |(now, before): (&Calls, &Calls)| now.has_hung && !before.has_hung;
        if is_slow && calls.iter().zip(&before).any(is_new_hang) {
            calls = before;
            break;
        }
    }

    // A failure that needs the calls before it, or the check's own order, has not gone away.
    if !is_slow && calls.iter().all(Calls::are_flawless) {
        let holds_it = |group: &Cases| group.cases.iter().any(|case| case.input == *failed);
        let results =
            &mut calls[groups.iter().position(holds_it).unwrap_or(groups.len() - 1)].results;
        results.pop();
        results.push((false, None));
    }
    let worth = worth_of_answers(&calls);
    let group = |(Cases { name, part, cases }, calls): (Cases, &Calls)| {
        let passes = calls.results.iter().filter(|(passed, _)| *passed);
        let earned = passes.clone().flat_map(|(_, answer)| answer);
        let earned = earned.fold(0.0, |sum, answer| sum + worth[answer]);
        let most = if calls.are_flawless() {
            1.0
        } else {
            MOST_IF_FLAWED
        };
        Group {
            name,
            part,
            cases: cases.len(),
            tried: calls.results.len(),
            passed: passes.count(),
            is_over_a_limit: calls.has_hung || is_slow && part == Part::Speed,
            credit: most * earned / calls.results.len().max(1) as f64,
        }
    };
    Ok(groups.into_iter().zip(&calls).map(group).collect())
}

fn band(case: &Case) -> usize {
    let band = BANDS.partition_point(|&most| most < case.input.positions());
    band.min(BANDS.len() - 1)
}

impl Calls {
    fn are_flawless(&self) -> bool {
        self.results.iter().all(|(passed, _)| *passed)
    }

    fn is_cut_short(&self) -> bool {
        self.has_hung || self.cost >= PATIENCE
    }

    fn record(&mut self, passed: bool, answer: Option<&Answer>) {
        self.results.push((passed, answer.map(Answer::to_string)));
    }

    /// Runs the cases in a new process.
    fn make(
        &mut self,
        setting: &Setting,
        program: &mut Program,
        cases: &[&Case],
    ) -> Result<(), Error> {
        if self.is_cut_short() {
            return Ok(());
        }
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let mut spent = Duration::ZERO;
        let mut count = |nth: usize, outcome: Outcome| {
            if let Outcome::Returned(_, time) = outcome {
                spent += time;
            }
            self.has_hung = !outcome.has_ended() || spent > TOTAL_TIME;
            self.cost += tally::cost(&outcome);
            self.record(
                setting.oracle.passes(cases[nth], &outcome)?,
                outcome.answer(),
            );
            Ok(self.is_cut_short())
        };
        let stop = program
            .restart()
            .stream(&inputs, CALL_TIME, |nth, outcome| {
                match count(nth, outcome) {
                    Ok(false) => ControlFlow::Continue(()),
                    stop => ControlFlow::Break(stop),
                }
            })?;
        stop.transpose().map(drop)
    }
}

/// There are no calls to count if any one runs out of time or memory.
fn race<'a>(
    setting: &Setting<'a>,
    program: &mut Program,
    cases: &[&'a Case],
    would_hang: impl Fn(&Case) -> bool,
) -> Result<Option<Calls>, Error> {
    let mut calls = Calls::default();
    program.restart();
    for &case in cases {
        if would_hang(case) {
            calls.record(false, None);
            continue;
        }
        match trial::run_large(setting, program, case)? {
            None => calls.record(true, Some(&case.answer)),
            Some(failure) => match failure.ending() {
                Some(outcome) => calls.record(false, outcome.answer()),
                None => return Ok(None),
            },
        }
    }
    Ok(Some(calls))
}

/// What a pass with each answer is worth: nothing, if the solution gives that answer where it is wrong
/// about as often as it passes at all. So one that says -1 to everything, or tosses a coin, earns nothing.
fn worth_of_answers(calls: &[Calls]) -> HashMap<&String, f64> {
    let results = calls.iter().flat_map(|calls| &calls.results);
    let mut given = HashMap::<_, [usize; 2]>::new();
    for (passed, answer) in results.clone() {
        if let Some(answer) = answer {
            given.entry(answer).or_default()[usize::from(*passed)] += 1;
        }
    }
    let total = results.clone().count();
    let skill = results.filter(|(passed, _)| *passed).count().max(1) as f64 / total as f64;
    let worth = |(answer, [wrongly, rightly]): (_, [usize; 2])| {
        let chance = wrongly as f64 / (total - rightly).max(1) as f64;
        let [never, surely] = GUESSING;
        let worth = (surely - chance / skill) / (surely - never);
        (answer, worth.clamp(0.0, 1.0))
    };
    given.into_iter().map(worth).collect()
}
