//! Running the cases until one fails. [`Pace`] has the rule for time, and this takes the measurements.

use std::{ops::ControlFlow, ptr, time::Duration};

use fewest_exercises::{
    Input,
    limits::{CALL_TIME, SMALL_POSITIONS},
    suite::Case,
};

use super::{
    setting::Setting,
    tally::{TOTAL_TIME, countable},
};
use crate::{
    Error, FailedCase, Stage,
    error::Stop,
    pace::{Pace, Ruling},
    program::{Observed, Outcome, Program},
};

/// This many calls may run out of time and yet answer in a fresh process.
const TOLERATED_STALLS: usize = 2;

/// A shape points to its mistake only if no shape before it took this share of the limit.
const TELLING_SHARE: u32 = 6;

pub struct Trial<'a> {
    /// The untimed cases that passed, in order.
    pub passed: Vec<&'a Case>,
    /// How many cases of any kind did.
    pub done: usize,
    /// How many of those would have passed on any machine.
    pub counted: usize,
    pub end: Result<Success<'a>, Failure<'a>>,
}

#[derive(Default)]
pub struct Success<'a> {
    /// By the first call.
    pub printed: String,
    /// This and the rest are of the timed cases.
    pub time: Duration,
    pub slowest: Option<(&'a Case, Duration)>,
    pub printed_bytes: usize,
}

pub struct Failure<'a> {
    pub case: Case,
    pub limit: Duration,
    pub symptom: Symptom<'a>,
}

pub enum Symptom<'a> {
    /// It was answered wrongly or crashed, as the first call of its process.
    AtOnce {
        call: Observed,
        /// What the case shrank to for an earlier draft.
        shrunk_before: Option<Input>,
    },
    /// It failed in any way, after the `earlier` cases had passed.
    InTurn {
        outcome: Outcome,
        earlier: Vec<&'a Case>,
        /// The same call in a fresh process, if it took that to tell.
        alone: Option<Observed>,
    },
    OverLimit {
        /// One that is within the limit was over with the optimiser off.
        call: Timed,
        /// The shapes before this one were far from the limit.
        is_telling: bool,
    },
    /// [`TOTAL_TIME`] was spent before its turn.
    OutOfTime { printed_bytes: usize },
}

pub struct Timed {
    /// [`Duration::MAX`] if it was stopped.
    pub time: Duration,
    pub printed_bytes: usize,
}

impl Timed {
    pub fn stopped(printed_bytes: usize) -> Self {
        Self {
            time: Duration::MAX,
            printed_bytes,
        }
    }
}

impl Failure<'_> {
    /// The wrong answer or the crash, unless the call was stopped at a limit.
    pub fn ending(&self) -> Option<&Outcome> {
        match &self.symptom {
            Symptom::AtOnce { call, .. } => Some(&call.outcome),
            Symptom::InTurn { outcome, .. } => Some(outcome).filter(|outcome| outcome.has_ended()),
            Symptom::OverLimit { .. } | Symptom::OutOfTime { .. } => None,
        }
    }

    pub fn is_about_time(&self) -> bool {
        match &self.symptom {
            Symptom::AtOnce { .. } => false,
            Symptom::InTurn { outcome, .. } => {
                matches!(outcome, Outcome::TimedOut | Outcome::Overslept)
            }
            Symptom::OverLimit { .. } | Symptom::OutOfTime { .. } => true,
        }
    }
}

type Step<'a, T = ()> = Result<T, Stop<Box<Failure<'a>>>>;

fn fail<'a, T>(case: &Case, limit: Duration, symptom: Symptom<'a>) -> Step<'a, T> {
    let case = case.clone();
    Err(Stop::With(Box::new(Failure {
        case,
        limit,
        symptom,
    })))
}

struct Running<'a, 'b> {
    setting: &'b Setting<'a>,
    program: &'b mut Program,
    announce: &'b dyn Fn(Stage, usize),
    passed: Vec<&'a Case>,
    done: usize,
    stalls: usize,
}

/// `announce` is given the number of cases that have passed.
pub fn run<'a>(
    setting: &Setting<'a>,
    program: &mut Program,
    first_case: Option<&FailedCase>,
    announce: &dyn Fn(Stage, usize),
) -> Result<Trial<'a>, Error> {
    let mut running = Running::new(setting, program, announce);
    let end = match running.every_case(first_case) {
        Ok(success) => Ok(success),
        Err(Stop::With(failure)) => Err(*failure),
        Err(Stop::Error(error)) => return Err(error),
    };
    let Running { passed, done, .. } = running;
    let small = setting.applicable(&setting.suite.small);
    let counted = match end {
        Ok(_) => done,
        Err(_) if done < small.len() => countable(&small, done),
        Err(_) => small.len(),
    };
    Ok(Trial {
        passed,
        done,
        counted,
        end,
    })
}

