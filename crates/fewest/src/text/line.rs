//! The lines of a table: which are titles, and the numbers on the others.

use super::{
    cases::Cases,
    fault::{Fault, Problem},
    number::Flaw,
    page::{self, Label},
    spacing::Spacing,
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
                if let Some(line) = labelled(&name, tokens.rewound_to(&name), ahead) {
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
fn labelled<'a>(name: &Token, mut at_name: Tokens, mut after: Tokens) -> Option<Line<'a>> {
    at_name.next();
    let is_number = matches!(after.next().class, Class::Number(_));
    let mut next = after.next();
    while matches!(next.class, Class::Delimiter(_)) {
        next = after.next();
    }
    let is_all_there_is = || after.peek_in_code().class == Class::End;
    if !is_number || !next.is_numeric() && !next.ends_line() {
        None
    } else if next.ends_line() && name.is_one_of(&["n", "length", "size", "count"]) {
        Some(Line::Length)
    } else {
        let is_input = page::label(name, at_name) == Some(Label::Input);
        (next.is_numeric() || is_input || is_all_there_is()).then_some(Line::Data)
    }
}

pub(super) struct Row<'a> {
    pub first: Token<'a>,
    /// The last number, which in a column may be many lines below the first.
    pub last: Token<'a>,
    pub cells: usize,
    /// The empty cells before the first number.
    pub margin: usize,
}

/// Appends the numbers of one line. Given the lone number on the line `above`, it also reads on
/// down the column for as long as the lines are alike.
pub(super) fn read_row<'a>(
    tokens: &mut Tokens<'a>,
    above: Option<Token<'a>>,
    cases: &mut Cases,
) -> Result<Row<'a>, Problem> {
    let (first, margin) = {
        let (token, gap) = next_cell(tokens);
        (token, gap.commas)
    };
    if first.ends_line() {
        return Err(Fault::EmptyCell.at(&first));
    }
    cases.push(&first)?;
    let mut last = first;
    if let Some(above) = above {
        last = cases
            .run(tokens, tokens.between(&above, &first))
            .unwrap_or(first);
    }
    let before = cases.len() - 1;
    let mut spacing = Spacing::default();
    loop {
        let (token, gap) = next_cell(tokens);
        if token.ends_line() || page::starts_commentary(&token, *tokens) {
            if !token.ends_line() {
                *tokens = tokens.rewound_to(&token);
            }
            spacing.finish()?;
            let cells = cases.len() - before;
            return Ok(Row {
                first,
                last,
                cells,
                margin,
            });
        }
        if !matches!(token.class, Class::Number(_)) {
            return Err(Fault::unexpected_in(cases.kind(), &token));
        }
        if let Some(empty) = gap.empty_cell {
            return Err(Fault::EmptyCell.at(&empty));
        }
        let repeated = spacing.check(tokens, last, gap.separator, token)?;
        cases.push(&token)?;
        last = repeated
            .and_then(|gap| cases.run(tokens, gap))
            .unwrap_or(token);
    }
}

/// What stands before a cell.
struct Gap<'a> {
    separator: char,
    /// Commas and semicolons. Tabs and bars before a row only indent or frame it.
    commas: usize,
    empty_cell: Option<Token<'a>>,
}

fn next_cell<'a>(tokens: &mut Tokens<'a>) -> (Token<'a>, Gap<'a>) {
    let mut gap = Gap {
        separator: ' ',
        commas: 0,
        empty_cell: None,
    };
    let (mut marks, mut second_tab) = (0, None);
    loop {
        let token = tokens.next();
        match token.class {
            // Beside another separator, a tab only aligns.
            Class::Delimiter('\t') if marks > 0 => {}
            Class::Delimiter('\t') if gap.separator == '\t' => second_tab = Some(token),
            Class::Delimiter('\t') => gap.separator = '\t',
            Class::Delimiter(c) => {
                gap.empty_cell = gap.empty_cell.or((marks > 0).then_some(token));
                gap.commas += usize::from(c != '|');
                (gap.separator, marks, second_tab) = (c, marks + 1, None);
            }
            // `""` is a cell with nothing in it, as between two separators.
            Class::Misspelt(Flaw::EmptyQuotes)
                if match tokens.peek().class {
                    Class::Delimiter(_) => true,
                    Class::Newline | Class::End => gap.separator != ' ',
                    _ => false,
                } => {}
            _ => {
                gap.empty_cell = gap.empty_cell.or(second_tab);
                return (token, gap);
            }
        }
    }
}
