//! Naming two mistakes that are made together.
//!
//! The second is asked what it makes of the first one's answer. As with one mistake, the solution
//! has to answer as the pair does on every small case.

use fewest_exercises::mistake::{Mistake, Prediction, Question};

use super::{
    diagnosis::{Shown, Suspect, suspects},
    setting::Setting,
    tally::{Run, Tally},
};

/// Two mistakes that explain what one does not. One that is `named` already is the first of them.
pub fn mistakes(
    setting: &Setting,
    (input, expected, actual): Shown,
    named: Option<&Mistake>,
    tally: &Tally,
) -> Option<[&'static Mistake; 2]> {
    let small = tally
        .runs
        .get(..setting.applicable(&setting.suite.small).len())?;
    let (passes, failures): (Vec<_>, Vec<_>) = small.iter().partition(|run| run.passed());
    let mut firsts = suspects(setting, (expected, Some(actual)));
    firsts.retain(|first| named.is_none_or(|named| named.name == first.mistake.name));
    let witnesses = firsts
        .iter()
        .map(|first| failures.iter().find(|run| !explains(first, run)));
    // There is no pair if one mistake accounts for every failure.
    let witnesses: Vec<_> = witnesses.collect::<Option<_>>()?;

    let (first, second) = firsts.iter().zip(witnesses).find_map(|(first, witness)| {
        let handed_on = match alone(first, witness) {
            Prediction::Returns(answer) => answer,
            _ => witness.case.answer.as_integer(),
        };
        let seconds = suspects(setting, (handed_on, witness.outcome.answer()));
        let second = seconds.into_iter().find(|second| {
            let pair = Pair { first, second };
            first.mistake.name != second.mistake.name
                && pair.agrees(witness) == Some(true)
                && failures
                    .iter()
                    .chain(&passes)
                    .all(|run| pair.agrees(run) != Some(false))
                && [first, second]
                    .iter()
                    .all(|half| pair.adds_to(half, &failures))
        });
        Some((first, second?))
    })?;

    // The one that the shrunk input shows comes first, unless one was named already.
    let mut both = [first.mistake, second.mistake];
    if named.is_none() && first.predict(input, expected) == Prediction::Returns(expected) {
        both.reverse();
    }
    Some(both)
}

fn alone(suspect: &Suspect, run: &Run) -> Prediction {
    suspect.predict(&run.case.input, run.case.answer.as_integer())
}

fn explains(suspect: &Suspect, run: &Run) -> bool {
    judged(suspect, alone(suspect, run), run) == Some(true)
}

/// A failure on which the mistake is unsure may still be its doing, and is no sign of a second.
fn contradicts(run: &Run, suspect: &Suspect) -> bool {
    judged(suspect, alone(suspect, run), run) == Some(false)
}

/// Whether a prediction came true, if it was one.
fn judged(suspect: &Suspect, prediction: Prediction, run: &Run) -> Option<bool> {
    let (expected, actual) = (run.case.answer.as_integer(), run.outcome.answer());
    (prediction != Prediction::Unsure).then(|| suspect.agrees(prediction, expected, actual))
}

struct Pair<'a> {
    first: &'a Suspect<'a>,
    second: &'a Suspect<'a>,
}

impl Pair<'_> {
    fn agrees(&self, run: &Run) -> Option<bool> {
        let Self { first, second } = self;
        let then_second = |expected| {
            (second.mistake.predict)(&Question {
                input: &run.case.input,
                expected,
                variant: second.variant,
                failure: second.failure,
                made: &[first.made(), second.made()],
            })
        };
        let right = run.case.answer.as_integer();
        match alone(first, run) {
            Prediction::Returns(answer) => judged(second, then_second(answer), run),
            Prediction::Unsure => match then_second(right) {
                Prediction::Returns(answer) if answer == right => None,
                changed => judged(second, changed, run),
            },
            wrong => judged(first, wrong, run),
        }
    }

    /// Whether it explains more failures than one half does. One more could be chance, unless that
    /// is the smallest input there is.
    fn adds_to(&self, half: &Suspect, failures: &[&Run]) -> bool {
        let mut added = (failures.iter())
            .filter(|run| contradicts(run, half) && self.agrees(run) == Some(true));
        added
            .next()
            .is_some_and(|run| run.case.input.positions() == 1 || added.next().is_some())
    }
}
