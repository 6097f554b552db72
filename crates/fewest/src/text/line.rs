//! The lines of a table: which are titles, and which hold data.

use super::{
    fault::{Fault, Problem},
    number::Flaw,
    page,
    token::{Class, Token, Tokens},
};

pub(super) enum Line<'a> {
    /// A row of numbers, at whose start the tokens now stand.
    Data,
    /// `n = 5`; the tokens stand at the number.
    Length,
    Title(Title<'a>),
    /// `Output:` or the like, at which the tokens stand.
    Commentary,
    End,
}

pub(super) struct Title<'a> {
    pub first: Token<'a>,
    /// Its width, if it holds numbers and could be a row with a spoilt cell.
    pub could_be_row_of: Option<usize>,
    /// Whether it could be one spoilt cell, such as `about 40`.
    pub could_be_cell: bool,
}

/// Moves past blank and ruled lines, and past a title or a label such as `arr =`.
pub(super) fn next<'a>(tokens: &mut Tokens<'a>, after_data: bool) -> Result<Line<'a>, Problem> {
    let mut ahead = *tokens;
    let (mut ruled, mut quotes, mut delimited) = (false, 0, false);
    let mut symbols = false;
    loop {
        let token = ahead.next();
        match token.class {
            Class::Delimiter(_) => delimited = true,
            Class::Rule => ruled = true,
            Class::Misspelt(Flaw::EmptyQuotes) => quotes += 1,
            Class::Control | Class::UnclosedComment => return Err(Fault::unexpected(&token)),
            Class::Symbol(_) => symbols = true,
            // A lone `""`, `-` or `?` is a cell that lacks its value, unless a header is still to come.
            _ if token.ends_line()
                && (quotes > 0 && !delimited || symbols && !ruled)
                && (after_data || !starts_with_word(ahead)) =>
            {
                return Ok(Line::Data);
            }
            Class::End => return Ok(Line::End),
            Class::Newline => {
                *tokens = ahead;
                (ruled, quotes, delimited, symbols) = (false, 0, false, false);
            }
            Class::Word if after_data && page::starts_commentary(&token, ahead) => {
                *tokens = ahead.rewound_to(&token);
                return Ok(Line::Commentary);
            }
            Class::Word => return title(tokens, token),
            // `5x5 board`
            Class::Misspelt(Flaw::NotANumber) if ahead.peek().class == Class::Word => {
                return title(tokens, token);
            }
            _ => return Ok(Line::Data),
        }
    }
}

fn starts_with_word(mut line: Tokens) -> bool {
    let first = line.next();
    let first = if first.class == Class::Symbol('"') {
        line.next()
    } else {
        first
    };
    first.class == Class::Word
}

/// Sorts out a line that starts with a word: it is a title unless numbers outweigh its words.
fn title<'a>(tokens: &mut Tokens<'a>, first: Token<'a>) -> Result<Line<'a>, Problem> {
    /// Numbers in excess of words that settle the matter without reading on.
    const DECISIVE: usize = 8;
    let mut ahead = tokens.rewound_to(&first);
    let (mut words, mut numbers, mut delimited) = (0, 0, false);
    let (mut name, mut previous, mut is_label) = (first, first, false);
    while numbers < words + DECISIVE {
        let token = ahead.next();
        match token.class {
            Class::Control | Class::UnclosedComment => return Err(Fault::unexpected(&token)),
            Class::Newline | Class::End => break,
            Class::Word => (words, name) = (words + 1, token),
            Class::Misspelt(_) => words += 1,
            Class::Number(_) => numbers += 1,
            Class::Delimiter(_) => delimited = true,
            // A time of day.
            Class::Symbol(':') if previous.is_numeric() && token.touches(&ahead.peek()) => {
                words += 1
            }
            Class::Symbol('=' | ':') => {
                if let Some(line) = labelled(&first, &name, ahead) {
                    *tokens = ahead;
                    return Ok(line);
                }
                is_label = true;
            }
            _ => {}
        }
        previous = token;
    }
    if numbers > words {
        return Ok(Line::Data);
    }
    *tokens = ahead;
    let in_cells = numbers > 0 && (delimited || words == 1);
    let could_be_row_of = in_cells.then_some(words + numbers);
    Ok(Line::Title(Title {
        first,
        could_be_row_of,
        could_be_cell: numbers == 1 && words == 1 && !delimited && !is_label,
    }))
}

/// What follows the label `name`, if it is data. `Version: 2` above a column is not.
fn labelled<'a>(first: &Token, name: &Token, mut after: Tokens) -> Option<Line<'a>> {
    let is_number = matches!(after.next().class, Class::Number(_));
    let mut next = after.next();
    while matches!(next.class, Class::Delimiter(_)) {
        next = after.next();
    }
    let is_all_there_is = || {
        after.peek_in_code().class == Class::End && after.at(0).peek_in_code().start == first.start
    };
    if !is_number || !next.is_numeric() && !next.ends_line() {
        None
    } else if next.ends_line() && name.is_one_of(&["n", "length", "size", "count"]) {
        Some(Line::Length)
    } else {
        let is_input = page::is_input_label(after.rewound_to(name));
        (next.is_numeric() || is_input || is_all_there_is()).then_some(Line::Data)
    }
}
