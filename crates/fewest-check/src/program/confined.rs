//! Saying so when confinement may be why a solution fails.

use fewest_exercises::{limits::FOLDER_BYTES, text::pattern};
use fewest_languages::source::without_comment_lines;

use crate::{Error, job::Job, submission::SourceFile, wording::CONFINED};

/// How runtimes and compilers tell of what the system has refused them.
const REFUSED: &str = r"(?i)permission ?denied|not permitted|AccessDenied|UnauthorizedAccess|file too large|temporarily unavailable|name resolution|\b(EACCES|EPERM|EFBIG|EAGAIN)\b";

/// A path that leads elsewhere, a variable or a socket. C, C++ and Go go on in silence without them.
const REACHES_OUT: &str =
    r#"["'](/[\w.-]+/|\.\./|~/)|(?i:getenv)|\benviron\b|process\.env|env::var|\b[sS]ocket\("#;

/// For a compiler's errors.
pub fn on_errors(job: &Job, file: &SourceFile, errors: &str) -> Result<Option<String>, Error> {
    note_if(pattern(REFUSED).is_match(errors), job, file)
}

/// For a failure as the solution ran, which came with this `message` or with none.
pub fn on_failure(job: &Job, file: &SourceFile, message: &str) -> Result<Option<String>, Error> {
    let code = without_comment_lines(&file.code).replace("/dev/", "");
    let is_likely = pattern(REFUSED).is_match(message) || pattern(REACHES_OUT).is_match(&code);
    note_if(is_likely, job, file)
}

fn note_if(is_likely: bool, job: &Job, file: &SourceFile) -> Result<Option<String>, Error> {
    let is_due = is_likely && job.host.confines(file.language, &job.cancel)?;
    Ok(is_due.then(|| {
        format!(
            "{CONFINED} It reads only the source files beside it, writes only in a temporary \
             folder, up to {} MiB, and has no network, unless you trust it and add --unconfined. \
             It never sees your environment variables.",
            FOLDER_BYTES >> 20
        )
    }))
}
