//! A program that can run any of many edits of a solution, without being built again.

mod runner;

use fewest_exercises::text::pattern;
use fewest_languages::{
    dialect::spellings,
    edit::{Edit, Splice, apply},
    edits::Solution,
    grammar::Grammar,
    instrument::{Batch, batches, fuel, inference, schema::Refusal},
    syntax::Syntax,
    toolchain::Mode,
};

use crate::{
    Error, Submission,
    job::Job,
    program::{Blueprint, Executable},
};
pub use runner::{Metering, Ran, Runner};

/// Listing the edits takes time that grows with the square of the code.
const MOST_NODES: usize = 6000;

/// A solution, and what may be done to it.
pub struct Subject {
    pub submission: Submission,
    grammar: &'static Grammar,
    entries: Vec<String>,
    /// From the cheapest.
    pub edits: Vec<Edit>,
    types: inference::Types,
}

/// A subject, its edits in as many builds as they need, and those that each need one to themselves.
pub type Plan = (Subject, Vec<Batch>, Vec<usize>);

pub struct Variants<'a> {
    subject: &'a Subject,
    pub executable: Executable,
    pub batch: Batch,
    /// The one edit that it runs, whatever is chosen.
    pub built_in: Option<usize>,
}

impl<'a> Variants<'a> {
    pub fn exercise(&self) -> &'a fewest_exercises::Definition {
        &self.subject.submission.exercise
    }

    /// Builds the batch, less the edits that the compiler refuses. Nothing if the fault is not theirs.
    pub fn build(subject: &'a Subject, mut batch: Batch, job: &Job) -> Result<Option<Self>, Error> {
        let submission = &subject.submission;
        let (grammar, code) = (subject.grammar, submission.file.code.as_str());
        loop {
            let rendering = batch
                .switched
                .as_ref()
                .map(|(schema, _)| schema.render(code, &subject.types.held));
            let text = rendering.as_ref().map_or(code, |rendering| &rendering.text);
            let errors = match subject.build(text, job)? {
                Ok(executable) => {
                    return Ok(Some(Self {
                        subject,
                        executable,
                        batch,
                        built_in: None,
                    }));
                }
                Err(errors) => errors,
            };
            let (Some((schema, _)), Some(rendering), Some(switch)) =
                (&mut batch.switched, &rendering, &grammar.switch)
            else {
                return Ok(None);
            };
            let places = pattern(switch.error_line);
            let refusals: Vec<_> = places
                .captures_iter(&errors)
                .filter_map(|found| {
                    Some(Refusal {
                        line: found[1].parse().ok()?,
                        borrowed: found.get(2).map(|name| name.as_str()),
                    })
                })
                .collect();
            if !schema.prune(rendering, &refusals) {
                return Ok(None);
            }
        }
    }

    /// A build of one edit alone.
    pub fn build_apart(
        subject: &'a Subject,
        edit: usize,
        job: &Job,
    ) -> Result<Option<Self>, Error> {
        let Some(edited) = subject.edited(&[edit]) else {
            return Ok(None);
        };
        let built = subject.build(&edited, job)?.ok();
        Ok(built.map(|executable| Self {
            subject,
            executable,
            batch: Batch::default(),
            built_in: Some(edit),
        }))
    }

    /// What to tell the harness so that it runs these edits together, if it can.
    pub fn choice(&self, edits: &[usize]) -> Option<Vec<i32>> {
        if let Some((schema, parts)) = &self.batch.switched {
            let alternatives: Vec<_> = edits
                .iter()
                .flat_map(|edit| &parts[edit])
                .copied()
                .collect();
            return schema.choice(&alternatives);
        }
        if self.subject.grammar.switch.is_some() {
            return Some(Vec::new());
        }
        let edited = Syntax::parse(self.subject.grammar, &self.subject.edited(edits)?);
        let metered = || fuel::metered(&edited, &self.subject.entries);
        (!edited.root().raw.has_error()).then(|| metered().bytes().map(i32::from).collect())
    }
}

