//! What every phase of a check may consult, and none changes.

use std::time::Duration;

use fewest_exercises::{
    Answer, Exercise, Input,
    limits::{CALL_TIME, SMALL_POSITIONS},
    suite::{Case, Suite},
};
use fewest_languages::Language;

use super::model::Model;
use crate::{Error, Submission, author::Oracle, job::Job, program::Program};

pub struct Setting<'a> {
    pub job: &'a Job,
    pub exercise: &'a Exercise,
    pub language: Language,
    pub suite: &'a Suite,
    pub oracle: Oracle<'a>,
    pub model: Model<'a>,
    reachable_only: bool,
    /// The solution may rightly rely on smaller sizes than were guessed.
    pub modest_only: bool,
}

impl<'a> Setting<'a> {
    pub fn new(
        job: &'a Job,
        submission: &'a Submission,
        suite: &'a Suite,
        program: &Program,
    ) -> Self {
        let (exercise, language) = (&submission.exercise, submission.file.language);
        Self {
            job,
            exercise,
            language,
            suite,
            oracle: Oracle::new(job, exercise),
            model: Model::new(job, exercise, language, suite),
            reachable_only: program.executable.reachable_only,
            modest_only: false,
        }
    }

    /// Those of the cases that this entry point has to answer.
    pub fn applicable(&self, cases: impl IntoIterator<Item = &'a Case>) -> Vec<&'a Case> {
        cases
            .into_iter()
            .filter(|case| self.is_applicable(&case.input, &case.answer))
            .collect()
    }

    pub fn is_applicable(&self, input: &Input, answer: &Answer) -> bool {
        !(answer.is_no_route() && self.reachable_only)
            && (!self.modest_only || self.exercise.is_modest(input))
    }

    /// The right answer, if the input is within the limits and this entry point's promise.
    pub fn answer_if_applicable(&self, input: &Input) -> Result<Option<Answer>, Error> {
        let answer = self.oracle.answer_if_allowed(input)?;
        Ok(answer.filter(|answer| self.is_applicable(input, answer)))
    }

    /// The limit on a call that is not in the race.
    pub fn limit_on(&self, case: &Case) -> Duration {
        match case.input.positions() > SMALL_POSITIONS {
            true => self.exercise.time_limit,
            false => CALL_TIME,
        }
    }
}
