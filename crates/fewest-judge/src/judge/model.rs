//! Running code that is known to be right, beside the solution. It shows whether the toolchain
//! works, and how fast this machine is.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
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

#[derive(Default)]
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

/// The work under way on another thread. Dropping it stops that.
pub struct ModelRun {
    /// Says `None` once the toolchain has built a program, and then gives the times.
    news: Receiver<Result<Option<ModelTimes>, Error>>,
    has_built: bool,
    stop: Cancel,
}

impl ModelRun {
    pub fn start<'a>(scope: &'a Scope<'a, '_>, exercise: Exercise, language: Language) -> Self {
        let (sender, news) = channel();
        let stop = Cancel::new();
        let stopped = stop.clone();
        scope.spawn(move || {
            sender
                .send(run(exercise, language, &stopped, &sender).map(Some))
                .is_ok()
        });
        Self {
            news,
            has_built: false,
            stop,
        }
    }

    /// Waits until the toolchain has shown that it can build and load a program.
    pub fn prove_toolchain(&mut self, cancel: &Cancel) -> Result<(), Error> {
        if !std::mem::replace(&mut self.has_built, true) {
            self.next(cancel)?;
        }
        Ok(())
    }

    /// To be called once.
    pub fn times(&mut self, cancel: &Cancel) -> Result<ModelTimes, Error> {
        self.prove_toolchain(cancel)?;
        Ok(self.next(cancel)?.unwrap_or_default())
    }

    fn next(&self, cancel: &Cancel) -> Result<Option<ModelTimes>, Error> {
        loop {
            match self.news.recv_timeout(TICK) {
                Ok(news) => return news,
                Err(RecvTimeoutError::Timeout) => cancel.checkpoint()?,
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
            }
        }
    }
}

impl Drop for ModelRun {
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
    if !exercise
        .sources("model")
        .any(|(language, _)| language.is_available())
    {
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
