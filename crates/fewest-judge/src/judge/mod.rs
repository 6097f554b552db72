//! A check, from compiling to the verdict.

mod ahead;
mod diagnosis;
mod failure;
mod growth;
mod model;
mod pace;
mod pair;
mod pattern;
mod race;
mod retry;
mod streak;
mod tally;

use std::{ops::ControlFlow, thread, time::Duration};

use crate::{
    Answer, Cancel, Error, Exercise, Input, Language, Progress, Report, Stage, Submission, Verdict,
    exercise::Oracle,
    limits::{CALL_TIME, SMALL_POSITIONS, grouped},
    program::{Program, Refusal},
    suite::{Case, Suite},
};
use ahead::Ahead;
use model::Model;
pub use retry::FailedCase;
use streak::Streak;

/// A solution that spends this long on the small cases meets the large ones first, since they
/// will probably give the verdict.
const HEAD_START: Duration = Duration::from_secs(2);

/// The CPU time for the small cases together, and again for the untimed large ones.
const TOTAL_TIME: Duration = Duration::from_secs(60);

/// A check goes on, or has its verdict.
type Flow<T = ()> = ControlFlow<Verdict, T>;

/// Takes the value from a `Result<ControlFlow>`, or returns with its break or its error.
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
pub(crate) use proceed;

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Evidence,
    /// The verdict and the case that gave it, with nothing shrunk, counted or measured.
    BareVerdict,
}

struct Judge<'a> {
    exercise: Exercise,
    language: Language,
    suite: &'static Suite,
    program: Program,
    oracle: Oracle,
    model: Model,
    progress: Progress,
    listener: &'a mut dyn FnMut(Progress),
    /// By the call that the verdict shows.
    printed: String,
    notes: Vec<String>,
    /// Calls that ran out of time, but answered in a fresh process.
    stalls: usize,
    wanted: Wanted,
    /// The cases that passed before one failed.
    passed: Vec<&'static Case>,
    /// An input has both passed and failed, so what fails does not rest on the input alone.
    keeps_state: bool,
    /// The case that the verdict's input was shrunk from.
    failed: Option<&'static Case>,
    /// What that case shrank to for an earlier draft.
    shrunk_before: Option<Input>,
}

impl Submission {
    /// Judges the solution on the whole suite, and tells `progress` how far it has come, a few
    /// hundred times at most. It blocks for a few seconds, or longer for a slow solution or the
    /// first in its language. Several checks may run at once.
    ///
    /// # Errors
    ///
    /// [`Error::MissingToolchain`], [`Error::BrokenToolchain`], [`Error::SourceTooLarge`],
    /// [`Error::RuleInHeader`], [`Error::BadExercise`], [`Error::Cancelled`], or [`Error::Io`] if there is no room for a temporary folder.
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
    pub fn check(&self, cancel: &Cancel, progress: impl FnMut(Progress)) -> Result<Report, Error> {
        self.judge(Wanted::Evidence, cancel, progress)
    }

    /// Accepts just what [`check`](Self::check) does, and is quick about the rest.
    pub(crate) fn bare_verdict(&self, cancel: &Cancel) -> Result<Verdict, Error> {
        Ok(self.judge(Wanted::BareVerdict, cancel, |_| {})?.verdict)
    }

