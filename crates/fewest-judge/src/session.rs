//! One running harness, from its start to the outcome of each call.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Answer, Cancel, Error, Input, Submission, Type,
    limits::{MEMORY_BYTES, SLEEP_TIME},
    process::{
        Process, TICK, describe_exit, may_have_aborted, strays,
        watchdog::{Breach, Waits, Watchdog},
    },
    protocol::{Prints, Reply, write_choice, write_request},
};

/// The CPU time for running the file's top level.
pub const LOAD_TIME: Duration = Duration::from_secs(4);

/// The CPU time for starting the runtime, before any of the solution runs.
const START_TIME: Duration = Duration::from_secs(20);

/// Behind the watchdog, for a solution's children and for what it takes between two looks. It
/// counts memory that is promised and never touched, such as most of a deep stack.
const MEMORY_CAP: u64 = 4 * MEMORY_BYTES;

/// A solution that leaves a child behind on every call would soon fill the process table.
const TOLERATED_CHILDREN: usize = 32;
const CHILD_COUNT_INTERVAL: Duration = Duration::from_millis(500);

/// With this many calls queued, replies are left to gather for a moment, because waking the
/// judge for each would cost the harness more than a tiny call does.
const GATHERED_CALLS: usize = 16;
const GATHER_TIME: Duration = Duration::from_micros(100);

/// The last words of runtimes that die, rather than throw, when memory runs out.
const EXHAUSTION: [&str; 3] = [
    "heap out of memory",
    "invalid size error",
    "memory allocation of",
];

/// How a call ended.
#[derive(Clone, Debug)]
pub enum Outcome {
    Returned(Answer, Duration),
    Crashed(String),
    TimedOut,
    /// This call and those before it have used up [`SLEEP_TIME`].
    Overslept,
    OutOfMemory,
}

impl Outcome {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Returned(answer, _) => Some(answer),
            _ => None,
        }
    }

    pub fn is(&self, expected: &Answer) -> bool {
        self.answer() == Some(expected)
    }
}

/// How loading the file ended.
pub enum Load {
    Ready,
    /// With the harness's reason, which may be empty.
    Missing(String),
    Syntax(String),
    Failed(Outcome),
}

pub struct Session {
    process: Process,
    /// The runtime's own id, which a version manager's shim may not share.
    pid: u32,
    folder: PathBuf,
    returns: Type,
    watchdog: Watchdog,
    children_counted: Instant,
    /// Calls sent and not yet received.
    queued: usize,
    cancel: Cancel,
    /// The harness has ended, or is stuck in a call.
    pub is_spent: bool,
    /// The error that ended a driver while the file was loading.
    pub excused: Option<String>,
}

impl Session {
    pub fn start(
        command: &[&str],
        folder: &Path,
        entry: &str,
        submission: &Submission,
        waits: Waits,
        cancel: &Cancel,
    ) -> Result<(Self, Load), Error> {
        let (signature, language) = (&submission.exercise.0.signature, submission.language);
        let environment = [
            ("FEWEST_ENTRY", entry.into()),
            ("FEWEST_TYPES", signature.types().into()),
            ("FEWEST_RETURNS", signature.returns.to_string().into()),
            (
                "FEWEST_BESIDE",
                submission.beside.clone().unwrap_or_default().into(),
            ),
        ];
        let command = [&[language.tool(command[0])], &command[1..]].concat();
        let process = Process::spawn(&command, folder, &environment, Some(MEMORY_CAP))?;
        let memory_bytes = MEMORY_BYTES * if language.0.has_heap_flag { 2 } else { 1 };
        let mut session = Self {
            pid: process.id(),
            process,
            folder: folder.to_owned(),
            returns: signature.returns,
            watchdog: Watchdog::new(memory_bytes, waits)?,
            children_counted: Instant::now(),
            queued: 0,
            cancel: cancel.clone(),
            is_spent: false,
            excused: None,
        };
        let greeting = session.reply(START_TIME)?;
        // What a runtime says as it starts is not the solution's.
        let said = session.take_prints();
        let Ok(Reply::Pid(pid)) = greeting else {
            let program = command[0];
            let cause = match greeting {
                Err(Outcome::Overslept | Outcome::TimedOut) => {
                    format!(
                        "`{program}` starts too slowly: it was still not ready after {SLEEP_TIME:?}."
                    )
                }
                _ => format!("`{program}` ended as it was starting."),
            };
            let message = format!("{cause}\n{said}").trim_end().to_owned();
            return Err(Error::BrokenToolchain { language, message });
        };
        session.pid = pid;
        session.watchdog.forgive_sleep();
        write_request(None, Prints::Shown, &mut session.process.requests);
        let load = match session.reply(LOAD_TIME)? {
            Ok(Reply::Ready) => Load::Ready,
            Ok(Reply::Missing(reason)) => Load::Missing(reason),
            Ok(Reply::Syntax(message)) => Load::Syntax(message),
            other => Load::Failed(session.outcome(other)),
        };
        Ok((session, load))
    }

