//! A solution that has compiled and loaded, to be called as often as the judge likes.

mod advice;
mod checked;
pub mod confined;
mod connection;
mod entry;
mod executable;
mod spare;

use std::{ops::ControlFlow, time::Duration};

use fewest_exercises::{
    Answer, Input,
    limits::{CALL_TIME, MEMORY_BYTES, SLEEP_TIME},
};
use fewest_languages::toolchain::{Mode, Order};

use crate::{Error, Verdict, host::Build, job::Job, protocol::Request, submission::SourceFile};
pub use checked::{SLOWDOWN, WithChecked};
pub use connection::{Connection, CrashKind, Load, Outcome};
pub use entry::{Blueprint, Refusal};
pub use executable::Executable;

/// How many calls are queued ahead, so that the harness seldom waits for the judge.
const PIPELINE: usize = 256;

pub struct Program {
    // Declared first, so that the process ends before its folder goes.
    connection: Option<Connection>,
    pub executable: Executable,
    /// Built on first need.
    unoptimised: Option<Box<dyn Build>>,
    job: Job,
    order: Order,
    file: SourceFile,
    /// What the file's top level prints.
    pub printed_on_load: String,
    /// For a report, on how it was loaded and is called.
    pub notes: Vec<String>,
    /// How much all its calls have printed.
    printed_bytes: usize,
}

/// A call whose prints were kept.
pub struct Observed {
    pub outcome: Outcome,
    pub printed: String,
    /// How much it printed, of which the middle may have been left out.
    pub printed_bytes: usize,
}

impl Observed {
    pub fn silent(outcome: Outcome) -> Self {
        Self {
            outcome,
            printed: String::new(),
            printed_bytes: 0,
        }
    }
}

impl Program {
    /// Whether the entry point has to take an input that has this answer.
    pub fn has_to_give(&self, answer: &Answer) -> bool {
        !(self.executable.reachable_only && answer.is_no_route())
    }