impl Subject {
    /// Lists at most so many edits, or else says why edited code cannot be run. `right` is a
    /// solution to take ingredients from.
    pub fn plan(
        job: &Job,
        submission: Submission,
        right: Option<&Submission>,
        most: usize,
    ) -> Result<Result<Plan, String>, Error> {
        let submission = match admit(job, submission)? {
            Ok(submission) => submission,
            Err(cause) => return Ok(Err(cause)),
        };
        let Submission { exercise, file, .. } = &submission;
        let grammar = file.language.grammar();
        let syntax = &Syntax::parse(grammar, &file.code);
        let mut variables = syntax.variables();
        let entries = entries(&submission);
        let errors_in = |code: &str| {
            Blueprint::of(&submission.with_code(code))
                .compile(job, Mode::Search)
                .map(Result::err)
        };
        let switch = grammar.switch.as_ref();
        let types = match switch.and_then(|switch| switch.inference.as_ref()) {
            Some(inference) => inference::learn(inference, syntax, &mut variables, errors_in)?,
            None => inference::Types::default(),
        };
        let signature = &exercise.signature;
        let right = right.map(|it| {
            (
                Syntax::parse(it.file.language.grammar(), &it.file.code),
                self::entries(it),
            )
        });
        let right = right
            .as_ref()
            .map(|(syntax, entries)| Solution::new(syntax, syntax.variables(), signature, entries));
        let mut edits =
            Solution::new(syntax, variables.clone(), signature, &entries).edits(right.as_ref());
        edits.truncate(most);
        let (batches, apart) = batches(syntax, &variables, &edits);
        let subject = Self {
            submission,
            grammar,
            entries,
            edits,
            types,
        };
        Ok(Ok((subject, batches, apart)))
    }

    pub fn edited(&self, edits: &[usize]) -> Option<String> {
        apply(&self.submission.file.code, self.splices(edits))
    }

    pub fn splices(&self, edits: &[usize]) -> impl Iterator<Item = &Splice> {
        edits.iter().flat_map(|&edit| &self.edits[edit].splices)
    }

    fn build(&self, code: &str, job: &Job) -> Result<Result<Executable, String>, Error> {
        let code = self.types.eased(&Syntax::parse(self.grammar, code));
        build_metered(job, &self.submission, &code)
    }
}

/// The submission as its code may be run with changes, or else why it may not.
pub fn admit(job: &Job, mut submission: Submission) -> Result<Result<Submission, String>, Error> {
    let (language, grammar) = (submission.file.language, submission.file.language.grammar());
    let is_confined = job.host.confines(language, &job.cancel)?;
    // Unconfined, only code whose names have been looked at is run.
    submission.file.beside.take_if(|_| !is_confined);
    let syntax = Syntax::parse(grammar, &submission.file.code);
    if !is_confined && let Some(name) = (grammar.reaches_outside)(&syntax.without_comments()) {
        return Ok(Err(format!(
            "it runs edited code, and with `{name}` that could touch files, processes or the network"
        )));
    }
    if syntax.root().raw.descendant_count() > MOST_NODES {
        return Ok(Err("the file is too long".to_owned()));
    }
    Ok(Ok(submission))
}

/// Each name that the entry point may have.
pub fn entries(submission: &Submission) -> Vec<String> {
    let cases = submission.file.language.dialect().cases;
    let entries = submission.exercise.entries.iter();
    entries.flat_map(|entry| spellings(entry, cases)).collect()
}

/// Builds this code in place of the submission's, with fuel. The error is the toolchain's words.
pub fn build_metered(
    job: &Job,
    submission: &Submission,
    code: &str,
) -> Result<Result<Executable, String>, Error> {
    let syntax = Syntax::parse(submission.file.language.grammar(), code);
    let edited = submission.with_code(&fuel::metered(&syntax, &entries(submission)));
    let blueprint = Blueprint::of(&edited);
    Ok(match blueprint.compile(job, Mode::Search)? {
        Ok(program) => match blueprint.load(job, Ok(program))? {
            Ok(program) => Ok(program.executable),
            Err(refusal) => Err(refusal.verdict.summary()),
        },
        Err(errors) => Err(errors),
    })
}
