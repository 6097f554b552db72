//! Calls with fuel, in one process that is replaced when it ends.

use std::{ops::ControlFlow, time::Duration};

use fewest_exercises::{Input, limits};

use crate::{
    Error,
    program::{Connection, CrashKind, Executable, Load, Outcome},
    protocol::Request,
};

/// Fuel ends nearly every call. This ends one that is stuck in a library, with some time for each unit.
const CALL_TIME: Duration = Duration::from_millis(150);
const TIME_PER_UNIT: Duration = Duration::from_micros(2);

/// A call whose probes tell more than this for each unit of its fuel is stopped as if it had none left.
const EVENTS_PER_UNIT: i32 = 5;

/// What a runner does about fuel.
#[derive(Clone, Copy, PartialEq)]
pub enum Metering {
    /// The program burns none, and a call has only the least time.
    None,
    Limited,
    /// It also asks how much each call has burnt.
    Gauged,
}

pub struct Runner<'a> {
    executable: &'a Executable,
    metering: Metering,
    connection: Option<Connection>,
    choice: Vec<i32>,
    is_sent: bool,
}

pub struct Ran {
    pub outcome: Outcome,
    /// The fuel that it burnt, if that was gauged and its process lived to tell.
    pub work: Option<usize>,
}

impl<'a> Runner<'a> {
    pub fn new(executable: &'a Executable, metering: Metering) -> Self {
        Self {
            executable,
            metering,
            connection: None,
            choice: Vec::new(),
            is_sent: false,
        }
    }

    /// Takes a [`Variants::choice`](super::Variants::choice), and returns the one before.
    pub fn choose(&mut self, choice: Vec<i32>) -> Vec<i32> {
        self.is_sent = false;
        std::mem::replace(&mut self.choice, choice)
    }

    fn connect(&mut self) -> Result<(), Error> {
        if self.connection.is_none()
            && let (connection, Load::Ready(_)) = self.executable.start()?
        {
            (self.connection, self.is_sent) = (Some(connection), false);
        }
        Ok(())
    }

    /// Makes one call of a program that has probes, and hands on each thing that they tell.
    pub fn observe(
        &mut self,
        input: &Input,
        fuel: i32,
        mut each: impl FnMut(&str),
    ) -> Result<Outcome, Error> {
        self.connect()?;
        let Some(mut connection) = self.connection.take() else {
            return Ok(Outcome::crash(CrashKind::Fatal, "the file no longer loads"));
        };
        connection.session.send(Request::Choose(fuel, &[]));
        connection.session.send(self.executable.call(input));
        for _ in 0..EVENTS_PER_UNIT * fuel {
            match connection.receive_traced(limits::CALL_TIME)? {
                ControlFlow::Continue(event) => each(&event),
                ControlFlow::Break(outcome) => {
                    self.connection = Some(connection).filter(|it| !it.is_spent);
                    return Ok(outcome);
                }
            }
        }
        Ok(Outcome::Starved)
    }

    /// Calls on each input with its fuel, as far as the first call that ends the process.
    pub fn run(&mut self, calls: &[(&Input, i32)]) -> Result<Vec<Ran>, Error> {
        self.connect()?;
        let Some(connection) = &mut self.connection else {
            return Ok(Vec::new());
        };
        for &(input, fuel) in calls {
            if self.metering != Metering::None {
                let edit = if self.is_sent { &[][..] } else { &self.choice };
                connection.session.send(Request::Choose(fuel, edit));
            }
            connection.session.send(self.executable.call(input));
            if self.metering == Metering::Gauged {
                connection.session.send(Request::Gauge);
            }
            self.is_sent = true;
        }
        let mut runs = Vec::new();
        for &(_, fuel) in calls {
            let units = if self.metering == Metering::None {
                0
            } else {
                fuel as u32
            };
            let limit = CALL_TIME + TIME_PER_UNIT * units;
            let outcome = connection.receive(limit)?;
            let work = match self.metering {
                _ if connection.is_spent => None,
                Metering::Gauged => connection
                    .fuel_left(limit)?
                    .map(|left| fuel - left.clamp(0, fuel)),
                _ => Some(0),
            };
            let work = work.map(|work| work as usize);
            runs.push(Ran { outcome, work });
            if connection.is_spent {
                self.connection = None;
                break;
            }
        }
        Ok(runs)
    }
}
