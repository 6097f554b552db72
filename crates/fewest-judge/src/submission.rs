//! A solution, ready to be judged.

use std::path::{self, Path, PathBuf};

use crate::{
    Error, Exercise, FailedCase, Language, exercise::refuse_rules, source::between_markers,
};

pub const MAX_SOURCE_BYTES: usize = 1 << 20;

/// Source text for one exercise in one language, to [`check`](Self::check) or
/// [`run`](Self::run).
///
/// ```
/// use fewest_judge::{Cancel, Submission, Verdict};
///
/// let submission = Submission::new("chutes".parse()?, "rust".parse()?, "\nfn oops() -> i32 { true }");
/// let report = submission.named("board.rs").check(&Cancel::new(), |_| {})?;
///
/// let Verdict::CompileError { message, .. } = report.verdict else { panic!() };
/// assert!(message.contains("board.rs:2"));
/// # Ok::<(), fewest_judge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Submission {
    pub(crate) exercise: Exercise,
    pub(crate) language: Language,
    pub(crate) source: String,
    /// The part of the source that is run, on its own line numbers.
    pub(crate) code: String,
    pub(crate) beside: Option<PathBuf>,
    pub(crate) file_name: Option<String>,
    pub(crate) first_case: Option<FailedCase>,
}

impl Submission {
    /// Takes the source as it was saved: a byte-order mark and any line ending are fine. If it
    /// has an editor's markers, such as `@lc code=start`, only what lies between them is run.
    /// Nothing is compiled yet. Source past 1 MiB is refused when it is checked or run.
    pub fn new(exercise: Exercise, language: Language, source: &str) -> Self {
        let source = source
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        Self {
            exercise,
            language,
            code: between_markers(&source),
            source,
            beside: None,
            file_name: None,
            first_case: None,
        }
    }

    /// Lets the solution use the headers, modules and classes in the folder that its file is in.
    /// Nothing is written there.
    #[must_use]
    pub fn beside(self, folder: &Path) -> Self {
        Self {
            beside: path::absolute(Path::new(".").join(folder)).ok(),
            ..self
        }
    }

    /// Sets what messages call the file, in place of `solution.py` and the like. The name is
    /// only ever shown: it reaches no command and no file system.
    #[must_use]
    pub fn named(self, file_name: &str) -> Self {
        Self {
            file_name: Some(file_name.to_owned()),
            ..self
        }
    }

    /// Has a [`check`](Self::check) begin with the case that an earlier draft failed. While that
    /// still fails, the verdict comes sooner, and shows the same input if it can. Whether the
    /// solution is accepted does not change.
    ///
    /// ```
    /// use fewest_judge::{Cancel, Submission};
    ///
    /// let draft = |body: &str| {
    ///     let source = format!("fn min_jumps(arr: Vec<i32>) -> i32 {{ {body} }}");
    ///     Submission::new("equal-jumps".parse().unwrap(), "rust".parse().unwrap(), &source)
    /// };
    /// let first = draft("-1").check(&Cancel::new(), |_| {})?;
    /// let second = draft("-2").trying_first(first.failed_case).check(&Cancel::new(), |_| {})?;
    /// assert_eq!(second.verdict.input(), first.verdict.input());
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    #[must_use]
    pub fn trying_first(self, first_case: Option<FailedCase>) -> Self {
        Self { first_case, ..self }
    }

    /// The same submission, with other code to run.
    pub(crate) fn with_code(&self, code: &str) -> Self {
        Self {
            code: code.to_owned(),
            ..self.clone()
        }
    }

    pub(crate) fn admit(&self) -> Result<(), Error> {
        if self.source.len() > MAX_SOURCE_BYTES {
            return Err(Error::SourceTooLarge);
        }
        refuse_rules(&self.source)?;
        self.language.require_toolchain()
    }

    /// A toolchain's message with the learner's own file name, and the first line of that file
    /// that it points at.
    pub(crate) fn localise(&self, message: &str) -> (String, Option<usize>) {
        let working_name = self.language.source_file();
        let line = message
            .split(&format!("{working_name}:"))
            .skip(1)
            .find_map(|rest| {
                let line = rest
                    .split(|c: char| !c.is_ascii_digit())
                    .next()?
                    .parse()
                    .ok()?;
                (1..=self.source.lines().count())
                    .contains(&line)
                    .then_some(line)
            });
        let name = self.file_name.as_ref().unwrap_or(&working_name);
        let message = message
            .trim()
            .replace(&format!("./{working_name}"), &working_name);
        (message.replace(&working_name, name), line)
    }
}
