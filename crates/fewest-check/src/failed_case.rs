//! The case that a verdict rests on, as a check hands it to what comes after.

use fewest_exercises::{
    Answer, Exercise, Input,
    limits::SMALL_POSITIONS,
    suite::{Case, Suite},
};
use serde::{Deserialize, Serialize};

use crate::Error;

/// The case on which a check failed, for [`Submission::trying_first`](crate::Submission::trying_first)
/// and [`Judge::explain`](crate::Judge::explain). Its serialised form is for a round trip, and is
/// not a format to store.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FailedCase {
    /// In the suite.
    pub(crate) place: usize,
    /// What it shrank to, if that is small.
    shrunk: Option<String>,
    /// The call ran out of time, memory or stack.
    pub(crate) is_at_a_limit: bool,
}

impl FailedCase {
    /// Nothing if `failed` is no case of the suite.
    pub(crate) fn new(
        suite: &Suite,
        failed: &Input,
        shown: &Input,
        is_at_a_limit: bool,
    ) -> Option<Self> {
        Some(Self {
            place: suite.cases().position(|case| case.input == *failed)?,
            shrunk: (shown.positions() <= SMALL_POSITIONS).then(|| shown.to_string()),
            is_at_a_limit,
        })
    }

    pub(crate) fn shrunk(&self, exercise: &Exercise) -> Option<Input> {
        exercise.read_inputs(self.shrunk.as_ref()?).ok()?.pop()
    }

    /// The case that the verdict shows, or the one that it came from if that is large.
    pub(crate) fn shown(
        &self,
        exercise: &Exercise,
        suite: &Suite,
        answer: impl FnOnce(&Input) -> Result<Option<Answer>, Error>,
    ) -> Result<Option<Case>, Error> {
        let first = suite.cases().nth(self.place);
        let Some(input) = self
            .shrunk(exercise)
            .filter(|it| first.is_none_or(|first| first.input != *it))
        else {
            return Ok(first.cloned());
        };
        let answer = answer(&input)?;
        let shape = first.and_then(|first| first.shape);
        Ok(answer.map(|answer| Case {
            input,
            answer,
            shape,
        }))
    }
}
