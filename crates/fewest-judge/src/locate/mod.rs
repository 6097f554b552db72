//! Finding the faulty line, by trying small edits of the learner's own code.
//!
//! `syntax` parses the file, and `edits` lists a few thousand edits from the likeliest. `variants`
//! builds a program that can run any of them. `search` takes each through the `gauntlet`, where
//! most fail on their first case, and one that survives goes to the real judge.

mod climb;
mod edit;
mod edits;
mod gauntlet;
pub(crate) mod grammar;
mod repair;
mod search;
mod survey;
mod syntax;
mod tester;
mod variants;

use std::{
    env,
    ops::ControlFlow,
    time::{Duration, Instant},
};

pub use repair::{Change, Repair};
pub(crate) use variants::ALTERNATIVE;

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{Cancel, Error, Submission, Verdict, limits::counted};
use search::End;
use syntax::Reader;
use variants::{Subject, inference::Types};

/// For a language that is interpreted, then for one that is compiled.
const TIME: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(20)];

/// Kept back for ending the processes.
const CLEARING_UP: Duration = Duration::from_millis(200);

/// Listing the edits takes time that grows with the square of the code.
const MOST_NODES: usize = 6000;

/// What [`Submission::locate`] came to. It serialises as `repair`, and `no_repair` for the reason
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

impl Verdict {
    /// Whether [`Submission::locate`] is worth calling: the code runs, and is not accepted.
    pub fn may_have_faulty_line(&self) -> bool {
        self.input().is_some()
    }
}

impl Submission {
    /// Looks for a small edit after which the whole suite accepts the file. It takes at most 10 s,
    /// or 20 s in a compiled language, on up to four cores. The environment variable
    /// `FEWEST_SEARCH_SECONDS` sets another limit.
    ///
    /// Edited code is really run, so a file that may touch files, processes or the network is skipped.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check).
    ///
    /// ```no_run
    /// use fewest_judge::{Cancel, Search, Submission};
    ///
    /// let source = "
    /// def can_jump(nums):
    ///     far = 0
    ///     for i, reach in enumerate(nums):
    ///         if i >= far:
    ///             return False
    ///         far = max(far, i + reach)
    ///     return True";
    /// let submission = Submission::new("can-finish".parse()?, "python".parse()?, source);
    /// let Search::Found(repair) = submission.locate(&Cancel::new())? else { panic!() };
    /// assert_eq!(repair.lines, [5]);
    /// assert_eq!(repair.changes()[0].added, ["        if i > far:"]);
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn locate(&self, cancel: &Cancel) -> Result<Search, Error> {
        let is_compiled = self
            .language
            .0
            .grammar
            .is_some_and(|it| it.switch.is_some());
        let usual = TIME[usize::from(is_compiled)];
        let asked = env::var("FEWEST_SEARCH_SECONDS")
            .ok()
            .and_then(|it| it.parse::<u16>().ok());
        self.locate_within(
            asked.map_or(usual, |it| Duration::from_secs(it.into())),
            cancel,
        )
    }

    /// [`locate`](Self::locate), with this time limit. The longest is a day.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check).
    pub fn locate_within(&self, time: Duration, cancel: &Cancel) -> Result<Search, Error> {
        self.admit()?;
        let deadline = Instant::now()
            + time
                .min(Duration::from_secs(86_400))
                .saturating_sub(CLEARING_UP);
        match self.search(&cancel.until(deadline), deadline) {
            Err(Error::Cancelled) if !cancel.is_cancelled() => Ok(out_of_time(time)),
            result => result,
        }
    }

    fn search(&self, cancel: &Cancel, deadline: Instant) -> Result<Search, Error> {
        let Some(grammar) = self.language.0.grammar else {
            let title = self.language.title();
            return Ok(skipped(&format!("there is none for {title}")));
        };
        let mut reader = Reader::new(grammar);
        let tree = reader.parse(&self.code);
        let syntax = reader.view(&tree, &self.code);
        if let Some(name) = (grammar.reaches_outside)(&syntax.without_comments()) {
            return Ok(skipped(&format!(
                "it runs edited code, and with `{name}` that could touch files, processes or the network"
            )));
        }
        if tree.root_node().descendant_count() > MOST_NODES {
            return Ok(skipped("the file is too long"));
        }
        // What lies beside the file has not been looked at, so it is not run.
        let alone = Self {
            beside: None,
            ..self.clone()
        };
        let (signature, mut variables) = (&self.exercise.0.signature, syntax.variables());
        let entries: Vec<_> = self
            .exercise
            .0
            .entries
            .iter()
            .flat_map(|it| it.spellings(self.language.0.cases))
            .collect();
        let types = match grammar.switch.as_ref().and_then(|it| it.inference.as_ref()) {
            Some(inference) => {
                variants::inference::learn(inference, &alone, syntax, &mut variables, cancel)?
            }
            None => Types::default(),
        };
        let edits = edits::Solution::new(syntax, variables.clone(), signature, &entries).edits();
        let (batches, apart) = variants::batches(syntax, &variables, &edits);
        let subject = Subject {
            submission: &alone,
            grammar,
            entries: &entries,
            edits: &edits,
            types: &types,
        };
        Ok(
            match search::run(&subject, batches, &apart, cancel, deadline)? {
                ControlFlow::Break(End::Mended(edits)) => {
                    Search::Found(Repair::new(self, subject.splices(&edits)))
                }
                ControlFlow::Break(End::AlreadyAccepted) => {
                    skipped("the file is accepted as it is")
                }
                ControlFlow::Break(End::Unbuildable) => {
                    skipped("the file does not build by itself, or not with the edits in it")
                }
                ControlFlow::Break(End::TooSlow) => {
                    not_found("The small edits that give right answers are too slow.")
                }
                ControlFlow::Continue(()) => not_found(&format!(
                    "None of {} mends it.",
                    counted(edits.len(), "small edit")
                )),
            },
        )
    }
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
