//! The numbers on one line of a table.

use crate::text::forms::spacing::{Spacing, intruder};
use crate::text::tokens::{Class::*, Token, Tokens};
use crate::text::{Cases, Fault, Outcome};

#[derive(Default)]
pub struct Row<'a> {
    pub first: Token<'a>,
    /// The last number, which in a column may be many lines below the first.
    pub last: Token<'a>,
    pub cells: usize,
    /// The commas and semicolons before the first number. Tabs and bars only indent or frame it.
    pub margin: usize,
    /// Whether a cell before or after the numbers is `""`.
    pub has_blank: bool,
}

/// Appends the numbers of one line. Given the lone number on the line `above`, it also reads on
/// down the column for as long as the lines are alike.
pub fn read<'a>(
    tokens: &mut Tokens<'a>,
    above: Option<Token>,
    cases: &mut Cases,
) -> Outcome<Row<'a>> {
    let (mut row, mut numbers) = (Row::default(), Spacing::default());
    // The separator since the last number, and the first one that leaves a cell empty.
    let (mut mark, mut spare) = (' ', None);
    loop {
        let (token, before) = (tokens.next(), cases.len());
        match token.class {
            // Beside another separator, a tab only aligns.
            Delimiter('\t') if !matches!(mark, ' ' | '\t') => {}
            Delimiter(next) => {
                let is_second = mark != ' ' && (mark != '\t' || next == '\t');
                spare = is_second.then(|| spare.unwrap_or(token));
                row.margin += usize::from(row.cells == 0 && matches!(next, ',' | ';'));
                mark = next;
            }
            // `""` is a cell with nothing in it, as between two separators.
            Misspelt(Fault::EmptyCell)
                if matches!(tokens.peek().class, Delimiter(_))
                    || mark != ' ' && tokens.peek().ends_line() =>
            {
                row.has_blank = true
            }
            Newline | End if row.cells == 0 => return Err(Fault::EmptyCell.at(&token)),
            Newline | End => return numbers.finish().map(|()| row),
            _ if row.cells == 0 => {
                cases.push_first(&token)?;
                let gap = above.map(|above| &tokens.text[above.end()..token.start]);
                numbers.last = gap.and_then(|gap| cases.run(tokens, gap)).or(Some(token));
                (row.first, row.cells) = (token, 1);
            }
            Number(_)
                if row.cells == 1 && row.first.text.ends_with('.') && !token.text.contains('.') =>
            {
                return Err(Fault::ItemNumber.at(&row.first));
            }
            Number(_) if let Some(spare) = spare => return Err(Fault::EmptyCell.at(&spare)),
            Number(_) => {
                numbers.push((mark, token), tokens, cases)?;
                row.cells += cases.len() - before;
            }
            _ => return Err(intruder(&token, cases)),
        }
        if cases.len() > before {
            (mark, spare, row.last) = (' ', None, numbers.last.unwrap_or(token));
        }
    }
}