/// Runs one of the suite's timed or large cases, under the rule that [`run`] holds it to.
pub fn run_large<'a>(
    setting: &Setting<'a>,
    program: &mut Program,
    case: &'a Case,
) -> Result<Option<Failure<'a>>, Error> {
    let mut running = Running::new(setting, program, &|_, _| {});
    let end = match setting.suite.timed.iter().any(|timed| ptr::eq(timed, case)) {
        true => running.race(&[case]).map(drop),
        false => running.test(&[case], 0, setting.exercise.time_limit),
    };
    match end {
        Ok(()) => Ok(None),
        Err(Stop::With(failure)) => Ok(Some(*failure)),
        Err(Stop::Error(error)) => Err(error),
    }
}

impl<'a, 'b> Running<'a, 'b> {
    fn new(
        setting: &'b Setting<'a>,
        program: &'b mut Program,
        announce: &'b dyn Fn(Stage, usize),
    ) -> Self {
        Self {
            setting,
            program,
            announce,
            passed: Vec::new(),
            done: 0,
            stalls: 0,
        }
    }

    fn every_case(&mut self, first_case: Option<&FailedCase>) -> Step<'a, Success<'a>> {
        let suite = self.setting.suite;
        let [small, timed, large] =
            [&suite.small, &suite.timed, &suite.large].map(|cases| self.setting.applicable(cases));
        (self.announce)(Stage::Testing, 0);
        if let Some(failed) = first_case.filter(|failed| !failed.is_at_a_limit) {
            self.retry(failed)?;
        }
        // The first call runs alone, so that an accepted solution's prints can be shown.
        let mut printed = String::new();
        if let Some(&first) = small.first() {
            let call = self.first_call(first, None)?;
            if !self.setting.oracle.passes(first, &call.outcome)? {
                self.excuse(first, call.outcome, &[], CALL_TIME, call.printed_bytes)?;
            }
            (printed, self.done, self.passed) = (call.printed, 1, vec![first]);
        }
        self.test(&small, 1, CALL_TIME)?;
        let race = self.race(&timed)?;
        self.test(&large, 0, self.setting.exercise.time_limit)?;
        (self.announce)(Stage::Testing, self.done);
        Ok(Success { printed, ..race })
    }

