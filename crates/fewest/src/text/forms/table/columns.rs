//! A table in which only some columns are data: those beside an index or remarks, or `from` and `to`.
//!
//! Its lines are cut into cells before they are tokenized, since a remark may hold anything.

use crate::text::errors::{Fault, Outcome};
use crate::text::tokens::{Class, Flaw, Token, Tokens, fold, names};
use crate::text::{cases::Cases, forms::chute_list};

/// A cell is a number, a misspelt one, or a word that stands for all of its text, which may be none.
type Row<'a> = Vec<Token<'a>>;

/// The cells of the line at `tokens`. The first of tab, bar, semicolon and comma that it holds
/// parts them, or else spaces do.
pub fn cut<'a>(tokens: &mut Tokens<'a>, separator: &mut Option<char>) -> Row<'a> {
    let (rest, start) = (tokens.rest(), tokens.offset());
    let separator = *separator.get_or_insert_with(|| {
        let line = rest.split(['\n', '\r']).next().unwrap_or(rest);
        let holds = |&mark: &char| {
            line.split('"')
                .step_by(2)
                .any(|part| part.chars().any(|c| fold(c) == mark))
        };
        ['|', '\t', ';', ','].into_iter().find(holds).unwrap_or(' ')
    });
    let (mut cells, mut from, mut quoted) = (Vec::new(), 0, false);
    for (at, c) in rest.char_indices().chain([(rest.len(), '\n')]) {
        let ends_line = matches!(fold(c), '\n' | '\r') && !quoted || at == rest.len();
        if c == '"'
            && (quoted || rest[..at].ends_with('"') || rest[from..at].trim_start().is_empty())
        {
            quoted = !quoted;
        } else if ends_line || fold(c) == separator && !quoted {
            let mut cell = tokens.cell(start + from..start + at);
            if quoted {
                cell.class = Class::Open('"');
            }
            let is_frame = separator == ' '
                || separator == '|' && (cells.is_empty() && from == 0 || ends_line);
            cells.extend(Some(cell).filter(|cell| !is_frame || !cell.text.is_empty()));
            from = at + c.len_utf8();
            if ends_line {
                *tokens = tokens.at(start + from.min(rest.len()));
                break;
            }
        }
    }
    cells
}

/// The next row, past comments, lines without a word or a number, and the footer of a pandas series.
fn next_row<'a>(tokens: &mut Tokens<'a>, separator: &mut Option<char>) -> Outcome<Option<Row<'a>>> {
    loop {
        let mut line = *tokens;
        let first = line.next_past(|class| {
            matches!(
                class,
                Class::Delimiter(_)
                    | Class::Symbol(_)
                    | Class::Rule
                    | Class::Misspelt(Flaw::EmptyQuotes)
            )
        });
        let is_footer =
            first.is_one_of(&["dtype", "name"]) && line.peek().class == Class::Symbol(':');
        match first.class {
            Class::End => return Ok(None),
            Class::Newline => *tokens = line,
            _ if is_footer => drop(tokens.skip_line()),
            _ => {
                let row = cut(tokens, separator);
                return match row.last() {
                    Some(cell) if cell.class == Class::Open('"') => Err(Fault::Unclosed.at(cell)),
                    _ => Ok(Some(row)),
                };
            }
        }
    }
}

fn is_blank(cell: &Token) -> bool {
    cell.text.trim_matches('"').is_empty()
}

fn names_an_index(cell: &Token) -> bool {
    cell.class == Class::Word && names::INDEX.has_all_of(cell.text)
}

/// Whether the header of `row` starts as one above an index does: blank, or with `index`.
pub fn heads_an_index(header: &str, mut row: Tokens) -> bool {
    let cells = cut(&mut Tokens::new(header), &mut None);
    let width = cells.len();
    width > 1
        && names_an_index(&cells[0])
        && (width == 2 || cells[0].text != "i")
        && !cells[1..].iter().any(names_an_index)
        && cut(&mut row, &mut None).len() == width
}

/// How many cells of a header are named, unless only spaces part them.
pub fn count_names(header: &str) -> usize {
    let mut separator = None;
    let cells = cut(&mut Tokens::new(header), &mut separator);
    cells
        .iter()
        .filter(|cell| !is_blank(cell) && separator != Some(' '))
        .count()
}

