//! A reader for each form of input, and the choice between them.
//!
//! Each reads one example of a page, or a whole text that is no page. A reader that can tell where
//! a bad case ends rejects it and reads on. Otherwise it returns the fault.

mod chute_list;
mod judges;
mod literal;
mod page;
mod spacing;
mod table;

use super::tokens::{Class::Open, Tokens};
use super::{Cases, Fault, Format, MAX_BYTES, MAX_CASES, Options, Outcome};
use crate::{MAX_POSITIONS, check_memory};

pub fn read(text: &str, cases: &mut Cases) {
    let (kind, options) = (cases.kind(), cases.options);
    let fault = match (options.tiles, options.format) {
        _ if text.len() > MAX_BYTES => Fault::TooManyBytes,
        (Some(_), _) if !cases.is_board() => Fault::TilesForArray(kind),
        (Some(_), Some(format)) if format != Format::Table => Fault::TilesWithFormat(format),
        (_, Some(Format::HackerRank)) if !cases.is_board() => Fault::HackerRankForArray(kind),
        _ if let Err(error) = check_memory(most_bytes(text, options)) => Fault::Puzzle(error),
        _ => {
            let mut tokens = spacing::inside_quotes(text);
            if options.header {
                tokens.at = tokens.peek_in_code().start;
                tokens.skip_line();
            }
            return page::read(tokens, cases);
        }
    };
    cases.reject(fault.nowhere());
}

/// The most memory that reading takes: for each number, each case, and each tile of a listed board.
fn most_bytes(text: &str, options: &Options) -> u64 {
    let numbers = (text.len() / 2).min(MAX_POSITIONS);
    let each = if options.tiles.is_some() { 24 } else { 8 };
    let tiles = MAX_POSITIONS.min(options.tiles.unwrap_or(0) as usize);
    (numbers * each + (text.len() / 3).min(MAX_CASES) * 128 + 4 * tiles) as u64
}

/// The options decide, or else the head of the text: a bracket comes first, or a bare row does.
fn read_example(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    if let Some(tiles) = cases.options.tiles {
        return chute_list::read(tokens, tiles, cases);
    } else if let Some(format @ (Format::HackerRank | Format::Gfg)) = cases.options.format {
        return judges::read(tokens, format, cases);
    }
    let (start, before) = (*tokens, cases.outcomes.len());
    let as_code = literal::comes_first(start, cases);
    if !matches!(as_code, Ok(true)) {
        let Err(as_table) = table::read(tokens, cases) else {
            return Ok(());
        };
        // A table that trips on a bracket or an operator, or is all titles, was meant as code.
        let culprit = as_table.bytes().map(|at| start.at(at.start).peek().class);
        let is_code = matches!(as_table.fault(), Fault::NoNumbers | Fault::Expression)
            || matches!(culprit, Some(Open('[' | '{')))
            || cases.options.keep_going && start.stream().any(|token| token.class == Open('['));
        if !is_code || as_code.is_ok() || cases.outcomes.len() > before {
            return Err(as_table);
        }
        cases.discard();
        *tokens = start;
    }
    literal::read(tokens, cases)
}