    /// Only a case of the suite can give the verdict, so no solution fails that would pass without this.
    fn retry(&mut self, failed: &FailedCase) -> Step<'a> {
        let case = self.setting.suite.cases().nth(failed.place);
        if let Some(case) =
            case.filter(|case| self.setting.is_applicable(&case.input, &case.answer))
        {
            // The time verdict rests on the order of the cases, so it is left to that order.
            self.first_call(case, failed.shrunk(self.setting.exercise))?;
            self.program.restart();
        }
        Ok(())
    }

    /// Fails on a wrong answer or a crash.
    fn first_call(&mut self, case: &Case, shrunk_before: Option<Input>) -> Step<'a, Observed> {
        let limit = self.setting.limit_on(case);
        let call = self.program.observe(&case.input, limit)?;
        if self.setting.oracle.misses(case, &call.outcome)? {
            return fail(
                case,
                limit,
                Symptom::AtOnce {
                    call,
                    shrunk_before,
                },
            );
        }
        Ok(call)
    }

    /// Runs the cases from `next` on.
    fn test(&mut self, cases: &[&'a Case], mut next: usize, limit: Duration) -> Step<'a> {
        let printed_before = self.program.printed_bytes();
        let (oracle, mut spent) = (&self.setting.oracle, Duration::ZERO);
        while next < cases.len() {
            if spent > TOTAL_TIME {
                let printed_bytes = self.program.printed_bytes() - printed_before;
                return fail(cases[next], limit, Symptom::OutOfTime { printed_bytes });
            }
            (self.announce)(Stage::Testing, self.done);
            let batch = &cases[next..cases.len().min(next + cases.len().div_ceil(40))];
            let inputs: Vec<_> = batch.iter().map(|case| &case.input).collect();
            let (start, before) = (next, self.program.printed_bytes());
            let failure = self.program.stream(&inputs, limit, |nth, outcome| {
                match (oracle.passes(batch[nth], &outcome), outcome) {
                    (Ok(true), Outcome::Returned(_, time)) => {
                        (next, spent) = (next + 1, spent + time);
                        if spent > TOTAL_TIME {
                            ControlFlow::Break(None)
                        } else {
                            ControlFlow::Continue(())
                        }
                    }
                    (ruled, failure) => ControlFlow::Break(Some(ruled.map(|_| failure))),
                }
            })?;
            self.passed.extend(&cases[start..next]);
            self.done += next - start;
            if let Some(outcome) = failure.flatten().transpose()? {
                let printed_bytes = self.program.printed_bytes() - before;
                self.excuse(cases[next], outcome, &cases[..next], limit, printed_bytes)?;
                (next, self.done) = (next + 1, self.done + 1);
            }
        }
        Ok(())
    }

    /// Fails, unless only the machine, or what the `earlier` calls left behind in the process, made
    /// the call run out of memory or time.
    fn excuse(
        &mut self,
        case: &Case,
        outcome: Outcome,
        earlier: &[&'a Case],
        limit: Duration,
        printed_bytes: usize,
    ) -> Step<'a> {
        let is_stall = matches!(outcome, Outcome::TimedOut);
        if is_stall && case.input.positions() > SMALL_POSITIONS {
            let pace = |model| Pace::untimed(self.setting.exercise, model);
            let stopped = Timed::stopped(printed_bytes);
            return self.rule(case, &pace, stopped, Duration::MAX).map(drop);
        }
        let mut alone = None;
        if is_stall || matches!(outcome, Outcome::OutOfMemory) {
            let again = alone.insert(self.program.restart().observe(&case.input, limit)?);
            if self.setting.oracle.passes(case, &again.outcome)?
                && !(is_stall && self.stalls == TOLERATED_STALLS)
            {
                self.stalls += usize::from(is_stall);
                return Ok(());
            }
        }
        let earlier = earlier.to_vec();
        fail(
            case,
            limit,
            Symptom::InTurn {
                outcome,
                earlier,
                alone,
            },
        )
    }

    /// The largest cases, against the clock.
    fn race(&mut self, cases: &[&'a Case]) -> Step<'a, Success<'a>> {
        let Setting {
            exercise, language, ..
        } = *self.setting;
        let mut race = Success::default();
        for &case in cases {
            (self.announce)(Stage::Timing, self.done);
            self.rehearse(case)?;
            let pace = |model| Pace::new(exercise, language, case.shape, model);
            let slowest = race.slowest.map_or(Duration::ZERO, |(_, time)| time);
            let call = self.time(case, pace(Duration::ZERO).limit)?;
            let Timed {
                time,
                printed_bytes,
                ..
            } = self.rule(case, &pace, call, slowest)?;
            if time >= slowest {
                race.slowest = Some((case, time));
            }
            race.time += time;
            race.printed_bytes += printed_bytes;
            self.done += 1;
        }
        Ok(race)
    }

    /// Tries the case's shape at a small size, so that an exponential solution is stopped at the
    /// short limit and not the long one.
    fn rehearse(&mut self, case: &Case) -> Step<'a> {
        let (signature, before) = (
            &self.setting.exercise.signature,
            self.program.printed_bytes(),
        );
        if case.input.positions() > SMALL_POSITIONS
            && let Some(input) = case
                .shape
                .and_then(|shape| shape.at(signature, SMALL_POSITIONS))
            && let Some(answer) = self.setting.answer_if_applicable(&input)?
            && matches!(self.program.call(&input, CALL_TIME)?, Outcome::TimedOut)
        {
            let call = Timed::stopped(self.program.printed_bytes() - before);
            let small = Case {
                input,
                answer,
                ..*case
            };
            return fail(
                &small,
                CALL_TIME,
                Symptom::OverLimit {
                    call,
                    is_telling: false,
                },
            );
        }
        Ok(())
    }

    fn time(&mut self, case: &Case, limit: Duration) -> Step<'a, Timed> {
        let before = self.program.printed_bytes();
        let outcome = self.program.call(&case.input, limit)?;
        let printed_bytes = self.program.printed_bytes() - before;
        let time = match outcome {
            Outcome::Returned(_, time) if self.setting.oracle.passes(case, &outcome)? => time,
            Outcome::TimedOut => Duration::MAX,
            _ => self
                .excuse(case, outcome, &[], limit, printed_bytes)
                .map(|()| Duration::ZERO)?,
        };
        Ok(Timed {
            time,
            printed_bytes,
        })
    }

    /// Fails if the call is over. It gets a second go if the model, whose slowest call `pace` is
    /// given, is so slow here and now that it raises the limit.
    fn rule(
        &mut self,
        case: &Case,
        pace: &dyn Fn(Duration) -> Pace,
        mut call: Timed,
        slowest_before: Duration,
    ) -> Step<'a, Timed> {
        let mut current = pace(Duration::ZERO);
        while self.is_over(case, current, call.time)? {
            let raised = pace(self.setting.model.fresh_times()?.slowest());
            if raised.limit <= current.limit {
                let is_telling = slowest_before < current.limit / TELLING_SHARE;
                return fail(case, current.limit, Symptom::OverLimit { call, is_telling });
            }
            (current, call) = (raised, self.time(case, raised.limit)?);
        }
        Ok(call)
    }

    fn is_over(&mut self, case: &Case, pace: Pace, time: Duration) -> Result<bool, Error> {
        let mut ruling = pace.rule(time, None);
        if ruling == Ruling::TimeUnoptimised {
            // Only time is in question. Deeper stack frames, say, are not the learner's fault.
            let again = match self.program.call_unoptimised(&case.input, pace.limit)? {
                Some(Outcome::Returned(_, time)) => time,
                Some(Outcome::TimedOut) => Duration::MAX,
                _ => Duration::ZERO,
            };
            ruling = pace.rule(time, Some(again));
        }
        Ok(ruling == Ruling::Over)
    }
}
