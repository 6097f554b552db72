//! `fewest list`.

use std::{io::Write, thread};

use anstyle::Style;
use fewest_judge::{Cancel, Error, Exercise, Judge, Language, Machine};

use super::text::{harmless, indented};
use crate::failure::{Failure, Status};

pub fn run(judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let mut out = anstream::stdout().lock();
    let bold = Style::new().bold();
    writeln!(out, "{bold}Exercises{bold:#}, in the order to do them in")?;
    for exercise in Exercise::built_in() {
        let difficulty = exercise.about.difficulty;
        let difficulty = difficulty.map_or(String::new(), |level| level.to_string());
        writeln!(out, "  {exercise:<15} {difficulty:<7} {}", exercise.summary)?;
        let known_as = exercise.about.original.known_as();
        if !known_as.is_empty() {
            writeln!(out, "  {:<23} known as {known_as}", "")?;
        }
    }
    writeln!(out, "\n{bold}Languages{bold:#}")?;
    thread::scope(|scope| {
        let trial = |language| scope.spawn(move || state(language, judge, cancel));
        let trials: Vec<_> = Language::all().map(trial).collect();
        Language::all()
            .zip(trials)
            .try_for_each(|(language, trial)| {
                let state = trial.join().expect("a trial does not panic");
                writeln!(out, "  {language:<15} {state}")
            })
    })?;
    writeln!(out, "\n{bold}Confinement{bold:#}")?;
    match Machine::try_confinement() {
        Err(Error::CannotConfine { cause, remedy }) => {
            let text =
                format!("Solutions are not confined, because {cause}. To have that, {remedy}.");
            writeln!(out, "  {}", harmless(&text))?;
        }
        _ => writeln!(
            out,
            "  Solutions are kept from your files, processes and network."
        )?,
    }
    let first = &Exercise::built_in()[0];
    writeln!(out, "\nTo begin: fewest new {first} --lang python")?;
    Ok(Status::Success)
}

/// Being on the `PATH` is not enough: a Mac has a `javac` that only says where to get one.
fn state(language: Language, judge: &Judge, cancel: &Cancel) -> String {
    let advice = language.install_advice();
    let mut trial = judge.try_toolchain(language, cancel);
    if Machine::try_confinement().is_ok() {
        trial = trial.and_then(|()| Machine::new().try_confinement_of(language, cancel));
    }
    let broken = format!("not working: mend this, or {advice}");
    let (state, cause) = match trial {
        Ok(()) => return "ready".to_owned(),
        Err(Error::CannotConfine { cause, remedy }) => {
            (format!("ready, but not confined: {remedy}"), cause)
        }
        Err(Error::MissingToolchain { .. }) => return format!("missing: {advice}"),
        Err(Error::BrokenToolchain { message, .. }) => (broken, message),
        Err(error) => (broken, error.to_string()),
    };
    let opening: Vec<_> = cause.lines().take(4).collect();
    format!(
        "{state}\n{}",
        indented(&harmless(&opening.join("\n"))).trim_end()
    )
}
