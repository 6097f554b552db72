//! Running code that is known to be right. It shows whether the toolchain works, and how fast this
//! machine is.
//!
//! Its times are kept from check to check, but those are only ever shown. Where a verdict depends
//! on them, they are taken afresh.

use std::{cell::OnceCell, time::Duration};

use fewest_exercises::{Exercise, definition::Origin, suite::Suite};
use fewest_languages::{Language, toolchain::key};
use serde::{Deserialize, Serialize};

use crate::{
    Error, Verdict,
    author::{AuthorsProgram, build_proven, try_toolchain},
    job::Job,
    program::{Outcome, Program},
};

const LIMIT: Duration = Duration::from_secs(20);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ModelTimes {
    /// For each of the suite's timed cases. Empty where the exercise has no model.
    pub each: Vec<Duration>,
    /// The model is in the solution's language.
    pub is_comparable: bool,
}

impl ModelTimes {
    pub fn slowest(&self) -> Duration {
        self.each.iter().copied().max().unwrap_or_default()
    }
}

pub struct Model<'a> {
    job: &'a Job,
    exercise: &'a Exercise,
    language: Language,
    suite: &'a Suite,
    /// Taken during this check.
    measured: OnceCell<ModelTimes>,
}

impl<'a> Model<'a> {
    pub fn new(job: &'a Job, exercise: &'a Exercise, language: Language, suite: &'a Suite) -> Self {
        Self {
            job,
            exercise,
            language,
            suite,
            measured: OnceCell::new(),
        }
    }

    /// Times from this check, or else from an earlier one.
    pub fn times_to_show(&self) -> Result<ModelTimes, Error> {
        let kept = || {
            let (languages, key) = self.dependencies();
            serde_json::from_str(&self.job.host.recall(&languages, key)?).ok()
        };
        match self.measured.get().cloned().or_else(kept) {
            Some(times) => Ok(times),
            None => self.fresh_times().cloned(),
        }
    }

    /// Fails if the model does, and then the machine or the exercise is to blame.
    pub fn fresh_times(&self) -> Result<&ModelTimes, Error> {
        if let Some(times) = self.measured.get() {
            return Ok(times);
        }
        let (times, (languages, key)) = (self.run()?, self.dependencies());
        if let Ok(text) = serde_json::to_string(&times) {
            self.job.host.remember(&languages, key, &text);
        }
        Ok(self.measured.get_or_init(|| times))
    }

    /// The languages whose tools the times depend on, and a key for all else that they do.
    fn dependencies(&self) -> (Vec<Language>, u64) {
        let models: Vec<_> = Language::sources(self.exercise, "model").collect();
        let mut languages = vec![self.language];
        // A teacher's model may be run in a language other than the learner's.
        if self.exercise.origin != Origin::BuiltIn {
            languages.extend(models.iter().map(|(language, _)| language));
        }
        let cases: Vec<_> = self.suite.timed.iter().map(|case| &case.input).collect();
        (languages, key((models, cases)))
    }

    fn run(&self) -> Result<ModelTimes, Error> {
        let Self {
            job,
            exercise,
            language,
            ..
        } = *self;
        let own = language.source(exercise, "model");
        if let (Origin::BuiltIn, Some(model)) = (&exercise.origin, own) {
            let mut program = build_proven(job, exercise, language, model)?;
            let broken = |verdict: Verdict| Error::BrokenToolchain {
                language,
                message: verdict.summary(),
            };
            return Ok(ModelTimes {
                each: time(job, &mut program, self.suite)?.map_err(broken)?,
                is_comparable: true,
            });
        }
        // A teacher's model may itself be at fault, so it cannot speak for the toolchain.
        try_toolchain(job, language)?;
        // A built-in exercise needs no toolchain but the learner's.
        let is_available = |(language, _)| job.host.require(language).is_ok();
        if exercise.origin == Origin::BuiltIn
            || !Language::sources(exercise, "model").any(is_available)
        {
            return Ok(ModelTimes::default());
        }
        let mut model = AuthorsProgram::build(job, exercise, "model", exercise, Some(language))?;
        let each = time(job, &mut model.program, self.suite)?;
        Ok(ModelTimes {
            each: each.map_err(|verdict| model.failed(&verdict))?,
            is_comparable: own.is_some(),
        })
    }
}

/// The best time on each timed case, or the verdict on a call that gave no answer.
fn time(
    job: &Job,
    program: &mut Program,
    suite: &Suite,
) -> Result<Result<Vec<Duration>, Verdict>, Error> {
    let mut times = vec![Duration::MAX; suite.timed.len()];
    // Early rounds warm up a runtime that compiles as it goes, and short ones are cheap to repeat.
    let started = job.now();
    for round in 0..12 {
        if round >= 2 && job.now() - started > Duration::from_millis(30) {
            break;
        }
        for (case, best) in suite.timed.iter().zip(&mut times) {
            if !program.has_to_give(&case.answer) {
                *best = Duration::ZERO;
                continue;
            }
            match program.call(&case.input, LIMIT)? {
                Outcome::Returned(_, time) => *best = time.min(*best),
                outcome => return program.failure(outcome, Some(&case.input), LIMIT).map(Err),
            }
        }
    }
    Ok(Ok(times))
}
