//! Building and running code whose faults are errors, and not verdicts.

use std::{ops::ControlFlow, time::Duration};

use fewest_exercises::{Answer, Definition, Exercise, Input};
use fewest_languages::{Language, toolchain::Mode};

use crate::{
    Error, Submission, Verdict,
    job::Job,
    program::{Blueprint, Outcome, Program, Refusal},
    submission::SourceFile,
};

/// An author's code is trusted to be right, so this only stops a runaway.
const AUTHOR_TIME: Duration = Duration::from_secs(20);

pub fn try_toolchain(job: &Job, language: Language) -> Result<(), Error> {
    let exercise = Exercise::generator();
    build_proven(job, exercise, language, &language.stub(exercise)).map(drop)
}

/// Builds code that is known to be right, so that any failure is the toolchain's.
pub fn build_proven(
    job: &Job,
    exercise: &Exercise,
    language: Language,
    source: &str,
) -> Result<Program, Error> {
    let submission = Submission::new(exercise, language, source);
    let built = Blueprint::of(&submission).build(job, Mode::Optimised)?;
    built.map_err(|refusal| Error::BrokenToolchain {
        language,
        message: refusal.verdict.summary(),
    })
}

/// A model `is_wary` if it may be given inputs that it was not written for. A checked build fails
/// on those, where the usual one may return anything.
pub fn build_for_answers(
    job: &Job,
    file: &SourceFile,
    task: &Definition,
    is_wary: bool,
) -> Result<Result<Program, Refusal>, Error> {
    let blueprint = Blueprint {
        file,
        task,
        examples: &[],
    };
    let has_checked = file.language.toolchain().unchecked_note.is_some();
    if is_wary
        && has_checked
        && let Ok(program) = blueprint.build(job, Mode::Checked)?
    {
        return Ok(Ok(program));
    }
    blueprint.build(job, Mode::Optimised)
}

/// A model, a brute force or a generator.
pub struct AuthorsProgram<'a> {
    pub program: Program,
    pub(super) owner: &'a Definition,
    pub(super) name: String,
}

impl<'a> AuthorsProgram<'a> {
    /// Builds `owner`'s file of this stem, as a solution to `task`. It takes the `preferred`
    /// language, or else the first that can run here.
    pub fn build(
        job: &Job,
        owner: &'a Definition,
        stem: &str,
        task: &Definition,
        preferred: Option<Language>,
    ) -> Result<Self, Error> {
        let (language, source) = Language::sources(owner, stem)
            .min_by_key(|&(language, _)| {
                (
                    Some(language) != preferred,
                    job.host.require(language).is_err(),
                )
            })
            .expect("the caller has seen one");
        let name = format!("{stem}.{}", language.extension());
        let file = &SourceFile::of_author(owner, &name, language, source);
        // One that is preferred is to be timed.
        let is_wary = owner.skip_failures.is_some() && preferred.is_none();
        match build_for_answers(job, file, task, is_wary)? {
            Ok(program) => Ok(Self {
                program,
                owner,
                name,
            }),
            Err(refusal) => {
                try_toolchain(job, language)?;
                Err(blame(owner, &name, &refusal.verdict))
            }
        }
    }

    /// What it returns for each input, of whatever type.
    pub fn answers(&mut self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        let mut answers = Vec::new();
        let keep = |_, outcome| match outcome {
            Outcome::Returned(answer, _) => {
                let is_false = answer.counts_as(&Answer::Bool(false));
                answers.push(if is_false {
                    Answer::Bool(false)
                } else {
                    answer
                });
                ControlFlow::Continue(())
            }
            failure => ControlFlow::Break(failure),
        };
        let Some(outcome) = self.program.stream(inputs, AUTHOR_TIME, keep)? else {
            return Ok(answers);
        };
        let input = Some(inputs[answers.len()]);
        Err(self.failed(&self.program.failure(outcome, input, AUTHOR_TIME)?))
    }

    pub fn typed_answers(&mut self, inputs: &[&Input]) -> Result<Vec<Answer>, Error> {
        let answers = self.answers(inputs)?;
        let mut calls = inputs.iter().zip(&answers);
        calls.try_for_each(|(input, answer)| self.require_type(input, answer))?;
        Ok(answers)
    }

    /// Nothing for an input on which it fails, or takes longer than the limit. Each of the latter
    /// costs the whole limit, so ever more of the inputs that follow one are passed over.
    pub fn usable_answers(
        &mut self,
        inputs: &[&Input],
        limit: Duration,
    ) -> Result<Vec<Option<Answer>>, Error> {
        let (returns, mut answers) = (self.program.executable.returns, Vec::new());
        let mut passed_over = 0;
        while answers.len() < inputs.len() {
            let stall = self
                .program
                .stream(&inputs[answers.len()..], limit, |_, outcome| {
                    let answer = outcome.answer();
                    answers.push(answer.and_then(|answer| answer.if_usable(returns)));
                    match outcome.has_ended() {
                        true => ControlFlow::Continue(()),
                        false => ControlFlow::Break(()),
                    }
                })?;
            if stall.is_some() {
                answers.resize(inputs.len().min(answers.len() + passed_over), None);
                passed_over = 4 * passed_over + 3;
            }
        }
        Ok(answers)
    }

    /// Nothing if the call fails, as a checker may on an answer that its author never thought of.
    pub fn answer_if_any(&mut self, input: &Input) -> Result<Option<Answer>, Error> {
        let answer = self.program.call(input, AUTHOR_TIME)?.answer().cloned();
        answer
            .iter()
            .try_for_each(|answer| self.require_type(input, answer))?;
        Ok(answer)
    }

    fn require_type(&self, input: &Input, answer: &Answer) -> Result<(), Error> {
        let Answer::Other(text) = answer else {
            return Ok(());
        };
        let declared = self.program.executable.returns;
        let wider = declared.to_string().replace("int", "long").parse();
        let remedy = match wider {
            Ok(wider) if !matches!(Answer::parse(text, wider), Answer::Other(_)) => {
                format!("; write returns = \"{wider}\"")
            }
            _ => String::new(),
        };
        Err(self.blame(format!(
            "on {:.200} it returns {}, which is not of the type `{declared}`{remedy}",
            input.to_string(),
            answer.clone().abridged()
        )))
    }

    pub fn failed(&self, verdict: &Verdict) -> Error {
        blame(self.owner, &self.name, verdict)
    }

    pub fn blame(&self, message: String) -> Error {
        self.owner.blame(&self.name, None, message).into()
    }
}

fn blame(owner: &Definition, name: &str, verdict: &Verdict) -> Error {
    let (on, summary) = (verdict.on_input(), verdict.summary());
    let message = format!("it fails{on}, and has to be mended first:\n{summary}");
    owner.blame(name, verdict.line(), message).into()
}
