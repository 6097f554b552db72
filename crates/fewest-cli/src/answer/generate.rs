//! `fewest gen`: a seeded puzzle of a named shape.

use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
};

use fewest::{Kind, text};

use crate::{
    failure::Failure,
    input::{PuzzleName, at_least_one, puzzle_parser},
    progress::Progress,
};

/// The most that drawing a puzzle and writing it out take.
const BYTES_PER_POSITION: u64 = 12;

const EXAMPLES: &str = "\
Examples:
  fewest gen chutes --shape classic --size 10 --seed 1
  fewest gen range-jumps --shape short --size 1000000 | fewest solve range-jumps";

#[derive(clap::Args)]
pub struct Args {
    /// Which puzzle
    #[arg(value_parser = puzzle_parser())]
    puzzle: PuzzleName,

    /// One of the puzzle's shapes, listed below
    #[arg(long, value_name = "S")]
    shape: String,

    /// The length of an array, or the side of a board
    #[arg(
        long,
        value_name = "N",
        default_value = "10",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = at_least_one::<NonZeroUsize>("a puzzle has at least one position"))]
    size: NonZeroUsize,

    /// Picks one puzzle of that shape and size
    #[arg(
        long,
        value_name = "K",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    seed: u64,

    /// How to write it
    #[arg(long, default_value = "literal")]
    format: Layout,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// In brackets, as JSON
    Literal,
    /// Numbers between spaces, a line for each row
    Table,
    /// The length or the side, then the table
    Counted,
}

pub fn shapes_and_examples() -> String {
    let mut help = String::new();
    for kind in Kind::ALL {
        help += &format!("Shapes of {kind}:\n");
        for shape in kind.shapes() {
            help += &format!("  {:<12} {}\n", shape.name(), shape.about());
        }
        help.push('\n');
    }
    help + EXAMPLES
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let kind = args.puzzle.rules.kind();
    let shape = kind.shape(&args.shape).map_err(Failure::refused)?;
    let _progress = (!io::stdout().is_terminal()).then(|| Progress::start("generating", 1));
    let size = args.size.get() as u64;
    let positions = size.saturating_pow(if kind == Kind::Chutes { 2 } else { 1 });
    // A size past the limit gets its own refusal, below.
    if positions <= fewest::MAX_POSITIONS as u64 {
        fewest::check_memory(BYTES_PER_POSITION * positions).map_err(Failure::refused)?;
    }
    let puzzle = shape
        .generate(args.size.get(), args.seed)
        .map_err(Failure::refused)?;
    let layout = match args.format {
        Layout::Literal => text::Layout::Literal,
        Layout::Table => text::Layout::Table,
        Layout::Counted => text::Layout::Counted,
    };
    Ok(write!(out, "{}", text::write(&puzzle, layout))?)
}