/// The cell in `column`, of a row that must fit a table of this `width`.
fn cell<'a>(row: &Row<'a>, column: usize, width: usize) -> Outcome<Token<'a>> {
    match row.get(column) {
        _ if let Some(extra) = row.iter().skip(width).find(|cell| cell.is_numeric()) => {
            Err(Fault::ExtraCell.at(extra))
        }
        Some(cell) if !is_blank(cell) => Ok(*cell),
        cell => Err(Fault::EmptyCell.at(cell.unwrap_or(&row[row.len() - 1]))),
    }
}

/// A header that names the two ends of a chute.
pub struct ChuteHeader<'a> {
    cells: Row<'a>,
    /// The columns of the start and the end.
    pub ends: [usize; 2],
    separator: Option<char>,
    rows: i64,
}

impl<'a> ChuteHeader<'a> {
    pub fn at(mut line: Tokens<'a>) -> Option<Self> {
        let mut separator = None;
        let mut cells = cut(&mut line, &mut separator);
        cells.retain(|cell| Tokens::new(cell.text).peek().class != Class::Arrow);
        let column = |end| {
            let mut named = (0..cells.len())
                .filter(|&column| chute_list::ends::end_named(cells[column].text) == Some(end));
            named.next().filter(|_| named.next().is_none())
        };
        let tile = || {
            cells
                .iter()
                .position(|cell| !is_blank(cell) && names::TILE.has_all_of(cell.text))
        };
        let ends = [column(0).or_else(tile)?, column(1)?];
        let is_sentence = separator == Some(' ')
            && cells.len() > 4
            && ends[0] < ends[1]
            && !names_an_index(&cells[0]);
        (!is_sentence).then_some(Self {
            cells,
            ends,
            separator,
            rows: 0,
        })
    }

    /// Whether `line` needs this header, as a bare pair under `from,to` does not.
    pub fn governs(&self, line: Tokens) -> bool {
        let mut cells = line
            .line()
            .filter(|token| !matches!(token.class, Class::Delimiter(_)));
        let is_pair =
            cells.by_ref().take(2).all(|cell| cell.is_numeric()) && cells.next().is_none();
        self.ends[0] > self.ends[1]
            || chute_list::is_row(line) && !(is_pair && self.cells.len() == 2)
    }

    /// Reads the chute in the next row, which goes the `way` that a label above it names.
    pub fn read_row(&mut self, tokens: &mut Tokens, way: &str, cases: &mut Cases) -> Outcome {
        let Some(mut row) = next_row(tokens, &mut self.separator)? else {
            return Ok(());
        };
        // pandas and R print no name above an index.
        let (width, counts) = (
            self.cells.len(),
            [self.rows, self.rows + 1].map(Class::Number),
        );
        if row.len() == width + 1
            && counts.contains(&row[0].class)
            && self.ends.iter().all(|end| row[end + 1].is_numeric())
        {
            row.remove(0);
        }
        self.rows += 1;
        let chute = [
            cell(&row, self.ends[0], width)?,
            cell(&row, self.ends[1], width)?,
        ];
        let is_remark = |column: usize| {
            self.cells
                .get(column)
                .is_some_and(|name| names::REMARK.has_part_of(name.text))
        };
        let mut kinds = (0..row.len())
            .filter(|&column| !is_remark(column))
            .map(|column| row[column].text);
        let way = kinds
            .find(|text| names::UP.has_all_of(text) != names::DOWN.has_all_of(text))
            .unwrap_or(way);
        chute_list::ends::push_named(way, chute, self.cells[self.ends[1]].text, cases);
        Ok(())
    }
}

