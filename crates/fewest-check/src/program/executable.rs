//! Code that has been built, and the function of it that is called.

use std::time::Duration;

use fewest_exercises::{Input, Type};

use super::connection::{Connection, Load, Outcome};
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
}

impl Executable {
    pub fn start(&self) -> Result<(Connection, Load), Error> {
        Connection::load(self.build.start(&self.entry)?, self.returns)
    }

    /// Loads the file in a session of its own, and makes one call if it loads.
    pub fn call_in(
        &self,
        session: Box<dyn Session>,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<Option<Outcome>, Error> {
        let ((mut connection, Load::Ready), Some(input)) =
            (Connection::load(session, self.returns)?, input)
        else {
            return Ok(None);
        };
        connection.session.send(Request::Call(input));
        connection.receive(limit).map(Some)
    }
}
