//! A check, from compiling to the verdict.

mod diagnosis;
mod failure;
mod growth;
mod model;
mod race;

use std::{
    ops::ControlFlow,
    thread,
    time::{Duration, Instant},
};

use crate::{
    Cancel, Error, Exercise, Progress, Report, Stage, Submission, Verdict,
    limits::{CALL_TIME, grouped},
    program::Program,
    session::Outcome,
    suite::{Case, Suite},
};
use model::ModelTimes;

/// A solution that spends this long on the small cases meets the large ones first, since they
/// will probably give the verdict.
const HEAD_START: Duration = Duration::from_secs(2);

/// The CPU time for the small cases together, and again for the untimed large ones.
const TOTAL_TIME: Duration = Duration::from_secs(60);

/// A call is charged at least its time by the clock over this, so that sleeping is not free.
const CLOCK_DISCOUNT: u32 = 10;

/// A check goes on, or has its verdict.
type Flow<T = ()> = ControlFlow<Verdict, T>;

/// Takes the value from a `Result<Flow>`, or returns with its verdict or error.
macro_rules! proceed {
    ($step:expr) => {
        match $step? {
            std::ops::ControlFlow::Continue(value) => value,
            std::ops::ControlFlow::Break(verdict) => {
                return Ok(std::ops::ControlFlow::Break(verdict));
            }
        }
    };
}
use proceed;

struct Judge<'a> {
    exercise: Exercise,
    program: Program,
    progress: Progress,
    listener: &'a mut dyn FnMut(Progress),
    printed: String,
    notes: Vec<String>,
    /// Calls that ran out of time, but answered in a fresh process.
    stalls: usize,
}

impl Submission {
    /// Judges the solution on the whole suite, and tells `progress` how far it has come, a few
    /// hundred times at most. It blocks for a few seconds, or longer for a slow solution, and
    /// uses a second thread to time the model solution. Several checks may run at once.
    ///
    /// # Errors
    ///
    /// [`Error::MissingToolchain`], [`Error::BrokenToolchain`], [`Error::SourceTooLarge`],
    /// [`Error::Cancelled`], or [`Error::Io`] if there is no room for a temporary folder.
    ///
    /// ```
    /// use fewest_judge::{Cancel, Stage, Submission};
    ///
    /// let source = "fn min_jumps(arr: Vec<i32>) -> i32 { arr[1] }";
    /// let submission = Submission::new("equal-jumps".parse()?, "rust".parse()?, source);
    /// let mut stages = Vec::new();
    /// let report = submission.check(&Cancel::new(), |progress| stages.push(progress.stage))?;
    /// assert_eq!(report.verdict.name(), "wrong-answer");
    /// assert!(stages.contains(&Stage::Shrinking));
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn check(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        self.admit()?;
        progress(Progress {
            stage: Stage::Compiling,
            done: 0,
            total: 0,
        });
        let (exercise, language) = (self.exercise, self.language);
        let (verdict, printed, notes) = thread::scope(|scope| {
            let model = ModelTimes::measure(scope, exercise, language);
            let program = match Program::build(self, cancel)? {
                Ok(program) => program,
                Err((verdict, printed)) => return Ok((verdict, printed, Vec::new())),
            };
            let mut judge = Judge {
                exercise,
                program,
                progress: Progress {
                    stage: Stage::Testing,
                    done: 0,
                    total: 0,
                },
                listener: &mut progress,
                printed: String::new(),
                notes: Vec::new(),
                stalls: 0,
            };
            let (Flow::Break(verdict) | Flow::Continue(verdict)) =
                judge.decide(|| model.wait(cancel))?;
            Ok::<_, Error>((verdict, judge.printed, judge.notes))
        })?;
        Ok(Report {
            verdict,
            exercise,
            language,
            printed,
            notes,
        })
    }
}

impl Judge<'_> {
    fn decide(
        &mut self,
        model: impl FnOnce() -> Result<Vec<Duration>, Error>,
    ) -> Result<Flow<Verdict>, Error> {
        let suite = Suite::of(self.exercise);
        let [small, timed, large] =
            [&suite.small, &suite.timed, &suite.large].map(|c| self.owed(c));
        self.progress.total = small.len() + timed.len() + large.len();

        // The first call runs alone, so that an accepted solution's prints can be shown.
        let (outcome, printed) = self.program.call_aloud(&small[0].input, CALL_TIME)?;
        if !outcome.is(small[0].expected) {
            proceed!(self.explain(small[0], outcome, &[], CALL_TIME));
        }
        self.progress.done = 1;

        let passed = proceed!(self.test(&small, 1, CALL_TIME, HEAD_START));
        let race = proceed!(self.race(&model()?));
        for (cases, from, limit) in [(&small, passed, CALL_TIME), (&large, 0, race.limit)] {
            let passed = proceed!(self.test(cases, from, limit, TOTAL_TIME));
            if passed < cases.len() {
                let (done, total) = (grouped(self.progress.done), grouped(self.progress.total));
                let message =
                    format!("Stopped at {TOTAL_TIME:?} in all, after {done} of {total} cases.");
                return Ok(Flow::Break(Verdict::too_slow(
                    message,
                    Some(&cases[passed].input),
                )));
            }
        }
        self.printed = printed;
        self.notes.extend(race.remark());
        self.announce(Stage::Testing);
        Ok(Flow::Continue(Verdict::Accepted {
            cases: self.progress.total,
            seconds: race.time.as_secs_f64(),
            model_seconds: race.model_time.as_secs_f64(),
        }))
    }

    /// Runs the cases from `next` on, and returns how far it came before `budget` was spent.
    fn test(
        &mut self,
        cases: &[&Case],
        mut next: usize,
        limit: Duration,
        budget: Duration,
    ) -> Result<Flow<usize>, Error> {
        let started = Instant::now();
        let mut spent = Duration::ZERO;
        let exhausted = |spent: Duration| spent.max(started.elapsed() / CLOCK_DISCOUNT) > budget;
        while next < cases.len() && !exhausted(spent) {
            self.announce(Stage::Testing);
            let batch = &cases[next..cases.len().min(next + cases.len().div_ceil(40))];
            let inputs: Vec<_> = batch.iter().map(|case| &case.input).collect();
            let mut passed = 0;
            let failure = self
                .program
                .stream(&inputs, limit, |index, outcome| match outcome {
                    Outcome::Returned(_, time) if outcome.is(batch[index].expected) => {
                        (passed, spent) = (passed + 1, spent + time);
                        if exhausted(spent) {
                            ControlFlow::Break(None)
                        } else {
                            ControlFlow::Continue(())
                        }
                    }
                    failure => ControlFlow::Break(Some(failure)),
                })?;
            if let Some(outcome) = failure.flatten() {
                let failed = next + passed;
                proceed!(self.explain(cases[failed], outcome, &cases[..failed], limit));
                passed += 1;
            }
            next += passed;
            self.progress.done += passed;
        }
        Ok(Flow::Continue(next))
    }

    /// Those of the cases that this entry point has to answer.
    fn owed(&self, cases: &'static [Case]) -> Vec<&'static Case> {
        cases
            .iter()
            .filter(|case| self.is_owed(case.expected))
            .collect()
    }

    fn is_owed(&self, expected: i64) -> bool {
        expected >= 0 || !self.program.reachable_only
    }

    fn announce(&mut self, stage: Stage) {
        self.progress.stage = stage;
        (self.listener)(self.progress);
    }
}
