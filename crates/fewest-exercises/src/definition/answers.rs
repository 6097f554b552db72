//! Where the right answers come from: the library, a solver in Rust, or else the exercise's code.

use super::{Definition, Entry, Files, MANIFEST, Stated};
use crate::{
    Answer, Error, Input, Type,
    code::Code,
    signature::{Parameter, Signature},
};

/// What an exercise's author says of inputs and answers. That may take running their code, which
/// is for a higher layer to do.
pub trait Author {
    type Error: From<Error>;

    /// Whether each arranged input is one that the exercise could give.
    fn allows(&self, inputs: &[&Input]) -> Result<Vec<bool>, Self::Error>;

    /// The answers to inputs that are allowed.
    fn answers(&self, inputs: &[&Input]) -> Result<Vec<Answer>, Self::Error>;

    /// The same, with none where the model fails and the exercise skips such inputs.
    fn answers_if_any(&self, inputs: &[&Input]) -> Result<Vec<Option<Answer>>, Self::Error> {
        Ok(self.answers(inputs)?.into_iter().map(Some).collect())
    }

    /// Whether `actual` is right, where the exercise's own answer is `expected`.
    fn is_right(
        &self,
        input: &Input,
        expected: &Answer,
        actual: &Answer,
    ) -> Result<bool, Self::Error>;
}

/// For a built-in exercise, which has its answers in Rust.
impl Author for Definition {
    type Error = Error;

    fn allows(&self, inputs: &[&Input]) -> Result<Vec<bool>, Error> {
        let allows = |input: &&Input| {
            self.signature.admit(input).is_ok()
                && (self.puzzle.is_none() || self.admitted_puzzle(input).is_ok())
        };
        Ok(inputs.iter().map(allows).collect())
    }

    fn answers(&self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        let solve = |input| self.solve(input).expect("a built-in exercise has a solver");
        inputs.iter().copied().map(solve).collect()
    }

    fn is_right(&self, _: &Input, expected: &Answer, actual: &Answer) -> Result<bool, Error> {
        Ok(self.is_same(expected, actual))
    }
}

impl Definition {
    /// The answer to an input that the signature admits, unless only the model can give it. A
    /// puzzle may still refuse the input.
    pub fn solve(&self, input: &Input) -> Option<Result<Answer, Error>> {
        if let Some(stored) = self.only_answers() {
            return Some(Ok(stored.answer(input)));
        }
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

    /// Whether `actual` is the `expected` answer, in any order that is allowed. A checker may
    /// accept others too.
    pub fn is_same(&self, expected: &Answer, actual: &Answer) -> bool {
        actual.counts_as(expected) || self.any_order && actual.sorted() == expected.sorted()
    }

    /// What `valid.EXT` or `checker.EXT` has to define: a function that takes the exercise's
    /// arguments and this many answers, and says yes or no.
    pub fn predicate(&self, function: &str, answers: &[&str]) -> Self {
        let mut parameters = self.signature.parameters.clone();
        let answer = |name: &&str| Parameter::unlimited(name, self.signature.returns);
        parameters.extend(answers.iter().map(answer));
        Self {
            entries: vec![Entry::new(function, false)],
            signature: Signature {
                parameters,
                returns: Type::Bool,
            },
            files: Files::new(),
            puzzle: None,
            stated_examples: Vec::new(),
            stated_cases: Vec::new(),
            any_order: false,
            code: Code::NONE,
            ..self.clone()
        }
    }

    /// The answers to what `exercise.toml` spells out. One that it states has to be right.
    pub(crate) fn confirm<A: Author>(
        &self,
        stated: &[Stated],
        author: &A,
    ) -> Result<Vec<Answer>, A::Error> {
        let confirm = |Stated {
                           input,
                           answer: given,
                           line,
                           ..
                       }: &Stated| {
            let blame = |message| Err(self.blame(MANIFEST, Some(*line), message).into());
            if let Err(Error::OutsideLimits(cause)) = self.admitted_puzzle(input) {
                return blame(format!("{cause}; change these arguments"));
            }
            if author.allows(&[input])? != [true] {
                return blame("`valid` does not allow this input; change one or the other".into());
            }
            let answer = author.answers(&[input])?.remove(0);
            match given {
                Some(given) if !author.is_right(input, &answer, given)? => blame(format!(
                    "the answer is given as {given}, but is worked out to be {answer}; correct this line or the model"
                )),
                // The explanation speaks of the one that is given.
                _ => Ok(given.clone().unwrap_or(answer)),
            }
        };
        stated.iter().map(confirm).collect()
    }
}
