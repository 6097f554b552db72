//! From a submission and an input to a trace.

use std::ops::ControlFlow;

use fewest_exercises::{Error::OutsideLimits, Input, limits::CALL_TIME, text::counted};
use fewest_languages::{Language, toolchain::Mode};

use super::{Ending, Trace, recording::Recording};
use crate::{
    Error, Submission, Verdict,
    author::{Oracle, try_toolchain},
    job::Job,
    program::{Blueprint, Connection, Load, Outcome, Program, Refusal},
};

const NO_ROUTE: &str =
    "it has no route, and a function of this name is only given inputs that have one";

pub fn trace(job: &Job, submission: &Submission, input: &Input) -> Result<Trace, Error> {
    let Submission { exercise, file, .. } = submission;
    if !file.language.has_tracer() {
        return Err(Error::NoTracer(file.language));
    }
    let oracle = Oracle::new(job, exercise);
    let input = oracle.admit(input)?;
    if !input.is_small() {
        return Err(Error::TooLargeToTrace(input.positions()));
    }
    let expected = oracle.answer(&input)?;
    let mut recording = Recording::new(job, &file.code);
    let finish = match Blueprint::of(submission).build(job, Mode::Traced)? {
        Ok(program) if !program.has_to_give(&expected) => {
            return Err(OutsideLimits(NO_ROUTE.to_owned()).into());
        }
        Ok(program) => record(job, submission, program, &input, &mut recording)?,
        Err(refusal) => {
            try_toolchain(job, file.language)?;
            Finish::refused(refusal, &recording)
        }
    };
    let is_right = match &finish.ending {
        Ending::Returned(answer) => oracle.is_right(&input, &expected, answer)?,
        _ => false,
    };
    Ok(Trace {
        is_right,
        input,
        expected,
        steps: recording.steps,
        ending: finish.ending,
        printed: finish.printed,
        notes: finish.note.into_iter().collect(),
    })
}

/// The outcome, unless the recording gave up on the call, and what the call printed.
fn call_traced(
    program: &mut Program,
    language: Language,
    input: &Input,
    recording: &mut Recording,
) -> Result<(Option<Outcome>, String), Error> {
    let executable = &program.restart().executable;
    let session = executable
        .build
        .start_traced(&executable.entry, &Recording::caps())?;
    let (mut connection, load) = Connection::load(session, executable.returns)?;
    let said = connection.session.take_prints();
    // The file has just loaded without the tracer, which is therefore the one at fault.
    if !matches!(load, Load::Ready(_)) {
        let cause = format!("the file does not load under the debugger.\n{said}");
        let cause = cause.trim_end().to_owned();
        return Err(Error::MissingDebugger { language, cause });
    }
    connection.session.send(executable.call_aloud(input));
    let outcome = loop {
        match connection.receive_traced(CALL_TIME)? {
            ControlFlow::Continue(event) if recording.take(&event).is_continue() => {}
            ControlFlow::Continue(_) => break None,
            ControlFlow::Break(outcome) => break Some(outcome),
        }
    };
    Ok((outcome, connection.session.take_prints()))
}

fn record(
    job: &Job,
    submission: &Submission,
    mut program: Program,
    input: &Input,
    recording: &mut Recording,
) -> Result<Finish, Error> {
    let (traced, printed) = call_traced(&mut program, submission.file.language, input, recording)?;
    let crashed_when_traced = matches!(traced, Some(Outcome::Crashed(_)));
    let (outcome, printed) = match traced {
        Some(returned @ Outcome::Returned(..)) => (returned, printed),
        // A tracer and its build cost time, memory and stack, so only a usual call can fail.
        _ => {
            program = match Blueprint::of(submission).build(job, Mode::Optimised)? {
                Ok(usual) => usual,
                Err(refusal) => return Ok(Finish::refused(refusal, recording)),
            };
            let usual = program.observe(input, CALL_TIME)?;
            recording.is_capped |= usual.outcome.answer().is_some();
            (usual.outcome, usual.printed)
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
        Verdict::CompileError { message, line, .. } => Ending::CompileError { message, line },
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