/// Reads an array or a grid, or returns `None` if the table has no column to leave out.
pub fn read_values(tokens: &mut Tokens, cases: &mut Cases) -> Option<Outcome> {
    let (mut above, mut separator) = (None, None);
    let mut top = loop {
        let (line, row) = (*tokens, next_row(tokens, &mut separator).ok()??);
        if row.iter().any(Token::is_numeric) && (separator != Some(' ') || row[0].is_numeric()) {
            break row;
        }
        (above, separator) = (Some(line), None);
    };
    separator = separator.filter(|_| top.len() > 1);
    let mut ahead = *tokens;
    let second = next_row(&mut ahead, &mut separator).ok()?;
    let is_last = next_row(&mut { ahead }, &mut separator).ok()?.is_none();
    let mut header = above
        .and_then(|mut line| next_row(&mut line, &mut separator).ok()?)
        .unwrap_or_default();
    // pandas numbers the columns that have no names.
    let corner = usize::from(!top[0].is_numeric());
    let counts_from = |first| {
        top[corner..]
            .iter()
            .zip(first..)
            .all(|(cell, n)| cell.class == Class::Number(n))
    };
    let is_numbered = second.as_ref().is_some_and(|second| match corner {
        0 => {
            counts_from(0)
                && (cases.is_board() || second.len() == top.len() + 1 || is_last && top.len() > 2)
        }
        _ => names_an_index(&top[0]) && (counts_from(0) || top.len() > 2 && counts_from(1)),
    });
    if is_numbered {
        if corner == 0 && is_last && !cases.is_board() {
            cases.note(Fault::TakenAsIndex.at(&top[0]));
        }
        (header, top, *tokens) = (top, second?, ahead);
    }
    let width = top.len();
    let may_count = matches!(top[0].class, Class::Number(0 | 1));
    if header.len() + 1 == width
        && may_count
        && (separator != Some(',') || top[0].text.starts_with('"'))
    {
        header.insert(0, tokens.cell(0..0));
    }
    let name = |column: usize| header.get(column).filter(|_| header.len() >= width);
    let is_lone = next_row(&mut { *tokens }, &mut separator).ok()?.is_none();
    // Under one name, `1,5` and `2,5` have decimal commas.
    let starts_count =
        may_count && header.len() != 1 && (!is_last || cases.is_board()) && !is_numbered;
    let is_named_index = |column: usize| {
        name(column).is_some_and(|name| names_an_index(name) && (column == 0 || !is_blank(name)))
    };
    let mut values: Vec<usize> = (0..width)
        .filter(|&column| top[column].is_numeric())
        .collect();
    let index = values.first().copied().filter(|&first| {
        is_named_index(first) && (values.len() > 1 || first == 0 && width > 1)
            || values.len() > 1 && first == 0 && starts_count
    });
    values.retain(|&column| Some(column) != index && !(index.is_some() && is_named_index(column)));
    let is_value = |column: &usize| {
        name(*column).is_some_and(|name| {
            name.class == Class::Word && !is_blank(name) && names::DATA.has_all_of(name.text)
        })
    };
    let is_chosen =
        !cases.is_board() && !is_lone && values.iter().copied().filter(is_value).count() == 1;
    values.retain(|column| !is_chosen || is_value(column));
    let remarks: Vec<usize> = (0..width)
        .filter(|&column| !top[column].is_numeric())
        .collect();
    // Without a name and a second row to confirm it, a cell of text is a spoilt value.
    let is_remark = |&column: &usize| {
        is_blank(&top[column]) && column + 1 == width && !is_lone
            || column == 0 && (is_numbered || !is_lone)
            || name(column).is_some() && !is_lone
    };
    let is_plain = values.len() == width && !is_numbered;
    if is_plain
        || values.is_empty()
        || !remarks.iter().all(is_remark)
        || !cases.is_board() && !is_lone && values.len() > 1
    {
        return None;
    }
    if let Some(index) =
        index.filter(|&index| !is_named_index(index) && !is_chosen && !cases.is_board())
    {
        cases.note(Fault::TakenAsIndex.at(&top[index]));
    }
    // With no index to show that a row is missing, the header may be a first row that is spoilt.
    if let Some(name) = name(values[0])
        .filter(|_| index.is_none() && !is_chosen && !cases.is_board() && !is_numbered)
    {
        cases.note(Fault::TakenAsLabel.at(name));
    }
    let (first, mut row) = (top[values[0]], Some(top.clone()));
    let mut read = || {
        for count in 0.. {
            let Some(cells) = row.take() else { break };
            if let Some(index) = index {
                let (Class::Number(start), found) = (top[index].class, cell(&cells, index, width)?)
                else {
                    return Err(Fault::unexpected(&top[index]));
                };
                if found.class != Class::Number(start.saturating_add(count)) {
                    return Err(Fault::BrokenIndex.at(&found));
                }
            }
            for (column, remark) in remarks
                .iter()
                .filter_map(|&column| Some((column, cells.get(column)?)))
            {
                if remark.is_numeric() && !is_chosen {
                    return Err(Fault::unexpected(&top[column]));
                } else if names::TOTAL.has(remark.text.trim_matches(['"', ':'])) {
                    return Err(Fault::Total.at(remark));
                }
            }
            cases.push_first(&cell(&cells, values[0], width)?)?;
            cell(&cells, values[values.len() - 1], width)?;
            values[1..]
                .iter()
                .try_for_each(|&column| cases.push(&cell(&cells, column, width)?))?;
            if cases.is_board() {
                cases.end_row(values.len(), &cells[0])?;
            }
            row = next_row(tokens, &mut separator)?;
        }
        cases.finish(&first)
    };
    Some(read())
}
