//! The arguments that say which puzzle to read, from where, and by which rules.

mod bytes;
mod flags;
mod names;
mod rules;
mod source;

use std::{
    ffi::OsString,
    io::{self, Write},
    num::NonZeroU32,
};

use fewest::{
    AnyPuzzle, Kind,
    text::{self, Format, Question},
};

pub use self::{
    flags::flag,
    names::{PuzzleName, at_least_one, method_parser, puzzle_parser},
    source::protect_leading_minus,
};
use self::{rules::RuleArgs, source::Source};
use crate::{failure::Failure, progress::Progress};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// Which puzzle
    #[arg(value_parser = puzzle_parser())]
    puzzle: PuzzleName,

    /// A file, the puzzle itself, or - or nothing for standard input
    #[arg(allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    input: Vec<OsString>,

    /// The layout of the input, where the text alone does not settle it
    #[arg(long, value_parser = names::format_parser(), help_heading = "Input")]
    format: Option<Format>,

    /// Read a list of chutes such as 4 -> 14, on a board of N tiles
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "Input"
    )]
    #[arg(value_parser = at_least_one::<NonZeroU32>("a board has at least one tile"))]
    tiles: Option<NonZeroU32>,

    /// Leave out the first line, even if it is a number
    #[arg(long, help_heading = "Input")]
    header: bool,

    /// Answer the good cases, report each bad one in its place, and exit with 2 at the end
    #[arg(long, help_heading = "Input")]
    keep_going: bool,

    #[command(flatten)]
    rules: RuleArgs,
}

/// The cases of an input. There is at least one.
pub struct Cases {
    /// Each puzzle, or with `--keep-going` the message that refuses it.
    pub all: Vec<Result<AnyPuzzle, String>>,
    keep_going: bool,
}

/// A case with its answer, or else the message that refuses it.
pub type Answer<'a, T> = Result<(&'a AnyPuzzle, T), String>;

impl Cases {
    /// Answers a case, from 1. A refusal names its case if there are several.
    pub fn answer<T>(
        &self,
        number: usize,
        answer: impl Fn(&AnyPuzzle) -> Result<T, String>,
    ) -> Answer<'_, T> {
        let puzzle = self.all[number - 1].as_ref()?;
        match answer(puzzle) {
            Ok(answer) => Ok((puzzle, answer)),
            Err(cause) if self.all.len() == 1 => Err(cause),
            Err(cause) => Err(format!("case {number}: {cause}")),
        }
    }

    /// Stops the command at a bad case, unless it is to keep going.
    pub fn tolerate<T>(&self, outcome: Result<T, String>) -> Result<Result<T, String>, Failure> {
        match outcome {
            Err(message) if !self.keep_going => Err(Failure::Refused(message)),
            outcome => Ok(outcome),
        }
    }
}

impl PuzzleArgs {
    pub fn name(&self) -> PuzzleName {
        self.puzzle
    }

    /// Reads every case of the input, and prints the notes on how it was read. `question` is all that
    /// will be asked of them, if routes will not be.
    pub fn load(&self, question: Option<Question>) -> Result<Cases, Failure> {
        let rules = self
            .puzzle
            .rules
            .with(self.rules.options())
            .map_err(|error| Failure::refused(error.worded(flag)))?;
        let source = Source::of(&self.input)?;
        let progress = (!source.is_typed()).then(|| Progress::start("reading", 1));
        let bytes = source.read()?;
        // Text that is not UTF-8 is copied, at up to three bytes for each.
        if let Err(error) = fewest::check_memory(4 * bytes.len() as u64)
            && str::from_utf8(&bytes).is_err()
        {
            return Err(source.blame(error));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let reading = text::read_cases(&text, rules, &self.options(question));
        drop(progress);

        let word = |error: &text::Error| source.blame(error.worded(flag)).to_string();
        if !self.keep_going
            && let Some(Err(error)) = reading.cases.iter().find(|case| case.is_err())
        {
            return Err(Failure::Refused(word(error)));
        }
        // An empty list is a valid one, and also what a failed export leaves.
        let is_empty =
            self.tiles.is_some() && rules.kind() == Kind::Chutes && text.trim().is_empty();
        let empty = is_empty.then(|| "the input is empty, so the board has no chutes".to_owned());
        for note in reading.notes.iter().map(word).chain(empty) {
            // The answers matter more than a closed standard error.
            let _ = writeln!(io::stderr(), "note: {note}");
        }
        let all = reading
            .cases
            .into_iter()
            .map(|case| case.map_err(|error| word(&error)));
        Ok(Cases {
            all: all.collect(),
            keep_going: self.keep_going,
        })
    }

    fn options(&self, question: Option<Question>) -> text::Options {
        let mut options = text::Options::default();
        if let Some(format) = self.format {
            options = options.with_format(format);
        }
        if let Some(tiles) = self.tiles {
            options = options.with_tiles(tiles.get());
        }
        if self.header {
            options = options.with_header();
        }
        if self.keep_going {
            options = options.keep_going();
        }
        if let Some(question) = question {
            options = options.asking(question);
        }
        options
    }
}
