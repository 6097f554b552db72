//! A table in which only some columns are data, beside an index or remarks.

use super::cells::{Cells, is_blank, is_footer, names_an_index};
use crate::text::tokens::{Class::*, Token, Tokens, names};
use crate::text::{Cases, Fault, Outcome};

/// A column of up to this many rows may well count up by chance.
const MOST_ROWS_BY_CHANCE: i64 = 3;

/// What each column is for, as the header and the first row show.
struct Columns<'a> {
    top: Vec<Token<'a>>,
    index: Option<usize>,
    values: Vec<usize>,
    /// Whether the values were picked by their name, so that other numbers are none of them.
    is_chosen: bool,
    /// Whether only its counting up shows the index to be one.
    is_index_guessed: bool,
}

/// Reads an array or a grid, or returns `None` if the table has no column to leave out.
pub fn read(tokens: &mut Tokens, cases: &mut Cases) -> Option<Outcome> {
    let (columns, row) = find(*tokens, cases)?;
    Some(columns.read(row, tokens, cases))
}

fn find<'a>(mut line: Tokens<'a>, cases: &mut Cases) -> Option<(Columns<'a>, Cells<'a>)> {
    let (is_array, mut above) = (!cases.is_board(), None);
    let mut row = loop {
        let row = Cells::next(line, None).ok()??;
        let deciding = if row.separator == ' ' { 1 } else { usize::MAX };
        if row.cells.iter().take(deciding).any(Token::is_numeric) {
            break row;
        }
        (above, line) = (Some(line), row.after);
    };
    let header = above.and_then(|line| Cells::next(line, Some(row.separator)).ok()?);
    let mut header = header.map_or(Vec::new(), |header| header.cells);
    let second = Cells::next(
        row.after,
        Some(row.separator).filter(|_| row.cells.len() > 1),
    )
    .ok()?;
    let is_last = second
        .as_ref()
        .map_or(Ok(None), Cells::below)
        .ok()?
        .is_none();
    let mut is_lone = second.is_none();

    // pandas numbers the columns that have no names, from 0, and R does from 1.
    let (corner, width) = (row.cells[0], row.cells.len());
    let counts = |skipped, from| {
        let mut numbered = row.cells[skipped..].iter().zip(from..);
        numbered.all(|(cell, n)| cell.class == Number(n))
    };
    let below_numbers = second.filter(|second| match corner.is_numeric() {
        true => {
            counts(0, 0) && (!is_array || second.cells.len() == width + 1 || is_last && width > 2)
        }
        false => names_an_index(&corner) && (counts(1, 0) || width > 2 && counts(1, 1)),
    });
    let is_numbered = below_numbers.is_some();
    let is_header_guessed = is_numbered && corner.is_numeric() && is_last && is_array;
    if let Some(second) = below_numbers {
        // Unless the row has a label and fits those columns, they may be a row themselves.
        let full = width + usize::from(corner.is_numeric() && second.cells.len() > width);
        let mut beyond = second.cells.iter().skip(full);
        if is_blank(&second.cells[0]) || second.cells.len() < full || beyond.any(Token::is_numeric)
        {
            return None;
        }
        (header, row, is_lone) = (row.cells, second, is_last);
    }

    let (top, width) = (row.cells.clone(), row.cells.len());
    let may_count = matches!(top[0].class, Number(0 | 1));
    // Neither prints a name above its index.
    if header.len() + 1 == width
        && may_count
        && (row.separator != ',' || top[0].text.starts_with('"'))
    {
        header.insert(0, line.stand_in(Word));
    }
    let name = |column: usize| header.get(column).filter(|_| header.len() >= width);
    let is_named = |column, sort: names::Names| {
        name(column)
            .is_some_and(|name| name.class == Word && !is_blank(name) && sort.has_all_of(name.text))
    };
    let is_index =
        |column| is_named(column, names::INDEX) || column == 0 && name(0).is_some_and(is_blank);
    // Under one name, `1,5` and `2,5` have decimal commas.
    let starts_count = may_count && header.len() != 1 && !(is_last && is_array) && !is_numbered;
    let (mut values, remarks): (Vec<_>, Vec<_>) = (0..width).partition(|&c| top[c].is_numeric());
    let index = values.first().copied().filter(|&first| match values.len() {
        1 => is_index(first) && first == 0 && width > 1,
        _ => is_index(first) || first == 0 && starts_count,
    });
    values.retain(|&column| index.is_none_or(|index| column != index && !is_index(column)));
    let is_value = |column: &usize| is_named(*column, names::DATA);
    let is_chosen = is_array && !is_lone && values.iter().copied().filter(is_value).count() == 1;
    values.retain(|column| !is_chosen || is_value(column));
    // Without a name and a second row to confirm it, a cell of text is a spoilt value.
    let is_remark = |&column: &usize| {
        let is_spare = column + 1 == width && is_blank(&top[column]);
        column == 0 && is_numbered
            || !is_lone && (column == 0 || is_spare || name(column).is_some())
    };
    let is_plain = values.len() == width && !is_numbered;
    let is_wide = is_array && !is_lone && values.len() > 1;
    if is_plain || is_wide || values.is_empty() || !remarks.iter().all(is_remark) {
        return None;
    }
    match (index, name(values[0])) {
        _ if is_header_guessed && values.len() == width => {
            cases.spoil(Fault::HeaderOrArray.at(&corner))
        }
        _ if is_header_guessed => cases.note(Fault::TakenAsIndex.at(&corner)),
        _ if is_chosen || !is_array => {}
        // With no index to show that a row is missing, the header may be a first row that is spoilt.
        (None, Some(name)) if !is_numbered => cases.note(Fault::TakenAsLabel.at(name)),
        _ => {}
    }
    let is_index_guessed = is_array && !is_chosen && index.is_some_and(|index| !is_index(index));
    let columns = Columns {
        top,
        index,
        values,
        is_chosen,
        is_index_guessed,
    };
    Some((columns, row))
}

