//! Rows and columns without brackets, with or without a count above them.

pub mod columns;
pub mod counted;
pub mod line;
pub mod row;

use self::line::{Line, Title};
use crate::text::errors::{Fault, Outcome};
use crate::text::tokens::{Class, Token, Tokens, names};
use crate::text::{Format, Options, cases::Cases};

/// Reads a table whose every cell is a value, or else one with an index or other columns.
pub fn read(tokens: &mut Tokens, options: &Options, cases: &mut Cases) -> Outcome {
    let (start, before, notes) = (*tokens, cases.outcomes.len(), cases.notes.len());
    let Err(problem) = read_values(tokens, options, cases) else {
        return Ok(());
    };
    if cases.outcomes.len() > before || problem.is_past_a_limit() {
        return Err(problem);
    }
    cases.discard();
    cases.notes.truncate(notes);
    *tokens = start;
    columns::read_values(tokens, cases).unwrap_or(Err(problem))
}

fn read_values(tokens: &mut Tokens, options: &Options, cases: &mut Cases) -> Outcome {
    let mut title: Option<Title> = None;
    let is_counted = loop {
        match (line::next(tokens, false, cases)?, options.format) {
            (Line::Title(mut line), _) => {
                // `Level 3` may head a column, but under a header it is more likely a cell.
                let is_phrase = line.first.text.starts_with(char::is_lowercase)
                    && !names::DATA.has(line.first.text);
                line.could_be_cell &= title.is_some() || is_phrase;
                title = Some(line);
            }
            (Line::End, _) => {
                return title.map_or(Ok(()), |title| Err(Fault::NoNumbers.at(&title.first)));
            }
            (Line::Length, _) => break true,
            (Line::Data, Some(format)) => break format == Format::Counted,
            (Line::Data, None) => break counted::comes_next(*tokens, cases),
        }
    };
    if !is_counted {
        return read_rows(tokens, title, options, cases);
    }
    while !cases.is_done() {
        counted::read_case(tokens, cases)?;
        let start = *tokens;
        match line::next(tokens, true, cases)? {
            Line::Data | Line::Length => {}
            // It stands where a count should, and is refused as one.
            Line::Title(_) if !heads_next_example(*tokens) => *tokens = start,
            Line::Title(_) | Line::End => break,
        }
    }
    Ok(())
}

/// Whether the title before `after` stands right above an `Input` label, as `Example 2:` does.
fn heads_next_example(after: Tokens) -> bool {
    let label = after.rewound_to(&after.peek_in_code()).pass_label();
    label.is_some_and(|(label, _)| label == crate::text::tokens::Label::Input)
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

fn read_bullets(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    while is_bullet(&tokens.peek_in_code()) {
        tokens.next_in_code();
        cases.push(&tokens.next())?;
        if !tokens.peek().ends_line() {
            return Err(Fault::unexpected(&tokens.peek()));
        }
    }
    let next = tokens.peek_in_code();
    match line::next(tokens, true, cases)? {
        Line::End => cases.finish(&next),
        _ => Err(Fault::AfterBullets.at(&next)),
    }
}

fn read_rows(
    tokens: &mut Tokens,
    title: Option<Title>,
    options: &Options,
    cases: &mut Cases,
) -> Outcome {
    if !cases.is_board() && starts_bullets(*tokens) {
        check_header(title.as_ref(), 1, cases)?;
        return read_bullets(tokens, cases);
    }
    let (start, top) = (*tokens, row::read(tokens, None, cases)?);
    if top.margin == 0
        && title
            .as_ref()
            .is_some_and(|title| columns::heads_an_index(title.text, start))
    {
        return Err(Fault::BrokenIndex.at(&top.first));
    }
    check_header(title.as_ref(), top.cells, cases)?;
    let is_column = top.cells == 1 && !cases.is_board();
    cases.end_row(top.cells, &top.first)?;
    let mut above = top.last;
    loop {
        let first = tokens.peek_in_code();
        match line::next(tokens, true, cases)? {
            Line::End => break,
            Line::Title(_) if heads_next_example(*tokens) => break,
            Line::Title(title) => return Err(Fault::unexpected(&title.first)),
            Line::Data if !is_column || first.class != Class::Word => {}
            Line::Data | Line::Length => return Err(Fault::unexpected(&first)),
        }
        let row = row::read(tokens, is_column.then_some(above), cases)?;
        if row.margin != top.margin || row.has_blank && !top.has_blank {
            let wider = if row.margin >= top.margin { &row } else { &top };
            return Err(Fault::EmptyCell.at(&wider.first));
        }
        if !is_column {
            cases.end_row(row.cells, &row.first)?;
        } else if row.cells > 1 {
            return Err(Fault::WideRowInColumn.at(&row.last));
        }
        above = row.last;
    }
    if (top.margin > 0 || top.has_blank) && cases.len() == top.cells {
        return Err(Fault::EmptyCell.at(&top.first));
    }
    let rest = cases.len() as i64 - 1;
    if is_column && options.format.is_none() && !options.header && rest > 0 {
        if top.first.class == Class::Number(rest) {
            return Err(Fault::CountOrValue.at(&top.first));
        } else if title.is_none() && top.first.class == Class::Number(0) {
            cases.note(Fault::TakenAsValue.at(&top.first));
        }
    }
    cases.finish(&top.first)
}

/// The last title above rows of this `width` may be a first row that is spoilt.
fn check_header(title: Option<&Title>, width: usize, cases: &mut Cases) -> Outcome {
    let Some(title) = title else { return Ok(()) };
    if title.could_be_row_of == Some(width) || title.could_be_cell && width == 1 {
        return Err(Fault::TitleOrRow.at(&title.first));
    }
    let is_plain = !title
        .text
        .contains(['(', '[', '+', '*', '=', '.', '/', '-']);
    let lacks_a_cell = !cases.is_board() && columns::count_names(title.text) > width;
    if lacks_a_cell || width == 1 && !(is_plain && names::DATA.has_all_of(title.text)) {
        cases.note(Fault::TakenAsLabel.at(&title.first));
    }
    Ok(())
}
