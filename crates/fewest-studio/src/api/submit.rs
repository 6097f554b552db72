//! `POST /api/submit`: a check of the whole suite.

use axum::{extract::State, response::Response};
use fewest_judge::FailedCase;
use serde::Serialize;

use super::{job::Jobs, report::Report, solution::Submitted};
use crate::problem::Problem;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Judged {
    report: Report,
    /// For the next submission to try first. Only the server reads it.
    #[cfg_attr(test, ts(type = "unknown"))]
    failed_case: Option<FailedCase>,
}

pub(super) async fn submit(
    State(jobs): State<Jobs>,
    asked: Submitted,
) -> Result<Response, Problem> {
    Ok(jobs.free_slot()?.start(move |judge, cancel, progress| {
        let report = judge.check(&asked.submission, cancel, progress)?;
        Ok(Judged {
            report: Report::from(&report),
            failed_case: report.failed_case,
        })
    }))
}
