//! From a submission and an input to a trace.

use fewest_exercises::{
    Error::OutsideLimits,
    Input,
    limits::CALL_TIME,
    text::{counted, grouped},
};
use fewest_languages::toolchain::Mode;

use super::{
    Ending, Step, Trace, build,
    excerpt::{self, Excerpt},
    recording::Recorder,
};
use crate::{
    Error, Submission, Verdict,
    author::{Oracle, try_toolchain},
    job::Job,
    program::{Blueprint, Outcome, Refusal},
};

const NO_ROUTE: &str =
    "it has no route, and a function of this name is only given inputs that have one";

const NO_STEPS: &str = "There are no steps. A function gets none if it is `constexpr`, or if a macro or \
    unusual syntax hides its statements.";

pub fn trace(job: &Job, submission: &Submission, input: &Input) -> Result<Trace, Error> {
    let Submission { exercise, file, .. } = submission;
    let oracle = Oracle::new(job, exercise);
    let input = &oracle.admit(input)?;
    if !input.is_small() {
        return Err(Error::TooLargeToTrace(input.positions()));
    }
    let expected = &oracle.answer(input)?;
    let traced = |steps, ending, printed| Trace {
        input: input.clone(),
        expected: expected.clone(),
        steps,
        ending,
        printed,
        notes: Vec::new(),
        is_right: false,
        has_the_end: true,
    };
    let refused = |Refusal { verdict, printed }| traced(Vec::new(), ending(verdict, None), printed);
    let built = match build::build(job, submission)? {
        Ok(built) if built.program.has_to_give(expected) => built,
        Ok(_) => return Err(OutsideLimits(NO_ROUTE.to_owned()).into()),
        Err(refusal) => {
            try_toolchain(job, file.language)?;
            return Ok(refused(refusal));
        }
    };
    let printed_on_load = built.program.printed_on_load.clone();
    let mut recorder = Recorder {
        job,
        language: file.language,
        traced: built,
        input,
        lines: file.code.lines().count(),
    };
    let first_wrong = |steps, outcome: &Outcome| {
        let (message, line) = (String::new(), None);
        let returned = outcome.answer().cloned().map(Ending::Returned);
        let ending = returned.unwrap_or(Ending::Crashed { message, line });
        traced(steps, ending, String::new()).first_wrong_step(exercise)
    };
    let is_right = |outcome: &Outcome| outcome.answer() == Some(expected);
    let mut excerpt = excerpt::take(&mut recorder, &is_right, &first_wrong)?;
    let (ending, printed) = match &excerpt.outcome {
        Some(Outcome::Returned(answer, _)) if !recorder.traced.is_doubtful => {
            let ending = Ending::Returned(answer.clone().abridged());
            (ending, excerpt.printed.clone())
        }
        // Steps cost time, memory and stack, so only a usual call can fail.
        _ => {
            let built = match recorder.traced.usual {
                Some(program) => Ok(program),
                None => Blueprint::of(submission).build(job, Mode::Optimised)?,
            };
            let mut program = match built {
                Ok(program) => program,
                Err(refusal) => return Ok(refused(refusal)),
            };
            let usual = program.observe(input, CALL_TIME)?;
            let own = excerpt.outcome.as_ref().and_then(Outcome::answer);
            if own.is_some() && own != usual.outcome.answer() {
                excerpt.steps.clear();
            }
            let ending = match usual.outcome {
                Outcome::Returned(answer, _) => Ending::Returned(answer.abridged()),
                failed => {
                    let failure = program.failure(failed, Some(input), CALL_TIME)?;
                    ending(failure, Some(&excerpt))
                }
            };
            (ending, usual.printed)
        }
    };
    Ok(Trace {
        is_right: match &ending {
            Ending::Returned(answer) => oracle.is_right(input, expected, answer)?,
            _ => false,
        },
        has_the_end: is_followed(&excerpt, &ending),
        notes: note(&excerpt, &ending).into_iter().collect(),
        ..traced(excerpt.steps, ending, printed_on_load + &printed)
    })
}

/// Whether the last step leads to this ending, which may be that of a call without steps.
fn is_followed(excerpt: &Excerpt, ending: &Ending) -> bool {
    let has_returned = matches!(ending, Ending::Returned(_));
    excerpt.has_the_end && has_returned == matches!(excerpt.outcome, Some(Outcome::Returned(..)))
}

/// On what the steps leave out.
fn note(excerpt: &Excerpt, ending: &Ending) -> Option<String> {
    let skipped: usize = excerpt.steps.iter().map(|step| step.skipped).sum();
    let steps = counted(excerpt.steps.len() + skipped, "step");
    let has_returned = matches!(ending, Ending::Returned(_));
    Some(match &excerpt.outcome {
        _ if excerpt.steps.is_empty() => NO_STEPS.to_owned(),
        Some(Outcome::Crashed(_)) if has_returned => format!(
            "The traced call crashed after {steps}. The answer is from a call that was not traced."
        ),
        _ if !is_followed(excerpt, ending) => {
            format!("The trace ends after {steps}, and the call ran on without it.")
        }
        _ if skipped == 0 => return None,
        _ => format!(
            "The call took {steps}, of which {} are skipped. A smaller input may fit whole.",
            grouped(skipped)
        ),
    })
}

fn ending(failure: Verdict, excerpt: Option<&Excerpt>) -> Ending {
    let last: Option<&Step> = excerpt.and_then(|it| it.steps.last().filter(|_| it.has_the_end));
    match failure {
        Verdict::CompileError { message, line, .. } => Ending::CompileError { message, line },
        Verdict::Crashed { message, line, .. } => Ending::Crashed {
            message,
            line: line.or(last.map(|step| step.line)),
        },
        stopped => Ending::Stopped {
            reason: stopped.summary(),
            circling: excerpt.map_or(Vec::new(), |it| it.circling.clone()),
        },
    }
}
