//! A program that runs the edits of a search for the faulty line.

use super::{Build, BuildDir, Mode, Program};
use crate::{Cancel, Error, Submission};

impl Program {
    /// Gives all the compiler's errors, as it wrote them.
    pub fn build_for_search(
        submission: &Submission,
        cancel: &Cancel,
    ) -> Result<Result<Self, String>, Error> {
        let mut dir = BuildDir::new(submission, cancel)?;
        dir.keeps_every_error = true;
        Ok(match dir.build(Mode::Search)? {
            Build::Ready(command) => Self::load(dir, command)?.map_err(|it| it.verdict.summary()),
            Build::Failed(errors) => Err(errors),
        })
    }
}
