//! Where the right answers come from: the library, a solver in Rust, or else the exercise's model.

use super::{Definition, MANIFEST, Stated};
use crate::{Answer, Error, Input};

/// Runs the exercise's model, which is for a higher layer to do.
pub type Model<'a, E> = &'a dyn Fn(&[&Input]) -> Result<Vec<Answer>, E>;

/// For a built-in exercise, which has its answers in Rust.
pub fn without_model(_: &[&Input]) -> Result<Vec<Answer>, Error> {
    unreachable!("a built-in exercise has a solver")
}

impl Definition {
    /// The answer to an input that the signature admits, unless only the model can give it. A
    /// puzzle may still refuse the input.
    pub fn solve(&self, input: &Input) -> Option<Result<Answer, Error>> {
        let Some(puzzle) = self.puzzle else {
            return self.code.solve.map(|solve| Ok(solve(input)));
        };
        Some(self.admitted_puzzle(input).map(|solved| {
            Answer::Integer(match puzzle.count_modulo {
                Some(modulus) => solved.count_routes_modulo(modulus).cast_signed(),
                None => solved.fewest_moves().map_or(-1, i64::from),
            })
        }))
    }

    /// The answers to inputs that are within the limits.
    pub fn answers<E: From<Error>>(
        &self,
        inputs: &[&Input],
        model: Model<E>,
    ) -> Result<Vec<Answer>, E> {
        let solved: Option<Result<_, _>> = inputs.iter().map(|input| self.solve(input)).collect();
        solved.map_or_else(|| model(inputs), |answers| Ok(answers?))
    }

    /// The answers to what `exercise.toml` spells out, which have to be the ones that it states.
    pub(crate) fn confirm<E: From<Error>>(
        &self,
        stated: &[Stated],
        model: Model<E>,
    ) -> Result<Vec<Answer>, E> {
        let confirm = |case: &Stated| {
            let blame = |message| Err(self.blame(MANIFEST, Some(case.line), message).into());
            if let Err(Error::OutsideLimits(cause)) = self.admitted_puzzle(&case.input) {
                return blame(format!("{cause}; change these arguments"));
            }
            let answer = self.answers(&[&case.input], model)?.remove(0);
            match &case.answer {
                Some(given) if *given != answer => blame(format!(
                    "the answer is given as {given}, but is worked out to be {answer}; correct this line or the model"
                )),
                _ => Ok(answer),
            }
        };
        stated.iter().map(confirm).collect()
    }
}
