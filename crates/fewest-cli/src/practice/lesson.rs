//! `fewest hint` and `fewest lesson`.

use std::{io::Write, path::Path};

use fewest_judge::{Cancel, Judge, Lesson};

use super::{exercise, find, prose, text::quoted};
use crate::failure::{Failure, Status};

pub fn hint(name: &str, number: usize, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let exercise = find(name, judge, cancel)?;
    let Lesson {
        hints, sections, ..
    } = Lesson::new(exercise.lesson());
    let (count, name) = (hints.len(), quoted(Path::new(name)));
    if !(1..=count).contains(&number) {
        return Err(Failure::refused(match count {
            0 => format!("{name} has no hints"),
            _ => format!("the hints for {name} are numbered 1 to {count}"),
        }));
    }
    let title = prose::heading(&format!("Hint {number} of {count}"));
    let hint: Vec<_> = prose::paragraphs(&hints[number - 1]).collect();
    let mut out = anstream::stdout().lock();
    writeln!(out, "{title}\n\n{}", hint.join("\n\n"))?;
    if number < count {
        writeln!(out, "\nThe next: fewest hint {name} {}", number + 1)?;
    } else if !sections.is_empty() {
        writeln!(out, "\nThe whole method: fewest lesson {name}")?;
    }
    Ok(Status::Success)
}

pub fn lesson(name: &str, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let exercise = find(name, judge, cancel)?;
    let sections = Lesson::new(exercise.lesson()).sections;
    if sections.is_empty() {
        return Err(Failure::refused(format_args!(
            "{} has no lesson",
            quoted(Path::new(name))
        )));
    }
    let mut paragraphs = vec![exercise::heading(&exercise)];
    for section in sections {
        for (title, text) in [(section.title, section.text)]
            .into_iter()
            .chain(section.questions)
        {
            paragraphs.extend((!title.is_empty()).then(|| prose::heading(&title)));
            paragraphs.extend(prose::paragraphs(&text));
        }
    }
    writeln!(anstream::stdout(), "{}", paragraphs.join("\n\n"))?;
    Ok(Status::Success)
}
