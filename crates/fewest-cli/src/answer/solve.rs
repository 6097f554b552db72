//! `fewest solve`: the fewest moves, and a route.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use fewest::{AnyPuzzle, Error, Method, Route, Task, text::Question};

use super::{
    batch::{answer_all, write_all},
    json,
};
use crate::{
    draw,
    failure::Failure,
    input::{PuzzleArgs, method_parser},
};

pub const EXAMPLES: &str = "\
Examples:
  fewest solve range-jumps '[2,3,1,1,4]'
  fewest solve value-jumps values.csv --path
  fewest solve chutes '4 -> 14, 17 -> 7' --tiles 30 --die 4 --json
  fewest solve chutes --format hackerrank < input.txt";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Also show one shortest route, and draw it if the puzzle is small
    #[arg(long)]
    path: bool,

    /// Print the moves and the route as one JSON object a case
    #[arg(long)]
    json: bool,

    /// How to search
    #[arg(long, default_value = "fast", value_parser = method_parser())]
    method: Method,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let (method, kind) = (args.method, args.puzzle.name().asking_for_moves()?);
    if !kind.methods().contains(&method) {
        return Err(Failure::refused(Error::MethodDoesNotApply { method, kind }));
    }
    let shows_route = args.path || args.json;
    let cases = args
        .puzzle
        .load((!shows_route).then_some(Question::FewestMoves))?;
    let route = |case: &AnyPuzzle| {
        case.check_memory(Task::Route(method))?;
        case.route_by(method)
    };
    if !shows_route {
        let answers = answer_all("solving", &cases, |case| match method {
            Method::Fast => case
                .check_memory(Task::FewestMoves)
                .map(|()| case.fewest_moves()),
            _ => Ok(route(case)?.map(|route| route.moves())),
        })?;
        return write_all(out, answers, false, "", |out, _, _, moves| {
            writeln!(out, "{}", moves.map_or(-1, i64::from))
        });
    }
    let routes = answer_all("solving", &cases, route)?;
    if args.json {
        return write_all(out, routes, true, "", |out, _, _, route| {
            json::write_line(out, None, route.as_ref())
        });
    }
    write_all(out, routes, false, "\n", |out, _, case, route| {
        show(out, case, route.as_ref())
    })
}

fn show(out: &mut impl Write, case: &AnyPuzzle, route: Option<&Route>) -> io::Result<()> {
    match route {
        Some(route) => writeln!(out, "{}\n{}", route.moves(), draw::route_steps(route))?,
        None => writeln!(out, "-1\nno route reaches the goal")?,
    }
    if let Some([first, rest @ ..]) = route.and_then(Route::rolls) {
        write!(out, "rolls: {first}")?;
        rest.iter().try_for_each(|roll| write!(out, ", {roll}"))?;
        writeln!(out)?;
    }
    let mut picture = draw::picture(case, route);
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        picture = picture.map(|coloured| strip_str(&coloured).to_string());
    }
    picture.map_or(Ok(()), |picture| write!(out, "\n{picture}"))
}
