//! The right answer to any input.

use std::cell::RefCell;

use fewest_exercises::{Answer, Definition, Input};

use super::program::AuthorsProgram;
use crate::{Error, job::Job};

pub struct Oracle<'a> {
    job: &'a Job,
    exercise: &'a Definition,
    /// Built on first need.
    model: RefCell<Option<AuthorsProgram<'a>>>,
}

impl<'a> Oracle<'a> {
    pub fn new(job: &'a Job, exercise: &'a Definition) -> Self {
        let model = RefCell::default();
        Self {
            job,
            exercise,
            model,
        }
    }

    /// The answers to inputs that are within the limits.
    pub fn answers(&self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        self.exercise.answers(inputs, &|inputs| {
            let model = match self.model.take() {
                Some(model) => model,
                None => {
                    AuthorsProgram::build(self.job, self.exercise, "model", self.exercise, None)?
                }
            };
            self.model.borrow_mut().insert(model).typed_answers(inputs)
        })
    }

    pub fn answer(&self, input: &Input) -> Result<Answer, Error> {
        Ok(self.answers(&[input])?.remove(0))
    }

    /// The answer to an arranged input, or nothing if the exercise could not give it.
    pub fn answer_if_allowed(&self, input: &Input) -> Result<Option<Answer>, Error> {
        if self.exercise.signature.admit(input).is_err() {
            return Ok(None);
        }
        match self.exercise.solve(input) {
            Some(solved) => Ok(solved.ok()),
            None => self.answer(input).map(Some),
        }
    }
}
