//! What the failures have in common, as in "every failure has no route".

mod choice;
mod features;
mod own;

use std::iter::once;

use fewest_exercises::{Answer, Input, text::grouped};

use super::{setting::Setting, tally::Tally};
use choice::Choice;
pub use own::preparation;

/// Fewer wrong answers than this could be alike by chance.
const FEWEST_ALIKE: usize = 20;

/// An input and its right answer.
type Sample<'a> = (&'a Input, &'a Answer);

/// A clause that holds on the cases that ran, and on the shrunk input that the verdict shows.
pub fn find(
    setting: &Setting,
    (input, expected): Sample,
    actual: Option<&Answer>,
    tally: &Tally,
) -> Option<String> {
    let (passes, failures): (Vec<_>, Vec<_>) = tally.runs.iter().partition(|run| run.passed());
    // The shrunk input is like the failure that it came from, and so is no second witness.
    if failures.len() < 2 {
        return None;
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
    let clause = match choice::simplest(&candidates) {
        Some(choice) => in_words(&choice),
        None => likeness(&failures, &actuals)?,
    };
    Some(match tally.uncounted {
        0 => clause,
        _ => format!("of those that ran, {clause}"),
    })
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
