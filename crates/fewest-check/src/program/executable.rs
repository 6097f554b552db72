//! Code that has been built, and the function of it that is called.

use std::time::Duration;

use fewest_exercises::{Input, Type};

use super::{
    connection::{Connection, Load, Outcome},
    spare::Filling,
};
use crate::{
    Error,
    host::{Build, Session},
    protocol::Request,
};

pub struct Executable {
    pub build: Box<dyn Build>,
    pub entry: String,
    pub returns: Type,
    /// The entry point is one that is only given inputs with a route.
    pub reachable_only: bool,
    pub filling: Option<Filling>,
}

impl Executable {
    pub fn start(&self) -> Result<(Connection, Load), Error> {
        Connection::load(self.build.start(&self.entry)?, self.returns)
    }

    pub fn call<'a>(&self, input: &'a Input) -> Request<'a> {
        Request::Call(input, self.filling.map(|filling| filling.word(input)))
    }

    pub fn call_aloud<'a>(&self, input: &'a Input) -> Request<'a> {
        Request::CallAloud(input, self.filling.map(|filling| filling.word(input)))
    }

    /// Loads the file in a session of its own, and makes one call if it loads.
    pub fn call_in(
        &self,
        session: Box<dyn Session>,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<Option<Outcome>, Error> {
        let ((mut connection, Load::Ready(_)), Some(input)) =
            (Connection::load(session, self.returns)?, input)
        else {
            return Ok(None);
        };
        connection.session.send(self.call(input));
        connection.receive(limit).map(Some)
    }
}
