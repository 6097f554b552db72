//! One running harness, and the watch on it.

use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use fewest_check::{
    Cancel, Error, host,
    protocol::{Reply, Request},
};
use fewest_exercises::limits::{MEMORY_BYTES, SLEEP_TIME};

use crate::{
    build_dir::BuildDir,
    process::{
        Process, TICK, may_have_aborted, strays,
        watchdog::{Breach, Watchdog},
    },
    surroundings::Extras,
};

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

pub struct Session {
    process: Process,
    /// The runtime's own id, which a version manager's shim may not share.
    pid: u32,
    folder: PathBuf,
    watchdog: Watchdog,
    children_counted: Instant,
    /// Requests that are waiting for their replies.
    unanswered: usize,
    cancel: Cancel,
}

impl Session {
    pub fn start(command: &[&str], dir: &BuildDir, entry: &str) -> Result<Self, Error> {
        let BuildDir {
            folder,
            order,
            cancel,
            ..
        } = dir;
        let (signature, language) = (&order.signature, dir.language);
        let environment = [
            ("FEWEST_ENTRY", entry.into()),
            ("FEWEST_TYPES", signature.types().into()),
            ("FEWEST_RETURNS", signature.returns.to_string().into()),
            (
                "FEWEST_BESIDE",
                order.beside.clone().unwrap_or_default().into(),
            ),
        ];
        let extras = Extras {
            variables: environment.map(|(name, value)| (name.into(), value)).into(),
            memory_cap: Some(MEMORY_CAP),
            ..Extras::default()
        };
        let process = dir.surroundings.start(command, extras)?;
        let memory_bytes = MEMORY_BYTES
            * if language.toolchain().has_heap_flag {
                2
            } else {
                1
            };
        let mut session = Self {
            pid: process.id(),
            process,
            folder: folder.to_owned(),
            watchdog: Watchdog::new(memory_bytes)?,
            children_counted: Instant::now(),
            unanswered: 0,
            cancel: cancel.clone(),
        };
        let greeting = session.reply(START_TIME)?;
        // What a runtime says as it starts is not the solution's.
        let said = session.process.prints.take();
        let Reply::Pid(pid) = greeting else {
            let program = command[0];
            let cause = match greeting {
                Reply::Overslept | Reply::TimedOut => {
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
        Ok(session)
    }

    /// The next reply, or the failure that came in its place.
    fn reply(&mut self, limit: Duration) -> Result<Reply, Error> {
        self.watchdog.start_call(limit);
        loop {
            self.cancel.checkpoint()?;
            if let Some(reply) = self.buffered_reply() {
                return Ok(reply);
            }
            if self.unanswered > GATHERED_CALLS && self.process.requests.is_empty() {
                thread::sleep(GATHER_TIME);
            }
            self.process.exchange(TICK)?;
            if self.children_counted.elapsed() > CHILD_COUNT_INTERVAL {
                strays::end(
                    &self.folder,
                    self.process.group(),
                    &[self.pid, self.process.id()],
                    TOLERATED_CHILDREN,
                );
                self.children_counted = Instant::now();
            }
            let has_replied = self.process.replies.contains(&0);
            let breach = self.watchdog.look(self.pid);
            // A harness that was waiting for the judge has either replied to all that it was
            // sent, or left something in a pipe.
            let is_in_a_call = || {
                self.process
                    .replies
                    .iter()
                    .filter(|&&byte| byte == 0)
                    .count()
                    < self.unanswered.max(1)
            };
            if self.watchdog.saw_sleep()
                && is_in_a_call()
                && !self.process.exchange(Duration::ZERO)?
            {
                self.watchdog.charge_sleep();
            }
            let failure = match breach {
                Some(Breach::Memory) => Some(Reply::Memory),
                Some(Breach::Sleep) => Some(Reply::Overslept),
                _ if has_replied => None,
                Some(Breach::Time) => Some(Reply::TimedOut),
                None => self.death()?,
            };
            if let Some(failure) = failure {
                return Ok(failure);
            }
        }
    }

    /// How the process died, if it has and left no last reply.
    fn death(&mut self) -> Result<Option<Reply>, Error> {
        let status = self
            .process
            .exit_status()?
            .filter(|_| !self.process.replies.contains(&0));
        let said = |words: &&str| self.process.prints.contains(words);
        Ok(status.map(|status| {
            if may_have_aborted(status) && EXHAUSTION.iter().any(said) {
                Reply::Memory
            } else {
                Reply::Crash(self.process.describe_exit(status))
            }
        }))
    }

    fn buffered_reply(&mut self) -> Option<Reply> {
        loop {
            let end = self.process.replies.iter().position(|&byte| byte == 0)?;
            let bytes: Vec<u8> = self.process.replies.drain(..=end).collect();
            match Reply::parse(&String::from_utf8_lossy(&bytes[..end])) {
                Reply::UnknownEvent => {}
                reply => return Some(reply),
            }
        }
    }
}

impl host::Session for Session {
    fn send(&mut self, request: Request) {
        if self.unanswered == 0 {
            self.watchdog.start_work();
        }
        self.unanswered += usize::from(!matches!(request, Request::Choose(..)));
        self.process.requests.extend(request.to_bytes());
    }

    fn receive(&mut self, limit: Duration) -> Result<Reply, Error> {
        let mut reply = self.reply(limit)?;
        match &mut reply {
            Reply::Excused(_) | Reply::Trace(_) => return Ok(reply),
            Reply::Returned(time, _) => *time = self.watchdog.at_most_worked(self.pid, *time),
            _ => {}
        }
        self.unanswered = self.unanswered.saturating_sub(1);
        Ok(reply)
    }

    fn take_prints(&mut self) -> String {
        self.process.prints.take()
    }

    fn printed_bytes(&self) -> usize {
        self.process.prints.total
    }
}
