//! Running code that is known to be right, beside the solution. It shows whether the toolchain
//! works, and how fast this machine is.

use std::{
    collections::HashMap,
    sync::{
        LazyLock, Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread::Scope,
    time::{Duration, Instant},
};

use crate::{
    Cancel, Error, Exercise, Language, Verdict,
    exercise::{AuthorsProgram, blame},
    process::TICK,
    program::Program,
    session::Outcome,
    suite::Suite,
};

const LIMIT: Duration = Duration::from_secs(20);

/// Grading a class, or serving the studio, times each model once.
static TIMED: LazyLock<Mutex<HashMap<(Exercise, Language), ModelTimes>>> =
    LazyLock::new(Mutex::default);

fn timed() -> MutexGuard<'static, HashMap<(Exercise, Language), ModelTimes>> {
    TIMED.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Default)]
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

pub enum ModelRun {
    Known(Language, ModelTimes),
    UnderWay(Measurement),
}

/// The work on another thread. Dropping it stops that.
pub struct Measurement {
    /// Says `None` once the toolchain has built a program, and then gives the times.
    news: Receiver<Result<Option<ModelTimes>, Error>>,
    language: Language,
    stop: Cancel,
}

impl ModelRun {
    pub fn start<'a>(scope: &'a Scope<'a, '_>, exercise: Exercise, language: Language) -> Self {
        if let Some(times) = timed().get(&(exercise, language)) {
            return Self::Known(language, times.clone());
        }
        let (sender, news) = channel();
        let stop = Cancel::new();
        let stopped = stop.clone();
        scope.spawn(move || {
            let times = run(exercise, language, &stopped, &sender);
            let times =
                times.inspect(|times| drop(timed().insert((exercise, language), times.clone())));
            sender.send(times.map(Some)).ok();
        });
        Self::UnderWay(Measurement {
            news,
            language,
            stop,
        })
    }

    /// Fails unless the toolchain can build and load a program now.
    pub fn prove_toolchain(self, cancel: &Cancel) -> Result<(), Error> {
        match self {
            Self::Known(language, _) => language.try_toolchain(cancel),
            Self::UnderWay(measurement) => measurement.next(cancel).map(drop),
        }
    }

    pub fn times(&mut self, cancel: &Cancel) -> Result<ModelTimes, Error> {
        loop {
            match self {
                Self::Known(_, times) => return Ok(times.clone()),
                Self::UnderWay(measurement) => {
                    if let Some(times) = measurement.next(cancel)? {
                        *self = Self::Known(measurement.language, times);
                    }
                }
            }
        }
    }
}

impl Measurement {
    fn next(&self, cancel: &Cancel) -> Result<Option<ModelTimes>, Error> {
        loop {
            match self.news.recv_timeout(TICK) {
                Ok(news) => return news,
                Err(RecvTimeoutError::Timeout) => cancel.checkpoint()?,
                Err(RecvTimeoutError::Disconnected) => return Err(Error::Cancelled),
            }
        }
    }
}

impl Drop for Measurement {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}

fn run(
    exercise: Exercise,
    language: Language,
    stop: &Cancel,
    news: &Sender<Result<Option<ModelTimes>, Error>>,
) -> Result<ModelTimes, Error> {
    let built = || news.send(Ok(None)).is_ok();
    let suite = Suite::of(exercise, stop)?;
    if exercise.folder().is_none()
        && let Some(model) = exercise.source("model", language)
    {
        let mut program = language.build_proven(exercise, model, stop)?;
        built();
        let broken = |verdict: Verdict| Error::BrokenToolchain {
            language,
            message: verdict.summary(),
        };
        return Ok(ModelTimes {
            each: time(&mut program, suite)?.map_err(broken)?,
            is_comparable: true,
        });
    }
    // A teacher's model may itself be at fault, so it cannot speak for the toolchain.
    language.try_toolchain(stop)?;
    built();
    // A built-in exercise needs no toolchain but the learner's.
    let is_available = |(language, _): (Language, _)| language.is_available();
    if exercise.folder().is_none() || !exercise.sources("model").any(is_available) {
        return Ok(ModelTimes::default());
    }
    let mut model = AuthorsProgram::build(exercise, "model", exercise, Some(language), stop)?;
    let each = time(&mut model.program, suite)?.map_err(|verdict| blame(model.file, &verdict))?;
    Ok(ModelTimes {
        each,
        is_comparable: exercise.source("model", language).is_some(),
    })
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
