//! From source text to a loaded program, by way of finding its entry point.

use fewest_exercises::{
    Definition, Example,
    limits::{CALL_TIME, SOURCE_BYTES},
    text::pattern,
};
use fewest_languages::{
    dialect::spellings,
    identify::refuse_rules,
    source::without_comment_lines,
    toolchain::{Mode, Order},
};

use super::{Executable, Load, Outcome, Program, advice, connection::LOAD_TIME};
use crate::{Error, Submission, Verdict, job::Job, submission::SourceFile};

/// A verdict that came before any call, and what the file had printed by then.
pub struct Refusal {
    pub verdict: Verdict,
    pub printed: String,
}

type Loaded = Result<Result<Program, Refusal>, Error>;

/// A file, and what it is to be a solution to.
#[derive(Clone, Copy)]
pub struct Blueprint<'a> {
    pub file: &'a SourceFile,
    pub task: &'a Definition,
    /// They choose among entry points. Without any, the first that loads is taken.
    pub examples: &'a [Example],
}

impl<'a> Blueprint<'a> {
    pub fn of(submission: &'a Submission) -> Self {
        let Submission { exercise, file, .. } = submission;
        Self {
            file,
            task: exercise,
            examples: exercise.examples(),
        }
    }

    /// Refuses at once what could not be built.
    pub fn admit(self, job: &Job) -> Result<(), Error> {
        if self.file.source.len() > SOURCE_BYTES {
            return Err(Error::SourceTooLarge);
        }
        refuse_rules(&self.file.source)?;
        job.host.require(self.file.language)
    }

    pub fn build(self, job: &Job, mode: Mode) -> Loaded {
        self.load(self.compile(job, mode)?)
    }

    /// A program that is still to be loaded, or all the compiler's errors as it wrote them.
    pub fn compile(self, job: &Job, mode: Mode) -> Result<Result<Program, String>, Error> {
        self.admit(job)?;
        let Self { file, task, .. } = self;
        let order = Order {
            mode,
            code: file.code.clone(),
            source_file: file.language.source_file(),
            entries: self
                .candidates()
                .into_iter()
                .map(|(name, _)| name)
                .collect(),
            signature: task.signature.clone(),
            beside: file.beside.clone(),
            withheld: file.withheld.clone(),
        };
        let built = job.host.build(file.language, order.clone(), &job.cancel)?;
        Ok(built.map(|build| Program {
            connection: None,
            executable: Executable {
                build,
                entry: String::new(),
                returns: task.signature.returns,
                reachable_only: false,
            },
            unoptimised: None,
            job: job.clone(),
            order,
            file: file.clone(),
            printed_on_load: String::new(),
            excused: None,
            printed_bytes: 0,
        }))
    }

    pub fn load(self, compiled: Result<Program, String>) -> Loaded {
        let refused = |verdict, printed| Ok(Err(Refusal { verdict, printed }));
        let mut program = match compiled {
            Ok(program) => program,
            Err(errors) => return refused(advice::on_errors(self.file, &errors), String::new()),
        };
        // A file may use one entry point's name for a helper of another. The examples tell.
        let candidates = self.candidates();
        let (mut best, mut load_failure, mut reason, mut printed) =
            (None, None, String::new(), String::new());
        for candidate in &candidates {
            (program.executable.entry, program.executable.reachable_only) = candidate.clone();
            let (mut connection, load) = program.executable.start()?;
            printed = connection.session.take_prints();
            match load {
                Load::Ready => {
                    (program.printed_on_load, program.excused) =
                        (printed.clone(), connection.excused.take());
                    program.connection = Some(connection);
                }
                Load::Missing(why) => {
                    reason = reason.max(why);
                    continue;
                }
                Load::Syntax(errors) => {
                    return refused(advice::on_errors(self.file, &errors), printed);
                }
                Load::Failed(outcome) => {
                    // A driver's crash is excused for the entry point that was defined before it.
                    let hopeless = !matches!(outcome, Outcome::Crashed(_));
                    load_failure = Some(outcome);
                    if hopeless { break } else { continue }
                }
            }
            if candidates.len() == 1 {
                return Ok(Ok(program));
            }
            let score = self.score(&mut program)?;
            if best.is_none_or(|(highest, _)| score > highest) {
                best = Some((score, candidate));
            }
        }
        let Some((_, candidate)) = best else {
            return match load_failure {
                Some(outcome) => refused(program.failure(outcome, None, LOAD_TIME)?, printed),
                None => refused(
                    advice::on_no_entry_point(self.file, self.task, &reason),
                    printed,
                ),
            };
        };
        (program.executable.entry, program.executable.reachable_only) = candidate.clone();
        program.restart();
        Ok(Ok(program))
    }

    /// The entry points that the source mentions, each with its promise of a route.
    fn candidates(self) -> Vec<(String, bool)> {
        let code = without_comment_lines(&self.file.code);
        let mut candidates = Vec::new();
        for entry in &self.task.entries {
            let mut names = spellings(entry, self.file.language.dialect().cases);
            names.retain(|name| pattern(&format!(r"\b{name}\s*[(<=:,;}}]")).is_match(&code));
            candidates.extend(names.into_iter().map(|name| (name, entry.reachable_only)));
        }
        // A file with no entry point is still loaded, since a syntax error is the better news.
        if candidates.is_empty() {
            candidates.push((self.task.entries[0].name.clone(), false));
        }
        candidates
    }

    /// How many examples with a route the entry point answers at all, and how many rightly.
    fn score(self, program: &mut Program) -> Result<(usize, usize), Error> {
        let (mut answered, mut right) = (0, 0);
        for example in self.examples {
            if !example.expected.is_no_route() {
                let outcome = program.call(&example.input, CALL_TIME)?;
                answered += usize::from(outcome.answer().is_some());
                right += usize::from(outcome.is(&example.expected));
            }
        }
        Ok((answered, right))
    }
}
