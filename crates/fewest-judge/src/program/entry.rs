//! From source text to a loaded program, by way of finding its entry point.

use super::{Build, Program, Refusal, Workshop};
use crate::{
    Cancel, Error, Submission, Verdict,
    limits::CALL_TIME,
    session::{LOAD_TIME, Load, Outcome},
};

impl Program {
    /// Compiles and loads a submission.
    pub fn build(submission: &Submission, cancel: &Cancel) -> Result<Result<Self, Refusal>, Error> {
        let refused = |message: &str| {
            let (message, line) = submission.localise(message);
            Ok(Err((
                Verdict::CompileError { message, line },
                String::new(),
            )))
        };
        let workshop = Workshop::new(submission, cancel)?;
        let command = match (submission.language.0.build)(&workshop)? {
            Build::Ready(command) => command,
            Build::Failed(errors) => return refused(&errors),
        };
        let candidates = workshop.candidates.clone();
        let mut program = Self {
            session: None,
            workshop,
            command,
            entry: String::new(),
            reachable_only: false,
        };

        // A file may use one entry point's name for a helper of another. The examples tell.
        let (mut best, mut load_failure) = (None, None);
        for candidate in &candidates {
            (program.entry, program.reachable_only) = candidate.clone();
            let (mut session, load) = program.workshop.start(command, &program.entry)?;
            match load {
                Load::Ready => program.session = Some(session),
                Load::Missing => continue,
                Load::Syntax(message) => return refused(&message),
                Load::Failed(outcome) => {
                    // A driver's crash is excused for the entry point that was defined before it.
                    let hopeless = !matches!(outcome, Outcome::Crashed(_));
                    load_failure = Some((outcome, session.take_prints()));
                    if hopeless { break } else { continue }
                }
            }
            if candidates.len() == 1 {
                return Ok(Ok(program));
            }
            let score = program.score()?;
            if best.is_none_or(|(highest, _)| score > highest) {
                best = Some((score, candidate));
            }
        }
        let Some((_, candidate)) = best else {
            return match load_failure {
                Some((outcome, printed)) => {
                    Ok(Err((program.failure(outcome, None, LOAD_TIME)?, printed)))
                }
                None => refused(&no_entry_point(submission)),
            };
        };
        (program.entry, program.reachable_only) = candidate.clone();
        program.restart();
        Ok(Ok(program))
    }

    /// How many examples with a route the entry point answers at all, and how many rightly.
    fn score(&mut self) -> Result<(usize, usize), Error> {
        let (mut answered, mut right) = (0, 0);
        for example in self.workshop.submission.exercise.examples() {
            if example.expected >= 0 {
                let outcome = self.call(&example.input, CALL_TIME)?;
                answered += usize::from(outcome.answer().is_some());
                right += usize::from(outcome.is(example.expected));
            }
        }
        Ok((answered, right))
    }
}

fn no_entry_point(submission: &Submission) -> String {
    let Submission {
        exercise, language, ..
    } = *submission;
    let names: Vec<_> = exercise
        .0
        .entries
        .iter()
        .map(|e| format!("`{}`", e.name))
        .collect();
    format!(
        "{} has no entry point for {exercise}. Define {}, in camel or snake case, as a function \
         or a method of `Solution` that takes the input and returns an integer:\n\n{}",
        language.source_file(),
        names.join(" or "),
        exercise.code("starter", language).unwrap_or_default(),
    )
}
