//! This machine, as a judge's host.

use std::{
    env, fs,
    num::NonZero,
    path::{self, Path},
    thread,
    time::{Duration, Instant},
};

use fewest_check::{
    Cancel, Error, Judge,
    host::{Build, Host},
};
use fewest_languages::{Language, toolchain::Order};

use crate::{
    cache::Slot,
    confinement::REMEDY,
    installation::{Installation, on_path},
    pins::Pins,
    program::Program,
    proof,
    surroundings::Terms,
};

const REMEMBERED: &str = "text";

/// Whether code is kept from the user's files, processes and network. `docs/confinement.md` says
/// what that stops, and on which systems it can be had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    /// Where it cannot be had, code runs without. This suits one's own code.
    #[default]
    WherePossible,
    /// Where it cannot be had, [`Error::CannotConfine`] is given and nothing runs.
    Required,
    /// Code can do all that its user can.
    Off,
}

/// Runs solutions with the toolchains on the `PATH`. The environment variable
/// `FEWEST_SEARCH_SECONDS` sets the time of a search for the faulty line.
#[derive(Clone)]
pub struct Machine {
    started: Instant,
    confinement: Confinement,
    pins: Pins,
    /// It confines with no proof, because it is the one that makes the proof.
    is_on_trial: bool,
}

impl Machine {
    /// A machine that confines [where it can](Confinement::WherePossible). Nothing is run yet.
    pub fn new() -> Self {
        Self::with(Confinement::default())
    }

    /// A machine that confines as it is told.
    pub fn with(confinement: Confinement) -> Self {
        Self {
            started: Instant::now(),
            confinement,
            pins: Pins::of(Path::new(".")),
            is_on_trial: false,
        }
    }

    /// Takes the versions that a version manager would choose in this folder, by a file such as
    /// `.python-version`. By default that is the current folder.
    #[must_use]
    pub fn in_folder(self, folder: &Path) -> Self {
        let pins = Pins::of(folder);
        Self { pins, ..self }
    }

    /// Tries this system's confinement on a canary file.
    ///
    /// # Errors
    ///
    /// [`Error::CannotConfine`] if it does not hold.
    pub fn try_confinement() -> Result<(), Error> {
        proof::system_obstacle().map_or(Ok(()), |cause| {
            Err(Error::CannotConfine {
                cause: cause.to_owned(),
                remedy: REMEDY,
            })
        })
    }

    /// Also tries it on code in this language that is known to be right. No solution has a part
    /// in that, so none can get itself run unconfined.
    ///
    /// # Errors
    ///
    /// [`Error::CannotConfine`], or those of [`Judge::try_toolchain`].
    pub fn try_confinement_of(&self, language: Language, cancel: &Cancel) -> Result<(), Error> {
        Self::try_confinement()?;
        let installation = Installation::of(language, &self.pins, cancel)?;
        proof::of_toolchain(language, &installation, |is_on_trial| {
            let machine = Self {
                is_on_trial,
                confinement: Confinement::Off,
                ..self.clone()
            };
            Judge::new(machine).try_toolchain(language, cancel)
        })
    }

    fn slot(&self, languages: &[Language], key: u64) -> Option<Slot> {
        let fingerprint = |&language| {
            let installation = Installation::of(language, &self.pins, &Cancel::new()).ok()?;
            Some((language, installation.fingerprint()))
        };
        let tools: Vec<_> = languages.iter().map(fingerprint).collect();
        // A home folder may be shared by the machines of a classroom.
        Slot::new("times", (sysinfo::System::host_name().ok(), tools, key))
    }
}

impl Default for Machine {
    fn default() -> Self {
        Self::new()
    }
}

impl Host for Machine {
    fn require(&self, language: Language) -> Result<(), Error> {
        let mut groups = language.toolchain().tools.iter();
        match groups.find(|names| on_path(names).is_none()) {
            Some(names) => Err(Error::MissingToolchain {
                language,
                missing: names.join(" or "),
            }),
            None => Ok(()),
        }
    }

    fn build(
        &self,
        language: Language,
        mut order: Order,
        cancel: &Cancel,
    ) -> Result<Result<Box<dyn Build>, String>, Error> {
        for folder in [&mut order.beside, &mut order.withheld]
            .into_iter()
            .flatten()
        {
            *folder = path::absolute(Path::new(".").join(&folder))?;
        }
        let terms = Terms {
            is_confined: self.confines(language, cancel)?,
            installation: Installation::of(language, &self.pins, cancel)?,
        };
        Ok(Program::build(language, order, terms, cancel)?.map(|program| Box::new(program) as _))
    }

    fn confines(&self, language: Language, cancel: &Cancel) -> Result<bool, Error> {
        if self.confinement == Confinement::Off {
            return Ok(self.is_on_trial);
        }
        match self.try_confinement_of(language, cancel) {
            Err(Error::CannotConfine { .. }) if self.confinement == Confinement::WherePossible => {
                Ok(false)
            }
            proof => proof.map(|()| true),
        }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn cores(&self) -> usize {
        thread::available_parallelism().map_or(1, NonZero::get)
    }

    fn alongside(&self, background: &mut (dyn FnMut() + Send), foreground: &mut dyn FnMut()) {
        thread::scope(|scope| {
            scope.spawn(background);
            foreground();
        });
    }

    fn remember(&self, languages: &[Language], key: u64, text: &str) {
        if let Some(slot) = self.slot(languages, key) {
            slot.fill(|folder| Ok(fs::write(folder.join(REMEMBERED), text).is_ok()))
                .ok();
        }
    }

    fn recall(&self, languages: &[Language], key: u64) -> Option<String> {
        let entry = self.slot(languages, key)?.open()?;
        fs::read_to_string(entry.folder.join(REMEMBERED)).ok()
    }

    fn search_time(&self) -> Option<Duration> {
        let seconds: u16 = env::var("FEWEST_SEARCH_SECONDS").ok()?.parse().ok()?;
        Some(Duration::from_secs(seconds.into()))
    }
}
