//! A solution that has been built in a temporary folder.

use fewest_check::{
    Cancel, Error,
    host::{self, Build},
};
use fewest_languages::{
    Language,
    toolchain::{Built, Fault, Order, Workspace},
};
use tempfile::TempDir;

use crate::{
    build_cache, build_dir::BuildDir, confinement::Role, process::watchdog::Waits,
    session::Session, surroundings::Terms,
};

pub struct Program {
    dir: BuildDir,
    command: &'static [&'static str],
    // Declared last, so that the processes end before their folder goes.
    _removed_on_drop: TempDir,
}

impl Program {
    pub fn build(
        language: Language,
        order: Order,
        terms: Terms,
        cancel: &Cancel,
    ) -> Result<Result<Self, String>, Error> {
        let temporary = TempDir::with_prefix("fewest-")?;
        let dir = BuildDir::new(temporary.path(), language, order, terms, cancel)?;
        let built = build_cache::lend(&dir).and_then(|_locked| (language.toolchain().build)(&dir));
        Ok(match built.map_err(|fault| Error::of(language, fault))? {
            Built::Ready(command) => Ok(Self {
                dir,
                command,
                _removed_on_drop: temporary,
            }),
            Built::Failed(errors) => Err(errors),
        })
    }

    fn start_under(
        &self,
        command: &[&str],
        entry: &str,
        waits: Waits,
        role: Role,
    ) -> Result<Box<dyn host::Session>, Error> {
        Ok(Box::new(Session::start(
            command, &self.dir, entry, waits, role,
        )?))
    }
}

impl Build for Program {
    fn start(&self, entry: &str) -> Result<Box<dyn host::Session>, Error> {
        self.start_under(self.command, entry, Waits::Counted, Role::Solution)
    }

    fn start_traced(&self, entry: &str, caps: &str) -> Result<Box<dyn host::Session>, Error> {
        let language = self.dir.language;
        let tracer = language
            .toolchain()
            .tracer
            .ok_or(Error::NoTracer(language))?;
        let written = self
            .dir
            .write_bytes("trace-limits.txt".as_ref(), caps.as_bytes());
        let command = written.and_then(|()| (tracer.launch)(&self.dir));
        let command = command.map_err(|fault| Error::of(language, fault))?;
        let command: Vec<_> = command.iter().map(String::as_str).collect();
        let role = self
            .dir
            .companions_port()
            .map_or(Role::Solution, Role::Traced);
        match self.start_under(&command, entry, Waits::Expected, role) {
            // The harness has just started without the tracer, which is therefore the one at fault.
            Err(Error::BrokenToolchain { message, .. }) => {
                let cause = format!("{message}\n{}", self.dir.companions_words());
                Err(Error::of(language, Fault::MissingDebugger(cause)))
            }
            started => started,
        }
    }

    fn locate_crash(
        &self,
        entry: &str,
        replay: &dyn Fn(Box<dyn host::Session>) -> Result<(), Error>,
    ) -> Result<Option<String>, Error> {
        let language = self.dir.language;
        let replay = |command: &[&str]| match self
            .start_under(command, entry, Waits::Counted, Role::Solution)
            .and_then(replay)
        {
            Err(Error::Cancelled) => Err(Fault::Cancelled),
            // A sanitizer that cannot start here costs only the line number.
            _ => Ok(()),
        };
        let located = language
            .toolchain()
            .locate_crash
            .map_or(Ok(None), |locate| locate(&self.dir, &replay));
        located.map_err(|fault| Error::of(language, fault))
    }
}
