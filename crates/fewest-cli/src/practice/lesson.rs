//! `fewest hint` and `fewest lesson`.

use std::{io::Write, path::Path};

use anstyle::Style;
use fewest_judge::{Cancel, Judge};

use super::{exercise, find, markdown, text::quoted};
use crate::failure::{Failure, Status};

const HINTS: &str = "Hints";

pub fn hint(name: &str, number: usize, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let exercise = find(name, judge, cancel)?;
    let mut lesson = markdown::parse(exercise.lesson());
    let mut hints = markdown::take_list(&mut lesson, HINTS);
    let (count, name) = (hints.len(), quoted(Path::new(name)));
    if !(1..=count).contains(&number) {
        return Err(Failure::refused(match count {
            0 => format!("{name} has no hints"),
            _ => format!("the hints for {name} are numbered 1 to {count}"),
        }));
    }
    let (bold, hint) = (
        Style::new().bold(),
        markdown::render(hints.swap_remove(number - 1)),
    );
    let mut out = anstream::stdout().lock();
    writeln!(out, "{bold}Hint {number} of {count}{bold:#}\n\n{hint}")?;
    if number < count {
        writeln!(out, "\nThe next: fewest hint {name} {}", number + 1)?;
    } else if !lesson.is_empty() {
        writeln!(out, "\nThe whole method: fewest lesson {name}")?;
    }
    Ok(Status::Success)
}

pub fn lesson(name: &str, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let exercise = find(name, judge, cancel)?;
    let mut lesson = markdown::parse(exercise.lesson());
    markdown::take_list(&mut lesson, HINTS);
    if lesson.is_empty() {
        return Err(Failure::refused(format_args!(
            "{} has no lesson",
            quoted(Path::new(name))
        )));
    }
    writeln!(
        anstream::stdout(),
        "{}\n\n{}",
        exercise::heading(&exercise),
        markdown::render(lesson)
    )?;
    Ok(Status::Success)
}
