//! Which inputs an exercise allows, their right answers, and whether another answer is right too.

use std::sync::{Mutex, PoisonError};

use fewest_exercises::{
    Answer, Definition, Error::OutsideLimits, Input, definition::Author, suite::Case,
};
use fewest_languages::Language;

use super::program::AuthorsProgram;
use crate::{
    Error,
    job::Job,
    program::{Outcome, Program},
};

pub struct Oracle<'a> {
    job: &'a Job,
    exercise: &'a Definition,
    model: Helper<'a>,
    valid: Option<Helper<'a>>,
    checker: Option<Helper<'a>>,
}

/// One of the author's files, which is built on first need.
struct Helper<'a> {
    stem: &'static str,
    /// What it defines, unless that is the exercise's own function.
    task: Option<Definition>,
    program: Mutex<Option<AuthorsProgram<'a>>>,
}

impl<'a> Oracle<'a> {
    pub fn new(job: &'a Job, exercise: &'a Definition) -> Self {
        let helper = |stem, task| Helper {
            stem,
            task,
            program: Mutex::default(),
        };
        let predicate = |stem, function, answers| {
            let found = Language::sources(exercise, stem).next();
            found.map(|_| helper(stem, Some(exercise.predicate(function, answers))))
        };
        Self {
            job,
            exercise,
            model: helper("model", None),
            valid: predicate("valid", "valid", &[]),
            checker: predicate("checker", "check", &["expected", "actual"]),
        }
    }

    /// The same, with a model that has been built already.
    pub fn with_model(
        job: &'a Job,
        exercise: &'a Definition,
        language: Language,
        program: Program,
    ) -> Self {
        let mut oracle = Self::new(job, exercise);
        let name = format!("model.{}", language.extension());
        oracle.model.program = Some(AuthorsProgram {
            program,
            owner: exercise,
            name,
        })
        .into();
        oracle
    }

