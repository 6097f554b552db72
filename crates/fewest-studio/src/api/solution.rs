//! The request of each call that runs a learner's code.

use axum::extract::{FromRequest, Request};
use fewest_judge::{Exercise, FailedCase, Language, Submission};
use serde::Deserialize;

use super::{asked::Asked, job::Jobs};
use crate::problem::Problem;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Solution {
    exercise: String,
    language: String,
    source: String,
    /// The learner's own text: for a trace, or for a run in place of the examples.
    input: Option<String>,
    /// As the last submission's outcome gave it.
    #[cfg_attr(test, ts(type = "unknown", optional))]
    failed_case: Option<FailedCase>,
}

/// A [`Solution`] whose exercise and language are known here.
pub(super) struct Submitted {
    pub(super) exercise: Exercise,
    pub(super) language: Language,
    pub(super) submission: Submission,
    pub(super) input: Option<String>,
    pub(super) failed_case: Option<FailedCase>,
}

impl FromRequest<Jobs> for Submitted {
    type Rejection = Problem;

    async fn from_request(request: Request, jobs: &Jobs) -> Result<Self, Problem> {
        let Asked::<Solution>(solution) = Asked::from_request(request, jobs).await?;
        let exercise = jobs.exercises.named(&solution.exercise)?;
        let language = solution.language.parse().map_err(Problem::refused)?;
        let submission = Submission::new(&exercise, language, &solution.source);
        Ok(Self {
            exercise,
            language,
            submission: submission.trying_first(solution.failed_case.clone()),
            failed_case: solution.failed_case,
            input: solution.input,
        })
    }
}
