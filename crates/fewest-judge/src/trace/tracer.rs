//! What each language that can be stepped through provides.

use std::time::Duration;

use crate::{Error, process::Process, program::BuildDir};

/// What steps through a solution. None of it is written or loaded for a usual run.
pub struct Tracer {
    pub install_advice: &'static str,
    /// Writes the tracer beside a traced build.
    pub launch: fn(&BuildDir) -> Result<Launch, Error>,
}

/// How the harness is started under a tracer.
pub struct Launch {
    pub command: Vec<String>,
    /// The tracer, if it is a process of its own that the harness connects to.
    pub companion: Option<Process>,
}

impl Launch {
    pub fn of(words: &[&str]) -> Self {
        Self {
            command: words.iter().map(|&word| word.to_owned()).collect(),
            companion: None,
        }
    }

    /// What the companion has printed since it started, on a new line.
    pub fn last_words(&mut self) -> Result<String, Error> {
        let Some(companion) = &mut self.companion else {
            return Ok(String::new());
        };
        companion.exchange(Duration::ZERO)?;
        Ok(format!("\n{}", companion.prints.take()))
    }
}
