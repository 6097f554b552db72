//! A check, from compiling to the verdict.

mod diagnosis;
mod failure;
mod growth;
mod model;
mod pace;
mod pair;
mod pattern;
mod race;
mod tally;

use std::{ops::ControlFlow, thread, time::Duration};

use crate::{
    Answer, Cancel, Error, Exercise, Input, Language, Progress, Report, Stage, Submission, Verdict,
    exercise::Oracle,
    limits::{CALL_TIME, grouped},
    program::{Program, Refusal},
    session::Outcome,
    suite::{Case, Suite},
};
use model::{ModelRun, ModelTimes};
use pace::Pace;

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
    progress: Progress,
    listener: &'a mut dyn FnMut(Progress),
    /// By the call that the verdict shows.
    printed: String,
    notes: Vec<String>,
    /// Calls that ran out of time, but answered in a fresh process.
    stalls: usize,
    wanted: Wanted,
    /// A case failed after others, but passed in a fresh process.
    keeps_state: bool,
}

impl Submission {
    /// Judges the solution on the whole suite, and tells `progress` how far it has come, a few
    /// hundred times at most. It blocks for a few seconds, or longer for a slow solution, and
    /// times the model solution on a second thread, the first time that it is needed. Several checks may run at once.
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
        thread::scope(|scope| {
            let mut model = ModelRun::start(scope, exercise, language);
            let built = Program::build(self, cancel, &mut || {
                progress(before_any_case(Stage::Loading))
            })?;
            let suite = Suite::of(exercise, cancel)?;
            let program = match built {
                Ok(program) => program,
                Err(Refusal { verdict, printed }) => {
                    if wanted == Wanted::Evidence {
                        model.prove_toolchain(cancel)?;
                    }
                    let (notes, cases_unless_accepted) = (Vec::new(), Some(suite.cases().count()));
                    return Ok(Report {
                        verdict,
                        exercise,
                        language,
                        printed,
                        notes,
                        passed: 0,
                        uncounted: 0,
                        pattern: None,
                        mistakes: Vec::new(),
                        cases_unless_accepted,
                    });
                }
            };
            let mut judge = Judge {
                exercise,
                language,
                suite,
                program,
                oracle: Oracle::new(exercise, cancel),
                progress: before_any_case(Stage::Testing),
                listener: &mut progress,
                printed: String::new(),
                notes: Vec::new(),
                stalls: 0,
                wanted,
                keeps_state: false,
            };
            let (Flow::Break(verdict) | Flow::Continue(verdict)) =
                judge.decide(|| model.times(cancel))?;
            if wanted == Wanted::Evidence && !matches!(verdict, Verdict::WrongAnswer { .. }) {
                // If the model fails too, the machine is to blame.
                model.times(cancel)?;
            }
            judge.report(verdict)
        })
    }
}

impl Judge<'_> {
    fn decide(
        &mut self,
        model: impl FnOnce() -> Result<ModelTimes, Error>,
    ) -> Result<Flow<Verdict>, Error> {
        let suite = self.suite;
        let [small, timed, large] =
            [&suite.small, &suite.timed, &suite.large].map(|it| self.applicable(it));
        self.progress.total = small.len() + timed.len() + large.len();
        self.announce(Stage::Testing);

        // The first call runs alone, so that an accepted solution's prints can be shown.
        let mut printed = String::new();
        if let Some(first) = small.first() {
            let outcome;
            (outcome, printed) = self.program.call_with_output(&first.input, CALL_TIME)?;
            if !outcome.is(&first.answer) {
                proceed!(self.explain(first, outcome, &[], CALL_TIME));
            }
            self.progress.done = 1;
        }

        let passed = proceed!(self.test(&small, 1, CALL_TIME, HEAD_START));
        let model = model()?;
        let race = proceed!(self.race(&model));
        let large_limit = Pace::new(self.exercise, self.language, None, model.slowest()).limit;
        for (cases, from, limit) in [(&small, passed, CALL_TIME), (&large, 0, large_limit)] {
            let passed = proceed!(self.test(cases, from, limit, TOTAL_TIME));
            if passed < cases.len() {
                let (done, total) = (grouped(self.progress.done), grouped(self.progress.total));
                let message =
                    format!("Stopped at {TOTAL_TIME:?} in all, after {done} of {total} cases.");
                self.notes
                    .extend(race::remark_on_printing(self.program.printed_bytes));
                return Ok(Flow::Break(Verdict::too_slow(
                    message,
                    Some(&cases[passed].input),
                )));
            }
        }
        let remark = self.remark(&race, &model)?;
        self.notes.extend(remark);
        self.printed = printed;
        self.announce(Stage::Testing);
        Ok(Flow::Continue(Verdict::Accepted {
            cases: self.progress.total,
            seconds: race.time.as_secs_f64(),
            model_seconds: race.model_time.as_secs_f64(),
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
            // Otherwise what fails depends on the order of the calls, and not on the input.
            if !self.keeps_state {
                pattern = self.pattern(&verdict, &tally)?;
                second_mistake = self.add_second_mistake(&mut verdict, &tally);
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

    /// Runs the cases from `next` on, and returns how far it came before `budget` was spent.
    fn test(
        &mut self,
        cases: &[&Case],
        mut next: usize,
        limit: Duration,
        budget: Duration,
    ) -> Result<Flow<usize>, Error> {
        let mut spent = Duration::ZERO;
        let exhausted = |spent: Duration| spent > budget;
        while next < cases.len() && !exhausted(spent) {
            self.announce(Stage::Testing);
            let batch = &cases[next..cases.len().min(next + cases.len().div_ceil(40))];
            let inputs: Vec<_> = batch.iter().map(|case| &case.input).collect();
            let mut passed = 0;
            let failure = self
                .program
                .stream(&inputs, limit, |index, outcome| match outcome {
                    Outcome::Returned(_, time) if outcome.is(&batch[index].answer) => {
                        (passed, spent) = (passed + 1, spent + time);
                        if exhausted(spent) {
                            ControlFlow::Break(None)
                        } else {
                            ControlFlow::Continue(())
                        }
                    }
                    failure => ControlFlow::Break(Some(failure)),
                })?;
            next += passed;
            self.progress.done += passed;
            if let Some(outcome) = failure.flatten() {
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
