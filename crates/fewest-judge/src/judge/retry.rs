//! Trying the case that an earlier draft failed before any other.

use serde::{Deserialize, Serialize};

use super::{Flow, Judge};
use crate::{Error, Input, Verdict, limits::SMALL_POSITIONS, session::Outcome};

/// The case on which a check found a wrong answer or a crash, for
/// [`Submission::trying_first`](crate::Submission::trying_first), which has an example. Its
/// serialised form is for a round trip between two checks, and is not a format to store.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FailedCase {
    /// In the suite.
    place: usize,
    /// What it shrank to, if that is small.
    shrunk: Option<String>,
}

impl Judge<'_> {
    /// Only a case of the suite can give the verdict, so no solution fails that would pass without this.
    pub(super) fn retry(&mut self, failed: &FailedCase) -> Result<Flow, Error> {
        let case = self.suite.cases().nth(failed.place);
        let Some(case) = case.filter(|case| self.is_applicable(&case.answer)) else {
            return Ok(Flow::Continue(()));
        };
        let (outcome, printed) =
            (self.program).call_with_output(&case.input, self.limit_on(case))?;
        // The time verdict rests on the order of the cases, so it is left to that order.
        if matches!(outcome, Outcome::Returned(..) | Outcome::Crashed(_))
            && !outcome.is(&case.answer)
        {
            let read = |text: &String| self.exercise.read_inputs(text).ok()?.pop();
            self.shrunk_before = failed.shrunk.as_ref().and_then(read);
            return self.explain_first(case, outcome, &printed);
        }
        self.program.restart();
        Ok(Flow::Continue(()))
    }

    pub(super) fn failed_case(&self, verdict: &Verdict) -> Option<FailedCase> {
        let failed = self.failed?;
        let is_small = |input: &&Input| input.positions() <= SMALL_POSITIONS;
        Some(FailedCase {
            place: self
                .suite
                .cases()
                .position(|case| std::ptr::eq(case, failed))?,
            shrunk: verdict.input().filter(is_small).map(Input::to_string),
        })
    }
}
