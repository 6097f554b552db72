//! The lines of a table: which are titles, and which hold data.

use crate::text::errors::{Fault, Outcome};
use crate::text::{
    cases::Cases,
    tokens::{Class, Flaw, Token, Tokens, names},
};

/// Numbers in excess of words that make a line a row, without reading on.
const DECISIVE: usize = 8;

pub enum Line<'a> {
    /// A row of numbers, at whose start the tokens now stand.
    Data,
    /// `n = 5`; the tokens stand at the number.
    Length,
    Title(Title<'a>),
    End,
}

pub struct Title<'a> {
    pub first: Token<'a>,
    pub text: &'a str,
    /// Its width, if it holds numbers and could be a row with a spoilt cell.
    pub could_be_row_of: Option<usize>,
    /// Whether it could be one spoilt cell, such as `about 40`.
    pub could_be_cell: bool,
}

/// Moves past blank and ruled lines, and past a title or a label such as `arr =`.
pub fn next<'a>(tokens: &mut Tokens<'a>, after_data: bool, cases: &mut Cases) -> Outcome<Line<'a>> {
    let mut ahead = *tokens;
    let (mut ruled, mut quoted, mut delimited, mut symbols) = (false, false, false, false);
    loop {
        let token = ahead.next();
        match token.class {
            Class::Delimiter(mark) => delimited |= mark != '|',
            Class::Rule => ruled = true,
            Class::Misspelt(Flaw::EmptyQuotes) => quoted = true,
            Class::Symbol(_) => symbols = true,
            _ if token.is_no_text() => return Err(Fault::unexpected(&token)),
            // A lone `""`, `-` or `?` is a cell that lacks its value, unless a header is still to come.
            _ if token.ends_line()
                && (quoted && !delimited || symbols && !ruled)
                && (after_data
                    || ahead.next_past(|class| class == Class::Symbol('"')).class
                        != Class::Word) =>
            {
                return Ok(Line::Data);
            }
            Class::End => return Ok(Line::End),
            Class::Newline => {
                *tokens = tokens.at(token.end());
                (ahead, ruled, quoted, delimited, symbols) = (*tokens, false, false, false, false);
            }
            Class::Word => return title(tokens, token, cases),
            // `5x5 board`
            Class::Misspelt(Flaw::NotANumber) if ahead.peek().class == Class::Word => {
                return title(tokens, token, cases);
            }
            _ => return Ok(Line::Data),
        }
    }
}

/// Sorts out a line that starts with a word: it is a title unless numbers outweigh its words.
fn title<'a>(tokens: &mut Tokens<'a>, first: Token<'a>, cases: &mut Cases) -> Outcome<Line<'a>> {
    let mut ahead = tokens.rewound_to(&first);
    let (mut words, mut numbers, mut delimited) = (0, 0, false);
    let (mut name, mut previous, mut is_label) = (first, first, false);
    while numbers < words + DECISIVE {
        let token = ahead.next();
        match token.class {
            _ if token.is_no_text() => return Err(Fault::unexpected(&token)),
            Class::Newline | Class::End => break,
            Class::Word => (words, name) = (words + 1, token),
            Class::Misspelt(_) => words += 1,
            Class::Number(_) => numbers += 1,
            Class::Delimiter(_) => delimited = true,
            // A time of day.
            Class::Symbol(':') if previous.is_numeric() && token.touches(&ahead.peek()) => {
                words += 1
            }
            Class::Symbol('=' | ':')
                if numbers < 2
                    && (is_label || !delimited)
                    && let Some(line) = labelled(&first, &name, ahead) =>
            {
                *tokens = ahead;
                return Ok(line);
            }
            Class::Symbol('=' | ':') => is_label = true,
            _ => {}
        }
        previous = token;
    }
    if numbers > words {
        skip_row_label(tokens, &first, delimited, cases);
        return Ok(Line::Data);
    }
    let text = &tokens.rest()[..ahead.offset() - tokens.offset()];
    *tokens = ahead;
    // The rule under a Markdown header may be as short as `|-|`.
    let rule: String = ahead
        .line()
        .take(4 * words + 8)
        .map(|token| token.text)
        .collect();
    if rule.contains('-') && rule.contains(['|', ':']) && rule.chars().all(|c| "|:-".contains(c)) {
        tokens.skip_line();
    }
    Ok(Line::Title(Title {
        first,
        text,
        could_be_row_of: (numbers > 0 && (delimited || words == 1)).then_some(words + numbers),
        could_be_cell: numbers == 1 && words == 1 && !delimited && !is_label,
    }))
}

/// What follows the label `name`, if it is data. `Version: 2` above a column is not.
fn labelled<'a>(first: &Token, name: &Token, mut after: Tokens) -> Option<Line<'a>> {
    let is_number = matches!(after.next().class, Class::Number(_));
    let next = after.next_past_delimiters();
    let is_all_there_is = || {
        after.peek_in_code().class == Class::End && after.at(0).peek_in_code().start == first.start
    };
    if !is_number || !next.is_numeric() && !next.ends_line() {
        None
    } else if next.ends_line() && names::LENGTH.has(name.text) {
        Some(Line::Length)
    } else {
        let is_last_array =
            || names::DATA.has(name.text) && after.peek_in_code().class == Class::End;
        (next.is_numeric() || is_all_there_is() || is_last_array()).then_some(Line::Data)
    }
}

/// Passes the first cell of `arr,2,3,1`. It stays, to be refused, if it is a lone letter that may
/// be a slip of the hand, or if the 1 of `Row 1,5,6` may belong to it.
fn skip_row_label(tokens: &mut Tokens, first: &Token, delimited: bool, cases: &mut Cases) {
    let mut ahead = tokens.rewound_to(first);
    let next = ahead.next_past(|class| matches!(class, Class::Word | Class::Symbol('"' | '\'')));
    let label = &tokens.rewound_to(first).rest()[..next.start - first.start];
    let is_own_cell = matches!(next.class, Class::Delimiter(_));
    let is_letter = label.trim().len() == 1 && !first.is_one_of(&["a"]);
    if !is_letter
        && (is_own_cell || next.is_numeric() && (!delimited || first.is_one_of(&["arr", "nums"])))
    {
        if !names::DATA.has_all_of(label)
            || tokens.peek().text == "="
            || !is_own_cell && first.is_one_of(&["row", "column", "col"])
        {
            cases.note(Fault::TakenAsLabel.at(first));
        }
        *tokens = if is_own_cell {
            ahead
        } else {
            ahead.rewound_to(&next)
        };
    }
}
