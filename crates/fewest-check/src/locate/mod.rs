//! Finding the faulty line, by trying small edits of the learner's own code.
//!
//! `fewest-languages` lists a few thousand edits from the likeliest, and `variants` builds a
//! program that can run any of them. `search` takes each through the `screening`, where most fail
//! on their first case. One that survives gets a real check, and then cases that are grown against it.

mod builds;
mod climb;
mod phrase;
mod repair;
mod screening;
mod search;
mod survey;
mod tester;

use std::time::Duration;

use fewest_exercises::text::counted;
use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{Error, Submission, error::Stop, job::Job, program::Blueprint, variants::Subject};
pub use phrase::Phrase;
pub use repair::{Change, Repair};
use search::End;

/// For a language that is interpreted, then for one that is compiled.
const TIME: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(20)];

/// Kept back for ending the processes.
const CLEARING_UP: Duration = Duration::from_millis(200);

/// What [`Judge::locate`](crate::Judge::locate) came to. It serialises as `repair`, and `no_repair` for the reason
/// where that is null.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// This edit is proven to mend the file.
    Found(Repair),
    /// No edit that was tried mends it.
    #[non_exhaustive]
    NotFound {
        /// What was tried, as a sentence or two.
        reason: String,
    },
    /// The edits could not be tried.
    #[non_exhaustive]
    Skipped {
        /// Why, as a sentence.
        reason: String,
    },
}

impl Search {
    /// A search that ended with this error, for a caller that has a verdict to report all the same.
    pub fn failed(error: &Error) -> Self {
        skipped(&error.to_string())
    }

    /// The edit, if one was found.
    pub fn repair(&self) -> Option<&Repair> {
        match self {
            Self::Found(repair) => Some(repair),
            _ => None,
        }
    }

    /// Why there is no edit, if there is none.
    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Found(_) => None,
            Self::NotFound { reason } | Self::Skipped { reason } => Some(reason),
        }
    }
}

impl Serialize for Search {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_map(None)?;
        fields.serialize_entry("repair", &self.repair())?;
        if let Some(reason) = self.reason() {
            fields.serialize_entry("no_repair", reason)?;
        }
        fields.end()
    }
}

pub fn locate(job: &Job, submission: &Submission, time: Option<Duration>) -> Result<Search, Error> {
    Blueprint::of(submission).admit(job)?;
    let grammar = submission.file.language.grammar();
    let is_compiled = grammar.is_some_and(|grammar| grammar.switch.is_some());
    let time = time.unwrap_or(TIME[usize::from(is_compiled)]);
    let deadline = job.now()
        + time
            .min(Duration::from_secs(86_400))
            .saturating_sub(CLEARING_UP);
    match search(&job.until(deadline), submission.clone(), deadline) {
        Err(Error::Cancelled) if !job.cancel.is_cancelled() => Ok(out_of_time(time)),
        result => result,
    }
}

fn search(job: &Job, submission: Submission, deadline: Duration) -> Result<Search, Error> {
    let (subject, batches, apart) = match Subject::plan(job, submission, usize::MAX)? {
        Ok(plan) => plan,
        Err(cause) => return Ok(skipped(&cause)),
    };
    let (file, edits) = (&subject.submission.file, &subject.edits);
    Ok(
        match search::run(job, &subject, batches, &apart, deadline) {
            Ok(()) => not_found(&format!(
                "None of {} mends it.",
                counted(edits.len(), "small edit")
            )),
            Err(Stop::With(End::Mended(edits))) => {
                Search::Found(Repair::new(file, subject.splices(&edits)))
            }
            Err(Stop::With(End::AlreadyAccepted)) => skipped("the file is accepted as it is"),
            Err(Stop::With(End::Unbuildable)) => {
                skipped("the file does not build by itself, or not with the edits in it")
            }
            Err(Stop::With(End::TooSlow)) => {
                not_found("The small edits that give right answers are too slow.")
            }
            Err(Stop::Error(error)) => return Err(error),
        },
    )
}

fn skipped(cause: &str) -> Search {
    let reason = format!("The search for the faulty line was skipped: {cause}.");
    Search::Skipped { reason }
}

fn out_of_time(time: Duration) -> Search {
    let reason = format!(
        "No faulty line was found. Time ran out, and no small edit that was tried in {} s mends it. \
         To try the rest, set FEWEST_SEARCH_SECONDS to a longer time.",
        time.as_secs()
    );
    Search::NotFound { reason }
}

fn not_found(finding: &str) -> Search {
    let reason = format!(
        "No faulty line was found. {finding} The fault may be in the method, and not in one line."
    );
    Search::NotFound { reason }
}