    fn judge(
        &self,
        wanted: Wanted,
        cancel: &Cancel,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        self.admit()?;
        let before_any_case = |stage| Progress {
            stage,
            done: 0,
            total: 0,
        };
        progress(before_any_case(Stage::Compiling));
        let (exercise, language) = (self.exercise, self.language);
        if exercise.folder().is_some() {
            // This runs the author's code, which the caller has to be able to cancel.
            Suite::of(exercise, cancel)?;
        }
        let built = thread::scope(|scope| {
            scope.spawn(|| Suite::of(exercise, cancel).map(drop));
            Program::build(self, cancel, &mut || {
                progress(before_any_case(Stage::Loading))
            })
        })?;
        let suite = Suite::of(exercise, cancel)?;
        let program = match built {
            Ok(program) => program,
            Err(Refusal { verdict, printed }) => {
                if wanted == Wanted::Evidence {
                    language.try_toolchain(cancel)?;
                }
                return Ok(Report {
                    verdict,
                    exercise,
                    language,
                    printed,
                    notes: Vec::new(),
                    passed: 0,
                    uncounted: 0,
                    pattern: None,
                    mistakes: Vec::new(),
                    failed_case: self.first_case.clone(),
                    cases_unless_accepted: Some(suite.cases().count()),
                });
            }
        };
        let mut judge = Judge {
            exercise,
            language,
            suite,
            program,
            oracle: Oracle::new(exercise, cancel),
            model: Model::new(exercise, language, cancel)?,
            progress: before_any_case(Stage::Testing),
            listener: &mut progress,
            printed: String::new(),
            notes: Vec::new(),
            stalls: 0,
            wanted,
            passed: Vec::new(),
            keeps_state: false,
            failed: None,
            shrunk_before: None,
        };
        let (Flow::Break(verdict) | Flow::Continue(verdict)) =
            judge.decide(self.first_case.as_ref(), cancel)?;
        if wanted == Wanted::Evidence && may_be_the_machines(&verdict) {
            judge.model.fresh_times()?;
        }
        judge.report(verdict)
    }
}

/// Whether the model has to show that this machine can do better.
fn may_be_the_machines(verdict: &Verdict) -> bool {
    match verdict {
        Verdict::Accepted { .. } | Verdict::WrongAnswer { .. } => false,
        Verdict::Crashed {
            line: Some(_),
            input: Some(input),
            ..
        } => input.positions() > SMALL_POSITIONS,
        _ => true,
    }
}

