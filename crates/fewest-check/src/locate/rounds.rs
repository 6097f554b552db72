//! Going deeper with the time that is left. A round tries one edit and then two. The edits that mend
//! the most are each made for good, and the next round starts from there.

use std::time::Duration;

use fewest_exercises::suite::Case;
use fewest_languages::Language;

use super::{
    Repair,
    search::{self, End, Leads},
};
use crate::{Error, Submission, author::Oracle, error::Stop, grow, job::Job, variants::Subject};

/// So many edits may be made before a round. More would be another solution, and not the learner's.
const DEPTH: usize = 2;

/// How many rounds follow from one.
const BRANCHES: usize = 3;

/// What is known so far, which outlasts the deadline.
#[derive(Default)]
pub struct Record {
    /// How many edits the first round had, once it has tried them all.
    pub tried: Option<usize>,
    /// The small case on which the verdict showed a wrong answer or a crash.
    pub shown: Option<Case>,
    /// The edits that seem to mend that case and to break none, each with the code that it leaves.
    pub steps: Vec<(Repair, String)>,
}

pub enum Outcome {
    Mended(Repair),
    Exhausted,
    TooSlow,
    Skipped(String),
}

pub fn run(
    job: &Job,
    submission: &Submission,
    deadline: Duration,
    record: &mut Record,
) -> Result<Outcome, Error> {
    let (file, right) = (&submission.file, right_solution(submission));
    record.shown = shown(job, submission)?;
    let mut drafts = vec![(file.code.clone(), 0)];
    while let Some((code, depth)) = drafts.pop() {
        let plan = Subject::plan(job, submission.with_code(&code), right.as_ref(), usize::MAX)?;
        let (subject, batches, apart) = match plan {
            Ok(plan) => plan,
            Err(cause) if depth == 0 => return Ok(Outcome::Skipped(cause)),
            Err(_) => continue,
        };
        let repair = |edits: &[usize]| match subject.edited(edits).filter(|_| depth > 0) {
            Some(code) => Repair::with_code(file, &code),
            None => Repair::new(file, subject.splices(edits)),
        };
        let (shown, mut leads) = (
            record.shown.as_ref().filter(|_| depth == 0),
            Leads::default(),
        );
        let end = search::run(
            job,
            &subject,
            (batches, &apart),
            shown,
            deadline,
            &mut leads,
        );
        if shown.is_some() {
            let step = |&edit| Some((repair(&[edit]), subject.edited(&[edit])?));
            record.steps.extend(leads.steps.iter().filter_map(step));
        }
        let skipped = |cause: &str| Ok(Outcome::Skipped(cause.to_owned()));
        match end {
            Ok(()) => record.tried = record.tried.or(Some(subject.edits.len())),
            Err(Stop::Error(error)) => return Err(error),
            Err(Stop::With(End::Mended(edits))) => return Ok(Outcome::Mended(repair(&edits))),
            Err(Stop::With(_)) if depth > 0 => continue,
            Err(Stop::With(End::TooSlow)) => return Ok(Outcome::TooSlow),
            Err(Stop::With(End::AlreadyAccepted)) => {
                return skipped("the file is accepted as it is");
            }
            Err(Stop::With(End::Unbuildable)) => {
                return skipped("the file does not build by itself, or not with the edits in it");
            }
        }
        let best = leads
            .footholds
            .iter()
            .take(if depth < DEPTH { BRANCHES } else { 0 });
        drafts.extend(
            best.rev()
                .filter_map(|&edit| Some((subject.edited(&[edit])?, depth + 1))),
        );
    }
    Ok(Outcome::Exhausted)
}

/// One in the learner's language, if there is one. It is only read, so it needs no toolchain.
fn right_solution(submission: &Submission) -> Option<Submission> {
    let models = Language::sources(&submission.exercise, "model");
    let (language, source) =
        models.min_by_key(|(language, _)| *language != submission.file.language)?;
    Some(Submission::new(&submission.exercise, language, source))
}

fn shown(job: &Job, submission: &Submission) -> Result<Option<Case>, Error> {
    let Some(failed) = submission
        .first_case
        .as_ref()
        .filter(|failed| !failed.is_at_a_limit)
    else {
        return Ok(None);
    };
    let (exercise, oracle) = (&submission.exercise, Oracle::new(job, &submission.exercise));
    let shown = failed.shown(exercise, grow::suite(job, exercise)?, |input| {
        oracle.answer_if_allowed(input)
    })?;
    Ok(shown.filter(|case| case.input.is_small()))
}
