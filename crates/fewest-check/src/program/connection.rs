//! One running harness, from its start to the outcome of each call.

use std::{ops::ControlFlow, time::Duration};

use fewest_exercises::{Answer, Type};

use crate::{
    Error,
    host::Session,
    protocol::{NOISE, Reply, Request, Spare},
};

/// The CPU time for running the file's top level.
pub const LOAD_TIME: Duration = Duration::from_secs(4);

/// How a call ended.
#[derive(Clone, Debug)]
pub enum Outcome {
    Returned(Answer, Duration),
    Crashed(Crash),
    TimedOut,
    /// This call and those before it have used up the time for sleep.
    Overslept,
    OutOfMemory,
    /// Only a checked build, or an edit in a search, has fuel to run out of.
    Starved,
}

#[derive(Clone, Debug)]
pub struct Crash {
    pub message: String,
    pub kind: CrashKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrashKind {
    /// The harness caught the error.
    Raised,
    /// It ended the process.
    Fatal,
    /// It filled the stack.
    Overflow,
}

impl Outcome {
    pub fn crash(kind: CrashKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self::Crashed(Crash { message, kind })
    }

    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Returned(answer, _) => Some(answer),
            _ => None,
        }
    }

    /// It returned or crashed, and so was stopped at no limit.
    pub fn has_ended(&self) -> bool {
        matches!(self, Self::Returned(..) | Self::Crashed(_))
    }
}

/// How loading the file ended.
pub enum Load {
    Ready(Option<Spare>),
    /// With the harness's reason, which may be empty.
    Missing(String),
    Syntax(String),
    Failed(Outcome),
}

pub struct Connection {
    pub session: Box<dyn Session>,
    returns: Type,
    /// The harness has ended, or is stuck in a call.
    pub is_spent: bool,
    /// The error that ended a driver while the file was loading.
    pub excused: Option<String>,
}

impl Connection {
    pub fn load(mut session: Box<dyn Session>, returns: Type) -> Result<(Self, Load), Error> {
        session.send(Request::Load);
        let mut connection = Self {
            session,
            returns,
            is_spent: false,
            excused: None,
        };
        let load = match connection.reply(LOAD_TIME)? {
            Reply::Ready(spare) => Load::Ready(spare),
            Reply::Missing(reason) => Load::Missing(reason),
            Reply::Syntax(message) => Load::Syntax(message),
            other => Load::Failed(connection.outcome(other)),
        };
        Ok((connection, load))
    }

    /// The outcome of the oldest queued call.
    pub fn receive(&mut self, limit: Duration) -> Result<Outcome, Error> {
        let reply = self.reply(limit)?;
        Ok(self.outcome(reply))
    }

    /// The reply to a [`Request::Gauge`].
    pub fn fuel_left(&mut self, limit: Duration) -> Result<Option<i32>, Error> {
        let Reply::Fuel(left) = self.reply(limit)? else {
            self.is_spent = true;
            return Ok(None);
        };
        Ok(Some(left))
    }

    /// A tracer's next event, or else the outcome of the call. Each has the whole limit.
    pub fn receive_traced(
        &mut self,
        limit: Duration,
    ) -> Result<ControlFlow<Outcome, String>, Error> {
        Ok(match self.reply(limit)? {
            Reply::Trace(event) => ControlFlow::Continue(event),
            last => ControlFlow::Break(self.outcome(last)),
        })
    }

    fn reply(&mut self, limit: Duration) -> Result<Reply, Error> {
        loop {
            match self.session.receive(limit)? {
                Reply::Excused(error) => self.excused = Some(error),
                reply => return Ok(reply),
            }
        }
    }

    fn outcome(&mut self, reply: Reply) -> Outcome {
        self.is_spent = !matches!(
            reply,
            Reply::Returned(..) | Reply::Raised(_) | Reply::Overflowed(_) | Reply::Starved
        );
        match reply {
            Reply::Returned(time, text) => {
                Outcome::Returned(Answer::parse(&text, self.returns), time)
            }
            Reply::Raised(message) => Outcome::crash(CrashKind::Raised, message),
            Reply::Crash(message) => Outcome::crash(CrashKind::Fatal, message),
            Reply::Overflowed(message) | Reply::FatalOverflow(message) => {
                Outcome::crash(CrashKind::Overflow, message)
            }
            Reply::Memory => Outcome::OutOfMemory,
            Reply::TimedOut => Outcome::TimedOut,
            Reply::Overslept => Outcome::Overslept,
            Reply::Starved => Outcome::Starved,
            _ => Outcome::crash(CrashKind::Fatal, NOISE),
        }
    }
}
