//! One call under the language's tracer.

use std::ops::ControlFlow;

use super::Program;
use crate::{
    Error, Input,
    limits::CALL_TIME,
    process::watchdog::Waits,
    protocol::Prints,
    session::{Load, Outcome},
    trace::Recording,
};

impl Program {
    /// The outcome, unless the recording gave up on the call, and what the call printed.
    pub fn call_traced(
        &mut self,
        input: &Input,
        recording: &mut Recording,
    ) -> Result<(Option<Outcome>, String), Error> {
        self.restart();
        let language = self.dir.submission.language;
        Recording::write_limits(&self.dir)?;
        let mut launch = (language.tracer()?.launch)(&self.dir)?;
        let command: Vec<_> = launch.command.iter().map(String::as_str).collect();
        // The harness has just started without the tracer, which is therefore the one at fault.
        let mut session = match self.dir.start_with(Waits::Expected, &command, &self.entry) {
            Ok((session, Load::Ready)) => session,
            Ok((mut session, _)) => {
                let said = session.take_prints();
                let cause = format!("the file does not load under the debugger.\n{said}");
                return Err(language.missing_debugger(&cause));
            }
            Err(Error::BrokenToolchain { message, .. }) => {
                return Err(language.missing_debugger(&(message + &launch.last_words()?)));
            }
            Err(other) => return Err(other),
        };
        session.take_prints();
        session.send(input, Prints::Shown);
        let outcome = loop {
            match session.receive_traced(CALL_TIME)? {
                ControlFlow::Continue(event) if recording.take(&event).is_continue() => {}
                ControlFlow::Continue(_) => break None,
                ControlFlow::Break(outcome) => break Some(outcome),
            }
        };
        Ok((outcome, session.take_prints()))
    }
}
