//! A solution that has been built in a temporary folder.

use fewest_check::{
    Cancel, Error,
    host::{self, Build},
};
use fewest_languages::{
    Language,
    toolchain::{Built, Fault, Order},
};
use tempfile::TempDir;

use crate::{build_cache, build_dir::BuildDir, session::Session, surroundings::Terms};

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

    fn start_under(&self, command: &[&str], entry: &str) -> Result<Box<dyn host::Session>, Error> {
        Ok(Box::new(Session::start(command, &self.dir, entry)?))
    }
}

impl Build for Program {
    fn start(&self, entry: &str) -> Result<Box<dyn host::Session>, Error> {
        self.start_under(self.command, entry)
    }

    fn locate_crash(
        &self,
        entry: &str,
        replay: &dyn Fn(Box<dyn host::Session>) -> Result<(), Error>,
    ) -> Result<Option<String>, Error> {
        let language = self.dir.language;
        let replay = |command: &[&str]| match self.start_under(command, entry).and_then(replay) {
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
