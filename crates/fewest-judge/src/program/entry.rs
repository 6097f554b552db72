//! From source text to a loaded program, by way of finding its entry point.

use super::{Build, BuildDir, Mode, Program, Refusal, advice};
use crate::{
    Cancel, Error, Submission,
    limits::CALL_TIME,
    session::{LOAD_TIME, Load, Outcome},
};

impl Program {
    /// Compiles and loads a submission, and calls `compiled` in between.
    pub fn build(
        submission: &Submission,
        cancel: &Cancel,
        compiled: &mut dyn FnMut(),
    ) -> Result<Result<Self, Refusal>, Error> {
        Self::build_in(Mode::Optimised, submission, cancel, compiled)
    }

    pub fn build_in(
        mode: Mode,
        submission: &Submission,
        cancel: &Cancel,
        compiled: &mut dyn FnMut(),
    ) -> Result<Result<Self, Refusal>, Error> {
        let refused = |verdict, printed| Ok(Err(Refusal { verdict, printed }));
        let dir = BuildDir::new(submission, cancel)?;
        let command = match dir.build(mode)? {
            Build::Ready(command) => command,
            Build::Failed(errors) => {
                return refused(advice::on_errors(submission, &errors), String::new());
            }
        };
        compiled();
        Self::load(dir, command)
    }

    pub(super) fn load(
        dir: BuildDir,
        command: &'static [&'static str],
    ) -> Result<Result<Self, Refusal>, Error> {
        let refused = |verdict, printed| Ok(Err(Refusal { verdict, printed }));
        let submission = &dir.submission.clone();
        let candidates = dir.candidates.clone();
        let mut program = Self::unloaded(dir, command);

        // A file may use one entry point's name for a helper of another. The examples tell.
        let (mut best, mut load_failure, mut reason, mut printed) =
            (None, None, String::new(), String::new());
        for candidate in &candidates {
            (program.entry, program.reachable_only) = candidate.clone();
            let (mut session, load) = program.dir.start(command, &program.entry)?;
            printed = session.take_prints();
            match load {
                Load::Ready => {
                    (program.printed_on_load, program.excused) =
                        (printed.clone(), session.excused.take());
                    program.session = Some(session);
                }
                Load::Missing(why) => {
                    reason = reason.max(why);
                    continue;
                }
                Load::Syntax(errors) => {
                    return refused(advice::on_errors(submission, &errors), printed);
                }
                Load::Failed(outcome) => {
                    // A driver's crash is excused for the entry point that was defined before it.
                    let hopeless = !matches!(outcome, Outcome::Crashed(_));
                    load_failure = Some(outcome);
                    if hopeless { break } else { continue }
                }
            }
            if candidates.len() == 1 {
                return Ok(Ok(program));
            }
            let score = program.score()?;
            if best.is_none_or(|(highest, _)| score > highest) {
                best = Some((score, candidate));
            }
        }
        let Some((_, candidate)) = best else {
            return match load_failure {
                Some(outcome) => refused(program.failure(outcome, None, LOAD_TIME)?, printed),
                None => refused(advice::on_no_entry_point(submission, &reason), printed),
            };
        };
        (program.entry, program.reachable_only) = candidate.clone();
        program.restart();
        Ok(Ok(program))
    }

    /// How many examples with a route the entry point answers at all, and how many rightly.
    fn score(&mut self) -> Result<(usize, usize), Error> {
        let (mut answered, mut right) = (0, 0);
        for example in self.dir.submission.exercise.examples() {
            if !example.answer.is_no_route() {
                let outcome = self.call(&example.input, CALL_TIME)?;
                answered += usize::from(outcome.answer().is_some());
                right += usize::from(outcome.is(&example.answer));
            }
        }
        Ok((answered, right))
    }
}
