//! A reader for each form of input, and the choice between them.
//!
//! Each reads one example of a page, or a whole text that is no page. A reader that can tell where
//! a bad case ends rejects it and reads on. Otherwise it returns the fault.

mod chute_list;
mod judges;
mod literal;
mod page;
mod table;

use super::errors::{Fault, Outcome};
use super::{
    Format, MAX_BYTES, MAX_CASES, Options,
    cases::Cases,
    tokens::{self, Class, Tokens},
};
use crate::MAX_POSITIONS;

pub fn read(text: &str, options: &Options, cases: &mut Cases) {
    let kind = cases.kind();
    let fault = match (options.tiles, options.format) {
        _ if text.len() > MAX_BYTES => Fault::TooManyBytes,
        (Some(_), _) if !cases.is_board() => Fault::TilesForArray(kind),
        (Some(_), Some(format)) if format != Format::Table => Fault::TilesWithFormat(format),
        (_, Some(Format::HackerRank)) if !cases.is_board() => Fault::HackerRankForArray(kind),
        _ if let Err(error) = crate::check_memory(most_bytes(text, options)) => {
            Fault::Puzzle(error)
        }
        (tiles, format) => {
            let mut tokens = tokens::inside_quotes(text);
            if options.header {
                tokens = tokens.rewound_to(&tokens.peek_in_code());
                tokens.skip_line();
            }
            return page::read(tokens, cases, |tokens, cases| match (tiles, format) {
                (Some(tiles), _) => chute_list::read(tokens, tiles, cases),
                (_, Some(format @ (Format::HackerRank | Format::Gfg))) => {
                    judges::read(tokens, format, cases)
                }
                _ => read_literals_or_table(tokens, options, cases),
            });
        }
    };
    cases.reject(fault.nowhere());
}

/// The most memory that reading takes: for each number, each case, and each tile of a listed board.
fn most_bytes(text: &str, options: &Options) -> u64 {
    let numbers =
        (text.len() / 2).min(MAX_POSITIONS) * if options.tiles.is_some() { 24 } else { 8 };
    let tiles = options
        .tiles
        .map_or(0, |tiles| 4 * MAX_POSITIONS.min(tiles as usize));
    (numbers + (text.len() / 3).min(MAX_CASES) * 128 + tiles) as u64
}

/// The head of the text decides: a bracket comes first, or a row of bare numbers does.
fn read_literals_or_table(tokens: &mut Tokens, options: &Options, cases: &mut Cases) -> Outcome {
    let (start, before) = (*tokens, cases.outcomes.len());
    let as_code = literal::comes_first(start, cases);
    if !matches!(as_code, Ok(true)) {
        let Err(as_table) = table::read(tokens, options, cases) else {
            return Ok(());
        };
        // A table that trips on a bracket or an operator, or is all titles, was meant as code.
        let culprit = as_table
            .bytes
            .as_ref()
            .map(|bytes| start.at(bytes.start).peek().class);
        let is_code = matches!(as_table.fault, Fault::NoNumbers | Fault::Expression)
            || matches!(culprit, Some(Class::Open('[' | '{')))
            || options.keep_going && start.stream().any(|token| token.class == Class::Open('['));
        if !is_code || as_code.is_ok() || cases.outcomes.len() > before {
            return Err(as_table);
        }
        cases.discard();
        *tokens = start;
    }
    literal::read(tokens, cases)
}
