//! `fewest list`.

use std::{io::Write, process::ExitCode};

use anstyle::Style;
use fewest_judge::{Exercise, Language};

use crate::failure::Failure;

pub fn run() -> Result<ExitCode, Failure> {
    let mut out = anstream::stdout().lock();
    let bold = Style::new().bold();
    writeln!(out, "{bold}Exercises{bold:#}")?;
    for exercise in Exercise::all() {
        writeln!(out, "  {exercise:<15} {}", exercise.summary())?;
    }
    writeln!(out, "\n{bold}Languages{bold:#}")?;
    for language in Language::all() {
        if language.is_available() {
            writeln!(out, "  {language:<15} ready")?;
        } else {
            writeln!(
                out,
                "  {language:<15} missing: {}",
                language.install_advice()
            )?;
        }
    }
    writeln!(out, "\nTo begin: fewest new range-jumps --lang python")?;
    Ok(ExitCode::SUCCESS)
}
