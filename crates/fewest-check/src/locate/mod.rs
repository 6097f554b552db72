//! Finding the faulty line, by trying small edits of the learner's own code.
//!
//! `fewest-languages` lists a few thousand edits from the likeliest, and `variants` builds a
//! program that can run any of them. `search` takes each through the `screening`, where most fail
//! on their first case. One that survives gets a real check, and then cases that are grown against it.
//! If none does, `rounds` go on from the edits that mend the most, and one of those may be a `step`.

mod builds;
mod climb;
mod phrase;
mod repair;
mod rounds;
mod screening;
mod search;
mod step;
mod survey;
mod tester;

use std::time::Duration;

use fewest_exercises::text::counted;
use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{Clue, ClueKind, Error, Submission, job::Job, program::Blueprint};
pub use phrase::Phrase;
pub use repair::{Change, Repair};
use rounds::{Outcome, Record};

/// For a language that is interpreted, then for one that is compiled.
const TIME: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(20)];

/// Kept back for ending the processes.
const CLEARING_UP: Duration = Duration::from_millis(200);

/// What [`Judge::locate`](crate::Judge::locate) came to. It serialises as `repair`, and `no_repair` for the reason
/// where that is null, with any `step`.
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
        /// An edit that mends the case shown, and breaks none that passed.
        step: Option<Repair>,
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

    /// Where no edit mends the whole file, one that mends the case shown and breaks none that passed.
    pub fn step(&self) -> Option<&Repair> {
        match self {
            Self::NotFound { step, .. } => step.as_ref(),
            _ => None,
        }
    }

    /// The [`step`](Self::step), for a report's findings.
    pub fn clue(&self) -> Option<Clue> {
        let step = self.step()?;
        let message = format!("{} {}", step.finding(), step.proof());
        Some(Clue::new(ClueKind::Step, step.lines.clone(), message))
    }

    /// Why there is no edit, if there is none.
    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Found(_) => None,
            Self::NotFound { reason, .. } | Self::Skipped { reason } => Some(reason),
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
        if let Some(step) = self.step() {
            fields.serialize_entry("step", step)?;
        }
        fields.end()
    }
}

pub fn locate(job: &Job, submission: &Submission, time: Option<Duration>) -> Result<Search, Error> {
    Blueprint::of(submission).admit(job)?;
    let is_compiled = submission.file.language.grammar().switch.is_some();
    let time = time.unwrap_or(TIME[usize::from(is_compiled)]);
    let deadline = job.now()
        + time
            .min(Duration::from_secs(86_400))
            .saturating_sub(CLEARING_UP);
    let mut record = Record::default();
    let outcome = match rounds::run(&job.until(deadline), submission, deadline, &mut record) {
        Err(Error::Cancelled) if !job.cancel.is_cancelled() => Outcome::Exhausted,
        outcome => outcome?,
    };
    let tried = match (outcome, record.tried) {
        (Outcome::Mended(repair), _) => return Ok(Search::Found(repair)),
        (Outcome::Skipped(cause), _) => return Ok(skipped(&cause)),
        (Outcome::TooSlow, _) => "The small edits that give right answers are too slow, so the \
            fault may be in the method, and not in one line."
            .to_owned(),
        (Outcome::Exhausted, Some(edits)) => {
            format!("None of {} mends it.", counted(edits, "small edit"))
        }
        (Outcome::Exhausted, None) => format!(
            "Time ran out, and no small edit that was tried in {} s mends it. \
             To try the rest, set FEWEST_SEARCH_SECONDS to a longer time.",
            time.as_secs()
        ),
    };
    let prove = |shown| {
        step::first_proven(
            &job.until(job.now() + time / 2),
            submission,
            &shown,
            record.steps,
        )
    };
    let step = match record.shown.map(prove) {
        Some(Err(Error::Cancelled)) if !job.cancel.is_cancelled() => None,
        step => step.transpose()?.flatten(),
    };
    let reason = format!("No faulty line was found. {tried}");
    Ok(Search::NotFound { reason, step })
}

fn skipped(cause: &str) -> Search {
    let reason = format!("The search for the faulty line was skipped: {cause}.");
    Search::Skipped { reason }
}
