//! One running harness, and the protocol that all five speak.
//!
//! The harness takes the entry point's name from `FEWEST_ENTRY`. It reads requests from
//! descriptor 3, as native 32-bit integers: a grid's side (0 for an array), the number of cells,
//! and the cells. It writes replies to descriptor 4, as text that ends in a zero byte:
//!
//! | When | Reply |
//! |---|---|
//! | First | `pid N` |
//! | The file has loaded | `ready`, `missing` (no such entry point) or `syntax MESSAGE` |
//! | A call has returned | `ok NANOSECONDS ANSWER` |
//! | In place of either | `crash MESSAGE`, which may end in a `backtrace:` to search, or `memory` |

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Answer, Cancel, Error, Input, Language,
    limits::MEMORY_BYTES,
    process::{
        Process, describe_exit, strays,
        watchdog::{Breach, Watchdog},
    },
};

/// The CPU time for starting the runtime and running the file's top level.
pub const LOAD_TIME: Duration = Duration::from_secs(4);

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
    OutOfMemory,
}

impl Outcome {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Returned(answer, _) => Some(answer),
            _ => None,
        }
    }

    pub fn is(&self, expected: i64) -> bool {
        self.answer() == Some(&Answer::Integer(expected))
    }
}

/// How loading the file ended.
pub enum Load {
    Ready,
    Missing,
    Syntax(String),
    Failed(Outcome),
}

pub struct Session {
    process: Process,
    /// The runtime's own id, which a version manager's shim may not share.
    pid: Option<u32>,
    folder: PathBuf,
    watchdog: Watchdog,
    children_counted: Instant,
    /// Calls sent and not yet received.
    queued: usize,
    cancel: Cancel,
}

impl Session {
    pub fn start(
        command: &[&str],
        folder: &Path,
        entry: &str,
        language: Language,
        cancel: &Cancel,
    ) -> Result<(Self, Load), Error> {
        let mut session = Self {
            process: Process::spawn(command, folder, entry)?,
            pid: None,
            folder: folder.to_owned(),
            watchdog: Watchdog::new(MEMORY_BYTES * if language.0.has_heap_flag { 2 } else { 1 })?,
            children_counted: Instant::now(),
            queued: 0,
            cancel: cancel.clone(),
        };
        let greeting = session.reply(LOAD_TIME * 5)?.ok();
        session.pid = greeting.and_then(|text| text.strip_prefix("pid ")?.parse().ok());
        if session.pid.is_none() {
            return Err(Error::BrokenToolchain {
                language,
                message: session.take_prints(),
            });
        }
        let load = match session.reply(LOAD_TIME)? {
            Ok(text) if text == "ready" => Load::Ready,
            Ok(text) if text == "missing" => Load::Missing,
            Ok(text) => Load::Syntax(text.trim_start_matches("syntax ").to_owned()),
            Err(outcome) => Load::Failed(outcome),
        };
        Ok((session, load))
    }

    /// Queues a call. Several may be queued before the first is received.
    pub fn send(&mut self, input: &Input) {
        self.queued += 1;
        let side = if let Input::Grid(rows) = input {
            rows.len()
        } else {
            0
        };
        let header = [side as i32, input.positions() as i32];
        for integers in [&header[..]]
            .into_iter()
            .chain(input.rows().iter().map(Vec::as_slice))
        {
            self.process
                .requests
                .extend(integers.iter().flat_map(|cell| cell.to_ne_bytes()));
        }
    }

    /// The outcome of the oldest queued call. After any but an answer, the session is spent.
    pub fn receive(&mut self, limit: Duration) -> Result<Outcome, Error> {
        self.queued -= 1;
        let returned = |text: String| {
            let (nanoseconds, answer) = text.strip_prefix("ok ")?.split_once(' ')?;
            let time = Duration::from_nanos(nanoseconds.parse().ok()?);
            Some(Outcome::Returned(Answer::parse(answer), time))
        };
        let garbled = || Outcome::Crashed("the solution wrote to the judge's channel".to_owned());
        Ok(self
            .reply(limit)?
            .map_or_else(|end| end, |text| returned(text).unwrap_or_else(garbled)))
    }

    pub fn take_prints(&mut self) -> String {
        self.process.prints.take()
    }

    /// The next reply, or the failure that came in its place.
    fn reply(&mut self, limit: Duration) -> Result<Result<String, Outcome>, Error> {
        let pid = self.pid.unwrap_or(self.process.id());
        self.watchdog.start_call(limit);
        loop {
            self.cancel.checkpoint()?;
            if let Some(text) = self.buffered_reply() {
                return Ok(match text.strip_prefix("crash ") {
                    Some(message) => Err(Outcome::Crashed(message.to_owned())),
                    None if text == "memory" => Err(Outcome::OutOfMemory),
                    None => Ok(text),
                });
            }
            if self.queued > GATHERED_CALLS && self.process.requests.is_empty() {
                thread::sleep(GATHER_TIME);
            }
            self.process.exchange()?;
            if self.children_counted.elapsed() > CHILD_COUNT_INTERVAL {
                strays::end(&self.folder, &[pid, self.process.id()], TOLERATED_CHILDREN);
                self.children_counted = Instant::now();
            }
            let failure = match self.watchdog.look(pid) {
                Some(Breach::Memory) => Some(Outcome::OutOfMemory),
                _ if self.process.replies.contains(&0) => None,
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
        Ok(status.map(|status| match status.code() {
            None if EXHAUSTION.iter().any(said) => Outcome::OutOfMemory,
            _ => Outcome::Crashed(describe_exit(status)),
        }))
    }

    fn buffered_reply(&mut self) -> Option<String> {
        let end = self.process.replies.iter().position(|&byte| byte == 0)?;
        let bytes: Vec<u8> = self.process.replies.drain(..=end).collect();
        Some(String::from_utf8_lossy(&bytes[..end]).into_owned())
    }
}
