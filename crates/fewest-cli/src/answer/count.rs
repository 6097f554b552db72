//! `fewest count`: how many shortest routes there are.

use std::{io::Write, num::NonZeroU64};

use fewest::{Task, text::Question};

use super::batch::{answer_all, write_all};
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

    /// Print the moves and the count as one JSON object a case
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let (cases, modulo) = (
        args.puzzle.load(Some(Question::RouteCount))?,
        args.modulo.or(args.puzzle.name().count_modulo),
    );
    let answers = answer_all("counting", &cases, |case| {
        case.check_memory(Task::AllRoutes)?;
        let count = match modulo {
            Some(modulus) => case.count_routes_modulo(modulus).to_string(),
            None => case.count_routes()?.to_string(),
        };
        if !args.json {
            return Ok(count);
        }
        // By hand, since serde_json has no integer of any length.
        let moves = case.fewest_moves().map_or(-1, i64::from);
        let modulo = modulo.map_or_else(String::new, |modulus| format!(r#","modulo":{modulus}"#));
        Ok(format!(r#"{{"moves":{moves},"count":{count}{modulo}}}"#))
    })?;
    write_all(out, answers, args.json, "", |out, _, _, line| {
        writeln!(out, "{line}")
    })
}
