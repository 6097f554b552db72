//! Rows and columns without brackets, with or without a count above them.

use super::{
    Format,
    cases::Cases,
    counted,
    fault::{Fault, Problem},
    grid::Grid,
    line::{self, Line, Title},
    page, row,
    token::{Class, Token, Tokens},
};
use crate::Kind;

const HEDGES: [&str; 7] = ["about", "approx", "around", "ca", "circa", "over", "under"];

/// Reads a table, or one for each example of a problem page.
pub(super) fn read(
    tokens: &mut Tokens,
    format: Option<Format>,
    cases: &mut Cases,
) -> Result<(), Problem> {
    let (mut title, mut input_label) = (None, None);
    loop {
        let is_counted = match line::next(tokens, cases.finished() > 0 || input_label.is_some())? {
            Line::Commentary | Line::End if let Some(label) = input_label => {
                return Err(Fault::NoNumbers.at(&label));
            }
            Line::Title(mut line) => {
                if page::is_input_label(tokens.rewound_to(&line.first)) {
                    input_label = Some(line.first);
                }
                // `Level 3` may head a column, but under a header it is more likely a cell.
                line.could_be_cell &= title.is_some() || line.first.is_one_of(&HEDGES);
                title = Some(line);
                continue;
            }
            Line::Commentary => {
                page::skip_commentary(tokens)?;
                continue;
            }
            Line::End => {
                return match title {
                    Some(title) if cases.finished() == 0 => Err(Fault::NoNumbers.at(&title.first)),
                    _ => Ok(()),
                };
            }
            Line::Length => true,
            Line::Data => match format {
                Some(format) => format == Format::Counted,
                None => starts_with_count(*tokens, cases.kind()),
            },
        };
        let start = *tokens;
        input_label = None;
        cases.begin();
        let outcome = if is_counted {
            read_counted(tokens, cases)
        } else if cases.kind() != Kind::Chutes && starts_bullets(*tokens) {
            read_bullets(tokens, cases)
        } else {
            read_rows(tokens, title.take(), format.is_some(), cases)
        };
        outcome.inspect_err(|_| {
            if page::has_another_input(start) || is_counted && counted::has_second_case(start) {
                cases.expect_several();
            }
        })?;
    }
}

/// A number alone on its line, above a longer row or above any part of a board.
fn starts_with_count(mut tokens: Tokens, kind: Kind) -> bool {
    let count = counted::next_on_line(&mut tokens);
    if kind == Kind::Chutes {
        counted::skip_second_side(&count, &mut tokens);
    }
    if !matches!(count.class, Class::Number(0..))
        || !counted::next_on_line(&mut tokens).ends_line()
        || !matches!(line::next(&mut tokens, true), Ok(Line::Data))
    {
        return false;
    }
    let mut is_number = || counted::next_on_line(&mut tokens).is_numeric();
    is_number() && (kind == Kind::Chutes || is_number())
}

fn read_counted(tokens: &mut Tokens, cases: &mut Cases) -> Result<(), Problem> {
    loop {
        counted::read_case(tokens, cases)?;
        match line::next(tokens, true)? {
            Line::Data | Line::Length => {}
            Line::Title(title) => return Err(Fault::unexpected(&title.first)),
            Line::Commentary | Line::End => return Ok(()),
        }
    }
}

/// Whether two items of a YAML or Markdown list come next. A lone `- 5` may be a negative number.
fn starts_bullets(mut tokens: Tokens) -> bool {
    (0..2).all(|_| {
        is_bullet(&tokens.next_in_code()) && tokens.next().is_numeric() && tokens.next().ends_line()
    })
}

fn is_bullet(token: &Token) -> bool {
    matches!(token.text, "-" | "*" | "•")
}

fn read_bullets(tokens: &mut Tokens, cases: &mut Cases) -> Result<(), Problem> {
    while is_bullet(&tokens.peek_in_code()) {
        tokens.next_in_code();
        cases.push(&tokens.next())?;
        if !tokens.peek().ends_line() {
            return Err(Fault::unexpected(&tokens.peek()));
        }
    }
    let next = tokens.peek_in_code();
    match line::next(&mut { *tokens }, true)? {
        Line::Commentary | Line::End => cases.finish(cases.len()),
        _ => Err(Fault::AfterBullets.at(&next)),
    }
}

fn read_rows(
    tokens: &mut Tokens,
    title: Option<Title>,
    is_settled: bool,
    cases: &mut Cases,
) -> Result<(), Problem> {
    let top = row::read(tokens, None, cases)?;
    let fits = |title: &Title| {
        title.could_be_row_of == Some(top.cells)
            || title.could_be_cell && top.cells == 1 && cases.finished() == 0
    };
    if let Some(title) = title.filter(fits) {
        return Err(Fault::TitleOrRow.at(&title.first));
    }
    let is_column = top.cells == 1 && cases.kind() != Kind::Chutes;
    let mut grid = Grid::new(cases.kind());
    grid.add_row(top.cells, &top.first)?;
    let mut above = top.last;
    loop {
        let start = *tokens;
        match line::next(tokens, true)? {
            Line::Data => {}
            Line::Commentary | Line::End => break,
            Line::Title(title) if is_next_example(&title, *tokens) => {
                *tokens = start;
                break;
            }
            Line::Title(title) => return Err(Fault::unexpected(&title.first)),
            Line::Length => return Err(Fault::unexpected(&start.peek_in_code())),
        }
        if tokens.offset() > start.offset() && page::is_input_label(start) {
            *tokens = start;
            break;
        }
        if is_column && start.peek_in_code().class == Class::Word {
            return Err(Fault::unexpected(&start.peek_in_code()));
        }
        let row = row::read(tokens, is_column.then_some(above), cases)?;
        if row.margin != top.margin {
            let wider = if row.margin > top.margin { &row } else { &top };
            return Err(Fault::EmptyCell.at(&wider.first));
        }
        if !is_column {
            grid.add_row(row.cells, &row.first)?;
        } else if row.cells > 1 {
            return Err(Fault::WideRowInColumn.at(&row.last));
        }
        above = row.last;
    }
    if top.margin > 0 && cases.len() == top.cells {
        return Err(Fault::EmptyCell.at(&top.first));
    }
    let rest = cases.len() as i64 - 1;
    if is_column && !is_settled && rest > 0 && top.first.class == Class::Number(rest) {
        return Err(Fault::CountOrValue.at(&top.first));
    }
    grid.finish(&top.first, cases)
}

/// Whether `title`, which the tokens have passed, is an `Input` label or stands above one.
fn is_next_example(title: &Title, after: Tokens) -> bool {
    page::is_input_label(after.rewound_to(&title.first)) || page::is_input_label(after)
}
