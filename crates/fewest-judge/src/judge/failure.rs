//! From a failed case to a verdict: replay it alone, and shrink it.

use std::{mem::discriminant, time::Duration};

use super::{Flow, Judge, Wanted};
use crate::{
    Answer, Error, Stage, Verdict,
    limits::SMALL_POSITIONS,
    mistake::KEPT_STATE,
    session::Outcome,
    shrink::{Shrunk, shrink},
    suite::Case,
};

/// The least time for a call while shrinking, where a hang only means "not this".
const TRIAL_TIME: Duration = Duration::from_millis(100);

/// This many calls may run out of time and yet answer in a fresh process.
const TOLERATED_STALLS: usize = 2;

/// For a solution that is wrong even in a fresh process.
pub const ALSO_UNSTEADY: &str = "Besides, some input is answered rightly in one call and not in \
    another, so the count of passes may mislead. Look for state that is kept between calls, in a \
    global, a static field, a default argument or a cache, or for a use of chance.";

impl Judge<'_> {
    /// As [`explain`](Self::explain), for the first call of a process, which needs no other
    /// to be replayed in.
    pub(super) fn explain_first(
        &mut self,
        case: &'static Case,
        outcome: Outcome,
        printed: &str,
    ) -> Result<Flow, Error> {
        let limit = self.limit_on(case);
        if self.wanted == Wanted::Evidence
            && matches!(outcome, Outcome::Returned(..) | Outcome::Crashed(_))
            // Or else it may have failed by chance.
            && fails_alike(&self.program.call(&case.input, limit)?, &outcome, &case.answer)
        {
            printed.clone_into(&mut self.printed);
            return self.shrunk(case, outcome, limit).map(Flow::Break);
        }
        self.explain(case, outcome, &[], limit)
    }

    /// The verdict on a case that failed after the `earlier` ones had passed. There is none if
    /// only what those left behind in the process made it run out of memory or time.
    pub(super) fn explain(
        &mut self,
        case: &'static Case,
        outcome: Outcome,
        earlier: &[&Case],
        limit: Duration,
    ) -> Result<Flow, Error> {
        if self.wanted == Wanted::BareVerdict
            && matches!(outcome, Outcome::Returned(..) | Outcome::Crashed(_))
        {
            return Ok(Flow::Break(Verdict::Crashed {
                message: String::new(),
                line: None,
                input: Some(case.input.clone()),
            }));
        }
        if let Outcome::Overslept = outcome {
            (_, self.printed) = self
                .program
                .restart()
                .call_with_output(&case.input, limit)?;
            return self
                .program
                .failure(outcome, Some(&case.input), limit)
                .map(Flow::Break);
        }
        let is_large = case.input.positions() > SMALL_POSITIONS;
        if is_large && matches!(outcome, Outcome::TimedOut) {
            return self.overran(case);
        }
        let (alone, printed) = self
            .program
            .restart()
            .call_with_output(&case.input, limit)?;
        let printed_bytes = self.program.printed_bytes;
        if !alone.is(&case.answer) {
            self.printed = printed;
        }
        let verdict = match (&outcome, &alone) {
            (Outcome::OutOfMemory, _) if alone.is(&case.answer) => return Ok(Flow::Continue(())),
            (Outcome::TimedOut, _) if alone.is(&case.answer) && self.stalls < TOLERATED_STALLS => {
                self.stalls += 1;
                return Ok(Flow::Continue(()));
            }
            _ if alone.is(&case.answer) => self.kept_state(case, outcome, earlier, limit)?,
            (_, Outcome::TimedOut) => match self.wrong_behind_hang(case)? {
                Some((case, outcome)) => self.shrunk(case, outcome, limit)?,
                None => {
                    self.program.printed_bytes = printed_bytes;
                    self.stopped(case, limit)?
                }
            },
            (_, Outcome::OutOfMemory | Outcome::Overslept) => {
                self.program.failure(alone, Some(&case.input), limit)?
            }
            _ => self.shrunk(case, alone, limit)?,
        };
        Ok(Flow::Break(verdict))
    }

    /// The verdict on a case that is answered wrongly, or crashes, in a fresh process.
    fn shrunk(
        &mut self,
        case: &'static Case,
        outcome: Outcome,
        limit: Duration,
    ) -> Result<Verdict, Error> {
        self.announce(Stage::Shrinking);
        let patience = match outcome {
            Outcome::Returned(_, time) => (time * 10).max(TRIAL_TIME).min(limit),
            _ => limit,
        };
        self.failed = Some(case);
        self.prepare_pattern();
        let mut start = case.input.clone();
        if let Some(before) = self.shrunk_before.take()
            && let Some(expected) = self.answer_if_applicable(&before)?
            && fails_alike(&self.program.call(&before, patience)?, &outcome, &expected)
        {
            start = before;
        }
        let mut evidence = None;
        // A solution that keeps state can mislead a shrinker that reuses its process.
        for isolated in [false, true] {
            let shrunk = shrink(self.exercise, &start, |input| {
                let Some(expected) = self.answer_if_applicable(input)? else {
                    return Ok(false);
                };
                if isolated {
                    self.program.restart();
                }
                Ok(fails_alike(
                    &self.program.call(input, patience)?,
                    &outcome,
                    &expected,
                ))
            })?;
            let expected = self.oracle.answers(&[&shrunk.input])?.remove(0);
            let (alone, printed) = self
                .program
                .restart()
                .call_with_output(&shrunk.input, limit)?;
            if fails_alike(&alone, &outcome, &expected) {
                self.printed = printed;
                evidence = Some((shrunk, expected, alone));
                break;
            }
            self.keeps_state |= alone.is(&expected);
        }
        let unshrunk = || Shrunk {
            input: case.input.clone(),
            minimal: false,
        };
        let (Shrunk { input, minimal }, expected, outcome) =
            evidence.unwrap_or_else(|| (unshrunk(), case.answer.clone(), outcome));
        let Outcome::Returned(actual, _) = outcome else {
            return self.program.failure(outcome, Some(&input), limit);
        };

        let actual = actual.abridged();
        if matches!(actual, Answer::Other(_)) {
            let wanted = self.exercise.returns().in_words();
            self.notes.push(format!(
                "The answer has to be {wanted}, and {actual} is not."
            ));
        }
        let shrunk_from = case.input.size_before(&input);
        Ok(Verdict::WrongAnswer {
            input,
            expected: expected.as_integer(),
            answer: expected,
            actual,
            diagnosis: None,
            mistake: None,
            shrunk_from,
            minimal,
        })
    }

    /// The verdict on a case that failed after others, but passes in a fresh process.
    fn kept_state(
        &mut self,
        case: &Case,
        mut outcome: Outcome,
        earlier: &[&Case],
        limit: Duration,
    ) -> Result<Verdict, Error> {
        self.keeps_state = true;
        let mut cause = "This input is answered rightly in a fresh process, but not after other \
            calls. Either state is kept between calls, in a global, a static field, a default \
            argument or a cache, or the answer depends on chance or on memory that was never \
            initialised."
            .to_owned();
        let suspects = earlier.iter().rev().take(2).chain(earlier.iter().take(2));
        for suspect in suspects.chain([&case]) {
            self.program.restart().call(&suspect.input, limit)?;
            let (after, printed) = self.program.call_with_output(&case.input, limit)?;
            if !after.is(&case.answer) && self.passes_alone(case, limit)? {
                let small = suspect.input.positions() <= 40;
                let before = if small {
                    suspect.input.to_string()
                } else {
                    suspect.input.size()
                };
                cause = format!(
                    "State is kept between calls: this input is answered rightly in a fresh \
                     process, but not after a call on {before}. Look for a global, a static \
                     field, a default argument or a cache."
                );
                (outcome, self.printed) = (after, printed);
                break;
            }
        }
        let Outcome::Returned(actual, _) = outcome else {
            self.notes.push(cause);
            return self.program.failure(outcome, Some(&case.input), limit);
        };
        Ok(Verdict::WrongAnswer {
            input: case.input.clone(),
            expected: case.answer.as_integer(),
            answer: case.answer.clone(),
            actual: actual.abridged(),
            diagnosis: Some(cause),
            mistake: Some(KEPT_STATE),
            shrunk_from: None,
            minimal: false,
        })
    }

    /// Whether the case passes in several fresh processes, which chance would seldom do.
    fn passes_alone(&mut self, case: &Case, limit: Duration) -> Result<bool, Error> {
        for _ in 0..3 {
            if !self
                .program
                .restart()
                .call(&case.input, limit)?
                .is(&case.answer)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn fails_alike(outcome: &Outcome, original: &Outcome, expected: &Answer) -> bool {
    discriminant(outcome) == discriminant(original) && !outcome.is(expected)
}
