//! `POST /api/run` and `POST /api/submit`.

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    response::Response,
};
use fewest_judge::{Answer, Exercise, FailedCase, Language, Submission, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    job::{self, Jobs},
    own_input, route,
};
use crate::problem::Problem;

#[derive(Deserialize)]
pub(super) struct Request {
    exercise: String,
    language: String,
    source: String,
    /// The learner's own text: for a trace, or for a run in place of the examples.
    pub(super) input: Option<String>,
    /// As the last submission's outcome gave it.
    failed_case: Option<FailedCase>,
}

impl Request {
    pub(super) fn submission(
        &self,
        jobs: &Jobs,
    ) -> Result<(Exercise, Language, Submission), Problem> {
        let exercise = jobs.exercises.named(&self.exercise)?;
        let language = self.language.parse().map_err(Problem::refused)?;
        let submission = Submission::new(&exercise, language, &self.source);
        let submission = submission.trying_first(self.failed_case.clone());
        Ok((exercise, language, submission))
    }
}

pub(super) async fn submit(
    State(jobs): State<Jobs>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let (exercise, _, submission) = request?.submission(&jobs)?;
    let judge = jobs.judge();
    Ok(job::start(jobs.free_slot()?, move |cancel, progress| {
        let report = judge.check(&submission, cancel, progress)?;
        let input = report.verdict.input();
        let route = input.map(|input| route::shortest(&exercise, input));
        let mut outcome =
            json!({ "report": report, "route": route, "failed_case": report.failed_case });
        if let Verdict::WrongAnswer {
            expected, actual, ..
        } = &report.verdict
        {
            spell_answers(&mut outcome["report"], expected, Some(actual));
        }
        Ok(outcome)
    }))
}

pub(super) async fn run(
    State(jobs): State<Jobs>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Problem> {
    let request = request?;
    let (exercise, _, submission) = request.submission(&jobs)?;
    let inputs = match &request.input {
        Some(text) => own_input::read(&exercise, text).map_err(Problem::refused)?,
        None => exercise
            .examples()
            .iter()
            .map(|example| example.input.clone())
            .collect(),
    };
    let typed = request.input.iter();
    let notes: Vec<_> = typed.flat_map(|it| exercise.reading_notes(it)).collect();
    let judge = jobs.judge();
    Ok(job::start(jobs.free_slot()?, move |cancel, _| {
        let run = judge.run(&submission, &inputs, cancel)?;
        let routes: Vec<_> = run
            .calls
            .iter()
            .map(|call| route::shortest(&exercise, &call.input))
            .collect();
        let mut outcome = json!({ "run": run, "routes": routes, "inputs": inputs, "notes": notes });
        for (index, call) in run.calls.iter().enumerate() {
            let shown = &mut outcome["run"]["calls"][index];
            spell_answers(shown, &call.expected, call.actual.as_ref());
        }
        Ok(outcome)
    }))
}

/// Answers cross as text. As JSON, `None` would look like the string `"None"`, and the page would
/// round a long integer.
fn spell_answers(case: &mut Value, expected: &Answer, actual: Option<&Answer>) {
    case["expected"] = expected.to_string().into();
    case["actual"] = actual.map(Answer::to_string).into();
}
