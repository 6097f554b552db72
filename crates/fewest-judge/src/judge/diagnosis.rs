//! Naming a mistake by behaviour.
//!
//! A mistake is named only if the solution answers as it does on every case: on those that the
//! mistake changes, and on those that it does not. A wrong diagnosis is worse than none.

use std::{ops::ControlFlow, time::Duration};

use super::{Judge, tally::Tally};
use crate::{
    Answer, Error, Input, Stage, Verdict,
    limits::{CALL_TIME, SMALL_POSITIONS},
    mistake::{Mistake, Prediction, Question},
    session::Outcome,
    suite::Case,
};

/// The cases that a diagnosis rests on, in the suite's order, with the outcomes of those run so far.
struct Evidence {
    cases: Vec<&'static Case>,
    outcomes: Vec<Option<Outcome>>,
    limit: Duration,
}

/// One way of making one mistake.
pub(super) struct Suspect<'a> {
    pub mistake: &'static Mistake,
    pub variant: usize,
    pub failure: (i64, Option<&'a Answer>),
}

impl Suspect<'_> {
    pub fn made(&self) -> (&'static str, usize) {
        (self.mistake.name, self.variant)
    }

    pub fn predict(&self, input: &Input, expected: i64) -> Prediction {
        let Self {
            variant, failure, ..
        } = *self;
        (self.mistake.predict)(&Question {
            input,
            expected,
            variant,
            failure,
            made: &[self.made()],
        })
    }

    pub fn agrees(&self, prediction: Prediction, expected: i64, answer: Option<&Answer>) -> bool {
        let is = |integer| matches!(answer, Some(it @ (Answer::Integer(_) | Answer::Bool(_))) if it.as_integer() == integer);
        match prediction {
            Prediction::Returns(integer) => is(integer),
            Prediction::StandIn => answer.is_some() && answer == self.failure.1 && !is(expected),
            Prediction::Wrong => answer.is_some() && !is(expected),
            Prediction::Unsure => true,
        }
    }
}

impl Judge<'_> {
    /// Puts in a shrunk wrong answer the mistake behind it, if one matches.
    pub(super) fn add_mistake(
        &mut self,
        verdict: &mut Verdict,
        tally: &Tally,
    ) -> Result<(), Error> {
        let Some(original) = self.failed else {
            return Ok(());
        };
        let Verdict::WrongAnswer {
            input,
            expected,
            actual,
            mistake,
            diagnosis,
            ..
        } = verdict
        else {
            return Ok(());
        };
        self.announce(Stage::Diagnosing);
        let mut evidence = self.evidence(original, self.limit_on(original));
        for (known, run) in evidence.outcomes.iter_mut().zip(&tally.runs) {
            *known = Some(run.outcome.clone());
        }
        for suspect in self.suspects((*expected, Some(actual))) {
            if suspect.agrees(suspect.predict(input, *expected), *expected, Some(actual))
                && self.matches(&suspect, &mut evidence)?.is_some()
            {
                *mistake = Some(suspect.mistake.name);
                *diagnosis = Some(format!(
                    "Likely mistake: {} Your answers match that mistake on every case that was compared.",
                    suspect.mistake.explanation
                ));
                break;
            }
        }
        Ok(())
    }

    /// Some mistakes loop for ever on one input and answer wrongly on another. If the solution
    /// that hung on `case` has such a mistake, this finds the wrong answer, which tells more.
    pub(super) fn wrong_behind_hang(
        &mut self,
        case: &Case,
    ) -> Result<Option<(&'static Case, Outcome)>, Error> {
        let mut evidence = self.evidence(case, CALL_TIME / 4);
        for suspect in self.suspects((case.answer.as_integer(), None)) {
            if suspect.predict(&case.input, case.answer.as_integer()) == Prediction::Unsure
                && let Some(changed) = self.matches(&suspect, &mut evidence)?
            {
                let outcome = evidence.outcomes[changed[0]].take();
                return Ok(outcome.map(|outcome| (evidence.cases[changed[0]], outcome)));
            }
        }
        Ok(None)
    }

    pub(super) fn suspects<'a>(&self, failure: (i64, Option<&'a Answer>)) -> Vec<Suspect<'a>> {
        let variants = |mistake: &'static Mistake| {
            (0..mistake.variants).map(move |variant| Suspect {
                mistake,
                variant,
                failure,
            })
        };
        self.exercise
            .0
            .code
            .mistakes
            .iter()
            .flat_map(variants)
            .collect()
    }

    /// The small cases, and the large ones too if it took one of those to show the failure.
    fn evidence(&self, failed: &Case, limit: Duration) -> Evidence {
        let suite = self.suite;
        let mut cases = self.applicable(&suite.small);
        if failed.input.positions() > SMALL_POSITIONS {
            cases.extend(
                [&suite.timed, &suite.large]
                    .into_iter()
                    .flat_map(|c| self.applicable(c)),
            );
        }
        Evidence {
            outcomes: vec![None; cases.len()],
            cases,
            limit,
        }
    }

    /// The cases that the suspect changes, if the solution agrees with it on all the evidence.
    fn matches(
        &mut self,
        suspect: &Suspect,
        evidence: &mut Evidence,
    ) -> Result<Option<Vec<usize>>, Error> {
        let Evidence {
            cases,
            outcomes,
            limit,
        } = evidence;
        let (mut changed, mut unknown) = (Vec::new(), Vec::new());
        for (index, case) in cases.iter().enumerate() {
            let prediction = suspect.predict(&case.input, case.answer.as_integer());
            if prediction == Prediction::Unsure {
                continue;
            }
            if prediction != Prediction::Returns(case.answer.as_integer()) {
                changed.push(index);
            }
            match &outcomes[index] {
                Some(known)
                    if !suspect.agrees(prediction, case.answer.as_integer(), known.answer()) =>
                {
                    return Ok(None);
                }
                Some(_) => {}
                None => unknown.push((index, prediction)),
            }
        }
        // A match on one case could be chance, unless it is the smallest input there is.
        match changed[..] {
            [] => return Ok(None),
            [only] if cases[only].input.positions() > 1 => return Ok(None),
            _ => {}
        }
        let inputs: Vec<_> = unknown
            .iter()
            .map(|&(index, _)| &cases[index].input)
            .collect();
        let mut spent = Duration::ZERO;
        let refuted = self.program.stream(&inputs, *limit, |nth, outcome| {
            let (index, prediction) = unknown[nth];
            let agrees = suspect.agrees(
                prediction,
                cases[index].answer.as_integer(),
                outcome.answer(),
            );
            if let Outcome::Returned(_, time) = outcomes[index].insert(outcome) {
                spent += *time;
            }
            // A diagnosis is not worth a long wait.
            let go_on = agrees && spent < Duration::from_secs(10);
            if go_on {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(refuted.is_none().then_some(changed))
    }
}
