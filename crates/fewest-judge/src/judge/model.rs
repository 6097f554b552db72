//! Timing the model solution, which is the yardstick for this language on this machine.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, channel},
    thread::Scope,
    time::{Duration, Instant},
};

use crate::{
    Cancel, Error, Exercise, Language, Submission, process::TICK, program::Program,
    session::Outcome, suite::Suite,
};

const LIMIT: Duration = Duration::from_secs(20);

/// A measurement under way on another thread. Dropping it stops the measurement.
pub struct ModelTimes {
    result: Receiver<Result<Vec<Duration>, Error>>,
    stop: Cancel,
}

impl ModelTimes {
    pub fn measure<'a>(scope: &'a Scope<'a, '_>, exercise: Exercise, language: Language) -> Self {
        let (sender, result) = channel();
        let stop = Cancel::new();
        let stopped = stop.clone();
        scope.spawn(move || sender.send(time(exercise, language, &stopped)).is_ok());
        Self { result, stop }
    }

    /// The model's time on each of the suite's timed cases.
    pub fn wait(&self, cancel: &Cancel) -> Result<Vec<Duration>, Error> {
        loop {
            match self.result.recv_timeout(TICK) {
                Ok(times) => return times,
                Err(RecvTimeoutError::Timeout) => cancel.checkpoint()?,
                Err(RecvTimeoutError::Disconnected) => return Err(Error::Cancelled),
            }
        }
    }
}

impl Drop for ModelTimes {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}

fn time(exercise: Exercise, language: Language, stop: &Cancel) -> Result<Vec<Duration>, Error> {
    let broken = |message| Error::BrokenToolchain { language, message };
    let cases = &Suite::of(exercise).timed;
    let model = Submission::new(exercise, language, exercise.model(language));
    let mut program =
        Program::build(&model, stop)?.map_err(|fault| broken(format!("{fault:?}")))?;
    let mut times = vec![Duration::MAX; cases.len()];
    // Early rounds warm up a runtime that compiles as it goes, and short ones are cheap to repeat.
    let started = Instant::now();
    for round in 0..12 {
        if round >= 2 && started.elapsed() > Duration::from_millis(30) {
            break;
        }
        for (case, best) in cases.iter().zip(&mut times) {
            match program.call(&case.input, LIMIT)? {
                ref outcome @ Outcome::Returned(_, time) if outcome.is(case.expected) => {
                    *best = time.min(*best);
                }
                outcome => return Err(broken(format!("The model solution failed: {outcome:?}"))),
            }
        }
    }
    Ok(times)
}
