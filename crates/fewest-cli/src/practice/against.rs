//! `--against`: an exercise that is inferred from a right solution and examples.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use fewest_judge::{Against, Cancel, Judge, Language};

use super::{
    exercise::write_folder,
    own_input, refusal,
    solution::{self, Intake},
    text::{quoted, wrapped},
};
use crate::{failure::Failure, progress::Progress};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    solution: solution::Options,
    /// A right solution to any problem, in any of the languages, in place of an exercise
    #[arg(
        long,
        value_name = "RIGHT",
        requires = "examples",
        conflicts_with = "puzzle"
    )]
    against: Option<PathBuf>,
    /// The problem's examples, such as 'Input: nums = [3,-4], k = 2', a file that holds them, or -
    #[arg(
        long,
        value_name = "TEXT_OR_FILE",
        requires = "against",
        allow_hyphen_values = true
    )]
    examples: Vec<String>,
    /// Write the exercise that was inferred to DIR, which has to be new or empty
    #[arg(long, value_name = "DIR", requires = "against", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,
}

impl Options {
    /// As another command takes them, each after a space.
    pub fn as_typed(&self) -> String {
        let right = self
            .against
            .iter()
            .map(|right| format!(" --against {}", quoted(right)));
        let examples = self
            .examples
            .iter()
            .map(|it| format!(" --examples {}", quoted(it.as_ref())));
        self.solution.as_typed() + &right.chain(examples).collect::<String>()
    }

    /// `file` is the solution, if there is just one, and `input` is the user's own.
    pub fn intake(
        &self,
        file: Option<&Path>,
        input: Option<&str>,
        judge: &Judge,
        cancel: &Cancel,
    ) -> Result<Intake, Failure> {
        let mut intake = self.solution.intake(judge, cancel)?;
        let Some(path) = &self.against else {
            return Ok(intake);
        };
        // A pipe can be read only once. What is wrong with the file is told when it is judged.
        let judged = file.filter(|file| file.is_file());
        let judged =
            judged.and_then(|file| intake.language(file).ok().zip(solution::read(file).ok()));
        let judged = judged
            .as_ref()
            .map(|(language, source)| (*language, &**source));
        let language = path
            .extension()
            .and_then(|extension| extension.to_str()?.parse().ok());
        let text = solution::read(path).map_err(|cause| solution::blame(path, cause))?;
        let examples = self.examples.iter().map(|given| read_examples(given));
        let against = Against {
            path,
            language: language.ok_or_else(|| {
                let known: Vec<_> = Language::all().map(Language::extension).collect();
                solution::blame(
                    path,
                    format_args!(
                        "its extension has to tell its language: .{}",
                        known.join(", .")
                    ),
                )
            })?,
            source: &text,
            examples: &examples.collect::<Result<Vec<_>, _>>()?.join("\n"),
            input,
            judged,
        };
        let progress = Progress::start("working out the limits", 1);
        let exercise = judge.infer(against, cancel).map_err(refusal)?;
        drop(progress);
        if let Some(dir) = &self.save {
            let files = exercise.files.iter();
            write_folder(
                dir,
                files
                    .map(|(name, text)| (name.into(), text.to_string()))
                    .collect(),
            )?;
            // A bare name could be taken for a built-in exercise.
            let dir = quoted(&Path::new(".").join(dir).components().collect::<PathBuf>());
            // The verdict matters more than a closed standard error.
            let _ = writeln!(
                io::stderr(),
                "note: wrote the exercise in {dir}; to use it, give --exercise {dir}"
            );
        }
        intake.exercise = Some(exercise);
        Ok(intake)
    }
}

fn read_examples(given: &str) -> Result<String, Failure> {
    let is_path = |letter: char| letter.is_alphanumeric() || "-_./\\:~".contains(letter);
    let looks_like_a_file = given.chars().all(is_path)
        && given.contains(char::is_alphabetic)
        && given.contains(['.', '/']);
    if looks_like_a_file && !Path::new(given).exists() {
        return Err(solution::blame(
            given.as_ref(),
            "there is no such file of examples",
        ));
    }
    Ok(own_input::read(&[given.to_owned()])?.unwrap_or_default())
}

/// The paragraph of a report that gives the limits, if they were assumed.
pub fn assumed(limits: &[String]) -> Option<String> {
    let remedy = "If the problem's limits differ, add examples, or use --save DIR and edit them.";
    (!limits.is_empty()).then(|| {
        wrapped(&format!(
            "Limits assumed from the examples: {} {remedy}",
            limits.join(" ")
        ))
    })
}
