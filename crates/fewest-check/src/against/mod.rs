//! An exercise from a right solution and a few examples, with no folder.
//!
//! The examples give a [`Draft`]. Running the right solution then gives their `answers`, shows how
//! large an input may be (`tuning`), and which of the things they share are chance (`doubts`). What
//! comes out is the files of an ordinary exercise.

mod answers;
mod doubts;
mod probe;
mod tuning;

use std::{path::Path, sync::Arc};

use fewest_exercises::{Exercise, infer::Draft};
use fewest_languages::Language;

use crate::{Error, author::Oracle, job::Job, submission::SourceFile};
use probe::Right;

/// A solution that stands for a problem, for [`Judge::infer`](crate::Judge::infer).
#[derive(Clone, Copy)]
pub struct Against<'a> {
    /// Where the right solution is. Messages name it, and a confined solution cannot read it.
    pub path: &'a Path,
    /// Its language.
    pub language: Language,
    /// Its text.
    pub source: &'a str,
    /// The problem's examples, as its page has them: `Input: nums = [3,-4], k = 2`.
    pub examples: &'a str,
    /// Further arguments that are known to be allowed, with or without their names.
    pub input: Option<&'a str>,
    /// The solution that is to be judged, if there is just one. Its types count too, and so do
    /// the kinds of input that it was plainly written for.
    pub judged: Option<(Language, &'a str)>,
}

pub fn infer(job: &Job, against: Against) -> Result<Exercise, Error> {
    let file = SourceFile {
        name: Some(against.path.display().to_string()),
        ..SourceFile::new(against.language, against.source)
    };
    let judged = against.judged.map(|(language, source)| SourceFile {
        withheld: Some(against.path.to_owned()),
        ..SourceFile::new(language, source)
    });
    let functions = |file: &SourceFile| file.language.functions(&file.code);
    let mut draft = Draft::new(
        &functions(&file),
        &judged.as_ref().map(functions).unwrap_or_default(),
        against.examples,
        against.input,
        |message| probe::blame(against.path, None, message),
    )?;
    let mut right = Right::build(job, against.path, &file, &draft)?;
    let answers = answers::settle(&mut right, &mut draft)?;
    tuning::tune(&mut right, &mut draft, doubts::REACH)?;
    let remarks = doubts::resolve(&mut right, &mut draft, judged.as_ref(), &answers)?;
    tuning::tune(&mut right, &mut draft, i64::MAX)?;
    let definition = Arc::new(right.define(&draft, &answers, remarks)?);
    let oracle = Oracle::with_model(job, &definition, against.language, right.program);
    Exercise::new(definition.clone(), &oracle)
}
