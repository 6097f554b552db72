//! Naming a mistake by the file in `mistakes/` that answers as the solution does.

use std::{ops::ControlFlow, time::Duration};

use fewest_exercises::{
    Answer, Definition, Input,
    definition::Origin,
    limits::{CALL_TIME, SMALL_POSITIONS},
};
use fewest_languages::{
    Language,
    identify::read_header,
    toolchain::{Mode, key},
};

use super::{
    setting::Setting,
    tally::{Run, Tally},
};
use crate::{
    Error,
    program::{Blueprint, Outcome},
    submission::SourceFile,
};

/// Most files differ from a solution on one of so many cases, and are run on no others.
const SAMPLE: usize = 150;

/// A diagnosis is not worth a long wait.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Named {
    pub name: String,
    /// Completes "Likely mistake: ...".
    pub explanation: String,
}

/// The first file that is right and wrong just where the solution is, with the same wrong answers.
/// `failed` is the case that the solution failed first.
pub fn mistake(setting: &Setting, failed: &Input, tally: &Tally) -> Result<Option<Named>, Error> {
    let Setting { job, exercise, .. } = *setting;
    // Wrong solvers need no toolchain, so they stand in for a built-in exercise's files.
    if exercise.origin == Origin::BuiltIn && !exercise.code.mistakes.is_empty() {
        return Ok(None);
    }
    let is_small = |input: &Input| input.positions() <= SMALL_POSITIONS;
    let is_evidence = |run: &&Run| is_small(&run.case.input) || !is_small(failed);
    let runs: Vec<_> = tally.runs.iter().filter(is_evidence).collect();
    let sample = runs.iter().copied().step_by(runs.len() / SAMPLE + 1);
    let sample: Vec<_> = sample.filter(|run| is_small(&run.case.input)).collect();
    // A match on one case could be chance.
    if runs.iter().filter(|run| !run.passed()).count() < 2 {
        return Ok(None);
    }
    for (path, source) in exercise.mistake_files() {
        let name = path.rsplit('/').next().unwrap_or(path);
        let language = name.rsplit('.').next().and_then(|end| end.parse().ok());
        let Some(language) = language.filter(|&language| job.host.require(language).is_ok()) else {
            continue;
        };
        let file = SourceFile::of_author(exercise, path, language, source);
        if behaves_alike(setting, &file, &sample)? && behaves_alike(setting, &file, &runs)? {
            let name = name.split('.').next().unwrap_or(name).to_owned();
            let explanation = opening_comment(language, source)
                .unwrap_or_else(|| format!("the one that the exercise calls `{name}`."));
            return Ok(Some(Named { name, explanation }));
        }
    }
    Ok(None)
}

fn behaves_alike(setting: &Setting, file: &SourceFile, runs: &[&Run]) -> Result<bool, Error> {
    let own = |run: &&Run| mark(setting.exercise, &run.outcome, run.passed());
    Ok(marks(setting, file, runs)?
        .into_iter()
        .eq(runs.iter().map(own)))
}

/// What the file does on each run's case, as far as it gets. Every check of the exercise asks
/// the same, so it is remembered.
fn marks(setting: &Setting, file: &SourceFile, runs: &[&Run]) -> Result<Vec<u32>, Error> {
    let Setting { job, exercise, .. } = *setting;
    let inputs: Vec<_> = runs.iter().map(|run| &run.case.input).collect();
    let (languages, key) = (
        [file.language],
        key((&file.source, &exercise.files, &inputs)),
    );
    let kept = job.host.recall(&languages, key);
    if let Some(marks) = kept.and_then(|text| serde_json::from_str(&text).ok()) {
        return Ok(marks);
    }
    let blueprint = Blueprint {
        file,
        task: exercise,
        examples: exercise.examples(),
    };
    let (mut marks, mut spent) = (Vec::new(), Duration::ZERO);
    if let Ok(mut program) = blueprint.build(job, Mode::Optimised)? {
        let mut outcomes = Vec::new();
        program.stream(&inputs, CALL_TIME, |_, outcome| {
            spent += match outcome {
                Outcome::Returned(_, time) => time,
                // It may take a new process to go on.
                Outcome::Crashed(_) => Duration::from_millis(2),
                _ => return ControlFlow::Break(()),
            };
            outcomes.push(outcome);
            if spent < PATIENCE {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        for (run, outcome) in runs.iter().zip(&outcomes) {
            marks.push(mark(
                exercise,
                outcome,
                setting.oracle.passes(run.case, outcome)?,
            ));
        }
    }
    let text = serde_json::to_string(&marks).unwrap_or_default();
    job.host.remember(&languages, key, &text);
    Ok(marks)
}

/// All right answers are alike, and so are all crashes, and all that has the wrong type.
fn mark(exercise: &Definition, outcome: &Outcome, is_right: bool) -> u32 {
    match outcome.answer() {
        _ if is_right => 0,
        None => 1,
        Some(Answer::Other(_)) => 2,
        Some(Answer::Nothing(_)) => key(false.to_string()) as u32,
        Some(answer) if exercise.any_order => key(answer.sorted().to_string()) as u32,
        Some(answer) => key(answer.to_string()) as u32,
    }
}

/// As a sentence that goes on from a colon. A starter's own comment explains nothing.
fn opening_comment(language: Language, source: &str) -> Option<String> {
    if !matches!(read_header(source), Ok(None)) {
        return None;
    }
    let lines = source.lines().skip_while(|line| line.starts_with("#!"));
    let lines = lines.map_while(|line| line.strip_prefix(language.dialect().comment));
    let lines: Vec<_> = lines
        .map(str::trim)
        .take_while(|line| !line.is_empty())
        .collect();
    let mut text = lines.join(" ").replace(char::is_control, " ");
    let first_word = text.split_whitespace().next()?;
    if !first_word.chars().skip(1).any(char::is_uppercase)
        && let Some(initial) = text.get_mut(..1)
    {
        initial.make_ascii_lowercase();
    }
    let stop = if text.ends_with(['.', '?', '!']) {
        ""
    } else {
        "."
    };
    Some(text + stop)
}

#[test]
fn a_files_first_paragraph_of_comment_explains_it() {
    let explained = |source| opening_comment("python".parse().unwrap(), source);
    let sentence = explained("#!/bin/python\n# The start is\n# counted\n#\n# More\npass");
    assert_eq!(sentence.unwrap(), "the start is counted.");
    assert_eq!(explained("# DFS, not BFS!").unwrap(), "DFS, not BFS!");
    assert_eq!(explained("pass\n# Later"), None);
    assert_eq!(explained("# fewest v1: ./hops\n"), None);
}
