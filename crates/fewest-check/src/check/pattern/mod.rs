//! What the failures have in common, as in "every failure has no route".

mod choice;
mod features;
mod own;

use std::iter::once;

use fewest_exercises::{Answer, Input, limits::CALL_TIME, text::grouped};

use super::{setting::Setting, tally::Tally};
use crate::{Error, program::Program};
use choice::Choice;
pub use own::preparation;

/// Fewer wrong answers than this could be alike by chance.
const FEWEST_ALIKE: usize = 20;

/// How many failures are tried in another order.
const REORDERED: usize = 30;

/// An input and its right answer.
type Sample<'a> = (&'a Input, &'a Answer);

/// A clause that holds on the cases that ran, and on the shrunk input that the verdict shows.
pub fn find(
    setting: &Setting,
    program: &mut Program,
    (input, expected): Sample,
    actual: Option<&Answer>,
    tally: &Tally,
) -> Result<Option<String>, Error> {
    let (passes, failures): (Vec<_>, Vec<_>) = tally.runs.iter().partition(|run| run.passed());
    // The shrunk input is like the failure that it came from, and so is no second witness.
    if failures.len() < 2 {
        return Ok(None);
    }
    let passes: Vec<_> = passes
        .iter()
        .map(|run| (&run.case.input, &run.case.answer))
        .collect();
    let others = failures.iter().filter(|run| run.case.input != *input);
    let others = others.map(|run| ((&run.case.input, &run.case.answer), run.outcome.answer()));
    let (failures, actuals): (Vec<_>, Vec<_>) =
        once(((input, expected), actual)).chain(others).unzip();

    let own = own::candidates(setting, failures[0], tally);
    let mut candidates = features::candidates(setting.exercise, &failures, &passes, own);
    // A bound would move with the point at which the clock stopped the count.
    candidates.retain(|candidate| tally.uncounted == 0 || !candidate.is_bound);
    for index in choice::simplest(&candidates)
        .map(Choice::orders)
        .unwrap_or_default()
    {
        if ignores_order(setting, program, index, tally)? {
            candidates.retain(|candidate| candidate.order_of != Some(index));
        }
    }
    let clause = choice::simplest(&candidates).map(|choice| in_words(&choice));
    let clause = clause.or_else(|| likeness(&failures, &actuals));
    Ok(clause.map(|clause| match tally.uncounted {
        0 => clause,
        _ => format!("of those that ran, {clause}"),
    }))
}

/// Whether the code gives the same answers when this argument is sorted or turned round.
fn ignores_order(
    setting: &Setting,
    program: &mut Program,
    index: usize,
    tally: &Tally,
) -> Result<bool, Error> {
    let signature = &setting.exercise.signature;
    let failures = tally
        .runs
        .iter()
        .filter(|run| !run.passed() && run.case.input.is_small());
    let mut tried = 0;
    for run in failures.take(REORDERED) {
        let mut array = run.case.input.argument(index).array().to_vec();
        match array.is_sorted() {
            true => array.reverse(),
            false => array.sort_unstable(),
        }
        let mut arguments: Vec<_> = run.case.input.arguments().into_iter().cloned().collect();
        arguments[index] = Input::Array(array);
        let input = signature.input(arguments);
        if input != run.case.input && signature.admit(&input).is_ok() {
            if program.call(&input, CALL_TIME)?.answer() != run.outcome.answer() {
                return Ok(false);
            }
            tried += 1;
        }
    }
    Ok(tried > 0)
}

fn in_words(choice: &Choice) -> String {
    let property = match *choice {
        Choice::One(only) => only.clause.clone(),
        Choice::Both(one, other) => format!("{} and {}", one.clause, other.clause),
        Choice::Either(one, other) => format!("{} or {}", one.clause, other.clause),
    };
    match choice.passes() {
        0 => format!("every failure {property}, and every such case fails"),
        _ => format!("every failure {property}"),
    }
}

/// Where the inputs have nothing in common, the wrong answers still may.
fn likeness(failures: &[Sample], actuals: &[Option<&Answer>]) -> Option<String> {
    let actuals: Vec<_> = actuals.iter().copied().collect::<Option<_>>()?;
    if actuals.len() < FEWEST_ALIKE {
        return None;
    }
    if actuals.iter().all(|actual| *actual == actuals[0]) {
        let is_short = matches!(
            actuals[0],
            Answer::Integer(_) | Answer::Bool(_) | Answer::Nothing(_)
        );
        return is_short.then(|| format!("every wrong answer is {}", actuals[0]));
    }
    // -1 stands for no route, so it is neither above nor below a count.
    let excess = |(&(_, expected), actual): (&Sample, &Answer)| match (expected, actual) {
        (Answer::Integer(expected @ 0..), Answer::Integer(actual @ 0..)) => Some(actual - expected),
        _ => None,
    };
    let excesses = failures.iter().zip(actuals).map(excess);
    let excesses: Vec<_> = excesses.collect::<Option<_>>()?;
    let (least, most) = (*excesses.iter().min()?, *excesses.iter().max()?);
    let side = match (least, most) {
        (1.., _) => "high",
        (_, ..0) => "low",
        _ => return None,
    };
    let by = (least == most).then(|| format!(" by {}", grouped(least.abs())));
    Some(format!(
        "every wrong answer is too {side}{}",
        by.unwrap_or_default()
    ))
}

#[test]
fn wrong_answers_are_called_alike_only_if_they_all_are() {
    let described = |count: i64, actual: fn(i64) -> i64| {
        let input = Input::Integer(0);
        let answers: Vec<_> = (2..2 + count)
            .map(|expected| [expected, actual(expected)].map(Answer::Integer))
            .collect();
        let failures: Vec<_> = answers
            .iter()
            .map(|[expected, _]| (&input, expected))
            .collect();
        let actuals: Vec<_> = answers.iter().map(|[_, actual]| Some(actual)).collect();
        likeness(&failures, &actuals).unwrap_or_default()
    };
    assert_eq!(described(30, |_| -1), "every wrong answer is -1");
    assert_eq!(
        described(30, |right| right + 1),
        "every wrong answer is too high by 1"
    );
    assert_eq!(
        described(30, |right| right / 2),
        "every wrong answer is too low"
    );
    assert_eq!(described(30, |right| right ^ 1), "");
    assert_eq!(described(30, |right| right - 3), "");
    assert_eq!(described(5, |right| right + 1), "");
}
