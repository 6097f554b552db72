//! The input that a learner gives after the file's name.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use fewest_judge::Exercise;

use super::solution::blame;
use crate::failure::Failure;

/// Far more than the largest input of any exercise takes as text.
const MOST_INPUT_BYTES: u64 = 64 << 20;

/// The words themselves, the file that they name, or standard input for `-`.
pub fn read(words: &[String]) -> Result<Option<String>, Failure> {
    let source: Box<dyn Read> = match words {
        [] => return Ok(None),
        [dash] if dash == "-" => Box::new(io::stdin()),
        [path] if Path::new(path).is_file() => {
            Box::new(File::open(path).map_err(|error| blame(path.as_ref(), error))?)
        }
        words => return Ok(Some(words.join(" "))),
    };
    let mut bytes = Vec::new();
    source
        .take(MOST_INPUT_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(Failure::refused)?;
    if bytes.len() as u64 > MOST_INPUT_BYTES {
        return Err(Failure::refused(format_args!(
            "the input is larger than {} MiB",
            MOST_INPUT_BYTES >> 20
        )));
    }
    Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

/// Where the text has two readings, standard error is told which was taken.
pub fn tell_reading(exercise: &Exercise, text: &str) {
    for note in exercise.reading_notes(text) {
        // The calls matter more than a closed standard error.
        let _ = writeln!(io::stderr(), "note: {note}");
    }
}