    pub fn printed_bytes(&self) -> usize {
        self.printed_bytes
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
        for index in 0..inputs.len() {
            let outcome = match connect(&mut self.connection, &self.executable)? {
                Ok(connection) => {
                    if sent < index + PIPELINE / 2 {
                        let ahead = inputs.len().min(index + PIPELINE);
                        for input in &inputs[sent.max(index)..ahead] {
                            connection.session.send(self.executable.call(input));
                        }
                        sent = ahead;
                    }
                    let before = connection.session.printed_bytes();
                    let outcome = connection.receive(limit)?;
                    self.printed_bytes += connection.session.printed_bytes() - before;
                    outcome
                }
                Err(outcome) => outcome,
            };
            self.connection.take_if(|connection| connection.is_spent);
            if self.connection.is_none() {
                sent = 0;
            }
            if let ControlFlow::Break(reason) = each(index, outcome) {
                self.connection.take_if(|_| sent > index + 1);
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }

    pub fn call(&mut self, input: &Input, limit: Duration) -> Result<Outcome, Error> {
        let outcome = self.stream(&[input], limit, |_, outcome| ControlFlow::Break(outcome))?;
        Ok(outcome.expect("the one call breaks"))
    }

    pub fn observe(&mut self, input: &Input, limit: Duration) -> Result<Observed, Error> {
        let connection = match connect(&mut self.connection, &self.executable)? {
            Ok(connection) => connection,
            Err(outcome) => return Ok(Observed::silent(outcome)),
        };
        connection.session.take_prints();
        let before = connection.session.printed_bytes();
        connection.session.send(self.executable.call_aloud(input));
        let observed = Observed {
            outcome: connection.receive(limit)?,
            printed: connection.session.take_prints(),
            printed_bytes: connection.session.printed_bytes() - before,
        };
        self.connection.take_if(|connection| connection.is_spent);
        Ok(observed)
    }

    /// Makes one call in a process of its own, after it has been sent the `plan`, and gives `take`
    /// each event. There is no outcome if that breaks.
    pub fn follow(
        &mut self,
        input: &Input,
        plan: &[i32],
        mut take: impl FnMut(String) -> ControlFlow<()>,
    ) -> Result<(Option<Outcome>, String), Error> {
        let connection = match connect(&mut self.connection, &self.executable)? {
            Ok(connection) => connection,
            Err(outcome) => return Ok((Some(outcome), String::new())),
        };
        connection.session.take_prints();
        connection.session.send(Request::Choose(0, plan));
        connection.session.send(self.executable.call_aloud(input));
        let outcome = loop {
            match connection
                .receive_traced(CALL_TIME)?
                .map_continue(&mut take)
            {
                ControlFlow::Continue(ControlFlow::Continue(())) => {}
                ended => break ended.break_value(),
            }
        };
        let printed = connection.session.take_prints();
        self.restart();
        Ok((outcome, printed))
    }

    /// Makes one call in a process of its own, with the optimiser off.
    pub fn call_unoptimised(
        &mut self,
        input: &Input,
        limit: Duration,
    ) -> Result<Option<Outcome>, Error> {
        if self.unoptimised.is_none() {
            self.unoptimised = self.build_again(Mode::Unoptimised)?;
        }
        let Some(build) = &self.unoptimised else {
            return Ok(None);
        };
        let session = build.start(&self.executable.entry)?;
        self.executable.call_in(session, Some(input), limit)
    }

    fn build_again(&self, mode: Mode) -> Result<Option<Box<dyn Build>>, Error> {
        let order = Order {
            mode,
            ..self.order.clone()
        };
        let Job { host, cancel } = &self.job;
        Ok(host.build(self.file.language, order, cancel)?.ok())
    }

    /// Makes the next call the first of a new process.
    pub fn restart(&mut self) -> &mut Self {
        self.connection = None;
        self
    }

    /// The verdict for a call, or for loading if there is no input, that gave no answer.
    pub fn failure(
        &self,
        outcome: Outcome,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<Verdict, Error> {
        let task = input.map_or("while loading".into(), |input| {
            format!("on {}", input.size())
        });
        Ok(match outcome {
            Outcome::Crashed(crash) => {
                let message = self.explain_crash(input, limit)?.unwrap_or(crash.message);
                let (message, line) = self.place_crash(&message, input, limit)?;
                let note = confined::on_failure(&self.job, &self.file, &message)?;
                let mut message = advice::on_crash(&self.file, message);
                message.extend(note.map(|note| format!("\n\n{note}")));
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
            Outcome::TimedOut | Outcome::Starved | Outcome::Returned(..) => {
                let seconds = limit.as_secs_f64();
                Verdict::too_slow(
                    format!("Stopped {task}, at the limit of {seconds:.1} s."),
                    input,
                )
            }
        })
    }

    fn place_crash(
        &self,
        message: &str,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<(String, Option<usize>), Error> {
        let (message, backtrace) = message
            .split_once("\nbacktrace:\n")
            .unwrap_or((message, ""));
        let frame = backtrace
            .lines()
            .find(|line| line.contains(&self.order.source_file));
        let Executable { build, entry, .. } = &self.executable;
        let replay = |session| {
            self.executable
                .call_in(session, input, limit * SLOWDOWN)
                .map(drop)
        };
        let place = build.locate_crash(entry, &replay)?;
        let place = place
            .as_deref()
            .or(frame.map(str::trim))
            .unwrap_or_default();
        Ok(self.file.localise(&format!("{message}\n    {place}")))
    }
}

/// The running harness, or a new one, or else what kept that from loading.
fn connect<'a>(
    kept: &'a mut Option<Connection>,
    executable: &Executable,
) -> Result<Result<&'a mut Connection, Outcome>, Error> {
    let connection = match kept.take() {
        Some(connection) => connection,
        None => match executable.start()? {
            (connection, Load::Ready(_)) => connection,
            (_, Load::Failed(outcome)) => return Ok(Err(outcome)),
            _ => {
                return Ok(Err(Outcome::crash(
                    CrashKind::Fatal,
                    "the file no longer loads",
                )));
            }
        },
    };
    Ok(Ok(kept.insert(connection)))
}
