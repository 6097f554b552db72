//! `fewest count`: how many shortest routes there are.

use std::{io::Write, num::NonZeroU64};

use super::answer_all;
use crate::{
    failure::Failure,
    input::{PuzzleArgs, at_least_one},
};

pub const EXAMPLES: &str = "\
Examples:
  fewest count range-jumps '[2,3,1,1,4]'
  fewest count value-jumps values.csv --modulo 1000000007
  fewest count chutes chutes.txt --tiles 100 --off-board";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Print the remainder of the count on division by M, which is quick however large the count is
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    #[arg(value_parser = at_least_one::<NonZeroU64>("the count is divided by it"))]
    modulo: Option<NonZeroU64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let counts = answer_all("counting", &args.puzzle.load()?, |case| match args.modulo {
        Some(modulus) => Ok(case.count_routes_modulo(modulus).to_string()),
        None => Ok(case.count_routes()?.to_string()),
    })?;
    for count in counts {
        writeln!(out, "{count}")?;
    }
    Ok(())
}
