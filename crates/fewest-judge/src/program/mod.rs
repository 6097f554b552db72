//! A solution that has compiled and loaded, to be called as often as the judge likes.

mod entry;
mod workshop;

use std::{ops::ControlFlow, time::Duration};

pub use workshop::{Build, Workshop};

use crate::{
    Error, Input, Verdict,
    limits::MEMORY_BYTES,
    session::{Load, Outcome, Session},
};

/// How many calls are queued ahead, so that the harness seldom waits for the judge.
const PIPELINE: usize = 256;

/// A verdict that came before any call, and what the file had printed by then.
pub type Refusal = (Verdict, String);

pub struct Program {
    // Declared first, so that the process ends before its folder goes.
    session: Option<Session>,
    workshop: Workshop,
    command: &'static [&'static str],
    entry: String,
    /// The entry point is one that is only given inputs with a route.
    pub reachable_only: bool,
}

impl Program {
    /// Calls with each input in turn until `each` breaks, and returns what it broke with. One
    /// process serves them all, unless it fails and has to be replaced.
    pub fn stream<B>(
        &mut self,
        inputs: &[&Input],
        limit: Duration,
        mut each: impl FnMut(usize, Outcome) -> ControlFlow<B>,
    ) -> Result<Option<B>, Error> {
        let mut sent = 0;
        for index in 0..inputs.len() {
            let outcome = match self.session()? {
                Ok(session) => {
                    if sent < index + PIPELINE / 2 {
                        let ahead = inputs.len().min(index + PIPELINE);
                        inputs[sent.max(index)..ahead]
                            .iter()
                            .for_each(|i| session.send(i));
                        sent = ahead;
                    }
                    session.receive(limit)?
                }
                Err(outcome) => outcome,
            };
            if outcome.answer().is_none() {
                (self.session, sent) = (None, 0);
            }
            if let ControlFlow::Break(reason) = each(index, outcome) {
                self.session.take_if(|_| sent > index + 1);
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }

    pub fn call(&mut self, input: &Input, limit: Duration) -> Result<Outcome, Error> {
        Ok(self.call_aloud(input, limit)?.0)
    }

    /// Makes one call, and also returns what it printed.
    pub fn call_aloud(
        &mut self,
        input: &Input,
        limit: Duration,
    ) -> Result<(Outcome, String), Error> {
        let session = match self.session()? {
            Ok(session) => session,
            Err(outcome) => return Ok((outcome, String::new())),
        };
        session.take_prints();
        session.send(input);
        let outcome = session.receive(limit)?;
        let printed = session.take_prints();
        self.session.take_if(|_| outcome.answer().is_none());
        Ok((outcome, printed))
    }

    /// Makes the next call the first of a new process.
    pub fn restart(&mut self) -> &mut Self {
        self.session = None;
        self
    }

    /// The verdict for a call, or for loading if there is no input, that gave no answer.
    pub fn failure(
        &self,
        outcome: Outcome,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<Verdict, Error> {
        Ok(match outcome {
            Outcome::Crashed(message) => {
                let (message, line) = self.place_crash(&message, input, limit)?;
                Verdict::Crashed {
                    message,
                    line,
                    input: input.cloned(),
                }
            }
            Outcome::OutOfMemory => Verdict::OutOfMemory {
                limit_bytes: MEMORY_BYTES,
                input: input.cloned(),
            },
            Outcome::TimedOut | Outcome::Returned(..) => {
                let task = input.map_or("while loading".into(), |i| format!("on {}", i.size()));
                let seconds = limit.as_secs_f64();
                let message = format!("Stopped {task}, at the limit of {seconds:.1} s.");
                Verdict::too_slow(message, input)
            }
        })
    }

    fn place_crash(
        &self,
        message: &str,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<(String, Option<usize>), Error> {
        let submission = &self.workshop.submission;
        let (message, backtrace) = message
            .split_once("\nbacktrace:\n")
            .unwrap_or((message, ""));
        let file = submission.language.source_file();
        let frame = backtrace
            .lines()
            .find(|line| line.contains(&file))
            .map(|l| l.trim().to_owned());
        let replay = |command: &[&str]| {
            // A sanitizer that cannot start here costs only the line number.
            if let Ok((mut session, Load::Ready)) = self.workshop.start(command, &self.entry)
                && let Some(input) = input
            {
                session.send(input);
                session.receive(limit * 5)?;
            }
            Ok(())
        };
        let locate = submission.language.0.locate_crash;
        let place = locate
            .map(|locate| locate(&self.workshop, &replay))
            .transpose()?
            .flatten();
        Ok(submission.localise(&format!(
            "{message}\n    {}",
            place.or(frame).unwrap_or_default()
        )))
    }

    fn session(&mut self) -> Result<Result<&mut Session, Outcome>, Error> {
        let session = match self.session.take() {
            Some(session) => session,
            None => match self.workshop.start(self.command, &self.entry)? {
                (session, Load::Ready) => session,
                (_, Load::Failed(outcome)) => return Ok(Err(outcome)),
                _ => return Ok(Err(Outcome::Crashed("the file no longer loads".to_owned()))),
            },
        };
        Ok(Ok(self.session.insert(session)))
    }
}
