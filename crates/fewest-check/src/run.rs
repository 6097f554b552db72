//! Trying a solution on a few chosen inputs, without a verdict on the whole.

use serde::Serialize;

use fewest_exercises::{
    Answer, Input,
    limits::{CALL_TIME, SMALL_POSITIONS},
    text::counted,
};
use fewest_languages::toolchain::Mode;

use crate::{
    Error, Submission, Verdict,
    author::{Oracle, try_toolchain},
    job::Job,
    program::{Blueprint, Observed, Outcome, Refusal, confined},
};

/// The result of [`Judge::run`](crate::Judge::run).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// Why no call could be made: a compile error, or a failure while the file was loading.
    pub failure: Option<Verdict>,
    /// What the file's top level printed.
    pub printed: String,
    /// The calls, in the order of the inputs.
    pub calls: Vec<Call>,
    /// What else the learner should know, as in a report.
    pub notes: Vec<String>,
}

/// One call of a [`Run`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Call {
    /// The arguments.
    pub input: Input,
    /// The right answer.
    pub expected: Answer,
    /// What the solution returned, if it did.
    pub actual: Option<Answer>,
    /// Whether that is the right answer, as far as is [known](Self::is_unchecked).
    pub passed: bool,
    /// The call's CPU time, if it returned.
    pub seconds: Option<f64>,
    /// Why it did not return: it crashed, or ran out of time or memory.
    pub failure: Option<Verdict>,
    /// What it printed. The middle of a long output is left out.
    pub printed: String,
}

impl Call {
    /// It returned an answer, and the exercise is a pack that does not hold the right one.
    pub fn is_unchecked(&self) -> bool {
        self.passed && self.expected == Answer::Unknown
    }
}

impl Run {
    /// Why an input has no call.
    pub const NO_ROUTE: &str = "A function of this name is not given inputs that have no route.";

    /// Whether there were calls, and all were right.
    pub fn passed(&self) -> bool {
        !self.calls.is_empty() && self.calls.iter().all(|call| call.passed)
    }

    /// Such as "Right on 1 of 2 examples", where `noun` is "example".
    pub fn score(&self, noun: &str) -> String {
        let checked = self.calls.iter().filter(|call| !call.is_unchecked());
        let (right, checked) = (
            checked.clone().filter(|call| call.passed).count(),
            checked.count(),
        );
        match self.calls.len() - checked {
            0 => format!("Right on {right} of {}", counted(checked, noun)),
            others if checked == 0 => {
                format!("Ran {}, which the pack cannot check", counted(others, noun))
            }
            others => format!(
                "Right on {right} of {}; the pack cannot check {others} more",
                counted(checked, noun)
            ),
        }
    }
}

pub fn run(job: &Job, submission: &Submission, inputs: &[Input]) -> Result<Run, Error> {
    let oracle = Oracle::new(job, &submission.exercise);
    let inputs = inputs.iter().map(|input| oracle.admit(input));
    let inputs = inputs.collect::<Result<Vec<_>, _>>()?;
    let answers = oracle.answers(&Vec::from_iter(&inputs))?;
    let mut calls = Vec::new();
    let blueprint = Blueprint::of(submission);
    let built = blueprint.with_checked(job, || blueprint.build(job, Mode::Optimised))?;
    let (mut program, mut checked) = match built {
        Ok(programs) => programs,
        Err(Refusal { verdict, printed }) => {
            try_toolchain(job, submission.file.language)?;
            return Ok(Run {
                failure: Some(verdict),
                printed,
                calls,
                notes: Vec::new(),
            });
        }
    };
    for (input, expected) in inputs.into_iter().zip(answers) {
        if !program.has_to_give(&expected) {
            continue;
        }
        let is_large = input.positions() > SMALL_POSITIONS;
        let limit = CALL_TIME * if is_large { 5 } else { 1 };
        let mut call = (program.observe(&input, limit)?, &program);
        // On a large input a checked build may run out of stack where the usual one does not.
        if let Some(checked) = checked
            .as_mut()
            .filter(|_| !is_large && call.0.outcome.has_ended())
        {
            let again = checked.observe(&input, limit)?;
            if matches!(again.outcome, Outcome::Crashed(_)) {
                call = (again, checked);
            }
        }
        let (
            Observed {
                outcome, printed, ..
            },
            program,
        ) = call;
        let passed = oracle.accepts(&input, &expected, &outcome)?;
        let (actual, seconds, failure) = match outcome {
            Outcome::Returned(answer, time) => {
                (Some(answer.abridged()), Some(time.as_secs_f64()), None)
            }
            failed => (
                None,
                None,
                Some(program.failure(failed, Some(&input), limit)?),
            ),
        };
        calls.push(Call {
            input,
            expected,
            actual,
            passed,
            seconds,
            failure,
            printed,
        });
    }
    let mut notes = program.notes;
    // A crash has the note in its message.
    let is_wrong = |call: &Call| !call.passed && call.failure.is_none();
    if calls.iter().any(is_wrong) {
        let note = confined::on_failure(job, &submission.file, &notes.join("\n"))?;
        notes.extend(note);
    }
    Ok(Run {
        failure: None,
        printed: program.printed_on_load,
        calls,
        notes,
    })
}
