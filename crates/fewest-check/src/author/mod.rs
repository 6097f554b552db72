//! Code that is known to be right, or that an exercise's author vouches for.

pub mod generator;
mod oracle;
mod program;
pub mod soundness;

use std::sync::Arc;

use fewest_exercises::{Definition, Exercise};
use fewest_languages::Language;

use crate::{Error, job::Job};
pub use oracle::Oracle;
pub use program::{AuthorsProgram, build_for_answers, build_proven, try_toolchain};

/// Has a teacher's model answer the examples.
pub fn load(job: &Job, definition: Definition) -> Result<Exercise, Error> {
    if definition.statement().trim().is_empty() {
        let remedy = "it is missing or empty; say there what is asked";
        return Err(definition.blame("statement.md", None, remedy).into());
    }
    let has_answers = definition.puzzle.is_some() || definition.stored.is_some();
    if !has_answers && Language::sources(&definition, "model").next().is_none() {
        let others: Vec<_> = Language::all().skip(1).map(Language::extension).collect();
        let remedy = format!(
            "there is no model; write a right solution there, or as .{}",
            others.join(", .")
        );
        return Err(definition.blame("model.py", None, remedy).into());
    }
    let definition = Arc::new(definition);
    let oracle = Oracle::new(job, &definition);
    let exercise = Exercise::new(definition.clone(), &oracle)?;
    for example in exercise.examples() {
        oracle.try_checker(&example.input, &example.expected)?;
    }
    Ok(exercise)
}
