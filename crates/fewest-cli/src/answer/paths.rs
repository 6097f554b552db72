//! `fewest paths`: the shortest routes, produced as they are printed.

use std::io::{self, IsTerminal, Write};

use fewest::{AnyPuzzle, Task};

use super::{
    batch::{answer_all, write_all},
    json,
};
use crate::{draw, failure::Failure, input::PuzzleArgs, progress::Progress};

pub const EXAMPLES: &str = "\
Examples:
  fewest paths range-jumps '[2,3,1,1,4]'
  fewest paths chutes board.csv --limit 5 --json";

/// How many routes a terminal gets without `--limit`.
const SCREENFUL: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Stop after K routes of each case [default: 20 and the total on a terminal, otherwise all]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    limit: Option<usize>,

    /// Print each route as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let cases = args.puzzle.load(None)?;
    let is_glance = args.limit.is_none() && io::stdout().is_terminal();
    let limit = args
        .limit
        .unwrap_or(if is_glance { SCREENFUL } else { usize::MAX });
    let checked = answer_all("checking", &cases, |case| {
        case.check_memory(Task::AllRoutes)
    })?;
    let parting = if args.json { "" } else { "\n" };
    write_all(out, checked, args.json, parting, |out, number, case, ()| {
        let progress = Progress::start("searching", 1);
        let mut routes = case.routes().peekable();
        routes.peek();
        drop(progress);
        let mut shown = 0;
        for route in routes.by_ref().take(limit) {
            if args.json {
                json::write_line(out, number, Some(&route))?;
            } else {
                writeln!(out, "{}", draw::route_steps(&route))?;
            }
            shown += 1;
        }
        if is_glance {
            // The routes are on the screen while a large total is worked out.
            out.flush()?;
            let has_more = routes.next().is_some();
            drop(routes);
            writeln!(out, "{}", total(case, shown, has_more))?;
            out.flush()?;
        }
        Ok(())
    })
}

fn total(case: &AnyPuzzle, shown: usize, has_more: bool) -> String {
    match shown {
        0 => "no route reaches the goal".to_owned(),
        1 => "1 shortest route".to_owned(),
        _ if !has_more => format!("{shown} shortest routes"),
        _ => {
            let _progress = Progress::start("counting", 1);
            match case.count_routes() {
                Ok(total) => {
                    format!("the first {shown} of {total} shortest routes; --limit K shows more")
                }
                Err(_) => format!(
                    "the first {shown} of more shortest routes than memory can count; \
                     --limit K shows more, and fewest count --modulo M gives a remainder"
                ),
            }
        }
    }
}
