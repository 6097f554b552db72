//! Rows and columns without brackets, with or without a count above them.

pub mod cells;
mod columns;
pub mod counted;
pub mod line;
pub mod row;

use self::cells::{Cells, is_blank, names_an_index};
use self::line::{Line, Title};
use crate::text::doubt::Otherwise;
use crate::text::tokens::{Class::*, Label, Tokens, names};
use crate::text::{Cases, Fault, Format, Outcome};

/// Reads a table whose every cell is a value, or else one with an index or other columns.
pub fn read(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    let (start, before, notes) = (*tokens, cases.outcomes.len(), cases.notes.len());
    let Err(problem) = read_values(tokens, cases) else {
        return Ok(());
    };
    if cases.outcomes.len() > before || problem.is_past_a_limit() {
        return Err(problem);
    }
    cases.discard();
    cases.notes.truncate(notes);
    *tokens = start;
    columns::read(tokens, cases).unwrap_or(Err(problem))
}

fn read_values(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    let (mut title, format) = (None::<Title>, cases.options.format);
    let is_counted = loop {
        match (line::next(tokens, false, cases)?, format) {
            (Line::Title(mut line), _) => {
                // `Level 3` may head a column, but under a header it is more likely a cell.
                let is_phrase = line.first.is_lowercase() && !names::DATA.has(line.first.text);
                line.could_be_cell &= title.is_some() || is_phrase;
                title = Some(line);
            }
            (Line::End, _) if let Some(title) = title => {
                return Err(Fault::NoNumbers.at(&title.first));
            }
            (Line::End, _) => return Ok(()),
            (Line::Length, _) => break true,
            (Line::Data, Some(format)) => break format == Format::Counted,
            (Line::Data, None) => break counted::comes_next(*tokens, cases),
        }
    };
    if !is_counted {
        return read_rows(tokens, title, cases);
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
    let label = after.at(after.peek_in_code().start).pass_label();
    matches!(label, Some((Label::Input, _)))
}

/// Whether two items of a YAML or Markdown list come next. A lone `- 5` may be a negative number.
fn starts_bullets(mut tokens: Tokens) -> bool {
    (0..2).all(|_| {
        pass_bullet(&mut tokens) && tokens.next().is_numeric() && tokens.next().ends_line()
    })
}

fn pass_bullet(tokens: &mut Tokens) -> bool {
    matches!(tokens.peek_in_code().text, "-" | "*" | "•") && !tokens.next_in_code().ends_line()
}

fn read_bullets(tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
    while pass_bullet(tokens) {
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

fn read_rows(tokens: &mut Tokens, title: Option<Title>, cases: &mut Cases) -> Outcome {
    if !cases.is_board() && starts_bullets(*tokens) {
        check_header(title.as_ref(), 1, cases)?;
        return read_bullets(tokens, cases);
    }
    let (start, top) = (*tokens, row::read(tokens, None, cases)?);
    let header = title.as_ref().map_or("", |title| title.text);
    if top.margin == 0 && heads_an_index(header, start) {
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
            Line::Data if !is_column || first.class != Word => {}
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
    if is_column && cases.options.format.is_none() && !cases.options.header && rest > 0 {
        if top.first.class == Number(rest) {
            return Err(Fault::CountOrValue.at(&top.first));
        } else if title.is_none() && top.first.class == Number(0) {
            cases.doubt(Fault::HeaderOrValue.at(&top.first), Otherwise::WithoutFirst);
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
    let signs = ['(', '[', '+', '*', '=', '.', '/', '-'];
    let is_known = !title.text.contains(signs) && names::DATA.has_all_of(title.text);
    let header = Cells::cut(Tokens::new(title.text), None);
    let named = header.cells.iter().filter(|cell| !is_blank(cell)).count();
    let lacks_a_cell = !cases.is_board() && header.separator != ' ' && named > width;
    if lacks_a_cell || width == 1 && !is_known {
        cases.note(Fault::TakenAsLabel.at(&title.first));
    }
    Ok(())
}

/// Whether the header of `row` starts as one above an index does: blank, or with `index`.
fn heads_an_index(header: &str, row: Tokens) -> bool {
    let names = Cells::cut(Tokens::new(header), None).cells;
    names.len() > 1
        && names.iter().rposition(names_an_index) == Some(0)
        && (names.len() == 2 || names[0].text != "i")
        && Cells::cut(row, None).cells.len() == names.len()
}
