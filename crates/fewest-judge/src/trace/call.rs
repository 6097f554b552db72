//! From a submission and an input to a trace.

use super::{Ending, Recording, Trace};
use crate::{
    Cancel, Error, Input, Submission, Verdict,
    exercise::Oracle,
    limits::{CALL_TIME, counted},
    program::{Mode, Program, Refusal},
    session::Outcome,
};

const NO_ROUTE: &str =
    "it has no route, and a function of this name is only given inputs that have one";

impl Submission {
    /// Calls the solution on one small input, and records its variables before each of its own
    /// lines. The steps are capped in number, size and time. Past a cap the call runs on untraced,
    /// with the usual 2 s of CPU time.
    ///
    /// # Errors
    ///
    /// [`Error::TooLargeToTrace`], [`Error::MissingDebugger`], and those of [`run`](Self::run).
    ///
    /// ```no_run
    /// use fewest_judge::{Cancel, Input, Submission};
    ///
    /// let source = "def min_jumps(nums):\n    last = len(nums) - 1\n    return last";
    /// let submission = Submission::new("range-jumps".parse()?, "python".parse()?, source);
    /// let trace = submission.trace(&Input::Array(vec![1, 1, 0]), &Cancel::new())?;
    /// assert_eq!(trace.steps[1].line, 3);
    /// assert_eq!(trace.steps[1].variable("last"), Some(&2.into()));
    /// assert!(trace.passed());
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn trace(&self, input: &Input, cancel: &Cancel) -> Result<Trace, Error> {
        self.language.tracer()?;
        let input = self.exercise.admit(input)?;
        if input.positions() > Trace::MAX_POSITIONS {
            return Err(Error::TooLargeToTrace(input.positions()));
        }
        let expected = Oracle::new(self.exercise, cancel)
            .answers(&[&input])?
            .remove(0);
        let mut recording = Recording::new(&self.code);
        let finish = match Program::build_in(Mode::Traced, self, cancel, &mut || {})? {
            Ok(program) if program.reachable_only && expected.is_no_route() => {
                return Err(Error::OutsideLimits(NO_ROUTE.to_owned()));
            }
            Ok(program) => self.record(program, &input, &mut recording, cancel)?,
            Err(refusal) => {
                self.language.try_toolchain(cancel)?;
                Finish::refused(refusal, &recording)
            }
        };
        Ok(Trace {
            input,
            expected,
            steps: recording.steps,
            ending: finish.ending,
            printed: finish.printed,
            notes: finish.note.into_iter().collect(),
        })
    }

    fn record(
        &self,
        mut program: Program,
        input: &Input,
        recording: &mut Recording,
        cancel: &Cancel,
    ) -> Result<Finish, Error> {
        let (traced, printed) = program.call_traced(input, recording)?;
        let crashed_when_traced = matches!(traced, Some(Outcome::Crashed(_)));
        let (outcome, printed) = match traced {
            Some(returned @ Outcome::Returned(..)) => (returned, printed),
            // A tracer and its build cost time, memory and stack, so only a usual call can fail.
            _ => {
                program = match Program::build(self, cancel, &mut || {})? {
                    Ok(usual) => usual,
                    Err(refusal) => return Ok(Finish::refused(refusal, recording)),
                };
                let usual = program.call_with_output(input, CALL_TIME)?;
                recording.is_capped |= usual.0.answer().is_some();
                usual
            }
        };
        let steps = counted(recording.steps.len(), "step");
        let note = match outcome {
            Outcome::Returned(..) if crashed_when_traced => Some(format!(
                "The traced call crashed after {steps}. The answer is from a call that was not traced."
            )),
            _ if !recording.is_capped => None,
            Outcome::Returned(..) => Some(format!(
                "The trace ends after {steps}, and the call ran on without it. A smaller input may fit whole."
            )),
            _ => Some(format!(
                "The trace ends after {steps}, and the call ran on without it."
            )),
        };
        let ending = match outcome {
            Outcome::Returned(answer, _) => Ending::Returned(answer.abridged()),
            failed => ending(program.failure(failed, Some(input), CALL_TIME)?, recording),
        };
        Ok(Finish {
            ending,
            printed: program.printed_on_load + &printed,
            note,
        })
    }
}

/// What is known only once the call is over.
struct Finish {
    ending: Ending,
    printed: String,
    note: Option<String>,
}

impl Finish {
    fn refused(Refusal { verdict, printed }: Refusal, recording: &Recording) -> Self {
        Self {
            ending: ending(verdict, recording),
            printed,
            note: None,
        }
    }
}

fn ending(failure: Verdict, recording: &Recording) -> Ending {
    match failure {
        Verdict::CompileError { message, line } => Ending::CompileError { message, line },
        Verdict::Crashed { message, line, .. } => Ending::Crashed {
            message,
            line: line.or(recording.last_line()),
        },
        stopped => Ending::Stopped {
            reason: stopped.summary(),
            circling: recording.circling(),
        },
    }
}
