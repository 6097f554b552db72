//! The names above columns of chutes, and the rows under them.

use super::ends::{dashed_pair, end_named, push_named};
use crate::text::doubt::Otherwise;
use crate::text::forms::table::cells::{Cells, is_blank, names_an_index};
use crate::text::tokens::{Class::*, Token, Tokens, names};
use crate::text::{Cases, Fault, Outcome};

/// A header that names the two ends of a chute.
pub struct Header<'a> {
    names: Cells<'a>,
    /// The columns of the start and the end.
    pub ends: [usize; 2],
    rows: i64,
}

impl<'a> Header<'a> {
    pub fn at(line: Tokens<'a>) -> Option<Self> {
        let mut names = Cells::cut(line, None);
        let cells = &mut names.cells;
        cells.retain(|cell| Tokens::new(cell.text).peek().class != Arrow);
        let column = |end| {
            let mut named = (0..cells.len()).filter(|&c| end_named(cells[c].text) == Some(end));
            named.next().filter(|_| named.next().is_none())
        };
        let is_tile = |cell: &Token| !is_blank(cell) && names::TILE.has_all_of(cell.text);
        let (ends, rows) = (
            [column(0).or(cells.iter().position(is_tile))?, column(1)?],
            0,
        );
        let is_long = cells.len() > 4 && !names_an_index(&cells[0]);
        let is_sentence = is_long && names.separator == ' ' && ends[0] < ends[1];
        (!is_sentence).then_some(Self { names, ends, rows })
    }

    /// Whether `line` needs this header, as a bare pair under `from,to` does not.
    pub fn governs(&self, line: Tokens) -> bool {
        let mut cells = line
            .line()
            .filter(|token| !matches!(token.class, Delimiter(_)));
        let is_pair = cells.by_ref().take(2).all(|c| c.is_numeric()) && cells.next().is_none();
        self.ends[0] > self.ends[1] || is_row(line) && !(is_pair && self.names.cells.len() == 2)
    }

    /// Reads the chute in the next row, which goes the `way` that a label above it names.
    pub fn read_row(&mut self, tokens: &mut Tokens, way: &str, cases: &mut Cases) -> Outcome {
        let Some(mut row) = Cells::next(*tokens, Some(self.names.separator))? else {
            while tokens.skip_line() {}
            return Ok(());
        };
        tokens.at = row.after.at;
        let (names, [from, to]) = (&self.names.cells, self.ends);
        // pandas and R print no name above an index.
        if row.cells.len() == names.len() + 1
            && [self.rows, self.rows + 1]
                .map(Number)
                .contains(&row.cells[0].class)
            && self.ends.iter().all(|end| row.cells[end + 1].is_numeric())
        {
            row.cells.remove(0);
        }
        self.rows += 1;
        let chute = [row.get(from, names.len())?, row.get(to, names.len())?];
        let kind = row.cells.iter().enumerate().find(|&(column, cell)| {
            let name = names.get(column).map_or("", |name| name.text);
            let is_kind = names::UP.has_all_of(cell.text) != names::DOWN.has_all_of(cell.text);
            is_kind && !names::REMARK.has_part_of(name)
        });
        let way = kind.map_or(way, |(_, cell)| cell.text);
        push_named(way, chute, names[to].text, cases);
        Ok(())
    }
}

/// Columns under a `title` that is no [`Header`] may be in either order.
pub fn check_title(title: Tokens, cases: &mut Cases) -> Outcome {
    let mut title = Cells::cut(title, None);
    title.cells.retain(|cell| !cell.text.is_empty());
    let names_an_end = title
        .cells
        .iter()
        .any(|cell| end_named(cell.text).is_some());
    match title.cells[..] {
        [first, .., last] if title.separator != ' ' || title.cells.len() == 2 && names_an_end => {
            return Err(Fault::UnknownOrder.across(&first, &last));
        }
        [first, last] if !names::BOARD.has(last.text) && !last.is_numeric() => {
            let every_chute = Otherwise::Turned(0..usize::MAX);
            cases.doubt(Fault::TitleOrNames.across(&first, &last), every_chute)
        }
        _ => {}
    }
    Ok(())
}

/// Whether the line is cells, as opposed to arrows or brackets.
pub fn is_row(line: Tokens) -> bool {
    let joins = |t: Token| t.joins_tiles() || matches!(t.class, Open(_) | Symbol('-' | '>' | '='));
    dashed_pair(&line.peek()).is_none() && !line.line().take(2).any(joins)
}