    /// Queues a call. Several may be queued before the first is received.
    pub fn send(&mut self, input: &Input, prints: Prints) {
        if self.queued == 0 {
            self.watchdog.start_work();
        }
        self.queued += 1;
        write_request(Some(input), prints, &mut self.process.requests);
    }

    /// Sets the fuel for the calls that are queued next, and the edit unless `choice` is empty.
    pub fn choose(&mut self, fuel: i32, choice: &[i32]) {
        write_choice(fuel, choice, &mut self.process.requests);
    }

    /// The outcome of the oldest queued call.
    pub fn receive(&mut self, limit: Duration) -> Result<Outcome, Error> {
        self.queued -= 1;
        let reply = self.reply(limit)?;
        Ok(self.outcome(reply))
    }

    /// A tracer's next event, or else the outcome of the call. Each has the whole limit.
    pub fn receive_traced(
        &mut self,
        limit: Duration,
    ) -> Result<ControlFlow<Outcome, String>, Error> {
        Ok(match self.reply(limit)? {
            Ok(Reply::Trace(event)) => ControlFlow::Continue(event),
            last => {
                self.queued -= 1;
                ControlFlow::Break(self.outcome(last))
            }
        })
    }

    pub fn take_prints(&mut self) -> String {
        self.process.prints.take()
    }

    /// All that it has ever printed, whether or not that was kept.
    pub fn printed_bytes(&self) -> usize {
        self.process.prints.total
    }

    fn outcome(&mut self, reply: Result<Reply, Outcome>) -> Outcome {
        self.is_spent = !matches!(reply, Ok(Reply::Returned(..) | Reply::Raised(_)));
        match reply {
            Ok(Reply::Returned(time, text)) => {
                let time = self.watchdog.at_most_worked(self.pid, time);
                Outcome::Returned(Answer::parse(&text, self.returns), time)
            }
            Ok(Reply::Raised(message) | Reply::Crash(message)) => Outcome::Crashed(message),
            Ok(Reply::Memory) => Outcome::OutOfMemory,
            Ok(_) => Outcome::Crashed("the solution wrote to the judge's channel".to_owned()),
            Err(outcome) => outcome,
        }
    }

    /// The next reply, or the failure that came in its place.
    fn reply(&mut self, limit: Duration) -> Result<Result<Reply, Outcome>, Error> {
        self.watchdog.start_call(limit);
        loop {
            self.cancel.checkpoint()?;
            if let Some(reply) = self.buffered_reply() {
                return Ok(Ok(reply));
            }
            if self.queued > GATHERED_CALLS && self.process.requests.is_empty() {
                thread::sleep(GATHER_TIME);
            }
            self.process.exchange(TICK)?;
            if self.children_counted.elapsed() > CHILD_COUNT_INTERVAL {
                strays::end(
                    &self.folder,
                    &[self.pid, self.process.id()],
                    TOLERATED_CHILDREN,
                );
                self.children_counted = Instant::now();
            }
            let has_replied = self.process.replies.contains(&0);
            let breach = self.watchdog.look(self.pid);
            // A harness that was waiting for the judge has either replied to all that it was
            // sent, or left something in a pipe.
            let is_in_a_call =
                || self.process.replies.iter().filter(|&&it| it == 0).count() <= self.queued;
            if self.watchdog.saw_sleep()
                && is_in_a_call()
                && !self.process.exchange(Duration::ZERO)?
            {
                self.watchdog.charge_sleep();
            }
            let failure = match breach {
                Some(Breach::Memory) => Some(Outcome::OutOfMemory),
                Some(Breach::Sleep) => Some(Outcome::Overslept),
                _ if has_replied => None,
                Some(Breach::Time) => Some(Outcome::TimedOut),
                None => self.death()?,
            };
            if let Some(outcome) = failure {
                return Ok(Err(outcome));
            }
        }
    }

    /// How the process died, if it has and left no last reply.
    fn death(&mut self) -> Result<Option<Outcome>, Error> {
        let status = self
            .process
            .exit_status()?
            .filter(|_| !self.process.replies.contains(&0));
        let said = |words: &&str| self.process.prints.contains(words);
        Ok(status.map(|status| {
            if may_have_aborted(status) && EXHAUSTION.iter().any(said) {
                Outcome::OutOfMemory
            } else {
                Outcome::Crashed(describe_exit(status))
            }
        }))
    }

    /// Takes in any events that come first.
    fn buffered_reply(&mut self) -> Option<Reply> {
        loop {
            let end = self.process.replies.iter().position(|&byte| byte == 0)?;
            let bytes: Vec<u8> = self.process.replies.drain(..=end).collect();
            match Reply::parse(&String::from_utf8_lossy(&bytes[..end])) {
                Reply::Excused(error) => self.excused = Some(error),
                Reply::UnknownEvent => {}
                reply => return Some(reply),
            }
        }
    }
}
