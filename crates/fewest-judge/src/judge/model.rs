//! Running code that is known to be right. It shows whether the toolchain works, and how fast this
//! machine is.
//!
//! Its times are kept from check to check, but those are only ever shown. Where a verdict depends
//! on them, they are taken afresh.

use std::{
    fs,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use crate::{
    Cancel, Error, Exercise, Language, Verdict,
    cache::Slot,
    exercise::{AuthorsProgram, blame},
    program::Program,
    session::Outcome,
    suite::Suite,
};

const LIMIT: Duration = Duration::from_secs(20);

const FILE: &str = "times.json";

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

pub struct Model {
    exercise: Exercise,
    language: Language,
    suite: &'static Suite,
    cancel: Cancel,
    /// Taken during this check.
    measured: Option<ModelTimes>,
}

impl Model {
    pub fn new(exercise: Exercise, language: Language, cancel: &Cancel) -> Result<Self, Error> {
        Ok(Self {
            exercise,
            language,
            suite: Suite::of(exercise, cancel)?,
            cancel: cancel.clone(),
            measured: None,
        })
    }

    /// Times from this check, or else from an earlier one.
    pub fn times_to_show(&mut self) -> Result<ModelTimes, Error> {
        let kept = || {
            let entry = self.slot()?.open()?;
            serde_json::from_slice(&fs::read(entry.path(FILE)).ok()?).ok()
        };
        match self.measured.clone().or_else(kept) {
            Some(times) => Ok(times),
            None => self.fresh_times(),
        }
    }

    /// Fails if the model does, and then the machine or the exercise is to blame.
    pub fn fresh_times(&mut self) -> Result<ModelTimes, Error> {
        if let Some(times) = &self.measured {
            return Ok(times.clone());
        }
        let times = self.run()?;
        if let (Some(slot), Ok(text)) = (self.slot(), serde_json::to_string(&times)) {
            slot.fill(|folder| Ok(fs::write(folder.join(FILE), text).is_ok()))?;
        }
        Ok(self.measured.insert(times).clone())
    }

    fn slot(&self) -> Option<Slot> {
        let models = self.exercise.sources("model");
        let is_teachers = self.exercise.folder().is_some();
        // A teacher's model may be run in a language other than the learner's.
        let models: Vec<_> = models
            .map(|(language, source)| {
                (
                    language,
                    source,
                    is_teachers.then(|| language.fingerprint()),
                )
            })
            .collect();
        let cases: Vec<_> = self.suite.timed.iter().map(|case| &case.input).collect();
        // A home folder may be shared by the machines of a classroom.
        let machine = (
            sysinfo::System::host_name().ok(),
            self.language.fingerprint(),
        );
        Slot::new("times", (machine, self.language, models, cases))
    }

    fn run(&self) -> Result<ModelTimes, Error> {
        let (exercise, language, cancel) = (self.exercise, self.language, &self.cancel);
        if exercise.folder().is_none()
            && let Some(model) = exercise.source("model", language)
        {
            let mut program = language.build_proven(exercise, model, cancel)?;
            let broken = |verdict: Verdict| Error::BrokenToolchain {
                language,
                message: verdict.summary(),
            };
            return Ok(ModelTimes {
                each: time(&mut program, self.suite)?.map_err(broken)?,
                is_comparable: true,
            });
        }
        // A teacher's model may itself be at fault, so it cannot speak for the toolchain.
        language.try_toolchain(cancel)?;
        // A built-in exercise needs no toolchain but the learner's.
        let is_available = |(language, _): (Language, _)| language.is_available();
        if exercise.folder().is_none() || !exercise.sources("model").any(is_available) {
            return Ok(ModelTimes::default());
        }
        let mut model = AuthorsProgram::build(exercise, "model", exercise, Some(language), cancel)?;
        let each = time(&mut model.program, self.suite)?;
        Ok(ModelTimes {
            each: each.map_err(|verdict| blame(model.file, &verdict))?,
            is_comparable: exercise.source("model", language).is_some(),
        })
    }
}

/// The best time on each timed case, or the verdict on a call that gave no answer.
fn time(program: &mut Program, suite: &Suite) -> Result<Result<Vec<Duration>, Verdict>, Error> {
    let mut times = vec![Duration::MAX; suite.timed.len()];
    // Early rounds warm up a runtime that compiles as it goes, and short ones are cheap to repeat.
    let started = Instant::now();
    for round in 0..12 {
        if round >= 2 && started.elapsed() > Duration::from_millis(30) {
            break;
        }
        for (case, best) in suite.timed.iter().zip(&mut times) {
            if program.reachable_only && case.answer.is_no_route() {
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
