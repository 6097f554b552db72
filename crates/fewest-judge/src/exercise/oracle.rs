//! Where the right answers come from: the library, a solver in Rust, or the exercise's model.

use std::{ops::ControlFlow, path::PathBuf, time::Duration};

use super::{Example, definition::Stated, manifest};
use crate::{
    Answer, Cancel, Error, Exercise, Input, Language, Submission, Verdict, program::Program,
    session::Outcome,
};

/// An author's code is trusted to be right, so this only stops a runaway.
const AUTHOR_TIME: Duration = Duration::from_secs(20);

pub struct Oracle {
    exercise: Exercise,
    cancel: Cancel,
    /// Built on first need.
    model: Option<AuthorsProgram>,
}

impl Oracle {
    pub fn new(exercise: Exercise, cancel: &Cancel) -> Self {
        Self {
            exercise,
            cancel: cancel.clone(),
            model: None,
        }
    }

    /// The answer to an arranged input, or nothing if the exercise could not give it.
    pub fn answer_if_allowed(&mut self, input: &Input) -> Result<Option<Answer>, Error> {
        if self.exercise.0.signature.admit(input).is_err() {
            return Ok(None);
        }
        match self.answers(&[input]) {
            Err(Error::OutsideLimits(_)) => Ok(None),
            answers => Ok(answers?.pop()),
        }
    }

    /// The answers to inputs that are within the limits.
    pub fn answers(&mut self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        let exercise = self.exercise;
        if let Some(puzzle) = exercise.0.puzzle {
            let solve = |input: &&Input| {
                let solved = exercise.admitted_puzzle(input)?;
                Ok(Answer::Integer(match puzzle.count_modulo {
                    Some(modulus) => solved.count_routes_modulo(modulus).cast_signed(),
                    None => solved.fewest_moves().map_or(-1, i64::from),
                }))
            };
            return inputs.iter().map(solve).collect();
        }
        if let Some(solve) = exercise.0.code.solve {
            return Ok(inputs.iter().copied().map(solve).collect());
        }
        let model = match self.model.take() {
            Some(model) => model,
            None => AuthorsProgram::build(exercise, "model", exercise, None, &self.cancel)?,
        };
        self.model.insert(model).typed_answers(inputs)
    }

    /// The answers to what `exercise.toml` spells out, which have to be the ones that it states.
    pub fn confirm(&mut self, stated: &[Stated]) -> Result<Vec<Answer>, Error> {
        let confirm = |case: &Stated| {
            let message = match self.answers(&[&case.input]).map(|mut it| it.remove(0)) {
                Ok(answer) => match &case.answer {
                    Some(given) if *given != answer => format!(
                        "the answer is given as {given}, but is worked out to be {answer}; correct this line or the model"
                    ),
                    _ => return Ok(answer),
                },
                Err(Error::OutsideLimits(cause)) => format!("{cause}; change these arguments"),
                Err(error) => return Err(error),
            };
            let file = self.exercise.path_of(manifest::FILE);
            Err(Error::BadExercise {
                file,
                line: Some(case.line),
                message,
            })
        };
        stated.iter().map(confirm).collect()
    }
}

impl Exercise {
    pub(super) fn answer_examples(self, cancel: &Cancel) -> Result<Vec<Example>, Error> {
        let stated = &self.0.stated_examples;
        let example = |(stated, answer): (&'static Stated, Answer)| Example {
            input: stated.input.clone(),
            expected: answer.as_integer(),
            answer,
            explanation: &stated.explanation,
        };
        let answers = Oracle::new(self, cancel).confirm(stated)?;
        Ok(stated.iter().zip(answers).map(example).collect())
    }
}

/// A model, a brute force or a generator. Its faults are errors in the exercise, not verdicts.
pub struct AuthorsProgram {
    pub program: Program,
    pub file: PathBuf,
}

impl AuthorsProgram {
    /// Builds `owner`'s file of this stem, as a solution to `task`. It takes the `preferred`
    /// language, or else the first that can run here.
    pub fn build(
        owner: Exercise,
        stem: &str,
        task: Exercise,
        preferred: Option<Language>,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let mut sources: Vec<(Language, _)> = owner.sources(stem).collect();
        sources
            .sort_by_key(|&(language, _)| (Some(language) != preferred, !language.is_available()));
        let (language, source) = sources[0];
        let name = format!("{stem}.{}", language.extension());
        let file = owner.path_of(&name);
        let mut submission = Submission::new(task, language, source).named(&name);
        if let Some(folder) = owner.folder() {
            submission = submission.beside(folder);
        }
        match Program::build(&submission, cancel, &mut || {})? {
            Ok(program) => Ok(Self { program, file }),
            Err(refusal) => {
                language.try_toolchain(cancel)?;
                Err(blame(file, &refusal.verdict))
            }
        }
    }

    /// What it returns for each input, of whatever type.
    pub fn answers(&mut self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        let mut answers = Vec::new();
        let failed = self
            .program
            .stream(inputs, AUTHOR_TIME, |_, outcome| match outcome {
                Outcome::Returned(answer, _) => {
                    answers.push(answer);
                    ControlFlow::Continue(())
                }
                failure => ControlFlow::Break(failure),
            })?;
        let Some(outcome) = failed else {
            return Ok(answers);
        };
        let verdict = self
            .program
            .failure(outcome, Some(inputs[answers.len()]), AUTHOR_TIME)?;
        Err(blame(self.file.clone(), &verdict))
    }

    pub fn typed_answers(&mut self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        let answers = self.answers(inputs)?;
        match answers.iter().position(|it| matches!(it, Answer::Other(_))) {
            None => Ok(answers),
            Some(at) => Err(Error::BadExercise {
                file: self.file.clone(),
                line: None,
                message: format!(
                    "on {:.200} it returns {}, which is not of the type that `returns` declares",
                    inputs[at].to_string(),
                    answers[at].clone().abridged()
                ),
            }),
        }
    }
}

pub fn blame(file: PathBuf, verdict: &Verdict) -> Error {
    let on = verdict
        .input()
        .map(|input| format!(" on {:.200}", input.to_string()));
    Error::BadExercise {
        file,
        line: verdict.line(),
        message: format!(
            "it fails{}, and has to be mended first:\n{}",
            on.unwrap_or_default(),
            verdict.summary()
        ),
    }
}
