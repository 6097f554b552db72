//! A solution that has compiled and loaded, to be called as often as the judge likes.

mod advice;
mod build_dir;
mod entry;
mod prebuilt;
mod searched;
mod traced;

use std::{ops::ControlFlow, time::Duration};

pub use build_dir::{Build, BuildDir, Mode};

use crate::{
    Cancel, Error, Input, Verdict,
    limits::{MEMORY_BYTES, SLEEP_TIME},
    protocol::Prints,
    session::{Load, Outcome, Session},
};

/// How many calls are queued ahead, so that the harness seldom waits for the judge.
const PIPELINE: usize = 256;

/// A verdict that came before any call, and what the file had printed by then.
pub struct Refusal {
    pub verdict: Verdict,
    pub printed: String,
}

pub struct Program {
    // Declared first, so that the process ends before its folder goes.
    session: Option<Session>,
    dir: BuildDir,
    command: &'static [&'static str],
    /// Built on first need.
    unoptimised: Option<&'static [&'static str]>,
    entry: String,
    /// The entry point is one that is only given inputs with a route.
    pub reachable_only: bool,
    /// What the file's top level prints.
    pub printed_on_load: String,
    /// The error that ended a driver there.
    pub excused: Option<String>,
    /// How much the latest call, or stream of calls, printed.
    pub printed_bytes: usize,
}

impl Program {
    fn unloaded(dir: BuildDir, command: &'static [&'static str]) -> Self {
        Self {
            session: None,
            dir,
            command,
            unoptimised: None,
            entry: String::new(),
            reachable_only: false,
            printed_on_load: String::new(),
            excused: None,
            printed_bytes: 0,
        }
    }

    /// Calls with each input in turn until `each` breaks, and returns what it broke with. One
    /// process serves them all, unless it fails and has to be replaced.
    pub fn stream<B>(
        &mut self,
        inputs: &[&Input],
        limit: Duration,
        mut each: impl FnMut(usize, Outcome) -> ControlFlow<B>,
    ) -> Result<Option<B>, Error> {
        let mut sent = 0;
        self.printed_bytes = 0;
        for index in 0..inputs.len() {
            let outcome = match self.session()? {
                Ok(session) => {
                    if sent < index + PIPELINE / 2 {
                        let ahead = inputs.len().min(index + PIPELINE);
                        for input in &inputs[sent.max(index)..ahead] {
                            session.send(input, Prints::Ignored);
                        }
                        sent = ahead;
                    }
                    let before = session.printed_bytes();
                    let outcome = session.receive(limit)?;
                    self.printed_bytes += session.printed_bytes() - before;
                    outcome
                }
                Err(outcome) => outcome,
            };
            self.session.take_if(|session| session.is_spent);
            if self.session.is_none() {
                sent = 0;
            }
            if let ControlFlow::Break(reason) = each(index, outcome) {
                self.session.take_if(|_| sent > index + 1);
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }

    pub fn call(&mut self, input: &Input, limit: Duration) -> Result<Outcome, Error> {
        let outcome = self.stream(&[input], limit, |_, outcome| ControlFlow::Break(outcome))?;
        Ok(outcome.expect("the one call breaks"))
    }

    /// Makes one call, and also returns what it printed.
    pub fn call_with_output(
        &mut self,
        input: &Input,
        limit: Duration,
    ) -> Result<(Outcome, String), Error> {
        let session = match self.session()? {
            Ok(session) => session,
            Err(outcome) => return Ok((outcome, String::new())),
        };
        session.take_prints();
        let before = session.printed_bytes();
        session.send(input, Prints::Shown);
        let outcome = session.receive(limit)?;
        let printed = session.take_prints();
        self.printed_bytes = session.printed_bytes() - before;
        self.session.take_if(|session| session.is_spent);
        Ok((outcome, printed))
    }

    /// Makes one call in a process of its own, with the optimiser off.
    pub fn call_unoptimised(
        &mut self,
        input: &Input,
        limit: Duration,
    ) -> Result<Option<Outcome>, Error> {
        if self.unoptimised.is_none()
            && let Build::Ready(command) = self.dir.build(Mode::Unoptimised)?
        {
            self.unoptimised = Some(command);
        }
        let command = self.unoptimised;
        command.map_or(Ok(None), |command| self.call_under(command, input, limit))
    }

    /// For another thread to make: the same program in a copy of its folder, so that neither
    /// process meets a file that the other is writing.
    pub fn twin(&self, cancel: &Cancel) -> impl FnOnce() -> Result<Self, Error> + use<> {
        let (folder, submission) = (self.dir.folder().to_owned(), self.dir.submission.clone());
        let (command, entry, cancel) = (self.command, self.entry.clone(), cancel.clone());
        move || {
            let dir = BuildDir::new(&submission, &cancel)?;
            dir.copy_in(&folder)?;
            Ok(Self {
                entry,
                ..Self::unloaded(dir, command)
            })
        }
    }

    /// Another process, for the caller to drive. There is none if the file no longer loads.
    pub fn start_session(&self) -> Result<Option<Session>, Error> {
        let (session, load) = self.dir.start(self.command, &self.entry)?;
        Ok(matches!(load, Load::Ready).then_some(session))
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
        let task = input.map_or("while loading".into(), |it| format!("on {}", it.size()));
        Ok(match outcome {
            Outcome::Crashed(message) => {
                let (message, line) = self.place_crash(&message, input, limit)?;
                let message = advice::on_crash(&self.dir.submission, message);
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
            Outcome::Overslept => {
                let message = format!(
                    "Stopped {task}, after {} s spent asleep or waiting, over all its calls together.",
                    SLEEP_TIME.as_secs()
                );
                Verdict::too_slow(message, input)
            }
            Outcome::TimedOut | Outcome::Returned(..) => {
                let seconds = limit.as_secs_f64();
                Verdict::too_slow(
                    format!("Stopped {task}, at the limit of {seconds:.1} s."),
                    input,
                )
            }
        })
    }

    /// Nothing if the file does not load under that command.
    fn call_under(
        &self,
        command: &[&str],
        input: &Input,
        limit: Duration,
    ) -> Result<Option<Outcome>, Error> {
        let (mut session, Load::Ready) = self.dir.start(command, &self.entry)? else {
            return Ok(None);
        };
        session.send(input, Prints::Ignored);
        session.receive(limit).map(Some)
    }

    fn place_crash(
        &self,
        message: &str,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<(String, Option<usize>), Error> {
        let submission = &self.dir.submission;
        let (message, backtrace) = message
            .split_once("\nbacktrace:\n")
            .unwrap_or((message, ""));
        let file = submission.language.source_file();
        let frame = backtrace
            .lines()
            .find(|line| line.contains(&file))
            .map(|l| l.trim().to_owned());
        let replay = |command: &[&str]| {
            let replayed = match input {
                Some(input) => self.call_under(command, input, limit * 5).map(drop),
                None => self.dir.start(command, &self.entry).map(drop),
            };
            // A sanitizer that cannot start here costs only the line number.
            replayed.or_else(|error| {
                matches!(error, Error::BrokenToolchain { .. })
                    .then_some(())
                    .ok_or(error)
            })
        };
        let locate = submission.language.0.locate_crash;
        let place = locate
            .map(|locate| locate(&self.dir, &replay))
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
            None => match self.dir.start(self.command, &self.entry)? {
                (session, Load::Ready) => session,
                (_, Load::Failed(outcome)) => return Ok(Err(outcome)),
                _ => return Ok(Err(Outcome::Crashed("the file no longer loads".to_owned()))),
            },
        };
        Ok(Ok(self.session.insert(session)))
    }
}
