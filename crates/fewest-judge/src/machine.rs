//! This machine, as a judge's host.

use std::{
    env, fs,
    num::NonZero,
    path, thread,
    time::{Duration, Instant},
};

use fewest_check::{
    Cancel, Error,
    host::{Build, Host},
};
use fewest_languages::{Language, toolchain::Order};

use crate::{cache::Slot, program::Program, tools};

const REMEMBERED: &str = "text";

/// Runs solutions with the toolchains on the `PATH`. The environment variable
/// `FEWEST_SEARCH_SECONDS` sets the time of a search for the faulty line.
pub struct Machine {
    started: Instant,
}

impl Machine {
    /// Nothing is run yet.
    pub fn new() -> Self {
        Self {
            started: Instant::now(),
        }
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
        match groups.find(|names| tools::on_path(names).is_none()) {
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
            *folder = path::absolute(path::Path::new(".").join(&folder))?;
        }
        Ok(Program::build(language, order, cancel)?.map(|program| Box::new(program) as _))
    }

    fn confines(&self) -> bool {
        false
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
        if let Some(slot) = slot(languages, key) {
            slot.fill(|folder| Ok(fs::write(folder.join(REMEMBERED), text).is_ok()))
                .ok();
        }
    }

    fn recall(&self, languages: &[Language], key: u64) -> Option<String> {
        let entry = slot(languages, key)?.open()?;
        fs::read_to_string(entry.folder.join(REMEMBERED)).ok()
    }

    fn search_time(&self) -> Option<Duration> {
        let seconds: u16 = env::var("FEWEST_SEARCH_SECONDS").ok()?.parse().ok()?;
        Some(Duration::from_secs(seconds.into()))
    }
}

fn slot(languages: &[Language], key: u64) -> Option<Slot> {
    let tools: Vec<_> = languages.iter().copied().map(tools::fingerprint).collect();
    // A home folder may be shared by the machines of a classroom.
    Slot::new("times", (sysinfo::System::host_name().ok(), tools, key))
}