    fn with<T>(
        &self,
        helper: &Helper<'a>,
        work: impl FnOnce(&mut AuthorsProgram<'a>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut kept = (helper.program.lock()).unwrap_or_else(PoisonError::into_inner);
        let task = helper.task.as_ref().unwrap_or(self.exercise);
        let program = match kept.take() {
            Some(program) => program,
            None => AuthorsProgram::build(self.job, self.exercise, helper.stem, task, None)?,
        };
        work(kept.insert(program))
    }

    /// Whether each arranged input keeps to the limits, to the puzzle's rules and to `valid`.
    pub fn allows(&self, inputs: &[&Input]) -> Result<Vec<bool>, Error> {
        let mut allowed = self.exercise.allows(inputs)?;
        let within = inputs.iter().zip(&allowed).filter(|(_, allowed)| **allowed);
        let within: Vec<_> = within.map(|(input, _)| *input).collect();
        let mut valid = self.are_valid(&within)?.into_iter();
        for allowed in allowed.iter_mut().filter(|allowed| **allowed) {
            *allowed = valid.next() == Some(true);
        }
        Ok(allowed)
    }

    fn are_valid(&self, inputs: &[&Input]) -> Result<Vec<bool>, Error> {
        let Some(valid) = &self.valid else {
            return Ok(vec![true; inputs.len()]);
        };
        let answers = self.with(valid, |valid| valid.typed_answers(inputs))?;
        Ok(answers.iter().map(is_yes).collect())
    }

    /// A user's input with its arguments in order, or else why it is not allowed.
    pub fn admit(&self, input: &Input) -> Result<Input, Error> {
        let input = self.exercise.admit(input)?;
        if self.are_valid(&[&input])? != [true] {
            let input = input.typed();
            let cause = format!("{input:.200} breaks a condition in the statement");
            return Err(OutsideLimits(cause).into());
        }
        Ok(input)
    }

    /// The answers to inputs that are allowed.
    pub fn answers(&self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        let solved = inputs.iter().map(|input| self.exercise.solve(input));
        match solved.collect::<Option<Result<_, _>>>() {
            Some(answers) => Ok(answers?),
            None => self.with(&self.model, |model| model.typed_answers(inputs)),
        }
    }

    pub fn answer(&self, input: &Input) -> Result<Answer, Error> {
        Ok(self.answers(&[input])?.remove(0))
    }

    /// The answer to an arranged input, or nothing if the exercise could not give it.
    pub fn answer_if_allowed(&self, input: &Input) -> Result<Option<Answer>, Error> {
        if self.exercise.signature.admit(input).is_err() || self.are_valid(&[input])? != [true] {
            return Ok(None);
        }
        match self.exercise.solve(input) {
            Some(solved) => Ok(solved.ok().filter(|answer| *answer != Answer::Unknown)),
            None => Ok(self.answers_if_any(&[input])?.remove(0)),
        }
    }

    /// The one test of an answer: it is the expected one, or the checker accepts it.
    pub fn is_right(
        &self,
        input: &Input,
        expected: &Answer,
        actual: &Answer,
    ) -> Result<bool, Error> {
        Ok(self.exercise.is_same(expected, actual)
            || self.checked(input, expected, actual, AuthorsProgram::answer_if_any)?)
    }

    /// Whether the call returned a right answer.
    pub fn accepts(
        &self,
        input: &Input,
        expected: &Answer,
        outcome: &Outcome,
    ) -> Result<bool, Error> {
        let actual = outcome.answer();
        actual.map_or(Ok(false), |actual| self.is_right(input, expected, actual))
    }

    pub fn passes(&self, case: &Case, outcome: &Outcome) -> Result<bool, Error> {
        self.accepts(&case.input, &case.answer, outcome)
    }

    /// The call crashed or returned a wrong answer, which no limit or slow machine explains.
    pub fn misses(&self, case: &Case, outcome: &Outcome) -> Result<bool, Error> {
        Ok(outcome.has_ended() && !self.passes(case, outcome)?)
    }

    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    /// Fails if there is a checker, and it fails on the exercise's own answer or refuses it.
    pub fn try_checker(&self, input: &Input, answer: &Answer) -> Result<(), Error> {
        let strictly = |checker: &mut AuthorsProgram, call: &Input| {
            let verdict = checker.typed_answers(&[call])?.remove(0);
            if !is_yes(&verdict) {
                let (input, answer) = (input.typed(), answer.to_string());
                let message = format!(
                    "on {input:.200} it refuses {answer:.200}, which is the model's answer"
                );
                return Err(checker.blame(message));
            }
            Ok(Some(verdict))
        };
        self.checked(input, answer, answer, strictly).map(drop)
    }

    /// Whether a checker says yes, when it is called in this way.
    fn checked(
        &self,
        input: &Input,
        expected: &Answer,
        actual: &Answer,
        call: impl FnOnce(&mut AuthorsProgram<'a>, &Input) -> Result<Option<Answer>, Error>,
    ) -> Result<bool, Error> {
        let Some(
            checker @ Helper {
                task: Some(task), ..
            },
        ) = &self.checker
        else {
            return Ok(false);
        };
        let given = input.arguments().into_iter().cloned().map(Some);
        let returns = self.exercise.signature.returns;
        let answers = [expected, actual].map(|answer| answer.as_argument(returns));
        let Some(arguments) = given.chain(answers).collect() else {
            return Ok(false);
        };
        let verdict = self.with(checker, |checker| {
            call(checker, &task.signature.input(arguments))
        })?;
        Ok(verdict.as_ref().is_some_and(is_yes))
    }
}

fn is_yes(answer: &Answer) -> bool {
    *answer == Answer::Bool(true)
}

impl Author for Oracle<'_> {
    type Error = Error;

    fn allows(&self, inputs: &[&Input]) -> Result<Vec<bool>, Error> {
        self.allows(inputs)
    }

    fn answers(&self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        self.answers(inputs)
    }

    fn answers_if_any(&self, inputs: &[&Input]) -> Result<Vec<Option<Answer>>, Error> {
        match self
            .exercise
            .skip_failures
            .filter(|_| self.exercise.puzzle.is_none() && self.exercise.stored.is_none())
        {
            Some(limit) => self.with(&self.model, |model| model.usable_answers(inputs, limit)),
            None => Ok(self.answers(inputs)?.into_iter().map(Some).collect()),
        }
    }

    fn is_right(&self, input: &Input, expected: &Answer, actual: &Answer) -> Result<bool, Error> {
        self.is_right(input, expected, actual)
    }
}
