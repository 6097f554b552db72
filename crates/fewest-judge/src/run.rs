//! Trying a solution on a few chosen inputs, without a verdict on the whole.

use serde::Serialize;

use crate::{
    Answer, Cancel, Error, Input, Submission, Verdict,
    exercise::Oracle,
    limits::{CALL_TIME, SMALL_POSITIONS},
    program::{Program, Refusal},
    session::Outcome,
};

/// The result of [`Submission::run`], which has an example.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// Why no call could be made: a compile error, or a failure while the file was loading.
    pub failure: Option<Verdict>,
    /// What the file's top level printed.
    pub printed: String,
    /// The calls, in the order of the inputs.
    pub calls: Vec<Call>,
}

/// One call of a [`Run`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Call {
    /// The arguments.
    pub input: Input,
    /// The right answer where that is an integer, as [`Exercise::expected`](crate::Exercise::expected) gives it.
    #[serde(skip)]
    pub expected: i64,
    /// The right answer, of any type. It serialises as `expected`.
    #[serde(rename = "expected")]
    pub answer: Answer,
    /// What the solution returned, if it did.
    pub actual: Option<Answer>,
    /// Whether that is the right answer.
    pub passed: bool,
    /// The call's CPU time, if it returned.
    pub seconds: Option<f64>,
    /// Why it did not return: it crashed, or ran out of time or memory.
    pub failure: Option<Verdict>,
    /// What it printed. The middle of a long output is left out.
    pub printed: String,
}

impl Submission {
    /// Compiles the solution and calls it on each input, in one process as a check does. A call
    /// gets 2 s of CPU time, or 10 s past 400 positions. `jump`, which is promised a route, is
    /// not called on inputs that have none.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideLimits`] for an input that the exercise could not give, and those of
    /// [`check`](Self::check).
    ///
    /// ```
    /// use fewest_judge::{Cancel, Input, Submission};
    ///
    /// let source = r#"fn min_jumps(arr: &[i32]) -> i32 { println!("{arr:?}"); 1 }"#;
    /// let submission = Submission::new("range-jumps".parse()?, "rust".parse()?, source);
    /// let run = submission.run(&[Input::Array(vec![2, 1, 1])], &Cancel::new())?;
    /// assert!(run.calls[0].passed);
    /// assert_eq!(run.calls[0].printed, "[2, 1, 1]\n");
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn run(&self, inputs: &[Input], cancel: &Cancel) -> Result<Run, Error> {
        let inputs = inputs.iter().map(|input| self.exercise.admit(input));
        let inputs = inputs.collect::<Result<Vec<_>, _>>()?;
        let answers =
            Oracle::new(self.exercise, cancel).answers(&inputs.iter().collect::<Vec<_>>())?;
        let mut calls = Vec::new();
        let mut program = match Program::build(self, cancel, &mut || {})? {
            Ok(program) => program,
            Err(Refusal { verdict, printed }) => {
                self.language.try_toolchain(cancel)?;
                return Ok(Run {
                    failure: Some(verdict),
                    printed,
                    calls,
                });
            }
        };
        for (input, answer) in inputs.iter().zip(answers) {
            if program.reachable_only && answer.is_no_route() {
                continue;
            }
            let limit = CALL_TIME
                * if input.positions() > SMALL_POSITIONS {
                    5
                } else {
                    1
                };
            let (outcome, printed) = program.call_with_output(input, limit)?;
            let passed = outcome.is(&answer);
            let (actual, seconds, failure) = match outcome {
                Outcome::Returned(answer, time) => {
                    (Some(answer.abridged()), Some(time.as_secs_f64()), None)
                }
                failed => (
                    None,
                    None,
                    Some(program.failure(failed, Some(input), limit)?),
                ),
            };
            let input = input.clone();
            calls.push(Call {
                input,
                expected: answer.as_integer(),
                answer,
                actual,
                passed,
                seconds,
                failure,
                printed,
            });
        }
        Ok(Run {
            failure: None,
            printed: program.printed_on_load,
            calls,
        })
    }

    /// [`run`](Self::run) on the exercise's worked examples.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check).
    pub fn run_examples(&self, cancel: &Cancel) -> Result<Run, Error> {
        let examples = self.exercise.examples().into_iter();
        self.run(
            &examples.map(|example| example.input).collect::<Vec<_>>(),
            cancel,
        )
    }
}
