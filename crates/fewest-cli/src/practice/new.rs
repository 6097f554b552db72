//! `fewest new`.

use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use fewest_judge::{Cancel, Judge, Language, folder};

use super::{
    find,
    solution::{language_help, language_of},
    text::quoted,
};
use crate::failure::{Failure, Status};

pub const EXAMPLES: &str = "\
Examples:
  fewest new chutes --lang python
  fewest new value-jumps second-try.cpp
  fewest new ./hops --lang java";

#[derive(clap::Args)]
pub struct Args {
    /// A name from `fewest list`, or an exercise's folder
    exercise: String,
    /// The file to write, which must not exist [default: the exercise's name and the language's
    /// extension]
    file: Option<PathBuf>,
    #[arg(long, short, value_name = "LANGUAGE", required_unless_present = "file")]
    #[arg(help = language_help())]
    lang: Option<Language>,
}

pub fn run(args: &Args, judge: &Judge, cancel: &Cancel) -> Result<Status, Failure> {
    let exercise = find(&args.exercise, judge, cancel)?;
    let language = language_of(args.lang, args.file.as_deref())?;
    let by_name = || format!("{exercise}.{}", language.extension()).into();
    let file = args.file.clone().unwrap_or_else(by_name);
    let name = quoted(&file);

    let beside = Path::new(".").join(file.parent().unwrap_or(&file));
    let worksheet = language.worksheet(&exercise, &folder::reference(&exercise, &beside));
    File::create_new(&file)
        .and_then(|mut created| created.write_all(worksheet.as_bytes()))
        .map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Failure::refused(format_args!(
                "{name} already exists, and is left as it is\n\
                 help: give another name: fewest new {} another.{}",
                quoted(Path::new(&args.exercise)),
                language.extension()
            )),
            _ => Failure::refused(format_args!("cannot write {name}: {error}")),
        })?;

    let told_by_extension = language_of(None, Some(&file)).is_ok_and(|told| told == language);
    let option = if told_by_extension {
        String::new()
    } else {
        format!(" --lang {language}")
    };
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "Wrote {name}. Fill in the function, then run: fewest check {name}{option}"
    )?;
    if !judge.is_available(language) {
        writeln!(out, "Before that, {}.", language.install_advice())?;
    }
    Ok(Status::Success)
}
