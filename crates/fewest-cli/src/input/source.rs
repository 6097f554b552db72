//! Where the bytes come from: a file, standard input, or the argument itself.

use std::{
    ffi::OsString,
    fmt::Display,
    fs::File,
    io::{self, ErrorKind, IsTerminal},
    path::Path,
};

use super::bytes::{self, Bytes};
use crate::failure::Failure;

pub enum Source<'a> {
    File(&'a Path),
    Stdin,
    Argument(String),
}

/// Keeps clap from taking a puzzle such as `-1,-1` for an option, by a space before it.
pub fn protect_leading_minus(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if starts_negative(text) && text.parse::<i64>().is_err() => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

fn starts_negative(text: &str) -> bool {
    matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..])
}

impl<'a> Source<'a> {
    /// Several words are a puzzle that was typed without quotes.
    pub fn of(words: &'a [OsString]) -> Result<Self, Failure> {
        let looks_like_file = |word: &OsString| word.to_str().is_none_or(is_file_name);
        match words {
            [] => Ok(Self::Stdin),
            [word] if word == "-" => Ok(Self::Stdin),
            [word] if Path::new(word).exists() || looks_like_file(word) => {
                Ok(Self::File(Path::new(word)))
            }
            [_, _, ..] if words.iter().any(looks_like_file) => Err(Failure::refused(format_args!(
                "there is one INPUT, and {} were given\n\
                     help: put quotes round a puzzle or a file name that holds spaces",
                words.len()
            ))),
            _ => {
                let text = words.join(" ".as_ref()).to_string_lossy().into_owned();
                Ok(Self::Argument(text.trim_start_matches(' ').to_owned()))
            }
        }
    }

    /// Whether reading waits for a person.
    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Stdin) && io::stdin().is_terminal()
    }

    pub fn read(&self) -> Result<Bytes, Failure> {
        if self.is_typed() {
            eprintln!("Type or paste the puzzle, then press Ctrl-D on an empty line.");
        }
        let bytes = match self {
            Self::Argument(text) => bytes::of_stream(text.as_bytes()),
            Self::Stdin => bytes::of_stdin(),
            Self::File(path) => File::open(path).and_then(bytes::of_file),
        };
        bytes.map_err(|error| match error.kind() {
            ErrorKind::NotFound => self.blame(
                "no such file\nhelp: check the name, or give the puzzle itself, such as '[2,3,1,1,4]'",
            ),
            _ => self.blame(error),
        })
    }

    /// A failure that names the file, if there is one.
    pub fn blame(&self, cause: impl Display) -> Failure {
        match self {
            Self::File(path) => {
                let name = path.to_string_lossy().replace(char::is_control, "?");
                Failure::refused(format_args!("{name}: {cause}"))
            }
            Self::Stdin | Self::Argument(_) => Failure::refused(cause),
        }
    }
}

/// Whether an argument that names no file was meant to. Otherwise it is read as the puzzle.
fn is_file_name(text: &str) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        extension.starts_with(char::is_alphabetic) && extension.chars().all(char::is_alphanumeric)
    });
    let has_syntax =
        text.contains(['[', '{', '(', '=', '>', ',', ';', '\n']) || text.contains(": ");
    let is_numeral = |c: char| c.is_numeric() || "-−+\"'".contains(c);
    let is_one_word = !text.contains(' ') && text.contains(char::is_alphabetic);
    let starts_with_word = text
        .trim_start()
        .starts_with(|c| !is_numeral(c) && c != ']');
    !text.contains('\n') && has_extension
        || !has_syntax && (is_one_word || starts_with_word || text.contains(['/', '\\']))
}
