//! `POST /api/submit`: a check of the whole suite.

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use fewest_judge::FailedCase;
use serde::Serialize;

use super::{job::Jobs, report::Report, solution::Solution};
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
    solution: Result<Json<Solution>, JsonRejection>,
) -> Result<Response, Problem> {
    let (_, _, submission) = solution?.submission(&jobs.exercises)?;
    Ok(jobs.free_slot()?.start(move |judge, cancel, progress| {
        let report = judge.check(&submission, cancel, progress)?;
        Ok(Judged {
            report: Report::from(&report),
            failed_case: report.failed_case,
        })
    }))
}
