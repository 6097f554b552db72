//! Naming a mistake by behaviour.
//!
//! A mistake is named only if the solution answers as it does on every case: on those that the
//! mistake changes, and on those that it does not. A wrong diagnosis is worse than none.

use std::{ops::ControlFlow, time::Duration};

use fewest_exercises::{
    Answer, Input,
    limits::{CALL_TIME, SMALL_POSITIONS},
    mistake::{Mistake, Prediction, Question},
    suite::Case,
};

use super::{setting::Setting, tally::Tally};
use crate::{
    Error,
    program::{Outcome, Program},
};

/// The input that a verdict shows, its right answer, and the solution's.
pub type Shown<'a> = (&'a Input, i64, &'a Answer);

/// The cases that a diagnosis rests on, in the suite's order, with the outcomes of those run so far.
struct Evidence<'a> {
    cases: Vec<&'a Case>,
    outcomes: Vec<Option<Outcome>>,
    limit: Duration,
}

/// One way of making one mistake.
pub struct Suspect<'a> {
    pub mistake: &'static Mistake,
    pub variant: usize,
    pub failure: (i64, Option<&'a Answer>),
}

impl Suspect<'_> {
    pub fn made(&self) -> (&'static str, usize) {
        (self.mistake.name, self.variant)
    }

    pub fn predict(&self, input: &Input, expected: i64) -> Prediction {
        (self.mistake.predict)(&Question {
            input,
            expected,
            variant: self.variant,
            failure: self.failure,
            made: &[self.made()],
        })
    }

    pub fn agrees(&self, prediction: Prediction, expected: i64, answer: Option<&Answer>) -> bool {
        let is = |integer| matches!(answer, Some(given @ (Answer::Integer(_) | Answer::Bool(_) | Answer::Nothing(_))) if given.as_integer() == integer);
        match prediction {
            Prediction::Returns(integer) => is(integer),
            Prediction::StandIn => answer.is_some() && answer == self.failure.1 && !is(expected),
            Prediction::Wrong => answer.is_some() && !is(expected),
            Prediction::Unsure => true,
        }
    }
}

/// The mistake behind a wrong answer that was shrunk from `case`, if one matches.
pub fn mistake(
    setting: &Setting,
    program: &mut Program,
    case: &Case,
    (input, expected, actual): Shown,
    tally: &Tally,
) -> Result<Option<&'static Mistake>, Error> {
    let mut evidence = Evidence::new(setting, case, setting.limit_on(case));
    for (known, run) in evidence.outcomes.iter_mut().zip(&tally.runs) {
        *known = Some(run.outcome.clone());
    }
    for suspect in suspects(setting, (expected, Some(actual))) {
        if suspect.agrees(suspect.predict(input, expected), expected, Some(actual))
            && evidence.matches(program, &suspect)?.is_some()
        {
            return Ok(Some(suspect.mistake));
        }
    }
    Ok(None)
}

pub fn in_words(explanations: &[&str]) -> Option<String> {
    match explanations {
        [only] => Some(format!(
            "Likely mistake: {only} The answers match that mistake on every case that was compared."
        )),
        [first, second] => Some(format!(
            "Two likely mistakes. First, {first} Second, {second} The answers match the two \
             together on every case that was compared."
        )),
        _ => None,
    }
}

/// Some mistakes loop for ever on one input and answer wrongly on another. If the solution that
/// hung on `case` has such a mistake, this finds the wrong answer, which tells more.
pub fn wrong_behind_hang<'a>(
    setting: &Setting<'a>,
    program: &mut Program,
    case: &Case,
) -> Result<Option<(&'a Case, Outcome)>, Error> {
    let mut evidence = Evidence::new(setting, case, CALL_TIME / 4);
    for suspect in suspects(setting, (case.answer.as_integer(), None)) {
        if suspect.predict(&case.input, case.answer.as_integer()) == Prediction::Unsure
            && let Some(changed) = evidence.matches(program, &suspect)?
        {
            let outcome = evidence.outcomes[changed[0]].take();
            return Ok(outcome.map(|outcome| (evidence.cases[changed[0]], outcome)));
        }
    }
    Ok(None)
}

pub fn suspects<'a>(setting: &Setting, failure: (i64, Option<&'a Answer>)) -> Vec<Suspect<'a>> {
    let variants = |mistake: &'static Mistake| {
        (0..mistake.variants).map(move |variant| Suspect {
            mistake,
            variant,
            failure,
        })
    };
    let mistakes = setting.exercise.code.mistakes;
    mistakes.iter().flat_map(variants).collect()
}

impl<'a> Evidence<'a> {
    /// The small cases, and the large ones too if it took one of those to show the failure.
    fn new(setting: &Setting<'a>, failed: &Case, limit: Duration) -> Self {
        let cases = match failed.input.positions() > SMALL_POSITIONS {
            true => setting.applicable(setting.suite.cases()),
            false => setting.applicable(&setting.suite.small),
        };
        let outcomes = vec![None; cases.len()];
        Self {
            cases,
            outcomes,
            limit,
        }
    }

    /// The cases that the suspect changes, if the solution agrees with it on all the evidence.
    fn matches(
        &mut self,
        program: &mut Program,
        suspect: &Suspect,
    ) -> Result<Option<Vec<usize>>, Error> {
        let (cases, outcomes) = (&self.cases, &mut self.outcomes);
        let (mut changed, mut unknown) = (Vec::new(), Vec::new());
        for (index, case) in cases.iter().enumerate() {
            let expected = case.answer.as_integer();
            let prediction = suspect.predict(&case.input, expected);
            match &outcomes[index] {
                _ if prediction == Prediction::Unsure => continue,
                Some(known) if suspect.agrees(prediction, expected, known.answer()) => {}
                Some(_) => return Ok(None),
                None => unknown.push((index, prediction, expected)),
            }
            changed.extend((prediction != Prediction::Returns(expected)).then_some(index));
        }
        // A match on one case could be chance, unless it is the smallest input there is.
        match changed[..] {
            [] => return Ok(None),
            [only] if cases[only].input.positions() > 1 => return Ok(None),
            _ => {}
        }
        let inputs = Vec::from_iter(unknown.iter().map(|&(index, ..)| &cases[index].input));
        let mut spent = Duration::ZERO;
        let refuted = program.stream(&inputs, self.limit, |nth, outcome| {
            let (index, prediction, expected) = unknown[nth];
            let agrees = suspect.agrees(prediction, expected, outcome.answer());
            if let Outcome::Returned(_, time) = outcomes[index].insert(outcome) {
                spent += *time;
            }
            // A diagnosis is not worth a long wait.
            if agrees && spent < Duration::from_secs(10) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(refuted.is_none().then_some(changed))
    }
}
