//! The numbers on one line of a table.

use crate::text::errors::{Fault, Outcome};
use crate::text::{
    cases::Cases,
    tokens::{Class, Flaw, Spacing, Token, Tokens},
};

pub struct Row<'a> {
    pub first: Token<'a>,
    /// The last number, which in a column may be many lines below the first.
    pub last: Token<'a>,
    pub cells: usize,
    /// The empty cells before the first number.
    pub margin: usize,
    /// Whether a cell before or after the numbers is `""`.
    pub has_blank: bool,
}

/// Appends the numbers of one line. Given the lone number on the line `above`, it also reads on
/// down the column for as long as the lines are alike.
pub fn read<'a>(
    tokens: &mut Tokens<'a>,
    above: Option<Token<'a>>,
    cases: &mut Cases,
) -> Outcome<Row<'a>> {
    let (
        first,
        Gap {
            commas: margin,
            has_blank,
            ..
        },
    ) = next_cell(tokens);
    if first.ends_line() {
        return Err(Fault::EmptyCell.at(&first));
    }
    cases.push_first(&first)?;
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
        if token.ends_line() {
            spacing.finish()?;
            let cells = cases.len() - before;
            return Ok(Row {
                first,
                last,
                cells,
                margin,
                has_blank: has_blank || gap.has_blank,
            });
        }
        if !matches!(token.class, Class::Number(_)) {
            return Err(Fault::unexpected_in(cases.kind(), &token));
        }
        if last.start == first.start && first.text.ends_with('.') && !token.text.contains('.') {
            return Err(Fault::ItemNumber.at(&first));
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
    has_blank: bool,
    empty_cell: Option<Token<'a>>,
}

fn next_cell<'a>(tokens: &mut Tokens<'a>) -> (Token<'a>, Gap<'a>) {
    let mut gap = Gap {
        separator: ' ',
        commas: 0,
        has_blank: false,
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
                } =>
            {
                gap.has_blank = true
            }
            _ => {
                gap.empty_cell = gap.empty_cell.or(second_tab);
                return (token, gap);
            }
        }
    }
}
