//! Growing cases against a repair. A search that tries thousands of edits on the same cases finds
//! the one that slips through them, if any does, so those cases cannot be its only proof.

use fewest_exercises::{Answer, Exercise, Input, definition::Author, suite::Suite};

use super::{
    breeder::{Breeder, MOST_FUEL, Tried},
    lanes::Lanes,
};
use crate::{
    Error,
    author::Oracle,
    job::Job,
    program::Outcome,
    variants::{Metering, Runner, Variants},
};

const EFFORT: usize = 2_000_000;

pub struct Challenger<'a> {
    job: &'a Job,
    exercise: &'a Exercise,
    suite: &'a Suite,
    oracle: Oracle<'a>,
    /// The inputs that have refuted a repair, with their answers.
    refutations: Vec<(Input, Answer)>,
}

impl<'a> Challenger<'a> {
    pub fn new(job: &'a Job, exercise: &'a Exercise, suite: &'a Suite) -> Self {
        let (oracle, refutations) = (Oracle::new(job, exercise), Vec::new());
        Self {
            job,
            exercise,
            suite,
            oracle,
            refutations,
        }
    }

    /// Whether the edits are wrong on an input that refuted others.
    pub fn has_refuted(&self, variants: &Variants, edits: &[usize]) -> Result<bool, Error> {
        let mut runner = Runner::new(&variants.executable, Metering::Limited);
        runner.choose(variants.choice(edits).unwrap_or_default());
        for (input, answer) in &self.refutations {
            if let Some(ran) = runner.run(&[(input, MOST_FUEL as i32)])?.pop()
                && self.is_wrong(input, answer, &ran.outcome)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether they are wrong on an input that is grown by their own answers and work.
    pub fn refutes(&mut self, variants: &Variants, edits: &[usize]) -> Result<bool, Error> {
        let refutation = self.seek(variants, edits)?;
        Ok(refutation
            .map(|found| self.refutations.push(found))
            .is_some())
    }

    fn seek(&self, variants: &Variants, edits: &[usize]) -> Result<Option<(Input, Answer)>, Error> {
        if self.exercise.only_answers().is_some() {
            return Ok(None);
        }
        let mut lanes = Lanes::new(self.job, &variants.executable, Metering::Gauged);
        lanes.choose(&variants.choice(edits).unwrap_or_default());
        let mut breeder = Breeder::new(self.job, self.exercise, lanes, &|_| {});
        // Other inputs than those that the model was given.
        breeder.rng = breeder.rng.fork();
        let seeds: Vec<_> = self.suite.small.iter().map(|case| &case.input).collect();
        breeder.sow(&seeds, EFFORT / 8)?;
        let until = breeder.spent + EFFORT;
        while breeder.spent < until
            && let Some(tried) = breeder.breed(EFFORT)?
        {
            let ended = |tried| match tried {
                Tried::Answered(made) => Some((
                    made.input.clone(),
                    Outcome::Returned(made.answer.clone(), <_>::default()),
                )),
                Tried::Failed(input, outcome) => outcome.has_ended().then_some((input, outcome)),
            };
            let calls: Vec<_> = tried.into_iter().filter_map(ended).collect();
            let inputs: Vec<_> = calls.iter().map(|(input, _)| input).collect();
            let answers = match self.oracle.answers_if_any(&inputs) {
                // A fault in the model is for `verify` to report, and is no evidence against a repair.
                Err(Error::Exercise(_)) => continue,
                answers => answers?,
            };
            for ((input, outcome), answer) in calls.into_iter().zip(answers) {
                if let Some(answer) = answer
                    && !(variants.executable.reachable_only && answer.is_no_route())
                    && self.is_wrong(&input, &answer, &outcome)?
                {
                    return Ok(Some((input, answer)));
                }
            }
        }
        Ok(None)
    }

    fn is_wrong(&self, input: &Input, answer: &Answer, outcome: &Outcome) -> Result<bool, Error> {
        Ok(outcome.has_ended() && !self.oracle.accepts(input, answer, outcome)?)
    }
}