impl Judge<'_> {
    fn decide(
        &mut self,
        first_case: Option<&FailedCase>,
        cancel: &Cancel,
    ) -> Result<Flow<Verdict>, Error> {
        let suite = self.suite;
        let [small, timed, large] =
            [&suite.small, &suite.timed, &suite.large].map(|it| self.applicable(it));
        self.progress.total = small.len() + timed.len() + large.len();
        self.announce(Stage::Testing);

        if let Some(failed) = first_case {
            proceed!(self.retry(failed));
        }

        // The first call runs alone, so that an accepted solution's prints can be shown.
        let mut printed = String::new();
        if let Some(first) = small.first() {
            let outcome;
            (outcome, printed) = self.program.call_with_output(&first.input, CALL_TIME)?;
            if !outcome.is(&first.answer) {
                proceed!(self.explain_first(first, outcome, &printed));
            }
            self.progress.done = 1;
            self.passed.push(first);
        }

        let large_limit = self.exercise.0.time_limit;
        let ahead = Ahead::start(&self.program, &large, large_limit);
        let passed = proceed!(self.test(&small, 1, CALL_TIME, HEAD_START));
        let race = proceed!(self.race());
        proceed!(self.test_the_rest(&small, passed, CALL_TIME, TOTAL_TIME));
        let streak = ahead.map(|ahead| ahead.finish(cancel));
        let Streak { passed, spent } = streak.transpose()?.unwrap_or_default();
        self.progress.done += passed;
        proceed!(self.test_the_rest(
            &large,
            passed,
            large_limit,
            TOTAL_TIME.saturating_sub(spent)
        ));

        let model = self.model.times_to_show()?;
        let remark = self.remark(&race, &model)?;
        self.notes.extend(remark);
        self.printed = printed;
        self.announce(Stage::Testing);
        Ok(Flow::Continue(Verdict::Accepted {
            cases: self.progress.total,
            seconds: race.time.as_secs_f64(),
            model_seconds: self.model_time(&model).as_secs_f64(),
        }))
    }

    fn report(mut self, mut verdict: Verdict) -> Result<Report, Error> {
        let (mut passed, mut pattern, mut second_mistake) = (self.progress.done, None, None);
        let mut uncounted = 0;
        if let Verdict::WrongAnswer { .. } | Verdict::Crashed { .. } = verdict
            && self.wanted == Wanted::Evidence
        {
            let tally = self.tally()?;
            // A solution that depends on chance has still failed once.
            passed = tally.passed().min(self.progress.total - 1);
            uncounted = self.progress.total - tally.runs.len();
            self.add_mistake(&mut verdict, &tally)?;
            if !self.keeps_state {
                pattern = self.pattern(&verdict, &tally)?;
                second_mistake = self.add_second_mistake(&mut verdict, &tally);
            } else if self.failed.is_some() {
                self.notes.push(failure::ALSO_UNSTEADY.to_owned());
            }
        }
        let mistakes = verdict
            .mistake()
            .into_iter()
            .chain(second_mistake)
            .collect();
        if let Some(error) = &self.program.excused {
            self.notes.push(format!("The code outside the function stopped early ({error}). That is not held against it."));
        }
        let is_accepted = matches!(verdict, Verdict::Accepted { .. });
        Ok(Report {
            failed_case: self.failed_case(&verdict),
            verdict,
            exercise: self.exercise,
            language: self.language,
            printed: self.program.printed_on_load + &self.printed,
            notes: self.notes,
            passed,
            uncounted,
            pattern,
            mistakes,
            cases_unless_accepted: (!is_accepted).then_some(self.progress.total),
        })
    }

    /// It is too slow if `budget` does not last to the end of the cases.
    fn test_the_rest(
        &mut self,
        cases: &[&'static Case],
        next: usize,
        limit: Duration,
        budget: Duration,
    ) -> Result<Flow, Error> {
        let passed = proceed!(self.test(cases, next, limit, budget));
        let Some(case) = cases.get(passed) else {
            return Ok(Flow::Continue(()));
        };
        let (done, total) = (grouped(self.progress.done), grouped(self.progress.total));
        let message = format!("Stopped at {TOTAL_TIME:?} in all, after {done} of {total} cases.");
        self.notes
            .extend(race::remark_on_printing(self.program.printed_bytes));
        Ok(Flow::Break(Verdict::too_slow(message, Some(&case.input))))
    }

    /// Runs the cases from `next` on, and returns how far it came before `budget` was spent.
    fn test(
        &mut self,
        cases: &[&'static Case],
        mut next: usize,
        limit: Duration,
        budget: Duration,
    ) -> Result<Flow<usize>, Error> {
        let mut spent = Duration::ZERO;
        while next < cases.len() && spent <= budget {
            self.announce(Stage::Testing);
            let batch = &cases[next..cases.len().min(next + cases.len().div_ceil(40))];
            let (streak, failure) = Streak::run(&mut self.program, batch, limit, budget - spent)?;
            self.passed.extend(&batch[..streak.passed]);
            next += streak.passed;
            spent += streak.spent;
            self.progress.done += streak.passed;
            if let Some(outcome) = failure {
                proceed!(self.explain(cases[next], outcome, &cases[..next], limit));
                next += 1;
                self.progress.done += 1;
            }
        }
        Ok(Flow::Continue(next))
    }

    /// Those of the cases that this entry point has to answer.
    fn applicable(&self, cases: impl IntoIterator<Item = &'static Case>) -> Vec<&'static Case> {
        cases
            .into_iter()
            .filter(|case| self.is_applicable(&case.answer))
            .collect()
    }

    /// The limit on a call that is not in the race.
    fn limit_on(&self, case: &Case) -> Duration {
        if case.input.positions() > SMALL_POSITIONS {
            self.exercise.0.time_limit
        } else {
            CALL_TIME
        }
    }

    fn is_applicable(&self, answer: &Answer) -> bool {
        !(answer.is_no_route() && self.program.reachable_only)
    }

    /// The right answer, if the input is within the limits and this entry point's promise.
    fn answer_if_applicable(&mut self, input: &Input) -> Result<Option<Answer>, Error> {
        let answer = self.oracle.answer_if_allowed(input)?;
        Ok(answer.filter(|answer| self.is_applicable(answer)))
    }

    fn announce(&mut self, stage: Stage) {
        self.progress.stage = stage;
        (self.listener)(self.progress);
    }
}
