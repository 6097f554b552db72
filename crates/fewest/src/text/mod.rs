//! Text to puzzles, and back.
//!
//! [`read`] takes a puzzle in whatever form someone has it: a literal from a program or a problem
//! page, a table, a counted list, a list of chutes, or a judge's input. It reads the text right or
//! refuses it, and never drops, merges or invents a number. [`write()`] goes the other way.
//!
//! ```
//! use fewest::{Kind, Rules, text};
//!
//! let page = "Input: nums = [2,3,1,1,4]\nOutput: 2";
//! let cases = text::read(page, Rules::standard(Kind::RangeJumps), &text::Options::default())?;
//! assert_eq!(cases[0].fewest_moves(), Some(2));
//! assert_eq!(text::write(&cases[0], text::Layout::Counted).to_string(), "5\n2 3 1 1 4\n");
//! # Ok::<(), text::Error>(())
//! ```

mod blame;
mod brackets;
mod calculation;
mod cases;
mod characters;
mod chute_list;
mod code;
mod counted;
mod error;
mod excerpt;
mod fault;
mod grid;
mod judges;
mod line;
mod literal;
mod number;
mod options;
mod page;
mod row;
mod run;
mod spacing;
mod table;
mod token;
mod wording;
mod write;

pub use error::{Error, ErrorKind};
pub use options::{Format, Options};
pub use write::{Layout, write};

use self::{
    cases::Cases,
    code::Code,
    fault::{Fault, Problem, Site},
    token::{Class, Tokens},
};
use crate::{AnyPuzzle, Kind, Rules};

/// The longest text that [`read`] takes: 2 GiB.
pub const MAX_BYTES: usize = 2 << 30;
/// The most cases that one text may hold.
pub const MAX_CASES: usize = 1_000_000;

/// Reads every case in `text` as a puzzle played by `rules`. There is always at least one.
///
/// It takes time linear in the text, and four bytes a position.
///
/// # Errors
///
/// Where the text is not a valid puzzle, where two readings fit, or where it exceeds
/// [`MAX_BYTES`], [`MAX_CASES`], or [`MAX_POSITIONS`](crate::MAX_POSITIONS) over all its cases.
///
/// ```
/// use fewest::{Kind, Rules, text};
///
/// let rules = Rules::standard(Kind::Chutes);
/// let options = text::Options::default();
/// let java = text::read("new int[][]{{-1, -1}, {-1, 3}}", rules, &options)?;
/// let csv = text::read("My board\r\n-1;-1\r\n-1;3\r\n", rules, &options)?;
/// assert_eq!(java, csv);
/// assert!(text::read("[[-1, -1], [-1]]", rules, &options).is_err());
/// # Ok::<(), text::Error>(())
/// ```
pub fn read(text: &str, rules: Rules, options: &Options) -> Result<Vec<AnyPuzzle>, Error> {
    let mut cases = Cases::new(rules);
    let Err(Problem { fault, site }) = read_into(text, options, &mut cases) else {
        return Ok(cases.into_puzzles());
    };
    let case = cases.current_of_several();
    let site = match site {
        // Reading once more, up to that number, spares every good input a record of places.
        Site::Number(index) => {
            let mut probe = cases.stopping_at(index);
            read_into(text, options, &mut probe).map_or_else(|stop| stop.site, |()| Site::Nowhere)
        }
        site => site,
    };
    let bytes = match site {
        Site::Bytes(bytes) => Some(bytes),
        Site::Number(_) | Site::Nowhere => None,
    };
    Err(Error::new(text, fault, bytes, case))
}

fn read_into(text: &str, options: &Options, cases: &mut Cases) -> Result<(), Problem> {
    let refuse = |fault: Fault| Err(fault.on(Site::Nowhere));
    let (kind, tokens) = (cases.kind(), &mut spacing::inside_quotes(text));
    match (options.tiles, options.format) {
        _ if text.len() > MAX_BYTES => refuse(Fault::TooManyBytes),
        (Some(_), _) if kind != Kind::Chutes => refuse(Fault::TilesForArray(kind)),
        (Some(tiles), None | Some(Format::Table)) => chute_list::read(tokens, tiles, cases),
        (Some(_), Some(format)) => refuse(Fault::TilesWithFormat(format)),
        (None, Some(Format::HackerRank)) if kind != Kind::Chutes => {
            refuse(Fault::HackerRankForArray(kind))
        }
        (None, Some(format @ (Format::HackerRank | Format::Gfg))) => {
            judges::read(tokens, format, cases)
        }
        (None, format) => read_literals_or_table(tokens, format, cases),
    }?;
    if cases.finished() == 0 {
        return refuse(Fault::NoNumbers);
    }
    Ok(())
}

/// The head of the text decides: a bracket comes first, or a row of bare numbers does.
fn read_literals_or_table(
    tokens: &mut Tokens,
    format: Option<Format>,
    cases: &mut Cases,
) -> Result<(), Problem> {
    page::skip_statement(tokens);
    let (mut code, mut ahead) = (Code::default(), *tokens);
    let as_code = match code.next_literal(&mut ahead) {
        Ok(Some(first)) => return literal::read(&mut ahead, code, first, cases),
        Ok(None) => None,
        Err(problem) if matches!(problem.fault, Fault::Expression) => return Err(problem),
        Err(problem) => Some(problem),
    };
    table::read(tokens, format, cases).map_err(|as_table| {
        // A table that trips on a bracket or an operator, or is all titles, was meant as code.
        let is_code = match (&as_table.fault, &as_table.site) {
            (Fault::NoNumbers | Fault::Expression, _) => true,
            (_, Site::Bytes(bytes)) => {
                matches!(tokens.at(bytes.start).peek().class, Class::Open('[' | '{'))
            }
            _ => false,
        };
        as_code
            .filter(|_| is_code && cases.finished() == 0)
            .unwrap_or(as_table)
    })
}