impl Columns<'_> {
    fn read(&self, first: Cells, tokens: &mut Tokens, cases: &mut Cases) -> Outcome {
        let (top, mut next, mut count) = (&self.top, Some(first), 0);
        while let Some(row) = next {
            tokens.at = row.after.at;
            let cell = |column| row.get(column, top.len());
            if let Some(index) = self.index {
                let (found, Number(start)) = (cell(index)?, top[index].class) else {
                    return Err(Fault::unexpected(&top[index]));
                };
                if found.class != Number(start.saturating_add(count)) {
                    return Err(Fault::BrokenIndex.at(&found));
                }
            }
            for (model, remark) in top
                .iter()
                .zip(&row.cells)
                .filter(|(model, _)| !model.is_numeric())
            {
                if remark.is_numeric() && !self.is_chosen {
                    return Err(Fault::unexpected(model));
                } else if names::TOTAL.has(remark.text.trim_matches(['"', ':'])) {
                    return Err(Fault::Total.at(remark));
                }
            }
            cases.push_first(&cell(self.values[0])?)?;
            for &column in &self.values[1..] {
                cases.push(&cell(column)?)?;
            }
            if cases.is_board() {
                cases.end_row(self.values.len(), &row.cells[0])?;
            }
            (next, count) = (row.below()?, count + 1);
        }
        if let Some(index) = self.index.filter(|_| self.is_index_guessed) {
            // A numbered list and a pandas series show what they are.
            let is_marked = top[index].text.ends_with('.') || is_footer(&tokens.peek_in_code());
            if count <= MOST_ROWS_BY_CHANCE && !is_marked {
                return Err(Fault::IndexOrValues.at(&top[index]));
            }
            cases.note(Fault::TakenAsIndex.at(&top[index]));
        }
        cases.finish(&top[self.values[0]])
    }
}
