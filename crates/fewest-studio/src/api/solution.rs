//! The request of each call that runs a learner's code.

use fewest_judge::{Exercise, FailedCase, Language, Submission};
use serde::Deserialize;

use crate::{exercises::Exercises, problem::Problem};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Solution {
    exercise: String,
    language: String,
    source: String,
    /// The learner's own text: for a trace, or for a run in place of the examples.
    pub(super) input: Option<String>,
    /// As the last submission's outcome gave it.
    #[cfg_attr(test, ts(type = "unknown", optional))]
    failed_case: Option<FailedCase>,
}

impl Solution {
    pub(super) fn submission(
        &self,
        exercises: &Exercises,
    ) -> Result<(Exercise, Language, Submission), Problem> {
        let exercise = exercises.named(&self.exercise)?;
        let language = self.language.parse().map_err(Problem::refused)?;
        let submission = Submission::new(&exercise, language, &self.source);
        Ok((
            exercise,
            language,
            submission.trying_first(self.failed_case.clone()),
        ))
    }
}
