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

use super::{
    Executable, Load, Outcome, Program, advice, confined, connection::LOAD_TIME, spare::Filling,
};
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
        self.load(job, self.compile(job, mode)?)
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
                filling: None,
            },
            unoptimised: None,
            job: job.clone(),
            order,
            file: file.clone(),
            printed_on_load: String::new(),
            notes: Vec::new(),
            printed_bytes: 0,
        }))
    }

    pub fn load(self, job: &Job, compiled: Result<Program, String>) -> Loaded {
        let refused = |verdict, printed| Ok(Err(Refusal { verdict, printed }));
        let on_errors = |errors: &str| {
            let note = confined::on_errors(job, self.file, errors)?;
            Ok::<_, Error>(advice::on_errors(self.file, errors, note))
        };
        let mut program = match compiled {
            Ok(program) => program,
            Err(errors) => return refused(on_errors(&errors)?, String::new()),
        };
        // A file may use one entry point's name for a helper of another, and a spare parameter
        // may stand for anything. The examples tell.
        let candidates = self.candidates();
        let mut best: Option<(Score, _, _, _)> = None;
        let (mut load_failure, mut reason, mut printed) = (None, String::new(), String::new());
        for candidate in &candidates {
            (program.executable.entry, program.executable.reachable_only) = candidate.clone();
            let (mut connection, load) = program.executable.start()?;
            printed = connection.session.take_prints();
            let spare = match load {
                Load::Ready(spare) => spare,
                Load::Missing(why) => {
                    reason = reason.max(why);
                    continue;
                }
                Load::Syntax(errors) => {
                    return refused(on_errors(&errors)?, printed);
                }
                Load::Failed(outcome) => {
                    // A driver's crash is excused for the entry point that was defined before it.
                    let hopeless = !matches!(outcome, Outcome::Crashed(_));
                    load_failure = Some(outcome);
                    if hopeless { break } else { continue }
                }
            };
            program.printed_on_load.clone_from(&printed);
            program.notes = Vec::from_iter(connection.excused.take().map(|error| {
                format!("The code outside the function stopped early ({error}). That is not held against it.")
            }));
            program.connection = Some(connection);
            let fillings: Vec<_> = match spare {
                Some(spare) => Filling::choices(spare, &self.file.code, &candidate.0)
                    .iter()
                    .copied()
                    .map(Some)
                    .collect(),
                None => vec![None],
            };
            for &filling in &fillings {
                program.executable.filling = filling;
                if candidates.len() == 1 && fillings.len() == 1 {
                    return Ok(Ok(program));
                }
                let score = self.score(&mut program)?;
                if best.is_none_or(|(highest, ..)| score > highest) {
                    best = Some((score, candidate, filling, fillings.len() > 1));
                }
                if score.is_full {
                    break;
                }
                program.restart();
            }
        }
        let Some((_, candidate, filling, was_chosen)) = best else {
            return match load_failure {
                Some(outcome) => refused(program.failure(outcome, None, LOAD_TIME)?, printed),
                None => refused(
                    advice::on_no_entry_point(self.file, self.task, &reason),
                    printed,
                ),
            };
        };
        (program.executable.entry, program.executable.reachable_only) = candidate.clone();
        program.executable.filling = filling;
        let note = filling
            .filter(|_| was_chosen)
            .and_then(|filling| filling.note(&candidate.0));
        program.notes.extend(note);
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

    fn score(self, program: &mut Program) -> Result<Score, Error> {
        let mut score = Score {
            answered: 0,
            right: 0,
            is_full: true,
        };
        for example in self
            .examples
            .iter()
            .filter(|example| !example.expected.is_no_route())
        {
            let outcome = program.call(&example.input, CALL_TIME)?;
            score.answered += usize::from(outcome.answer().is_some());
            let is_same = |answer| self.task.is_same(&example.expected, answer);
            let is_same = outcome.answer().is_some_and(is_same);
            score.right += usize::from(is_same);
            score.is_full &= is_same;
            if !outcome.has_ended() {
                break;
            }
        }
        Ok(score)
    }
}

/// How a way of calling fares on the examples that have a route.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Score {
    answered: usize,
    right: usize,
    is_full: bool,
}
