//! The arguments that say which puzzle to read, from where, and by which rules.

mod bytes;
mod flags;
mod names;
mod rules;
mod source;

use std::{ffi::OsString, num::NonZeroU32};

use fewest::{
    AnyPuzzle, Kind,
    text::{self, Format},
};

pub use self::{
    flags::flag,
    names::{at_least_one, kind_parser, method_parser},
    source::protect_leading_minus,
};
use self::{rules::RuleArgs, source::Source};
use crate::{failure::Failure, progress::Progress};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// Which puzzle
    #[arg(value_parser = kind_parser())]
    puzzle: Kind,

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

    #[command(flatten)]
    rules: RuleArgs,
}

impl PuzzleArgs {
    pub fn kind(&self) -> Kind {
        self.puzzle
    }

    /// Reads every case of the input. There is at least one.
    pub fn load(&self) -> Result<Vec<AnyPuzzle>, Failure> {
        let rules = self
            .rules
            .apply(self.puzzle)
            .map_err(|error| Failure::refused(error.worded(flag)))?;
        let mut options = text::Options::default();
        if let Some(format) = self.format {
            options = options.with_format(format);
        }
        if let Some(tiles) = self.tiles {
            options = options.with_tiles(tiles.get());
        }
        let source = Source::of(&self.input)?;
        let _progress = (!source.is_typed()).then(|| Progress::start("reading", 1));
        let bytes = source.read()?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        // An empty list is a valid one, and also what a failed export leaves.
        if self.tiles.is_some() && self.puzzle == Kind::Chutes && text.trim().is_empty() {
            eprintln!("note: the input is empty, so the board has no chutes");
        }
        text::read(&text, rules, &options).map_err(|error| source.blame(error.worded(flag)))
    }
}
