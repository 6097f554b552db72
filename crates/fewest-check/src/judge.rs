//! All that a program can ask of the judge.

use std::{sync::Arc, time::Duration};

use fewest_exercises::{Answer, Definition, Exercise, Input, definition::Files, suite::Case};
use fewest_languages::Language;

use crate::{
    Assurance, Cancel, Clue, Error, FailedCase, Finding, Graded, Measure, Progress, Report, Run,
    Search, Submission, Trace,
    against::{self, Against},
    author::{self, Oracle},
    check, explain, grow,
    host::Host,
    job::Job,
    locate, measure, run, trace, verify,
};

/// Decides about solutions, and has a [`Host`] run them. It is cheap to clone, and several calls
/// may run at once.
///
/// Any call that runs code may give [`Error::MissingToolchain`], [`Error::BrokenToolchain`],
/// [`Error::Cancelled`] or [`Error::Io`], and [`Error::Exercise`] if a teacher's code fails.
#[derive(Clone)]
pub struct Judge(Arc<dyn Host>);

impl Judge {
    /// A judge that runs code on this host.
    pub fn new(host: impl Host + 'static) -> Self {
        Self(Arc::new(host))
    }

    fn job(&self, cancel: &Cancel) -> Job {
        Job {
            host: self.0.clone(),
            cancel: cancel.clone(),
        }
    }

    /// Judges the solution on the whole suite, and tells `progress` how far it has come, a few
    /// hundred times at most. It blocks for a few seconds, or longer for a slow solution or the
    /// first in its language.
    pub fn check(
        &self,
        submission: &Submission,
        cancel: &Cancel,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        check::check(&self.job(cancel), submission, &mut progress)
    }

    /// A [check](Self::check), and the credit for each group of cases, of which
    /// [`Weights`](crate::Weights) make a score.
    pub fn grade(&self, submission: &Submission, cancel: &Cancel) -> Result<Graded, Error> {
        check::grade(&self.job(cancel), submission)
    }

    /// Calls the solution on each input, in one process as a check does. A call gets 2 s of CPU
    /// time, or 10 s past 400 positions. `jump`, which is promised a route, is not called on inputs
    /// that have none. An input outside the exercise's limits is an error.
    pub fn run(
        &self,
        submission: &Submission,
        inputs: &[Input],
        cancel: &Cancel,
    ) -> Result<Run, Error> {
        run::run(&self.job(cancel), submission, inputs)
    }

    /// Calls the solution on one small input, and records its variables before each of its own
    /// lines. The steps are capped in number, size and time. Past a cap the call runs on untraced,
    /// with the usual 2 s of CPU time.
    pub fn trace(
        &self,
        submission: &Submission,
        input: &Input,
        cancel: &Cancel,
    ) -> Result<Trace, Error> {
        trace::trace(&self.job(cancel), submission, input)
    }

    /// Runs the code with probes on the [case that it failed](Report::failed_case), and on some
    /// others, for more [findings](Report::findings). It takes a second or two. Code that
    /// [`locate`](Self::locate) would skip has none.
    pub fn explain(
        &self,
        submission: &Submission,
        failed: &FailedCase,
        cancel: &Cancel,
    ) -> Result<Vec<Clue>, Error> {
        explain::explain(&self.job(cancel), submission, failed)
    }

    /// Looks for a small edit after which the whole suite accepts the file. It takes at most 10 s,
    /// or 20 s in a compiled language, on up to four cores, unless the host has another limit.
    /// If there is none, it may have a [step](Search::step) that mends the case which the
    /// submission [tries first](Submission::trying_first).
    ///
    /// Edited code is really run. So where the host does not confine it, a file that may touch
    /// files, processes or the network is skipped.
    pub fn locate(&self, submission: &Submission, cancel: &Cancel) -> Result<Search, Error> {
        locate::locate(&self.job(cancel), submission, self.0.search_time())
    }

    /// [`locate`](Self::locate), with this time limit. The longest is a day.
    pub fn locate_within(
        &self,
        submission: &Submission,
        time: Duration,
        cancel: &Cancel,
    ) -> Result<Search, Error> {
        locate::locate(&self.job(cancel), submission, Some(time))
    }

    /// Whether the programs that the language needs are there. None of them is run.
    pub fn is_available(&self, language: Language) -> bool {
        self.0.require(language).is_ok()
    }

    /// Whether code in this language is run confined.
    pub fn confines(&self, language: Language, cancel: &Cancel) -> Result<bool, Error> {
        self.0.require(language)?;
        self.0.confines(language, cancel)
    }

    /// Builds and loads a tiny program that is known to be right, which takes up to a second or two.
    pub fn try_toolchain(&self, language: Language, cancel: &Cancel) -> Result<(), Error> {
        author::try_toolchain(&self.job(cancel), language)
    }

    /// Makes a teacher's exercise ready for use, by running its model on the examples.
    pub fn load(&self, definition: Definition, cancel: &Cancel) -> Result<Exercise, Error> {
        author::load(&self.job(cancel), definition)
    }

    /// Infers an exercise from a right solution to any problem, and that problem's examples. Its
    /// `files` are those of a folder that gives the same verdicts. It takes a second or two.
    pub fn infer(&self, against: Against, cancel: &Cancel) -> Result<Exercise, Error> {
        against::infer(&self.job(cancel), against)
    }

    /// The right answer to an input within the limits. A teacher's model may have to be run for it.
    pub fn answer(
        &self,
        exercise: &Exercise,
        input: &Input,
        cancel: &Cancel,
    ) -> Result<Answer, Error> {
        let job = self.job(cancel);
        let oracle = Oracle::new(&job, exercise);
        oracle.answer(&oracle.admit(input)?)
    }

    /// Every case that a check runs. They are the same each time, and are made on first use.
    pub fn cases<'a>(
        &self,
        exercise: &'a Exercise,
        cancel: &Cancel,
    ) -> Result<Vec<&'a Case>, Error> {
        Ok(grow::suite(&self.job(cancel), exercise)?.cases().collect())
    }

    /// Grows the exercise's cases afresh, and for longer than a check would wait. Returns the text
    /// of a `grown.jsonl` for its folder.
    pub fn grow(&self, exercise: &Exercise, cancel: &Cancel) -> Result<String, Error> {
        grow::ahead_of_time(&self.job(cancel), exercise)
    }

    /// The files of the exercise's pack, by their names.
    pub fn pack(&self, exercise: &Exercise, cancel: &Cancel) -> Result<Files, Error> {
        check::pack(&self.job(cancel), exercise)
    }

    /// Counts the cases, the brute force's share of them, and the known-wrong solutions.
    pub fn assurance(&self, exercise: &Exercise, cancel: &Cancel) -> Result<Assurance, Error> {
        verify::assurance(&self.job(cancel), exercise)
    }

    /// Measures how much the cases can tell, by running small edits of the model on them all. It
    /// takes from seconds to a few minutes.
    pub fn measure(&self, exercise: &Exercise, cancel: &Cancel) -> Result<Measure, Error> {
        measure::measure(&self.job(cancel), exercise)
    }

    /// Runs everything in the exercise's folder against its cases, and tells `found` of each
    /// result in turn: the models are accepted, the brute force agrees, the starters are refused,
    /// and each mistake is caught. Returns whether none failed. It takes a few seconds a file.
    pub fn verify(
        &self,
        exercise: &Exercise,
        cancel: &Cancel,
        found: impl FnMut(&Finding),
    ) -> Result<bool, Error> {
        verify::verify(&self.job(cancel), exercise, found)
    }
}
