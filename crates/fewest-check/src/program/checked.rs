//! A second build of the same code, which crashes at faults that the language lets pass.

use std::time::Duration;

use fewest_exercises::Input;
use fewest_languages::toolchain::Mode;

use super::{Blueprint, Connection, Load, Outcome, Program, Refusal, connect};
use crate::{Error, job::Job, protocol::Request};

/// A checked build, or a replay that locates a crash, gets this many times the limit of a call.
pub const SLOWDOWN: u32 = 5;

/// The usual build, and the checked one if there is one.
pub type WithChecked = Result<(Program, Option<Program>), Refusal>;

impl Blueprint<'_> {
    /// Makes the checked build beside the usual one, if the language has one and it builds.
    pub fn with_checked(
        self,
        job: &Job,
        build_usual: impl FnOnce() -> Result<Result<Program, Refusal>, Error>,
    ) -> Result<WithChecked, Error> {
        if self.file.language.toolchain().unchecked_note.is_none() {
            return Ok(build_usual()?.map(|usual| (usual, None)));
        }
        let part = job.until(Duration::MAX);
        let (checked, usual) = job.alongside(
            || self.compile(&part, Mode::Checked),
            || {
                let usual = build_usual();
                if !matches!(usual, Ok(Ok(_))) {
                    part.cancel.cancel();
                }
                usual
            },
        );
        let usual = match usual? {
            Ok(usual) => usual,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let checked = checked?.ok().map(|mut checked| {
            checked.executable.entry.clone_from(&usual.executable.entry);
            checked.executable.reachable_only = usual.executable.reachable_only;
            checked.executable.filling = usual.executable.filling;
            checked.printed_on_load.clone_from(&usual.printed_on_load);
            checked.notes.clone_from(&usual.notes);
            checked
        });
        Ok(Ok((usual, checked)))
    }
}

impl Program {
    pub fn is_checked(&self) -> bool {
        self.order.mode == Mode::Checked
    }

    /// Starts a new process, which starves once its calls together have used this much fuel.
    pub fn restart_with_fuel(&mut self, fuel: i32) -> Result<(), Error> {
        self.restart();
        if let Ok(connection) = connect(&mut self.connection, &self.executable)? {
            connection.session.send(Request::Choose(fuel, &[]));
        }
        Ok(())
    }

    /// What a checked build says of a crash in this one, on the input or else while loading.
    pub(super) fn explain_crash(
        &self,
        input: Option<&Input>,
        limit: Duration,
    ) -> Result<Option<String>, Error> {
        let language = self.file.language;
        if language.toolchain().unchecked_note.is_none() || self.is_checked() {
            return Ok(None);
        }
        let Some(build) = self.build_again(Mode::Checked)? else {
            return Ok(None);
        };
        let session = build.start(&self.executable.entry)?;
        let outcome = match (Connection::load(session, self.executable.returns)?, input) {
            ((_, Load::Failed(outcome)), _) => outcome,
            ((mut connection, Load::Ready(_)), Some(input)) => {
                connection.session.send(self.executable.call_aloud(input));
                connection.receive(limit * SLOWDOWN)?
            }
            _ => return Ok(None),
        };
        Ok(match outcome {
            Outcome::Crashed(crash) => Some(crash.message),
            _ => None,
        })
    }
}
